use grid_input::{Id, Message, Reading};

use crate::Options;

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
    pub(crate) options: &'a Options,
}

impl<'a, B> Request<'a, B> {
    /// A request about a board that is read already, and so has its own rules.
    pub fn new(board: B, options: &'a Options) -> Self {
        Self {
            board,
            notes: Vec::new(),
            id: None,
            is_line: false,
            options,
        }
    }

    pub(crate) fn of(reading: Reading<B>, options: &'a Options) -> Self {
        Self {
            notes: reading.notes.iter().map(Message::with_flags).collect(),
            id: reading.id,
            ..Self::new(reading.board, options)
        }
    }

    pub(crate) fn of_line(reading: Reading<B>, options: &'a Options) -> Self {
        Self {
            is_line: true,
            ..Self::of(reading, options)
        }
    }
}
