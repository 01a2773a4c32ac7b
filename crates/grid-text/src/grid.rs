use std::ops::Range;

use grid_core::{Coord, Size};

use crate::chars::offset;
use crate::row::Row;
use crate::{Alphabet, Note};

/// A rectangle of symbols, borrowed from the text that it was [`read`](crate::read) from.
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    pub(crate) text: &'a str,
    pub(crate) alphabet: Alphabet<'a>,
    pub(crate) size: Size,
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) notes: Vec<Note>,
}

impl<'a> Grid<'a> {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows from the top, each as its symbols from the left.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = &'a str>> {
        let alphabet = &self.alphabet;
        self.rows
            .iter()
            .map(move |row| row.cells().map(move |cell| alphabet.symbol(cell)))
    }

    /// The bytes of the text that `cell` was read from, if it is on the board. This scans one row.
    pub fn span(&self, cell: Coord) -> Option<Range<usize>> {
        self.size.index(cell)?;
        let written = self.rows[cell.row as usize]
            .cells()
            .nth(cell.col as usize)?;
        let start = offset(self.text, written);
        Some(start..start + written.len())
    }

    /// What was skipped or assumed, in the order of the text.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}
