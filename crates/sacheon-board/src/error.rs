use std::fmt;

use grid_core::{Coord, GaveUp, SizeError};
use grid_text::Quoted;

use crate::kind::escape;

/// Why there is no board, or no verdict.
///
/// Messages count rows and columns from 1; the fields count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board is empty or too large.
    Size(SizeError),
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// Which row.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// A kind, together with those in its group, has an odd number of tiles.
    #[non_exhaustive]
    Unpaired {
        /// The last such tile in reading order.
        cell: Coord,
        /// What is written on it.
        kind: String,
        /// How many tiles match it, itself included.
        count: usize,
    },
    /// A cell holds a negative number other than -1.
    #[non_exhaustive]
    Negative {
        /// The cell.
        cell: Coord,
        /// The number as it was written.
        number: String,
    },
    /// In [`Board::from_text`](crate::Board::from_text), `\u{` does not begin a character.
    #[non_exhaustive]
    Escape {
        /// The cell.
        cell: Coord,
    },
    /// In [`Board::from_text`](crate::Board::from_text), there are spaces, but not between cells.
    #[non_exhaustive]
    StraySpace {
        /// The first row with a space.
        row: usize,
    },
    /// The search ran out of its default budget.
    GaveUp(GaveUp),
}

impl Error {
    /// The cell to point at. For a row of the wrong length it is the first missing or extra one.
    pub fn cell(&self) -> Option<Coord> {
        match *self {
            Self::Ragged {
                row,
                found,
                expected,
            } => Some(Coord::new(row as i32, found.min(expected) as i32)),
            Self::StraySpace { row } => Some(Coord::new(row as i32, 0)),
            Self::Unpaired { cell, .. } | Self::Negative { cell, .. } | Self::Escape { cell } => {
                Some(cell)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::Ragged {
                row,
                found,
                expected,
            } => {
                let row = row + 1;
                let plural = if *found == 1 { "" } else { "s" };
                write!(
                    f,
                    "row {row} has {found} cell{plural}, but row 1 has {expected}"
                )
            }
            Self::Unpaired {
                cell,
                kind,
                count: 1,
            } => {
                write!(
                    f,
                    "the tile {} at {cell} has no partner; expected an even number of each kind",
                    Quoted(&escape(kind))
                )
            }
            Self::Unpaired { cell, kind, count } => write!(
                f,
                "the tile {} at {cell} is one of {count} that match, but tiles go in pairs",
                Quoted(&escape(kind))
            ),
            Self::Negative { cell, number } => write!(
                f,
                "{} at {cell} is negative; expected -1 for an obstacle, 0 for an empty cell or a kind from 1",
                Quoted(number)
            ),
            Self::Escape { cell } => {
                write!(
                    f,
                    "the escape at {cell} is not a character; expected one like \\u{{20}}"
                )
            }
            Self::StraySpace { row } => write!(
                f,
                "row {} has a space that is not between two cells; expected spaces between all cells or none",
                row + 1
            ),
            Self::GaveUp(gave_up) => gave_up.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<SizeError> for Error {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl From<GaveUp> for Error {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}
