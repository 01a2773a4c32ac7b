#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis;
mod board;
mod error;
mod format;
mod game;
mod generator;
mod hinter;
mod kind;
mod mask;
mod rules;
mod solution;
mod solver;

pub use analysis::Analysis;
pub use board::Board;
pub use error::Error;
pub use format::legend::Legend;
pub use format::paste::{PasteError, Pasted};
pub use game::Game;
pub use generator::{Generator, Level};
pub use grid_core::{Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError};
pub use grid_text::{ErrorKind as TextErrorKind, Note, NoteKind};
pub use hinter::{Advice, Hinter};
pub use kind::{Cell, Kind};
pub use mask::Mask;
pub use pair_search::{
    Difficulty, GenerateError, Gravity, IllegalMove, Outlook, Pair, Path, Shift, UnknownGravity,
};
pub use rules::Rules;
pub use solution::{Hint, Move, Solution, Verdict};
pub use solver::{Solver, solve};
