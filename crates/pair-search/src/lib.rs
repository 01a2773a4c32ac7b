#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
mod connect;
mod game;
mod generator;
mod hinter;
mod memory;
mod model;
mod search;
mod solver;
mod state;

pub use analysis::Analysis;
pub use game::{Game, IllegalMove};
pub use generator::difficulty::Difficulty;
pub use generator::{GenerateError, Generator, Level};
pub use grid_core::{Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError};
pub use hinter::{Advice, Hinter, Outlook};
pub use model::gravity::{Gravity, UnknownGravity};
pub use model::moves::{Move, Pair, Shift};
pub use model::position::{Cell, Position};
pub use model::rules::Rules;
pub use solver::Solver;
pub use turn_bfs::{Field, Path};
