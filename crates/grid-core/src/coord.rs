use core::fmt;

use crate::Dir;

/// A cell, counted from 0 at the top left.
///
/// The fields are signed because a path may run round the outside of a board, through row or
/// column -1. Cells sort in reading order. `Display` is for people and counts from 1; with the
/// `serde` feature a cell is `[row, col]`, counted from 0.
///
/// ```
/// use grid_core::{Coord, Dir};
///
/// let cell = Coord::new(0, 2).step(Dir::Down);
/// assert_eq!(cell, Coord { row: 1, col: 2 });
/// assert_eq!(cell.to_string(), "row 2, column 3");
/// assert_eq!(format!("{cell:#}"), "r2c3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "[i32; 2]"))]
#[doc(alias("position", "point", "cell"))]
pub struct Coord {
    /// Rows below the top one.
    pub row: i32,
    /// Columns right of the leftmost one.
    pub col: i32,
}

impl Coord {
    /// The cell in `row` and `col`.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The neighbouring cell, which may be off the board.
    #[inline]
    #[must_use]
    pub const fn step(self, dir: Dir) -> Self {
        self.steps(dir, 1)
    }

    /// The cell `count` steps away, which may be off the board.
    #[inline]
    #[must_use]
    pub const fn steps(self, dir: Dir, count: i32) -> Self {
        let Self { row, col } = self;
        match dir {
            Dir::Up => Self::new(row.saturating_sub(count), col),
            Dir::Right => Self::new(row, col.saturating_add(count)),
            Dir::Down => Self::new(row.saturating_add(count), col),
            Dir::Left => Self::new(row, col.saturating_sub(count)),
        }
    }

    /// The direction of `other`, if it is another cell in the same row or column.
    #[inline]
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        use core::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Less, Equal) => Some(Dir::Up),
            (Equal, Greater) => Some(Dir::Right),
            (Greater, Equal) => Some(Dir::Down),
            (Equal, Less) => Some(Dir::Left),
            _ => None,
        }
    }
}

impl From<[i32; 2]> for Coord {
    fn from([row, col]: [i32; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Coord> for [i32; 2] {
    fn from(cell: Coord) -> Self {
        [cell.row, cell.col]
    }
}

/// `row 2, column 3`, or `r2c3` with the `#` flag.
impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (i64::from(self.row) + 1, i64::from(self.col) + 1);
        if f.alternate() {
            write!(f, "r{row}c{col}")
        } else {
            write!(f, "row {row}, column {col}")
        }
    }
}
