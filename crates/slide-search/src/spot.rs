use grid_core::{Coord, Dir, Size};

const SIDE_BITS: u32 = Size::MAX_SIDE.ilog2();
const SIDE_MASK: u32 = (1 << SIDE_BITS) - 1;

/// A cell on a board, packed into the low [`Spot::BITS`] bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot(pub(crate) u32);

impl Spot {
    pub(crate) const BITS: u32 = 2 * SIDE_BITS;

    /// `cell` must be on a board.
    #[inline]
    pub(crate) fn new(cell: Coord) -> Self {
        Self((cell.row as u32) << SIDE_BITS | cell.col as u32)
    }

    /// The inverse of [`along`](Self::along).
    #[inline]
    pub(crate) fn on_line(axis: Axis, line: usize, at: usize) -> Self {
        let (row, col) = axis.swap(line, at);
        Self((row as u32) << SIDE_BITS | col as u32)
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        (self.0 >> SIDE_BITS) as usize
    }

    #[inline]
    pub(crate) fn col(self) -> usize {
        (self.0 & SIDE_MASK) as usize
    }

    #[inline]
    pub(crate) fn coord(self) -> Coord {
        Coord::new(self.row() as i32, self.col() as i32)
    }

    /// The place in reading order.
    #[inline]
    pub(crate) fn index(self, size: Size) -> usize {
        self.row() * size.cols() + self.col()
    }

    /// The line of `axis` that this cell is in, and how far along it.
    #[inline]
    pub(crate) fn along(self, axis: Axis) -> (usize, usize) {
        axis.swap(self.row(), self.col())
    }
}

/// The columns or the rows, as lines to slide along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    #[inline]
    pub(crate) fn of(dir: Dir) -> Self {
        Self::BOTH[usize::from(dir.is_horizontal())]
    }

    /// Turns (row, column) into (line, place on the line), and back.
    #[inline]
    fn swap(self, first: usize, second: usize) -> (usize, usize) {
        match self {
            Self::Vertical => (second, first),
            Self::Horizontal => (first, second),
        }
    }
}

/// Whether `dir` leads to higher rows or columns.
#[inline]
pub(crate) fn ascends(dir: Dir) -> bool {
    matches!(dir, Dir::Right | Dir::Down)
}
