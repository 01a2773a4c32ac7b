//! Boards of matching tiles.

mod generate;
mod hint;
mod notes;
mod operations;
mod picture;

use sacheon::{Board, Coord, Mask, PasteError, Rules, TextErrorKind};
use serde::{Deserialize, Deserializer};

pub use self::generate::{Levels, generate};
use crate::error::Result;
use crate::read::typed::Typed;
use crate::read::{FromRecord, symbols_advice};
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
    let mut request = if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        let rules = typed.rules(|rules| Rules::deserialize(rules))?;
        // Only the strict form ends its rows so.
        let is_strict = text.trim_end().ends_with(" |") && options.symbols.is_none();
        match is_strict.then(|| typed.tiles()) {
            Some(Ok(board)) => Request::new(board, options),
            _ => read_pasted(text, &typed.blank_header(), rules, options)?,
        }
    } else if let Some(request) = crate::read::record(text, options)? {
        request
    } else {
        read_pasted(text, text, rules(options)?, options)?
    };
    request
        .notes
        .extend(notes::on_border(&request.board).map(String::from));
    Ok(request)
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
        None => Request::pasted(text, Mask::from_pasted(text), |_, _| None, options),
    }
}

/// `board` is `text`, or `text` with its header blanked.
fn read_pasted<'a>(
    text: &str,
    board: &str,
    rules: Rules,
    options: &'a Options,
) -> Result<Request<'a, Board>> {
    let pasted = Board::from_pasted_with(board, rules, &options.legend()?);
    let mut request = Request::pasted(text, pasted, advice, options)?;
    if options.symbols.is_none() {
        request
            .notes
            .extend(notes::on_symbols(board, &request.board).map(String::from));
    }
    Ok(request)
}

fn advice(error: &PasteError, at_fault: &str) -> Option<String> {
    let is_unknown = error.text_error_kind() == Some(TextErrorKind::UnknownSymbol)
        || matches!(error.board_error(), Some(sacheon::Error::Negative { .. }));
    is_unknown.then(|| symbols_advice(at_fault, "empty, obstacle or tile"))
}

fn rules(options: &Options) -> Result<Rules> {
    Rules::deserialize(options.all_rules()).map_err(Error::options)
}
