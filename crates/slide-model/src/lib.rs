#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod classic;
mod distances;
mod features;
mod game;
mod guide;
mod mirror;
mod moves;
mod position;
mod puzzle;
mod rules;
mod slide;
mod stops;
mod terrain;
mod validate;

pub use classic::ClassicBoard;
pub use distances::DistanceTable;
pub use features::Feature;
pub use game::Game;
pub use guide::Guide;
pub use mirror::{Mirror, Slant};
pub use moves::{IllegalMove, Move, Slide};
pub use position::{Axes, BOTH_AXES, Piece, Position, axes_left_after};
pub use puzzle::Puzzle;
pub use rules::{Rules, Target};
pub use slide::Movement;
pub use stops::StopTable;
pub use terrain::{Surface, Terrain};
pub use validate::{PuzzleError, check_rules, check_surfaces};

/// The most robots that a puzzle can have.
pub const MAX_ROBOTS: usize = 8;
