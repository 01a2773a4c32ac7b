#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis;
mod game;
mod generator;
mod hinter;
#[cfg(feature = "serde")]
mod record;
mod solution;
mod solver;

pub use analysis::Analysis;
pub use game::{Game, Shuffle};
pub use generator::{Generator, Level};
pub use grid_core::{Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError};
pub use grid_text::{ErrorKind as TextErrorKind, Note, NoteKind};
pub use hinter::{Advice, Hinter};
pub use pair_search::{
    Difficulty, GenerateError, Gravity, IllegalMove, Outlook, Pair, Path, RandomPlay, Shift,
    UnknownGravity,
};
#[doc(hidden)]
pub use sacheon_board::MAX_GRAVITIES;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use sacheon_board::rule_names;
pub use sacheon_board::{Board, Cell, Error, Kind, Legend, Mask, PasteError, Pasted, Rules};
pub use solution::{Hint, Move, Solution, Verdict};
pub use solver::{Solver, solve};
