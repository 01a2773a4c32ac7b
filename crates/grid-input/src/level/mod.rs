//! Levels: boards with their expected results, and the files that hold them.

mod check;
mod expected;
mod file;
mod moves;
mod read;
mod repeats;

use std::fmt;

pub use self::check::{Checked, Mismatch, Verdict};
pub use self::expected::Expected;
pub(crate) use self::expected::Key;
pub use self::file::{Entry, Form, bless};
pub use self::repeats::{Likeness, Repeats};
use crate::error::Result;

/// A board with its expected results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What its author calls it.
    pub name: Option<String>,
    /// The board, with its rules.
    pub board: Board,
    /// What it should give.
    pub expected: Expected,
}

/// A board of either puzzle. `Display` is that of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Matching tiles.
    Tiles(sacheon::Board),
    /// A slide puzzle.
    Slides(ricochet::Board),
}

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Matching tiles.
    Tiles,
    /// Slides.
    Slides,
}

impl Level {
    /// Reads one JSON record.
    ///
    /// # Errors
    ///
    /// If it is not a valid board, or an expected result is misspelt or not of its puzzle.
    pub fn from_record(text: &str) -> Result<Self> {
        Ok(read::record(text, Puzzle::Tiles)?.level)
    }

    /// Reads the typed form.
    ///
    /// # Errors
    ///
    /// If a line is not a setting, or they and the board make no valid level.
    pub fn from_typed(text: &str) -> Result<Self> {
        Ok(read::typed(text, Puzzle::Tiles)?.level)
    }
}

impl Board {
    /// The rows and columns.
    pub fn size(&self) -> grid_core::Size {
        match self {
            Self::Tiles(board) => board.size(),
            Self::Slides(board) => board.size(),
        }
    }

    fn puzzle(&self) -> Puzzle {
        match self {
            Self::Tiles(_) => Puzzle::Tiles,
            Self::Slides(_) => Puzzle::Slides,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles(board) => board.fmt(f),
            Self::Slides(board) => board.fmt(f),
        }
    }
}

impl Puzzle {
    fn other(self) -> Self {
        match self {
            Self::Tiles => Self::Slides,
            Self::Slides => Self::Tiles,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Slides => "slides",
        }
    }
}
