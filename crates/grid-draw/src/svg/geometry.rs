use std::fmt;

use grid_core::{Coord, Size};

/// The side of a cell. The board's top left corner is the origin.
pub(super) const CELL: i32 = 40;
/// How far outside the board a path through the ring runs.
pub(super) const RING: i32 = 12;

/// How far below the middle of its digits and capitals text stands. Not every viewer has
/// `dominant-baseline`.
pub(super) fn baseline(font_size: i32) -> i32 {
    (font_size * 36 + 50) / 100
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Point {
    /// The top left corner of a cell on the board.
    pub(super) fn corner(cell: Coord) -> Self {
        Self {
            x: cell.col * CELL,
            y: cell.row * CELL,
        }
    }

    /// The centre of a cell on the board.
    pub(super) fn center(cell: Coord) -> Self {
        Self::corner(cell).nudged(CELL / 2)
    }

    /// Moved right and down by the same amount.
    pub(super) fn nudged(self, by: i32) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
        }
    }

    /// Moved along the row or column that it shares with `other`.
    pub(super) fn towards(self, other: Self, by: i32) -> Self {
        Self {
            x: self.x + (other.x - self.x).signum() * by,
            y: self.y + (other.y - self.y).signum() * by,
        }
    }

    pub(super) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Geometry {
    pub(super) fn new(size: Size) -> Self {
        Self {
            width: size.cols() as i32 * CELL,
            height: size.rows() as i32 * CELL,
        }
    }

    /// Where a path passes through a cell of the board or of the ring.
    pub(super) fn point(self, cell: Coord) -> Point {
        let Point { x, y } = Point::center(cell);
        Point {
            x: x.clamp(-RING, self.width + RING),
            y: y.clamp(-RING, self.height + RING),
        }
    }
}
