#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis;
mod game;
mod generator;
mod positions;
#[cfg(feature = "serde")]
mod record;
mod solution;
mod solver;

pub use analysis::Analysis;
pub use game::Game;
pub use generator::{Generator, Level};
pub use grid_text::{ErrorKind as TextErrorKind, Note, NoteKind};
pub use positions::{Hardest, PositionTable};
#[cfg(feature = "serde")]
pub use ricochet_board::deserialize_rules;
pub use ricochet_board::{Board, Error, Legend, PasteError, Pasted, Room};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use ricochet_board::{parts, rule_names};
pub use slide_search::{
    BitGrid, Budget, ClassicBoard, Coord, Dir, DistanceTable, Edit, GaveUp, GenerateError,
    IllegalMove, Limit, MAX_GEMS, MAX_ROBOTS, Mirror, Outcome, Portal, PortalPair, Progress,
    PuzzleError, Rules, Setup, Size, SizeError, Slant, Slide, Surface, TableError, Target, Terrain,
};
pub use solution::{Hint, Move, Solution, Solutions, Verdict};
pub use solver::{Solver, solve};
