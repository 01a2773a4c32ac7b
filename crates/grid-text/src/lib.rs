#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alphabet;
mod ambiguity;
mod chars;
mod check;
mod decode;
mod error;
mod escape;
mod fold;
mod grid;
mod header;
mod labels;
mod lexer;
mod lines;
mod literal;
mod note;
mod number;
mod pasted;
mod reader;
mod row;
mod stages;
mod symbol_map;
mod table;

pub use alphabet::Alphabet;
pub use decode::{decode, decode_with_note};
pub use error::{Error, ErrorKind};
pub use escape::{Quoted, escape, is_unprintable};
pub use grid::Grid;
pub use grid_core::{Coord, Size, SizeError};
pub use note::{Note, NoteKind};
pub use pasted::{PasteError, Pasted, board_lines};
pub use stages::read;
pub use symbol_map::{SymbolMap, is_same_symbol, is_variation_selector};

/// The most bytes that one board's text may have: 64 MiB.
///
/// Read at most one byte more than this from a stream, and [`decode`] refuses what is too long.
pub const MAX_BYTES: usize = 64 << 20;
