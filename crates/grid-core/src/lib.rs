#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod axis;
mod bit_grid;
mod bit_matrix;
pub mod bits;
mod budget;
mod byte_masks;
mod coord;
#[cfg(feature = "serde")]
mod coord_reader;
mod dir;
mod outcome;
mod random;
#[cfg(feature = "serde")]
pub mod read;
mod size;
mod spot;
#[cfg(feature = "serde")]
mod whole_number;

pub use axis::Axis;
pub use bit_grid::BitGrid;
pub use bit_matrix::BitMatrix;
pub use budget::{Budget, Progress};
pub use coord::Coord;
pub use dir::Dir;
pub use outcome::{GaveUp, Limit, Outcome};
pub use random::SplitMix64;
pub use size::{Size, SizeError};
pub use spot::Spot;
#[cfg(feature = "serde")]
pub use whole_number::visit_whole_number;
