//! Reads a request: one JSON record, the typed form, or else a board as the puzzle's own crate finds it.

mod fields;
mod json;
pub(crate) mod json_error;
pub(crate) mod pasted;
pub(crate) mod typed;

use std::fmt::Display;
use std::ops::Range;

use grid_core::Coord;
use serde::Deserializer;

pub(crate) use self::fields::all_fields;
pub(crate) use self::json::{Id, plain, salvage_id};
use crate::error::{Result, span_in};
use crate::{Error, Options, Place};

/// A board to work on, with the options to answer by and the `id` of its record if it had one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Request<'a, B> {
    /// The board.
    pub board: B,
    /// What was skipped or assumed, each as a line that is safe to print. Show them to the user.
    pub notes: Vec<String>,
    pub(crate) id: Option<Id>,
    /// One of many, so no time is spent on notes that take a search.
    pub(crate) is_line: bool,
    /// Whether the board was given as a game ID.
    pub(crate) is_game_id: bool,
    pub(crate) options: &'a Options,
}

/// A board that has a record form.
pub(crate) trait FromRecord: Sized {
    /// The keys of its `rules`.
    const RULES: &[&str];
    /// Whether it can have a `target` and a `game_id`.
    const HAS_ROBOTS: bool;

    /// The puzzle crate's own `from_record`.
    fn read<'de, D: Deserializer<'de>>(record: D) -> Result<Self, (D::Error, Option<Coord>)>;
}

impl<'a, B> Request<'a, B> {
    /// A request about a board that is read already, and so has its own rules.
    pub fn new(board: B, options: &'a Options) -> Self {
        let notes = Vec::new();
        let id = None;
        Self {
            board,
            notes,
            id,
            is_line: false,
            is_game_id: false,
            options,
        }
    }

    /// Notes the words before and after `span`, which holds `what` was read.
    pub(crate) fn note_text_around(&mut self, text: &str, span: Range<usize>, what: &str) {
        for (span, side) in [(0..span.start, "before"), (span.end..text.len(), "after")] {
            if let Some(at) = text[span.clone()].find(char::is_alphanumeric) {
                let line = Place::new(text, span.start + at..span.end).line;
                self.notes
                    .push(format!("line {line}: skipped the text {side} the {what}"));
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
pub(crate) fn line<'a, B: FromRecord>(line: &str, options: &'a Options) -> Result<Request<'a, B>> {
    let read = json::read(line, options, true).map(|(request, _)| Request {
        is_line: true,
        ..request
    });
    read.map_err(|error| Error::input(line, Some(error.span(line)), error.for_line(line)))
}

/// Reads a text that is one record and nothing more.
pub(crate) fn whole_record<B: FromRecord>(text: &str, options: &Options) -> Result<B> {
    let read = json::read(text, options, true).map(|(request, _)| request.board);
    read.map_err(|error| Error::input(text, Some(error.span(text)), error))
}

/// The JSON record in the text, or `None` if the text is of another kind.
///
/// Like a board, a record may be wrapped in a title or a code fence.
pub(crate) fn record<'a, B: FromRecord>(
    text: &str,
    options: &'a Options,
) -> Result<Option<Request<'a, B>>> {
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
    let (mut request, length) = json::read(&text[start..], options, false)
        .map_err(|error| fault(start, error.span(&text[start..]), &error))?;
    let end = start + length;
    if let Some(next) = json::find(&text[end..]) {
        return Err(fault(end + next, 0..1, &SECOND_RECORD));
    }
    refuse_loose_field(end..text.len())?;
    request.note_text_around(text, start..end, "record");
    Ok(Some(request))
}

const SECOND_RECORD: &str = "this is a second record; `batch` answers several, one a line";
const LOOSE_FIELD: &str = "this field is not in a JSON record; expected one object, with every name in straight double quotes";
