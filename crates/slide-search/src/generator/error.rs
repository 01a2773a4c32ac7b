use core::fmt;

use grid_core::{Coord, GaveUp};
use slide_model::PuzzleError;

/// Why there is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The rules do not suit the number of robots.
    Rules(PuzzleError),
    /// No level can fit the settings.
    #[non_exhaustive]
    Impossible {
        /// Why not, in words.
        reason: &'static str,
    },
    /// Whatever its obstacles, the room takes more moves than were asked for.
    #[non_exhaustive]
    TooFewMoves {
        /// No level in it takes fewer.
        fewest: usize,
    },
    /// More cells would have to be filled than may be.
    #[non_exhaustive]
    TooFewOpenCells {
        /// The number that may be.
        open: usize,
    },
    /// A gem, or a cell to paint, is walled off from every robot.
    #[non_exhaustive]
    OutOfReach {
        /// Its cell.
        cell: Coord,
    },
    /// The budget ended first. There may be no such level.
    GaveUp(GaveUp),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => error.fmt(f),
            Self::Impossible { reason } => write!(f, "no such level exists: {reason}"),
            Self::TooFewMoves { fewest } => write!(
                f,
                "no such level exists: every level in this room takes at least {fewest} moves"
            ),
            Self::TooFewOpenCells { open } => write!(
                f,
                "no such level exists: the cells that may become obstacles, ground or pits are too few, at {open}"
            ),
            Self::OutOfReach { cell } => write!(
                f,
                "no such level exists: {cell} must be entered, and no robot can get there"
            ),
            Self::GaveUp(gave_up) => write!(f, "{gave_up} before finding such a level"),
        }
    }
}

impl core::error::Error for GenerateError {}

impl From<GaveUp> for GenerateError {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}
