use crate::Dir;

/// The columns or the rows, as lines to move along. `axis as usize` is its index in [`Axis::BOTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Up and down a column.
    Vertical,
    /// Left and right along a row.
    Horizontal,
}

impl Axis {
    /// Vertical, then horizontal.
    pub const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    /// The axis that `dir` lies on.
    #[inline]
    pub const fn of(dir: Dir) -> Self {
        Self::BOTH[dir.is_horizontal() as usize]
    }

    /// The axis that crosses this one.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Turns a row and a column into a line of this axis and a place on it, and back again.
    #[inline]
    pub const fn orient<T>(self, row: T, col: T) -> (T, T) {
        match self {
            Self::Vertical => (col, row),
            Self::Horizontal => (row, col),
        }
    }

    /// The direction from one place on a line to another.
    #[inline]
    pub const fn dir(self, from: usize, to: usize) -> Dir {
        match (self, from < to) {
            (Self::Vertical, true) => Dir::Down,
            (Self::Vertical, false) => Dir::Up,
            (Self::Horizontal, true) => Dir::Right,
            (Self::Horizontal, false) => Dir::Left,
        }
    }
}
