//! Rows and columns seen alike, as lines along an axis, so that each algorithm is written once.

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, Coord};

/// A cell as a place on one of its two lines. Both numbers count the outside ring as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) axis: Axis,
    pub(crate) line: usize,
    pub(crate) at: usize,
}

impl Place {
    /// `cell` must be on the board or the ring.
    #[inline]
    pub(crate) fn new(cell: Coord, axis: Axis) -> Self {
        let (line, at) = axis.orient((cell.row + 1) as usize, (cell.col + 1) as usize);
        Self { axis, line, at }
    }

    #[inline]
    pub(crate) fn coord(self) -> Coord {
        let (row, col) = self.axis.orient(self.line as i32 - 1, self.at as i32 - 1);
        Coord::new(row, col)
    }

    /// The same cell on its other line.
    #[inline]
    pub(crate) fn turned(self) -> Self {
        Self {
            axis: self.axis.other(),
            line: self.at,
            at: self.line,
        }
    }

    #[inline]
    pub(crate) fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }
}

/// A stretch of one line, with both ends included. It is empty if `first` is past `last`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) axis: Axis,
    line: u16,
    first: u16,
    last: u16,
}

impl Run {
    #[inline]
    pub(crate) fn new(on: Place, first: usize, last: usize) -> Self {
        Self {
            axis: on.axis,
            line: on.line as u16,
            first: first as u16,
            last: last as u16,
        }
    }

    #[inline]
    pub(crate) fn line(self) -> usize {
        self.line.into()
    }

    #[inline]
    pub(crate) fn first(self) -> usize {
        self.first.into()
    }

    #[inline]
    pub(crate) fn last(self) -> usize {
        self.last.into()
    }

    #[inline]
    pub(crate) fn places(self) -> core::ops::Range<usize> {
        self.first()..self.last() + 1
    }

    #[inline]
    pub(crate) fn place(self, at: usize) -> Place {
        Place {
            axis: self.axis,
            line: self.line(),
            at,
        }
    }

    /// The cells just past the two ends, which may be off the board.
    #[inline]
    pub(crate) fn stoppers(self) -> [Coord; 2] {
        let before = self.place(self.first()).coord().step(self.axis.dir(1, 0));
        [before, self.place(self.last() + 1).coord()]
    }

    /// Each word of the line that the run touches: its index, and the run's bits in it.
    #[inline]
    pub(crate) fn words(self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let (first, last) = (self.first(), self.last());
        (first / WORD_BITS..last / WORD_BITS + 1).map(move |index| {
            let mut mask = usize::MAX;
            if index == first / WORD_BITS {
                mask <<= first % WORD_BITS;
            }
            if index == last / WORD_BITS {
                mask &= usize::MAX >> (WORD_BITS - 1 - last % WORD_BITS);
            }
            (index, mask)
        })
    }

    /// Whether any of the run's bits is set in `line`.
    #[inline]
    pub(crate) fn meets(self, line: &[usize]) -> bool {
        self.words().any(|(index, mask)| line[index] & mask != 0)
    }
}
