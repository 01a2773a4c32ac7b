#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod analysis;
mod edits;
mod generator;
mod search;
mod solver;
mod tables;

pub use analysis::Analysis;
pub use edits::Edit;
pub use generator::{GenerateError, Generator, Level};
pub use grid_core::{
    Axis, BitGrid, Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError,
};
#[doc(hidden)]
pub use search::choose::Engine;
pub use search::routes::Routes;
pub use slide_model::{
    ClassicBoard, DistanceTable, Game, IllegalMove, MAX_GEMS, MAX_ROBOTS, Mirror, Move, Portal,
    PortalPair, Puzzle, PuzzleError, Rules, Setup, Slant, Slide, StopTable, Surface, Target,
    Terrain,
};
pub use solver::Solver;
pub use tables::hardest::Hardest;
pub use tables::positions::{PositionTable, TableError};
