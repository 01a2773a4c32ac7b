//! A board with its expected results, as a record or in the typed form: `key: value` lines, a blank
//! line, then the board.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::read::json_error::JsonError;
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
        let mut lines = text.trim_end().lines().map(str::trim_end);
        let mut settings = Settings::default();
        for line in lines.by_ref() {
            if line.is_empty() && !(settings.fields.is_empty() && settings.rules.is_empty()) {
                break;
            } else if !line.is_empty() && !line.starts_with('#') {
                let start = line.as_ptr().addr() - text.as_ptr().addr();
                let fault = |message| Error::input(text, Some(start..start + line.len()), message);
                settings.add(line).map_err(fault)?;
            }
        }
        let board = lines.collect::<Vec<_>>().join("\n");
        let level = settings.into_level(&board);
        level.map_err(|message| Error::input(text, None, message))
    }
}

/// The lines of the typed form, as a record would have them.
#[derive(Default)]
struct Settings {
    fields: Map<String, Value>,
    rules: Map<String, Value>,
}

impl Settings {
    fn add(&mut self, line: &str) -> Result<(), String> {
        let expected = "expected `key: value`, or a blank line before the board";
        let (key, text) = line.split_once(':').ok_or(expected)?;
        let (key, text) = (key.trim(), text.trim());
        let json = || serde_json::from_str(text).unwrap_or_else(|_| text.into());
        let (settings, value) = match key {
            "answer" | "route" | "game_id" => (&mut self.fields, text.into()),
            "solvable" | "fewest_turns" | "optimal" | "target" => (&mut self.fields, json()),
            "gravity" if !text.starts_with('[') => {
                (&mut self.rules, text.split(',').map(str::trim).collect())
            }
            // The puzzle's own reader refuses a rule that it does not know.
            _ => (&mut self.rules, json()),
        };
        match settings.insert(key.into(), value) {
            Some(_) => Err(format!("`{key}` is given twice")),
            None => Ok(()),
        }
    }

    fn into_level(self, board: &str) -> Result<Level, Box<dyn std::error::Error>> {
        let Self { fields, rules } = self;
        if board.is_empty() != fields.contains_key("game_id") {
            return Err("expected either a board after a blank line, or a `game_id`".into());
        }
        let expected = Expected::deserialize(&fields)?;
        let board = if !expected.is_of_tiles()? {
            // Through a record, whose reader knows how a target and a game ID combine.
            let mut record = match board {
                "" => json!({}),
                _ => json!(ricochet::Board::from_text(
                    board,
                    ricochet::deserialize_rules(&rules)?
                )?),
            };
            record["rules"] = rules.into();
            (fields.into_iter()).for_each(|(key, value)| record[key] = value);
            Board::Slides(ricochet::Board::deserialize(record)?)
        } else if fields.contains_key("target") {
            return Err("tiles have no `target`".into());
        } else {
            Board::Tiles(sacheon::Board::from_text(
                board,
                Deserialize::deserialize(&rules)?,
            )?)
        };
        Ok(Level { board, expected })
    }
}
