//! What the stages share.

use std::ops::Range;

use grid_core::SizeError;

use crate::chars::{offset, trim};
use crate::header::Header;
use crate::note::Notes;
use crate::row::{Row, cells_of};
use crate::{Alphabet, Error, ErrorKind, NoteKind};

/// Rows that have been found and not yet checked.
#[derive(Debug, Default)]
pub(crate) struct Draft<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) header: Option<Header<'a>>,
    /// A Markdown rule lies under the first row.
    pub(crate) has_heading: bool,
    /// A line of column numbers was skipped, so the rows start with their own numbers.
    pub(crate) is_numbered: bool,
}

/// One reading. Every `part` given to it is a slice of `text`, which is how it knows the span.
#[derive(Debug)]
pub(crate) struct Reader<'a> {
    pub(crate) text: &'a str,
    pub(crate) alphabet: Alphabet<'a>,
    pub(crate) notes: Notes,
}

impl<'a> Reader<'a> {
    fn span(&self, part: &str) -> Range<usize> {
        let start = offset(self.text, part);
        start..start + part.len()
    }

    pub(crate) fn error(&self, kind: ErrorKind, part: &str, message: impl Into<String>) -> Error {
        Error::new(kind, Some(self.span(part)), message)
    }

    pub(crate) fn over_limit(&self, part: &str, side: SizeError) -> Error {
        self.error(ErrorKind::OverLimit, part, side.to_string())
    }

    pub(crate) fn second_board(&self, part: &str) -> Error {
        let message = "this looks like a second board; expected one board in the text";
        self.error(ErrorKind::SeveralBoards, part, message)
    }

    pub(crate) fn skip(&mut self, part: &str) {
        let part = trim(part);
        if !part.is_empty() {
            self.notes.skip(self.span(part));
        }
    }

    pub(crate) fn skip_as(&mut self, part: &str, message: &str) {
        self.notes
            .explain(NoteKind::Skipped, self.span(part), message);
    }

    pub(crate) fn assume(&mut self, part: &str, message: &str) {
        self.notes
            .explain(NoteKind::Assumed, self.span(part), message);
    }

    pub(crate) fn is_whole(&self, rows: &[Row<'a>]) -> bool {
        self.alphabet.is_whole(cells_of(rows))
    }
}
