//! The options of every operation, as `package/src/options.ts` has them.

use std::time::Duration;

use grid_core::Coord;
use grid_draw::{Color, Terminal};
use grid_records::{Format, Options};
use ricochet::MAX_ROBOTS;
use sacheon::Difficulty;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::failure::{Failure, Result};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Settings {
    rules: Map<String, Value>,
    default_rules: Map<String, Value>,
    target: Value,
    symbols: Option<String>,
    robot_cells: Vec<Coord>,
    goal: Option<Coord>,
    barriers: bool,
    first: bool,
    count_solutions: bool,
    with_solution: bool,
    no_solution: bool,
    format: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mib: Option<usize>,

    /// A string, since a number of JavaScript has too few digits.
    seed: Option<String>,
    pub(crate) level: u64,
    pub(crate) count: Option<usize>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,

    pub(crate) moves: Option<usize>,
    pub(crate) robots: Option<usize>,
    pub(crate) unique: bool,
    pub(crate) no_traps: bool,
    pub(crate) classic: bool,
    pub(crate) ground: bool,
    pub(crate) pits: bool,

    pub(crate) copies: Option<u32>,
    pub(crate) kinds: Option<u32>,
    pub(crate) any: bool,
    difficulty: Option<Value>,

    /// For the games and `classic`: a move, known moves, or quarters.
    pub(crate) argument: Value,
}

impl Settings {
    pub(crate) fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.rules = self.rules.clone();
        options.default_rules = self.default_rules.clone();
        options.target = self.target()?;
        options.symbols = self.symbols.clone();
        options.robots = self.robot_cells.clone();
        options.goal = self.goal;
        options.barriers = self.barriers;
        options.first = self.first;
        options.count = self.count_solutions;
        options.with_solution = self.with_solution;
        options.no_solution = self.no_solution;
        options.format = match self.format.as_deref() {
            None | Some("json") => Format::Json,
            Some("text") => Format::Text(Terminal::new()),
            Some("answer") => Format::Answer,
            Some("svg") => Format::Svg,
            Some(_) => {
                return Err(Failure::options(
                    "expected a format of json, text, answer or svg",
                ));
            }
        };
        let time = self
            .time_limit_ms
            .map(|ms| Duration::try_from_secs_f64(ms / 1e3));
        options.time_limit =
            (time.transpose()).map_err(|_| Failure::options("expected a timeLimitMs from 0"))?;
        options.memory_limit = self.memory_limit_mib.unwrap_or(options.memory_limit);
        Ok(options)
    }

    /// The commands take a robot's symbol or its colour, and only the colour follows from its index.
    fn target(&self) -> Result<Option<String>> {
        match (&self.target, self.target.as_u64()) {
            (Value::Null, _) => Ok(None),
            (Value::String(name), _) => Ok(Some(name.clone())),
            (_, Some(robot)) if robot < MAX_ROBOTS as u64 => Ok(Some(
                format!("{:?}", Color::nth(robot as usize)).to_lowercase(),
            )),
            _ => Err(Failure::options(
                "expected a target that is a robot's index, its colour or any",
            )),
        }
    }

    pub(crate) fn seed(&self) -> Result<u64> {
        let seed = self.seed.as_deref().map_or(Ok(0), str::parse);
        seed.map_err(|_| {
            Failure::options("expected a seed that is a whole number from 0, below 2^64")
        })
    }

    pub(crate) fn difficulty(&self) -> Result<Option<Difficulty>> {
        let read = |value: &Value| match value.as_str() {
            Some("easy") => Some(Difficulty::EASY),
            Some("medium") => Some(Difficulty::MEDIUM),
            Some("hard") => Some(Difficulty::HARD),
            _ => <[f64; 2]>::deserialize(value)
                .ok()
                .and_then(|[low, high]| Difficulty::from_share(low..=high)),
        };
        let expected = "expected a difficulty of easy, medium, hard or a range such as [0.3, 0.5]";
        let difficulty = self.difficulty.as_ref().map(read);
        difficulty
            .map(|it| it.ok_or_else(|| Failure::options(expected)))
            .transpose()
    }

    pub(crate) fn argument<'a, T: Deserialize<'a>>(&'a self, expected: &str) -> Result<T> {
        T::deserialize(&self.argument).map_err(|_| Failure::options(format!("expected {expected}")))
    }
}
