#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod color;
mod label;
mod picture;
mod playback;
mod portal;
mod step;
mod svg;
mod terminal;

pub use color::Color;
pub use grid_core::{Coord, Dir, Size, SizeError};
pub use picture::{Picture, Slant};
pub use step::Step;
pub use terminal::Terminal;
