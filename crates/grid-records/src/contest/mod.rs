//! Inputs for contest problems, to find out why a program is wrong.

mod draw;
mod shrink;

use std::fmt;
use std::ops::RangeInclusive;

use grid_core::Budget;
use grid_input::{Result, message, option};
use serde_json::json;

use crate::reply::{Field, Merged};
use crate::report::{LevelName, level_text};
use crate::{Error, Format, Options, Reply, slides, tiles};

/// Baekjoon 13460 counts a longer solution as none.
const MOST_TILTS: usize = 10;

/// A contest problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Programmers 1836: pairs of letters, and paths of one turn.
    Sacheon,
    /// Programmers 169199: one robot among obstacles.
    Robot,
    /// Baekjoon 13460: two marbles, and at most ten tilts.
    Marbles,
}

impl Problem {
    /// Its name for `--problem`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sacheon => "programmers-1836",
            Self::Robot => "programmers-169199",
            Self::Marbles => "baekjoon-13460",
        }
    }

    fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Sacheon => 1..=100,
            Self::Robot => 3..=100,
            Self::Marbles => 3..=10,
        }
    }

    /// The width of the walls that every board has round it.
    fn border(self) -> usize {
        usize::from(self == Self::Marbles)
    }

    /// The symbols that every board has once, or for tiles the fewest that it has.
    fn pieces(self) -> &'static [u8] {
        match self {
            Self::Sacheon => b"AA",
            Self::Robot => b"RG",
            Self::Marbles => b"RBO",
        }
    }

    fn has_room(self, [rows, cols]: [usize; 2]) -> bool {
        (rows - 2 * self.border()) * (cols - 2 * self.border()) >= self.pieces().len()
    }
}

/// A series of inputs that meet a problem's constraints, small ones first. It is rich in the boards
/// that programs get wrong, and depends only on the seed.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    problem: Problem,
    size: [Option<usize>; 2],
}

impl Inputs {
    /// The inputs of `problem`, with this many `rows` or `cols` if they are given.
    ///
    /// # Errors
    ///
    /// If the problem has no board of that size.
    pub fn new(problem: Problem, rows: Option<usize>, cols: Option<usize>) -> Result<Self> {
        let size = [rows, cols];
        let sides = problem.sides();
        let name = problem.name();
        if size.iter().flatten().any(|side| !sides.contains(side)) {
            let (least, most) = sides.into_inner();
            return Err(Error::options(format!(
                "a side in {name} is {least} to {most} cells"
            )));
        } else if !problem.has_room(size.map(|side| side.unwrap_or(*sides.end()))) {
            return Err(Error::options(format!(
                "that size has no room for the pieces of {name}"
            )));
        }
        Ok(Self { problem, size })
    }

    /// The input with this number in the series that `seed` names.
    pub fn input(&self, seed: u64, number: u64) -> Input {
        draw::input(self, seed, number)
    }

    /// That input as `generate` prints it.
    ///
    /// # Errors
    ///
    /// If the options have rules, which are the problem's to set, or ask for the solution.
    pub fn generate(&self, seed: u64, level: u64, options: &Options) -> Result<Reply> {
        if !options.rules.is_empty() || options.target.is_some() || options.with_solution {
            let refused = option("with_solution");
            let message = message![option("problem"), " takes no rule flags and no ", refused];
            return Err(Error::options(message));
        }
        let input = self.input(seed, level);
        let name = LevelName { seed, level };
        Ok(match (options.format, self.problem) {
            (Format::Text(_), _) => level_text(input),
            (Format::Json, Problem::Sacheon) => {
                name.record(Merged(input.record(), Field("answer", input.answer())))
            }
            (Format::Json, _) => name.record(Merged(
                input.record(),
                Field("optimal", input.moves(input.rules())),
            )),
            (format, _) => input.solve(format),
        })
    }
}

/// A board that meets a problem's constraints. `Display` is `ROWS COLS` and then the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    problem: Problem,
    cells: Vec<Vec<u8>>,
}

impl Input {
    /// The rows.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &Vec<u8>| row.iter().copied().map(char::from).collect();
        self.cells.iter().map(text).collect()
    }

    /// What a right program prints.
    pub fn answer(&self) -> String {
        self.solve(Format::Answer).text.trim_end().into()
    }

    /// What `solve` prints for it.
    pub fn solve(&self, format: Format) -> Reply {
        let record = self.record().to_string();
        let budget = &mut Budget::new();
        let mut options = Options::default();
        options.format = format;
        let reply = match self.problem {
            Problem::Sacheon => tiles::read_line(&record, &options)
                .and_then(|it| it.solve(&mut Default::default(), budget)),
            _ => slides::read_line(&record, &options)
                .and_then(|it| it.solve(&mut Default::default(), budget)),
        };
        reply.expect("an input is a valid board, and far too small for any limit")
    }

    fn record(&self) -> serde_json::Value {
        match self.problem {
            Problem::Marbles => {
                json!({"board": self.rows(), "rules": {"tilt": true, "max_moves": MOST_TILTS}})
            }
            _ => json!({"board": self.rows()}),
        }
    }

    /// The rules of a slide problem.
    fn rules(&self) -> ricochet::Rules {
        let is_tilt = self.problem == Problem::Marbles;
        ricochet::Rules::default()
            .with_tilt(is_tilt)
            .with_max_moves(is_tilt.then_some(MOST_TILTS))
    }

    /// The answer to a slide problem under `rules`.
    fn moves(&self, rules: ricochet::Rules) -> i32 {
        let board =
            ricochet::Board::from_rows(&self.rows(), rules).expect("an input is a valid board");
        let solution = ricochet::Solver::new()
            .solve(&board, &mut Budget::new())
            .solved();
        ricochet::Verdict::from(solution).answer()
    }

    fn size(&self) -> [usize; 2] {
        [self.cells.len(), self.cells[0].len()]
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, cols] = self.size();
        write!(f, "{rows} {cols}\n{}", self.rows().join("\n"))
    }
}
