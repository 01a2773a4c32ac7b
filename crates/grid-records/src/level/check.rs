//! Solves a level, and says how its results differ from the expected ones.

use std::fmt;
use std::ops::Range;

use grid_core::{Budget, GaveUp, Limit};
use serde_json::json;

use super::Board;
use super::expected::{Key, Written};
use crate::Place;

/// A level that has been solved. `Display` is the board and its solution, which suits a snapshot: it is
/// the same in every release for slides, and for tiles that expect an `answer`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked<'a> {
    /// The level's board.
    pub board: &'a Board,
    /// Its solution, or that it has none.
    pub verdict: Verdict,
    /// The level holds if there are none.
    pub mismatches: Vec<Mismatch>,
}

/// The solution of a board of either puzzle, or that it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Matching tiles.
    Tiles(sacheon::Verdict),
    /// A slide puzzle.
    Slides(ricochet::Verdict),
}

/// A result that is not as its file says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its key, such as `optimal`.
    pub key: &'static str,
    /// What is written, or `None` if the level expects nothing at all.
    pub expected: Option<String>,
    /// What is true.
    pub found: String,
    /// Where it is written in the file, or would be.
    pub place: Place,
    /// The bytes of the file to replace, and their new text.
    pub(super) edit: (Range<usize>, String),
}

impl fmt::Display for Checked<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.verdict {
            Verdict::Tiles(verdict) => write!(f, "{}\n\n{verdict}", self.board),
            Verdict::Slides(verdict) => write!(f, "{}\n\n{verdict}", self.board),
        }
    }
}

/// The verdict, and the true value for each of `written` as a file would have it.
pub(super) fn results(
    board: &Board,
    written: &[Written],
    budget: &mut Budget,
) -> Result<(Verdict, Vec<String>), GaveUp> {
    match board {
        Board::Tiles(board) => of_tiles(board, written, budget),
        Board::Slides(board) => of_slides(board, written, budget),
    }
}

fn of_tiles(
    board: &sacheon::Board,
    written: &[Written],
    budget: &mut Budget,
) -> Result<(Verdict, Vec<String>), GaveUp> {
    let mut solver = sacheon::Solver::new();
    // Only the first order stays the same from release to release.
    let outcome = match written.iter().any(|it| it.key == Key::Answer) {
        true => solver.solve_first(board, budget),
        false => solver.solve(board, budget),
    };
    let verdict = sacheon::Verdict::from(outcome.decided()?);
    let solution = verdict.solution();
    let moves = solution.map(sacheon::Solution::moves);
    let found = written.iter().map(|Written { key, value, .. }| match key {
        Key::Answer if solution.is_some_and(|it| it.order() == *value) => value.clone(),
        Key::Answer => verdict.answer(),
        Key::FewestTurns => {
            let turns = |next: &sacheon::Move| next.path().turns() as i64;
            moves
                .map_or(-1, |moves| moves.iter().map(turns).sum())
                .to_string()
        }
        Key::Moves if sacheon::Solution::from_record(with_moves(value), board).is_ok() => {
            value.clone()
        }
        Key::Moves => json_text(moves),
        _ => solution.is_some().to_string(),
    });
    let found = found.collect();
    Ok((Verdict::Tiles(verdict), found))
}

fn of_slides(
    board: &ricochet::Board,
    written: &[Written],
    budget: &mut Budget,
) -> Result<(Verdict, Vec<String>), GaveUp> {
    let mut solver = ricochet::Solver::new();
    let verdict = ricochet::Verdict::from(solver.solve(board, budget).decided()?);
    let moves = verdict.solution().map(ricochet::Solution::moves);
    let found = written.iter().map(|Written { key, value, .. }| {
        Ok(match key {
            Key::Optimal => verdict.answer().to_string(),
            Key::Route => moves.map_or_else(|| "none".into(), route),
            Key::SolutionCount => {
                let all = solver.solve_all(board, budget).decided()?;
                all.map_or(0, |all| all.count()).to_string()
            }
            Key::NoTraps => {
                let analysis = solver.analyze(board, budget)?;
                (analysis.traps().ok_or(Limit::Memory)?.count() == 0).to_string()
            }
            Key::Moves => match ricochet::Solution::from_record(with_moves(value), board) {
                Ok(kept) if Some(kept.moves().len()) == moves.map(<[_]>::len) => value.clone(),
                _ => json_text(moves),
            },
            _ => moves.is_some().to_string(),
        })
    });
    let found = found.collect::<Result<_, GaveUp>>()?;
    Ok((Verdict::Slides(verdict), found))
}

/// `0d` for robot 0 down, or `d` for a tilt.
fn route(moves: &[ricochet::Move]) -> String {
    let step = |next: &ricochet::Move| {
        let robot = (!next.is_tilt()).then(|| next.robot().to_string());
        robot.unwrap_or_default() + ["u", "r", "d", "l"][next.dir() as usize]
    };
    Vec::from_iter(moves.iter().map(step)).join(" ")
}

fn with_moves(moves: &str) -> serde_json::Value {
    json!({ "moves": moves.parse::<serde_json::Value>().ok() })
}

fn json_text(moves: impl serde::Serialize) -> String {
    serde_json::to_string(&moves).expect("moves have text keys")
}
