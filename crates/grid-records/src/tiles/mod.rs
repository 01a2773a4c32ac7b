//! Boards of matching tiles.

mod generate;
mod hint;
mod notes;
mod operations;
mod picture;

use sacheon::{Board, Coord, Legend, Mask, PasteError, Rules, TextErrorKind};
use serde::{Deserialize, Deserializer};

pub use self::generate::{Levels, generate};
use crate::error::Result;
use crate::read::FromRecord;
use crate::read::pasted::{BoardText, symbols_advice};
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
    let mut request = if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        read_typed(text, &typed, options)?
    } else if let Some(request) = crate::read::record(text, options)? {
        request
    } else {
        read_pasted(&BoardText::whole(text), rules(options)?, options)?
    };
    let on_gravity = notes::on_gravity(&request.board);
    request.notes.extend(on_gravity.map(String::from));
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
        None => BoardText::whole(text).request(Mask::from_pasted(text), |_, _| None, options),
    }
}

/// A board that is valid in a level's file is read as it is there, and any other as pasted text.
fn read_typed<'a>(text: &str, typed: &Typed, options: &'a Options) -> Result<Request<'a, Board>> {
    let rules = typed.rules(|rules| Rules::deserialize(rules))?;
    let strict = (!options.has_legend()).then(|| typed.tiles().ok());
    let is_pasted_too = || Board::from_pasted(typed.board, rules.clone()).is_ok();
    let mut request = match (strict.flatten(), typed.settings.is_empty()) {
        (Some(board), is_bare) if !is_bare || is_pasted_too() => {
            let mut request = Request::new(board, options);
            let on_symbols = notes::on_symbols(typed.board, &request.board);
            request.notes.extend(on_symbols.map(String::from));
            request
        }
        // What look like comments may be the rows.
        (None, true) => return read_pasted(&BoardText::whole(text), rules, options),
        _ => read_pasted(&typed.board_text(), rules, options)?,
    };
    request.note_text_around_level(text, typed);
    Ok(request)
}

fn read_pasted<'a>(
    board: &BoardText,
    rules: Rules,
    options: &'a Options,
) -> Result<Request<'a, Board>> {
    let read = |legend: &Legend| Board::from_pasted_with(&board.text, rules.clone(), legend);
    let is_board = |symbols: &str| symbols.parse().is_ok_and(|legend| read(&legend).is_ok());
    let advice = |error: &PasteError, at_fault: &str| {
        let on_spaces = board.advice_on_spaces("empty", options, is_board);
        on_spaces.or_else(|| advice(error, at_fault))
    };
    let mut request = board.request(read(&options.legend()?), advice, options)?;
    if options.symbols.is_none() {
        let on_symbols = notes::on_symbols(&board.text, &request.board);
        request.notes.extend(on_symbols.map(String::from));
    }
    let on_one_row = board.note_on_one_row(request.board.size(), &request.notes);
    request.notes.extend(on_one_row);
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
