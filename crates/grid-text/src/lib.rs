#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alphabet;
mod chars;
mod check;
mod decode;
mod doubts;
mod error;
mod fold;
mod grid;
mod header;
mod labels;
mod lines;
mod literal;
mod note;
mod number;
mod reader;
mod row;
mod table;

pub use alphabet::Alphabet;
pub use decode::decode;
pub use error::{Error, ErrorKind};
pub use grid::Grid;
pub use grid_core::{Coord, Size, SizeError};
pub use note::{Note, NoteKind};
pub use reader::read;

/// The most bytes that one board's text may have: 64 MiB.
///
/// Read at most one byte more than this from a stream, and [`decode`] refuses what is too long.
pub const MAX_BYTES: usize = 64 << 20;
