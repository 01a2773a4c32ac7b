//! What a puzzle's own reader makes of pasted text.

use std::fmt;
use std::ops::Range;

use crate::{Error, ErrorKind, Note};

/// A board that was found in pasted text, and what was left out to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted<T> {
    board: T,
    notes: Vec<Note>,
}

impl<T> Pasted<T> {
    /// A board with the [notes](crate::Grid::notes) of its reading.
    pub fn new(board: T, notes: Vec<Note>) -> Self {
        Self { board, notes }
    }

    /// The board.
    pub fn board(&self) -> &T {
        &self.board
    }

    /// The board, without the notes.
    pub fn into_board(self) -> T {
        self.board
    }

    /// What was skipped or assumed, in the order of the text. Show it to whoever pasted it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// Why pasted text gives no board: it has no grid, or the puzzle refuses the grid with an `E`.
/// `Display` says what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteError<E>(Cause<E>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause<E> {
    Text(Error),
    Board(E, Option<Range<usize>>),
}

impl<E> PasteError<E> {
    /// A puzzle's own error, with the [span](crate::Grid::span) of the cell that it is about.
    pub fn of_board(error: E, span: Option<Range<usize>>) -> Self {
        Self(Cause::Board(error, span))
    }

    /// The bytes of the text that are at fault, unless the fault is with all of it.
    pub fn span(&self) -> Option<Range<usize>> {
        match &self.0 {
            Cause::Text(error) => error.span(),
            Cause::Board(_, span) => span.clone(),
        }
    }

    /// Why no grid of cells was found. It is `None` if there is a
    /// [`board_error`](Self::board_error) instead.
    pub fn text_error_kind(&self) -> Option<ErrorKind> {
        match &self.0 {
            Cause::Text(error) => Some(error.kind()),
            Cause::Board(..) => None,
        }
    }

    /// Why the cells that were found are not a valid board.
    pub fn board_error(&self) -> Option<&E> {
        match &self.0 {
            Cause::Text(_) => None,
            Cause::Board(error, _) => Some(error),
        }
    }
}

impl<E> From<Error> for PasteError<E> {
    fn from(error: Error) -> Self {
        Self(Cause::Text(error))
    }
}

impl<E: fmt::Display> fmt::Display for PasteError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Text(error) => error.fmt(f),
            Cause::Board(error, _) => error.fmt(f),
        }
    }
}

impl<E: std::error::Error> std::error::Error for PasteError<E> {}

/// The lines of a board that is written strictly, without the blank ones before and after it.
pub fn board_lines(text: &str) -> impl Iterator<Item = &str> {
    let filled = text.trim_ascii_end().len();
    let end = text[filled..]
        .find('\n')
        .map_or(text.len(), |at| filled + at + 1);
    text[..end]
        .lines()
        .skip_while(|line| line.trim_ascii().is_empty())
}
