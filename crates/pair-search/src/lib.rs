#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
mod cloth;
mod compact;
mod dead_ends;
mod deal;
mod descent;
mod difficulty;
mod fall;
mod forced;
mod game;
mod generator;
mod gravity;
mod greedy;
mod legal;
mod link_set;
mod links;
mod memory;
mod moves;
mod pairing;
mod position;
mod position_key;
mod refute;
mod rules;
mod small_pairs;
mod solver;
mod spot;
mod table;
mod taste;
mod terrain;
mod tiles;

pub use analysis::Analysis;
pub use difficulty::Difficulty;
pub use game::{Game, IllegalMove};
pub use generator::{GenerateError, Generator, Level};
pub use gravity::{Gravity, UnknownGravity};
pub use grid_core::{Budget, Coord, Dir, GaveUp, Limit, Outcome, Progress, Size, SizeError};
pub use moves::{Move, Pair, Shift};
pub use position::{Cell, Position};
pub use rules::Rules;
#[doc(hidden)]
pub use small_pairs::SmallPairs;
pub use solver::Solver;
pub use turn_bfs::{Field, Path};
