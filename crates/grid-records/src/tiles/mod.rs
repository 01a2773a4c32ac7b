//! Boards of matching tiles.

mod generate;
mod operations;
mod picture;

use sacheon::{Board, Coord, Mask, Rules};
use serde::{Deserialize, Deserializer};

pub use self::generate::{Levels, generate};
use crate::error::Result;
use crate::read::FromRecord;
use crate::read::typed::Typed;
use crate::{Error, Options, Request};

impl FromRecord for Board {
    const RULES: &[&str] = &["turns", "outside", "gravity", "groups"];
    const HAS_ROBOTS: bool = false;

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads one record, the typed form, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules.
pub fn read<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        let rules = Rules::deserialize(&typed.rules);
        let rules = rules.map_err(|error| Error::input(text, None, error))?;
        let pasted = Board::from_pasted(&typed.blank_header(text), rules);
        return Request::pasted(text, pasted, options);
    }
    match crate::read::record(text, options)? {
        Some(request) => Ok(request),
        None => Request::pasted(text, Board::from_pasted(text, rules(options)?), options),
    }
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules.
pub fn read_line<'a>(line: &str, options: &'a Options) -> Result<Request<'a, Board>> {
    crate::read::line(line, options)
}

/// Reads the shape of a level, written like a board or a record.
///
/// # Errors
///
/// If the text is not one mask.
pub fn read_mask<'a>(text: &str, options: &'a Options) -> Result<Request<'a, Mask>> {
    // A mask has no rules, so a record is checked by its own.
    match crate::read::record::<Board>(text, &Options::default())? {
        Some(Request { board, notes, .. }) => Ok(Request {
            notes,
            ..Request::new(Mask::from(&board), options)
        }),
        None => Request::pasted(text, Mask::from_pasted(text), options),
    }
}

fn rules(options: &Options) -> Result<Rules> {
    Rules::deserialize(&options.rules).map_err(Error::options)
}
