#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod analysis;
mod game;
mod generator;
mod hinter;
mod random_play;
mod search;
mod shuffles;
mod solver;

pub use analysis::Analysis;
pub use game::{Game, IllegalMove};
pub use generator::difficulty::Difficulty;
pub use generator::{GenerateError, Generator, Level};
pub use grid_core::{Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError};
pub use hinter::{Advice, Hinter, Outlook};
pub use pair_model::{Cell, Gravity, Move, Pair, Position, Rules, Shift, UnknownGravity};
pub use random_play::RandomPlay;
pub use solver::Solver;
pub use turn_bfs::{Field, Path};
