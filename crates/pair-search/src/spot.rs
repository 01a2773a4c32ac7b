use grid_core::{Coord, Size};

/// A cell of the board in four bytes. Spots sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Spot(u32);

impl Spot {
    #[inline]
    pub(crate) fn new(row: usize, col: usize) -> Self {
        Self((row << 16 | col) as u32)
    }

    /// `cell` must be on the board.
    #[inline]
    pub(crate) fn of(cell: Coord) -> Self {
        Self::new(cell.row as usize, cell.col as usize)
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    #[inline]
    pub(crate) fn col(self) -> usize {
        (self.0 & 0xffff) as usize
    }

    #[inline]
    pub(crate) fn coord(self) -> Coord {
        Coord::new(self.row() as i32, self.col() as i32)
    }

    /// The spot some rows and columns on, which must be on the board to mean anything.
    #[inline]
    pub(crate) fn offset(self, [rows, cols]: [i32; 2]) -> Self {
        Self(self.0.wrapping_add_signed((rows << 16) + cols))
    }

    #[inline]
    pub(crate) fn index(self, size: Size) -> usize {
        self.row() * size.cols() + self.col()
    }
}

/// A clearing order: where the two tiles of each move are at the time.
pub(crate) type Order = alloc::vec::Vec<[Spot; 2]>;
