//! The results that a level may expect.

use std::ops::Range;
use std::str::FromStr;

use super::Puzzle;

/// What a [`Level`](super::Level) should give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expected {
    /// Whether it can be won.
    pub solvable: Option<bool>,
    /// Tiles: the order of the first solution, or `IMPOSSIBLE`.
    pub answer: Option<String>,
    /// Tiles: the turns of all the solution's paths, or -1.
    pub fewest_turns: Option<i64>,
    /// Slides: the fewest moves, or -1.
    pub optimal: Option<i64>,
    /// Slides: the first shortest solution, such as `0d 1l` for robot 0 down, then robot 1 left.
    pub route: Option<String>,
    /// Slides: how many shortest solutions there are.
    pub solution_count: Option<u128>,
    /// Slides: whether the goal can be reached from everywhere that play can get to.
    pub no_traps: Option<bool>,
}

/// A key of [`Expected`], or the `moves` of a solution that a record carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Solvable,
    Answer,
    FewestTurns,
    Optimal,
    Route,
    SolutionCount,
    NoTraps,
    Moves,
}

impl Key {
    pub(super) const EXPECTED: [Self; 7] = [
        Self::Solvable,
        Self::Answer,
        Self::FewestTurns,
        Self::Optimal,
        Self::Route,
        Self::SolutionCount,
        Self::NoTraps,
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::EXPECTED.into_iter().find(|key| key.name() == name)
    }

    /// The key that `name` is a slip for, if it is not itself one.
    pub(super) fn meant_by(name: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
        let is_near = |key: &Self| {
            let most = if key.name().len() > 7 { 2 } else { 1 };
            name.len() <= 2 * key.name().len()
                && strsim::osa_distance(&letters(name), &letters(key.name())) <= most
        };
        let near = Self::EXPECTED.into_iter().find(is_near);
        near.filter(|key| key.name() != name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Answer => "answer",
            Self::FewestTurns => "fewest_turns",
            Self::Optimal => "optimal",
            Self::Route => "route",
            Self::SolutionCount => "solution_count",
            Self::NoTraps => "no_traps",
            Self::Moves => "moves",
        }
    }

    /// Its puzzle, unless both have it.
    pub(super) fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Solvable | Self::Moves => None,
            Self::Answer | Self::FewestTurns => Some(Puzzle::Tiles),
            _ => Some(Puzzle::Slides),
        }
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Answer | Self::Route)
    }
}

/// An expected result as its file has it.
#[derive(Clone, Debug)]
pub(super) struct Written {
    pub(super) key: Key,
    /// Without JSON's quotes.
    pub(super) value: String,
    /// The value's bytes in the level's text.
    pub(super) span: Range<usize>,
}

impl Written {
    pub(super) fn new(key: Key, value: &str, span: Range<usize>) -> Self {
        let whole = value.strip_suffix(".0").filter(|_| !key.is_text());
        let value = whole.unwrap_or(value).into();
        Self { key, value, span }
    }

    /// `None` if it is left open.
    fn parse<T: FromStr>(&self, expected: &str) -> Result<Option<T>, String> {
        if matches!(&*self.value, "" | "?") {
            return Ok(None);
        }
        let name = self.key.name();
        let fault = |_| format!("expected {expected} for `{name}`, or ? to have it filled in");
        self.value.parse().map(Some).map_err(fault)
    }
}

impl Expected {
    pub(super) fn add(&mut self, written: &Written) -> Result<(), String> {
        let switch = "true or false";
        let number = "a whole number";
        match written.key {
            Key::Solvable => self.solvable = written.parse(switch)?,
            Key::Answer => self.answer = Some(written.value.clone()),
            Key::FewestTurns => self.fewest_turns = written.parse(number)?,
            Key::Optimal => self.optimal = written.parse(number)?,
            Key::Route => self.route = Some(written.value.clone()),
            Key::SolutionCount => self.solution_count = written.parse(number)?,
            Key::NoTraps => self.no_traps = written.parse(switch)?,
            Key::Moves => {}
        }
        Ok(())
    }
}
