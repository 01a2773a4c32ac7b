//! Records and results as plain data, read without the libraries' help.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// `[row, col]`.
pub type Cell = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Tiles,
    Slides,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Tiles, Self::Slides];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.name() == name)
    }

    /// The name of its crate and its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "sacheon",
            Self::Slides => "ricochet",
        }
    }
}

/// A puzzle of either kind.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Record {
    pub id: Value,
    pub board: Vec<String>,
    pub tiles: Vec<Vec<Value>>,
    pub walls: Vec<String>,
    pub game_id: Option<String>,
    pub obstacles: Vec<Cell>,
    pub robots: Vec<Cell>,
    pub goal: Option<Cell>,
    pub goals: Vec<Cell>,
    pub painted: Vec<Cell>,
    pub target: Value,
    pub mirrors: Vec<Mirror>,
    pub travelled: Vec<Vec<String>>,
    pub last_move: Option<LastMove>,
    pub last_axes: Vec<Option<String>>,
    pub rules: Option<Rules>,
    pub solvable: Option<bool>,
}

impl Record {
    pub fn rules(&self) -> Rules {
        self.rules.clone().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct LastMove {
    pub robot: usize,
    pub axis: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Mirror {
    pub at: Cell,
    pub slant: char,
    pub passes: Option<usize>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub turns: Option<u64>,
    pub outside: bool,
    pub gravity: Value,
    pub groups: Vec<Vec<Value>>,
    pub must_turn: bool,
    pub strict_turn: bool,
    pub no_rebound: bool,
    pub goal_stops: bool,
    pub open_edges: bool,
    pub wrap: bool,
    pub paint: bool,
    pub portals: Vec<Portal>,
    pub tilt: bool,
    pub max_moves: Option<u64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Portal {
    pub from: Cell,
    pub to: Cell,
}

/// The removal of a pair.
#[derive(Clone, Debug, Deserialize)]
pub struct Removal {
    pub from: Cell,
    pub to: Cell,
    pub via: Vec<Cell>,
}

/// A robot's slide, or with `dir` alone a tilt.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Slide {
    pub robot: Option<usize>,
    pub dir: Way,
    pub to: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

/// Inlined, since the baselines' inner loops use these and this crate is not optimised.
impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub fn step(self, [row, col]: Cell) -> Cell {
        let [down, right] = [[-1, 0], [0, 1], [1, 0], [0, -1]][self as usize];
        [row + down, col + right]
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Its bit in a cell of `walls`.
    #[inline]
    pub fn wall_bit(self) -> u32 {
        1 << self as u32
    }
}

/// A JSON string without its quotes, or any other value as it is written.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// A file's text, without a byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The lines that are not blank, numbered from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}

/// Every line of a JSON Lines text.
pub fn parse_lines<T: DeserializeOwned>(text: &str) -> Result<Vec<T>> {
    let parse =
        |(number, line)| serde_json::from_str(line).with_context(|| format!("line {number}"));
    numbered_lines(text).map(parse).collect()
}

/// A library's board or solution as the checker sees it: in its record form.
pub fn through_json<T: DeserializeOwned>(value: impl Serialize) -> Result<T> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}
