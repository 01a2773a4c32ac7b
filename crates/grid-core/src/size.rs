use core::fmt;

use crate::Coord;

/// The rows and columns of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: usize = 4096;

    /// Checks a size.
    ///
    /// # Errors
    ///
    /// If a side is 0 or over [`Size::MAX_SIDE`].
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows > Self::MAX_SIDE {
            Err(SizeError::TooManyRows)
        } else if cols > Self::MAX_SIDE {
            Err(SizeError::TooManyCols)
        } else if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else {
            Ok(Self {
                rows: rows as u16,
                cols: cols as u16,
            })
        }
    }

    /// The height.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Coord) -> bool {
        (cell.row as u32) < self.rows as u32 && (cell.col as u32) < self.cols as u32
    }

    /// The place of `cell` in reading order, if it is on the board.
    #[inline]
    pub const fn index(self, cell: Coord) -> Option<usize> {
        if self.contains(cell) {
            Some(cell.row as usize * self.cols() + cell.col as usize)
        } else {
            None
        }
    }

    /// The cell at `index` in reading order. An index past the end gives a cell off the board.
    #[inline]
    pub fn coord(self, index: usize) -> Coord {
        let (index, cols) = (index.min(self.area()) as u32, u32::from(self.cols));
        Coord::new((index / cols) as i32, (index % cols) as i32)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Coord> + Clone {
        let (rows, cols) = (i32::from(self.rows), i32::from(self.cols));
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Coord::new(row, col)))
    }
}

/// `5 rows by 7 columns`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        let Self { rows, cols } = *self;
        write!(
            f,
            "{rows} row{} by {cols} column{}",
            plural(rows),
            plural(cols)
        )
    }
}

/// Why rows and columns make no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// There are no rows or no columns.
    Empty,
    /// There are more than [`Size::MAX_SIDE`] rows.
    TooManyRows,
    /// There are more than [`Size::MAX_SIDE`] columns.
    TooManyCols,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self {
            Self::Empty => {
                return f.write_str("no board: it needs at least one row and one column");
            }
            Self::TooManyRows => "rows",
            Self::TooManyCols => "columns",
        };
        write!(
            f,
            "the board is over the limit of {} {side}",
            Size::MAX_SIDE
        )
    }
}

impl core::error::Error for SizeError {}
