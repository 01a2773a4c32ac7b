#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
mod classic;
mod distance_table;
mod game;
mod general;
mod generator;
mod lone;
mod mirror;
mod motion;
mod moves;
mod position;
mod position_set;
mod puzzle;
mod reach;
mod routes;
mod rules;
mod sets;
mod solver;
mod spot;
mod stop_table;
mod terrain;
mod validate;

pub use analysis::Analysis;
pub use classic::ClassicBoard;
pub use distance_table::DistanceTable;
pub use game::{Game, IllegalMove};
pub use generator::{GenerateError, Generator, Level};
pub use grid_core::{
    BitGrid, Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError,
};
pub use mirror::{Mirror, Slant};
pub use moves::{Move, Slide};
pub use puzzle::Puzzle;
pub use routes::Routes;
pub use rules::{Rules, Target};
pub use solver::Solver;
pub use stop_table::StopTable;
pub use terrain::Terrain;
pub use validate::PuzzleError;

/// The most robots that a puzzle can have.
pub const MAX_ROBOTS: usize = 8;
