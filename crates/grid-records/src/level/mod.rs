//! A board with its expected results, as a record or in the typed form.

use serde::Deserialize;

use crate::error::Result;
use crate::read::json_error::JsonError;
use crate::read::typed::{Fault, Typed};
use crate::{Error, Options, slides, tiles};

/// A board with its expected results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The board, with its rules.
    pub board: Board,
    /// At least one result.
    pub expected: Expected,
}

/// A board of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Matching tiles.
    Tiles(sacheon::Board),
    /// A slide puzzle.
    Slides(ricochet::Board),
}

/// What a [`Level`] should give. The fields tell which puzzle it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Expected {
    /// Tiles: the order of the first solution, or `IMPOSSIBLE`.
    pub answer: Option<String>,
    /// Tiles: whether the board can be cleared.
    pub solvable: Option<bool>,
    /// Tiles: the turns of all the solution's paths, or -1.
    pub fewest_turns: Option<i64>,
    /// Slides: the fewest moves, or -1.
    pub optimal: Option<i64>,
    /// Slides: the first shortest solution, such as `0d 1l` for robot 0 down, then robot 1 left.
    pub route: Option<String>,
}

impl Expected {
    fn is_of_tiles(&self) -> Result<bool, &'static str> {
        let tiles = self.answer.is_some() || self.solvable.is_some() || self.fewest_turns.is_some();
        let slides = self.optimal.is_some() || self.route.is_some();
        (tiles != slides).then_some(tiles).ok_or(
            "a fixture expects either `answer`, `solvable` or `fewest_turns` of tiles, \
             or `optimal` or `route` of slides",
        )
    }
}

impl Level {
    /// Reads one JSON record.
    ///
    /// # Errors
    ///
    /// If it is not a valid board with the expected results of its puzzle.
    pub fn from_record(text: &str) -> Result<Self> {
        let expected: Expected = serde_json::from_str(text).map_err(|error| {
            let error = JsonError(error, None);
            Error::input(text, Some(error.span(text)), error)
        })?;
        let is_of_tiles = expected.is_of_tiles();
        let board = match is_of_tiles.map_err(|message| Error::input(text, None, message))? {
            true => Board::Tiles(tiles::read_line(text, &Options::default())?.board),
            false => Board::Slides(slides::read_line(text, &Options::default())?.board),
        };
        Ok(Self { board, expected })
    }

    /// Reads the typed form.
    ///
    /// # Errors
    ///
    /// If a line is not a setting, or they and the board make no valid level.
    pub fn from_typed(text: &str) -> Result<Self> {
        let typed = Typed::parse(text)?;
        let level = || -> Result<Self, Fault> {
            let expected = Expected::deserialize(&typed.fields)?;
            let board = match expected.is_of_tiles()? {
                true => Board::Tiles(typed.into_tiles()?),
                false => Board::Slides(typed.into_slides()?),
            };
            Ok(Self { board, expected })
        };
        level().map_err(|fault| Error::input(text, None, fault))
    }
}
