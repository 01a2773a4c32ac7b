#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod best_path;
mod field;
mod path;
mod reach;
mod router;
mod run;
mod two_turns;
mod wave;

pub use field::Field;
pub use grid_core::{BitGrid, Coord, Dir, Size, SizeError};
pub use path::Path;
pub use reach::Reach;
pub use router::Router;
