#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis;
mod board;
mod error;
mod game;
mod game_id;
mod generator;
mod paste;
mod read;
#[cfg(feature = "serde")]
mod record;
mod solution;
mod solver;
mod symbol;
mod text;
mod walled;

pub use analysis::Analysis;
pub use board::Board;
pub use error::Error;
pub use game::Game;
pub use generator::{Generator, Level};
pub use grid_text::{ErrorKind as TextErrorKind, Note, NoteKind};
pub use paste::{PasteError, Pasted};
pub use slide_search::{
    BitGrid, Budget, Coord, Dir, DistanceTable, GaveUp, GenerateError, IllegalMove, Limit,
    MAX_ROBOTS, Mirror, Outcome, Progress, PuzzleError, Rules, Size, SizeError, Slant, Slide,
    Target, Terrain,
};
pub use solution::{Hint, Move, Solution, Solutions, Verdict};
pub use solver::{Solver, solve};
