//! Slide puzzles.

mod analyze;
mod classic;
mod edits;
mod game;
mod generate;
mod hardest;
mod hint;
mod operation;
mod picture;
mod replay;
mod run;
mod solve;
mod view;

use grid_input::{Result, slides};
use ricochet::{Board, Room};

pub use self::edits::Editing;
pub(crate) use self::game::Game;
pub use self::generate::{Levels, generate};
pub use self::hardest::Positions;
pub use self::operation::{Listing, Operation, Quarters};
pub(crate) use self::picture::draw;
pub use self::replay::Attempt;
pub(crate) use self::run::run;
use crate::{Options, Request};

/// Reads one record, the typed form, a DriftingDroids game ID or dump, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules, or the target is not on it.
pub fn read<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    Ok(Request::of(slides::read(text, options)?, options))
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules, or the target is not on its board.
pub fn read_line<'a>(line: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    Ok(Request::of_line(slides::read_line(line, options)?, options))
}

/// Reads a DriftingDroids game ID.
///
/// # Errors
///
/// If it is damaged, or does not suit the rules or the target.
pub fn read_game_id<'a>(id: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    Ok(Request::of(slides::read_game_id(id, options)?, options))
}

/// Reads a room for `generate`, written like a board or a record.
///
/// # Errors
///
/// If the text is not one room under the rules.
pub fn read_room<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Room>> {
    Ok(Request::of(slides::read_room(text, options)?, options))
}
