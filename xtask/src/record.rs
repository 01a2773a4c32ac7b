//! Records and results as plain data, read without the libraries' help.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// `[row, col]`.
pub(crate) type Cell = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Puzzle {
    Tiles,
    Slides,
}

impl Puzzle {
    pub(crate) const ALL: [Self; 2] = [Self::Tiles, Self::Slides];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.name() == name)
    }

    /// The name of its crate and its command.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tiles => "sacheon",
            Self::Slides => "ricochet",
        }
    }
}

/// A puzzle of either kind.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) id: Value,
    pub(crate) board: Vec<String>,
    pub(crate) tiles: Vec<Vec<Value>>,
    pub(crate) walls: Vec<String>,
    pub(crate) game_id: Option<String>,
    pub(crate) obstacles: Vec<Cell>,
    pub(crate) robots: Vec<Cell>,
    pub(crate) goal: Option<Cell>,
    pub(crate) target: Value,
    pub(crate) mirrors: Vec<Mirror>,
    pub(crate) travelled: Vec<Vec<String>>,
    pub(crate) last_move: Option<LastMove>,
    pub(crate) last_axes: Vec<Option<String>>,
    pub(crate) rules: Option<Rules>,
    pub(crate) solvable: Option<bool>,
}

impl Record {
    pub(crate) fn rules(&self) -> Rules {
        self.rules.clone().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct LastMove {
    pub(crate) robot: usize,
    pub(crate) axis: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Mirror {
    pub(crate) at: Cell,
    pub(crate) slant: char,
    pub(crate) passes: Option<usize>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Rules {
    pub(crate) turns: Option<u64>,
    pub(crate) outside: bool,
    pub(crate) gravity: Value,
    pub(crate) groups: Vec<Vec<Value>>,
    pub(crate) must_turn: bool,
    pub(crate) strict_turn: bool,
    pub(crate) no_rebound: bool,
    pub(crate) goal_stops: bool,
    pub(crate) open_edges: bool,
    pub(crate) tilt: bool,
    pub(crate) max_moves: Option<u64>,
}

/// The removal of a pair.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Removal {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) via: Vec<Cell>,
}

/// A robot's slide, or with `dir` alone a tilt.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Slide {
    pub(crate) robot: Option<usize>,
    pub(crate) dir: Way,
    pub(crate) to: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub(crate) fn step(self, [row, col]: Cell) -> Cell {
        let [down, right] = [[-1, 0], [0, 1], [1, 0], [0, -1]][self as usize];
        [row + down, col + right]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Its bit in a cell of `walls`.
    pub(crate) fn wall_bit(self) -> u32 {
        1 << self as u32
    }
}

/// A JSON string without its quotes, or any other value as it is written.
pub(crate) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// A file's text, without a byte-order mark.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The lines that are not blank, numbered from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}

/// Every line of a JSON Lines text.
pub(crate) fn parse_lines<T: DeserializeOwned>(text: &str) -> Result<Vec<T>> {
    let parse =
        |(number, line)| serde_json::from_str(line).with_context(|| format!("line {number}"));
    numbered_lines(text).map(parse).collect()
}

/// A library's board or solution as the checker sees it: in its record form.
pub(crate) fn through_json<T: DeserializeOwned>(value: impl Serialize) -> Result<T> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}
