//! Boards of matching tiles.

mod game;
mod generate;
mod hint;
mod ids;
mod operation;
mod picture;
mod replay;
mod run;
mod solve;
mod view;

use grid_input::{Result, tiles};
use sacheon::{Board, Mask};

pub(crate) use self::game::Game;
#[doc(hidden)]
pub use self::generate::difficulty_named;
pub use self::generate::{Levels, generate};
pub use self::operation::{Operation, Seeded};
pub(crate) use self::picture::draw;
pub use self::replay::Attempt;
pub(crate) use self::run::run;
use crate::{Options, Request};

/// Reads one record, the typed form, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules.
pub fn read<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    Ok(Request::of(tiles::read(text, options)?, options))
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules.
pub fn read_line<'a>(line: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    Ok(Request::of_line(tiles::read_line(line, options)?, options))
}

/// Reads the shape of a level, written like a board or a record.
///
/// # Errors
///
/// If the text is not one mask.
pub fn read_mask<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Mask>> {
    Ok(Request::of(tiles::read_mask(text)?, options))
}
