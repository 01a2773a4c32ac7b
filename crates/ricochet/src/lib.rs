#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis;
mod board;
mod error;
mod format;
mod game;
mod generator;
mod positions;
mod solution;
mod solver;

pub use analysis::Analysis;
pub use board::Board;
pub use error::Error;
pub use format::legend::Legend;
pub use format::paste::{PasteError, Pasted};
#[cfg(feature = "serde")]
pub use format::record::rules::deserialize_rules;
pub use game::Game;
pub use generator::{Generator, Level};
pub use grid_text::{ErrorKind as TextErrorKind, Note, NoteKind};
pub use positions::{Hardest, PositionTable};
pub use slide_search::{
    BitGrid, Budget, ClassicBoard, Coord, Dir, DistanceTable, GaveUp, GenerateError, IllegalMove,
    Limit, MAX_ROBOTS, Mirror, Outcome, Progress, PuzzleError, Rules, Size, SizeError, Slant,
    Slide, Surface, TableError, Target, Terrain,
};
pub use solution::{Hint, Move, Solution, Solutions, Verdict};
pub use solver::{Solver, solve};
