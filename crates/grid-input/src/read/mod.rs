//! Reads a request: one JSON record, the typed form, or else a board as the puzzle's own crate finds it.

mod fields;
mod json;
pub(crate) mod json_error;
pub(crate) mod pasted;
mod raw_record;
pub(crate) mod typed;

use std::fmt::Display;
use std::ops::Range;

use grid_core::Coord;
use serde::Deserializer;

pub(crate) use self::fields::{all_fields, find_field};
pub(crate) use self::json::plain;
pub use self::json::{Id, salvage_id};
pub use self::json_error::without_place;
pub use self::raw_record::RawRecord;
use crate::error::{Result, span_in};
use crate::{Error, Message, Options, Place};

/// A board that has been read.
#[derive(Debug)]
pub struct Reading<B> {
    /// The board.
    pub board: B,
    /// What was skipped or assumed.
    pub notes: Vec<Message>,
    /// That of its record.
    pub id: Option<Id>,
    /// Whether the board was given as a game ID.
    pub(crate) is_game_id: bool,
}

/// A board that has a record form.
pub(crate) trait FromRecord: Sized {
    /// Whether it can have a `target` and a `game_id`.
    const HAS_ROBOTS: bool;

    /// The keys of its `rules`.
    fn rule_names() -> &'static [&'static str];

    /// The puzzle crate's own `from_record`.
    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)>;

    /// On the lists of cells in the `record` that this was read from.
    fn notes_on_lists(&self, _record: &str) -> Vec<Message> {
        Vec::new()
    }
}

impl<B> Reading<B> {
    pub(crate) fn new(board: B) -> Self {
        Self {
            board,
            notes: Vec::new(),
            id: None,
            is_game_id: false,
        }
    }

    /// Notes the words before and after `span`, which holds `what` was read.
    pub(crate) fn note_text_around(&mut self, text: &str, span: Range<usize>, what: &str) {
        for (span, side) in [(0..span.start, "before"), (span.end..text.len(), "after")] {
            if let Some(at) = text[span.clone()].find(char::is_alphanumeric) {
                let line = Place::new(text, span.start + at..span.end).line;
                self.notes
                    .push(format!("line {line}: skipped the text {side} the {what}").into());
            }
        }
    }

    /// Notes what a request in the typed form leaves out.
    pub(crate) fn note_text_around_level(&mut self, text: &str, typed: &typed::Typed) {
        self.note_text_around(text, typed.span.clone(), "code fence");
        if typed.settings.is_empty() {
            let board = span_in(text, typed.board).start..text.len();
            self.note_text_around(text, board, "board");
        }
    }
}

/// Reads a line that is one record and nothing more.
pub(crate) fn line<B: FromRecord>(line: &str, options: &Options) -> Result<Reading<B>> {
    let read = json::read(line, options, true).map(|(reading, _)| reading);
    read.map_err(|error| Error::input(line, Some(error.span(line)), error.for_line(line)))
}

/// Reads a text that is one record and nothing more.
pub(crate) fn whole_record<B: FromRecord>(text: &str, options: &Options) -> Result<B> {
    let read = json::read(text, options, true).map(|(reading, _)| reading.board);
    read.map_err(|error| Error::input(text, Some(error.span(text)), error))
}

/// The JSON record in the text, or `None` if the text is of another kind.
///
/// Like a board, a record may be wrapped in a title or a code fence.
pub(crate) fn record<B: FromRecord>(text: &str, options: &Options) -> Result<Option<Reading<B>>> {
    let fault = |offset: usize, span: Range<usize>, message: &dyn Display| {
        Error::input(text, Some(offset + span.start..offset + span.end), message)
    };
    let refuse_loose_field = |part: Range<usize>| match json::find_loose_field(&text[part.clone()])
    {
        Some(span) => Err(fault(part.start, span, &LOOSE_FIELD)),
        None => Ok(()),
    };
    let start = json::find(text);
    let before = start.unwrap_or(text.len());
    if let Some(brace) = text[..before].find('{') {
        refuse_loose_field(brace..before)?;
    }
    let Some(start) = start else {
        return Ok(None);
    };
    options.refuse_text_options("a record")?;
    let (mut reading, length) = json::read(&text[start..], options, false)
        .map_err(|error| fault(start, error.span(&text[start..]), &error))?;
    let end = start + length;
    if let Some(next) = json::find(&text[end..]) {
        return Err(fault(end + next, 0..1, &SECOND_RECORD));
    }
    refuse_loose_field(end..text.len())?;
    reading.note_text_around(text, start..end, "record");
    Ok(Some(reading))
}

const SECOND_RECORD: &str = "this is a second record; `batch` answers several, one a line";
const LOOSE_FIELD: &str = "this field is not in a JSON record; expected one object, with every name in straight double quotes";
