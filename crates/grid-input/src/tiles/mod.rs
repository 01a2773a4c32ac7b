//! Reads boards of matching tiles.

mod notes;

use sacheon::{Board, Coord, Legend, Mask, PasteError, Rules, TextErrorKind};
use serde::{Deserialize, Deserializer};

use crate::error::Result;
use crate::read::FromRecord;
use crate::read::pasted::{BoardText, symbols_advice};
use crate::read::typed::Typed;
use crate::subset::{HAS_TEXT, read_json};
use crate::{Error, Message, Options, Reading};

impl FromRecord for Board {
    const HAS_ROBOTS: bool = false;

    fn rule_names() -> &'static [&'static str] {
        sacheon::rule_names()
    }

    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)> {
        Self::from_record(record)
    }
}

/// Reads one record, the typed form, or a board however it was pasted.
///
/// # Errors
///
/// If the text is not one valid board under the rules.
pub fn read(text: &str, options: &Options) -> Result<Reading<Board>> {
    let mut reading = if !HAS_TEXT {
        read_json(text, options)?
    } else if let Some(typed) = Typed::of_request::<Board>(text, options)? {
        read_typed(text, &typed, options)?
    } else if let Some(reading) = crate::read::record(text, options)? {
        reading
    } else {
        read_pasted(&BoardText::whole(text), rules(options)?, options)?
    };
    let on_gravity = notes::on_gravity(&reading.board);
    reading.notes.extend(on_gravity);
    Ok(reading)
}

/// Reads a line of JSON Lines.
///
/// # Errors
///
/// If the line is not one valid record under the rules.
pub fn read_line(line: &str, options: &Options) -> Result<Reading<Board>> {
    crate::read::line(line, options)
}

/// Reads the shape of a level, written like a board or a record.
///
/// # Errors
///
/// If the text is not one mask.
pub fn read_mask(text: &str) -> Result<Reading<Mask>> {
    if !HAS_TEXT {
        return read_mask_json(text);
    }
    // A mask has no rules, so a record is checked by its own.
    match crate::read::record::<Board>(text, &Options::default())? {
        Some(Reading { board, notes, .. }) => Ok(Reading {
            notes,
            ..Reading::new(Mask::from(&board))
        }),
        None => BoardText::whole(text).reading(Mask::from_pasted(text), |_, _| None),
    }
}

/// A board that is valid in a level's file is read as it is there, and any other as pasted text.
fn read_typed(text: &str, typed: &Typed, options: &Options) -> Result<Reading<Board>> {
    let rules = typed.rules(|rules| Rules::deserialize(rules))?;
    let strict = (!options.has_legend()).then(|| typed.tiles().ok());
    let is_pasted_too = || Board::from_pasted(typed.board, rules.clone()).is_ok();
    let mut reading = match (strict.flatten(), typed.settings.is_empty()) {
        (Some(board), is_bare) if !is_bare || is_pasted_too() => {
            let mut reading = Reading::new(board);
            let on_symbols = notes::on_symbols(typed.board, &reading.board);
            reading.notes.extend(on_symbols);
            reading
        }
        // What look like comments may be the rows.
        (None, true) => return read_pasted(&BoardText::whole(text), rules, options),
        _ => read_pasted(&typed.board_text(), rules, options)?,
    };
    reading.note_text_around_level(text, typed);
    Ok(reading)
}

fn read_pasted(board: &BoardText, rules: Rules, options: &Options) -> Result<Reading<Board>> {
    let read = |legend: &Legend| Board::from_pasted_with(&board.text, rules.clone(), legend);
    let is_board = |symbols: &str| symbols.parse().is_ok_and(|legend| read(&legend).is_ok());
    let advice = |error: &PasteError, at_fault: &str| {
        let on_spaces = board.advice_on_spaces("empty", options, is_board);
        on_spaces.or_else(|| advice(error, at_fault))
    };
    let mut reading = board.reading(read(&options.legend()?), advice)?;
    if options.symbols.is_none() {
        let on_symbols = notes::on_symbols(&board.text, &reading.board);
        reading.notes.extend(on_symbols);
    }
    let on_one_row = board.note_on_one_row(reading.board.size(), &reading.notes);
    reading.notes.extend(on_one_row);
    Ok(reading)
}

fn advice(error: &PasteError, at_fault: &str) -> Option<Message> {
    let is_unknown = error.text_error_kind() == Some(TextErrorKind::UnknownSymbol)
        || matches!(error.board_error(), Some(sacheon::Error::Negative { .. }));
    is_unknown.then(|| symbols_advice(at_fault, "empty, obstacle or tile"))
}

/// The rules of the options.
pub fn rules(options: &Options) -> Result<Rules> {
    Rules::deserialize(options.all_rules()).map_err(Error::options)
}

/// Rows of a mask need no pairs, so they are not read as a board.
fn read_mask_json(text: &str) -> Result<Reading<Mask>> {
    let mask = match serde_json::from_str::<Vec<String>>(text) {
        Ok(rows) => Mask::from_rows(&rows).map_err(|error| Error::input(text, None, error))?,
        Err(_) => Mask::from(&read_json::<Board>(text, &Options::default())?.board),
    };
    Ok(Reading::new(mask))
}
