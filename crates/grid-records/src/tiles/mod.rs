//! Boards of matching tiles.
//!
//! An operation fails if there is too much to draw, or if it gives up and the format is not JSON.

mod generate;
mod operations;
mod picture;

use sacheon::{Board, Coord, Mask, Rules};
use serde::{Deserialize, Deserializer};

pub use self::generate::{Levels, generate};
pub use self::operations::{analyze, hint, shuffle, solve};
use crate::read::FromRecord;
use crate::{Error, Options, Request};

impl FromRecord for Board {
    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads one record, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules.
pub fn read(text: &str, options: &Options) -> Result<Request<Board>, Error> {
    match crate::read::record(text, options)? {
        Some(request) => Ok(request),
        None => Request::pasted(text, Board::from_pasted(text, rules(options)?)),
    }
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules.
pub fn read_line(line: &str, options: &Options) -> Result<Request<Board>, Error> {
    crate::read::line(line, options)
}

/// Reads the shape of a level, written like a board or a record.
///
/// # Errors
///
/// If the text is not one mask.
pub fn read_mask(text: &str) -> Result<Request<Mask>, Error> {
    match crate::read::record::<Board>(text, &Options::default())? {
        Some(Request { board, notes, .. }) => Ok(Request {
            notes,
            ..Mask::from(&board).into()
        }),
        None => Request::pasted(text, Mask::from_pasted(text)),
    }
}

fn rules(options: &Options) -> Result<Rules, Error> {
    Rules::deserialize(&options.rules).map_err(Error::options)
}
