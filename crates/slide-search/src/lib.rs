#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
mod cpu;
mod game;
mod generator;
mod model;
mod search;
mod solver;
mod sweep;
mod tables;
mod threads;

pub use analysis::Analysis;
pub use game::Game;
pub use generator::{GenerateError, Generator, Level};
pub use grid_core::{
    Axis, BitGrid, Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError,
};
pub use model::classic::ClassicBoard;
pub use model::mirror::{Mirror, Slant};
pub use model::moves::{IllegalMove, Move, Slide};
pub use model::puzzle::Puzzle;
pub use model::rules::{Rules, Target};
pub use model::terrain::{Surface, Terrain};
pub use model::validate::PuzzleError;
pub use search::routes::Routes;
pub use solver::Solver;
pub use tables::distances::DistanceTable;
pub use tables::hardest::Hardest;
pub use tables::positions::{PositionTable, TableError};
pub use tables::stops::StopTable;

/// The most robots that a puzzle can have.
pub const MAX_ROBOTS: usize = 8;
