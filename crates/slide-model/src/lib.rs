#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod cell_index;
mod cell_kind;
mod classic;
mod distances;
mod error;
mod features;
mod game;
mod guide;
mod mirror;
mod moves;
mod path;
mod portal;
mod position;
mod puzzle;
mod rays;
mod rules;
mod run;
mod setup;
mod slide;
mod stops;
mod terrain;
mod tilt;
mod validate;
mod win;

pub use cell_kind::CellKind;
pub use classic::ClassicBoard;
pub use distances::DistanceTable;
pub use error::PuzzleError;
pub use features::Feature;
pub use game::Game;
pub use guide::Guide;
pub use mirror::{Mirror, Slant};
pub use moves::{IllegalMove, Move, MoveStore, Slide, StoredMove};
pub use portal::{Portal, PortalPair};
pub use position::{Axes, BOTH_AXES, Piece, Position, axes_left_after};
pub use puzzle::Puzzle;
pub use rays::Rays;
pub use rules::{Rules, Target};
pub use setup::Setup;
pub use slide::{Movement, gems_entered, obstacle_hit};
pub use stops::StopTable;
pub use terrain::{Surface, Terrain};
pub use validate::{check_portals, check_rules, check_surfaces};
pub use win::move_goal;

/// The most robots that a puzzle can have, or marbles.
pub const MAX_ROBOTS: usize = 8;

/// The most gems that a puzzle can have, or cells to paint: all of a board of 128 by 128.
pub const MAX_GEMS: usize = 1 << 14;
