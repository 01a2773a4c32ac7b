use core::fmt;

use crate::{Axis, Coord, Size};

const COL_BITS: u32 = 16;

/// A [`Coord`] on a board, packed into four bytes for a search's tables. Spots sort in reading
/// order. One made from a cell that no board has means nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Spot(
    /// The row in the high 16 bits and the column in the low 16.
    pub u32,
);

impl Spot {
    /// The low bits that a spot can use. Those above are free for a search's own flags.
    pub const BITS: u32 = COL_BITS + Size::MAX_SIDE.ilog2();

    /// The spot in `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self((row << COL_BITS | col) as u32)
    }

    /// The spot of `cell`.
    #[inline]
    pub const fn of(cell: Coord) -> Self {
        Self::new(cell.row as usize, cell.col as usize)
    }

    /// The inverse of [`along`](Self::along).
    #[inline]
    pub const fn on_line(axis: Axis, line: usize, at: usize) -> Self {
        let (row, col) = axis.orient(line, at);
        Self::new(row, col)
    }

    /// The row.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> COL_BITS) as usize
    }

    /// The column.
    #[inline]
    pub const fn col(self) -> usize {
        self.0 as u16 as usize
    }

    /// The cell, unpacked.
    #[inline]
    pub const fn coord(self) -> Coord {
        Coord::new(self.row() as i32, self.col() as i32)
    }

    /// The place in reading order on a board of `size`.
    #[inline]
    pub const fn index(self, size: Size) -> usize {
        self.row() * size.cols() + self.col()
    }

    /// The line of `axis` that this spot is on, and how far along it.
    #[inline]
    pub const fn along(self, axis: Axis) -> (usize, usize) {
        axis.orient(self.row(), self.col())
    }

    /// The spot some rows and columns on.
    #[inline]
    #[must_use]
    pub const fn offset(self, [rows, cols]: [i32; 2]) -> Self {
        Self(self.0.wrapping_add_signed((rows << COL_BITS) + cols))
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coord().fmt(f)
    }
}
