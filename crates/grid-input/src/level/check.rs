//! Solves a level, and says how its results differ from the expected ones.

use std::fmt;
use std::ops::Range;

use grid_core::{Budget, GaveUp, Limit};
use serde_json::json;

use super::Board;
use super::expected::{Key, Written};
use crate::error::Result;
use crate::slides::route;
use crate::{Error, ErrorKind, Place};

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
    /// For `moves`, what is wrong with them, such as which is not legal and why. It is safe to print.
    pub reason: Option<String>,
    /// Where it is written in the file, or would be.
    pub place: Place,
    /// The bytes of the file to replace, and their new text.
    pub(super) edit: Option<(Range<usize>, String)>,
}

impl Mismatch {
    /// Whether [`bless`](super::bless) replaces it. It leaves `moves` that hold anything of their
    /// author's own, which would be lost.
    pub fn can_be_blessed(&self) -> bool {
        self.edit.is_some()
    }
}

impl Verdict {
    pub(super) fn is_solved(&self) -> bool {
        match self {
            Self::Tiles(verdict) => verdict.solution().is_some(),
            Self::Slides(verdict) => verdict.solution().is_some(),
        }
    }
}

/// A true result, as a file would have it.
pub(super) struct Found {
    pub(super) value: String,
    pub(super) reason: Option<String>,
}

impl From<String> for Found {
    fn from(value: String) -> Self {
        let reason = None;
        Self { value, reason }
    }
}

impl Found {
    /// The `written` moves if they have no `fault`, and otherwise the true ones.
    fn moves(written: &str, fault: Option<String>, moves: impl serde::Serialize) -> Self {
        let Some(fault) = fault else {
            return written.to_owned().into();
        };
        Self {
            value: serde_json::to_string(&moves).expect("moves have text keys"),
            reason: (written != "?").then(|| grid_text::escape(&fault, |_| false).into()),
        }
    }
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
) -> Result<(Verdict, Vec<Found>)> {
    match board {
        Board::Tiles(board) => of_tiles(board, written, budget),
        Board::Slides(board) => of_slides(board, written, budget),
    }
}

fn of_tiles(
    board: &sacheon::Board,
    written: &[Written],
    budget: &mut Budget,
) -> Result<(Verdict, Vec<Found>)> {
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
        Key::Answer if solution.is_some_and(|it| it.order() == *value) => value.clone().into(),
        Key::Answer => verdict.answer().into(),
        Key::FewestTurns => {
            let turns = |next: &sacheon::Move| next.path().turns() as i64;
            let total = moves.map_or(-1, |moves| moves.iter().map(turns).sum());
            total.to_string().into()
        }
        Key::Moves => {
            let fault = sacheon::Solution::from_record(with_moves(value), board).err();
            Found::moves(value, fault.map(|fault| fault.to_string()), moves)
        }
        _ => solution.is_some().to_string().into(),
    });
    let found = found.collect();
    Ok((Verdict::Tiles(verdict), found))
}

fn of_slides(
    board: &ricochet::Board,
    written: &[Written],
    budget: &mut Budget,
) -> Result<(Verdict, Vec<Found>)> {
    let mut solver = ricochet::Solver::new();
    let verdict = ricochet::Verdict::from(solver.solve(board, budget).decided()?);
    let moves = verdict.solution().map(ricochet::Solution::moves);
    let found = written.iter().map(|Written { key, value, .. }| {
        Ok(Found::from(match key {
            Key::Optimal => verdict.answer().to_string(),
            Key::Route => moves.map_or_else(|| "none".into(), route),
            Key::SolutionCount => {
                let all = solver.solve_all(board, budget).decided()?;
                all.map_or(0, |all| all.count()).to_string()
            }
            Key::NoTraps => has_no_traps(&solver.analyze(board, budget)?)?.to_string(),
            Key::Moves => {
                let fewest = moves.map_or(0, <[_]>::len);
                let fault = match ricochet::Solution::from_record(with_moves(value), board) {
                    Ok(kept) if kept.moves().len() == fewest => None,
                    Ok(kept) => Some(format!(
                        "these {} moves win, but the shortest solution has {fewest}",
                        kept.moves().len()
                    )),
                    Err(fault) => Some(fault.to_string()),
                };
                return Ok(Found::moves(value, fault, moves));
            }
            _ => moves.is_some().to_string(),
        }))
    });
    let found = found.collect::<Result<_>>()?;
    Ok((Verdict::Slides(verdict), found))
}

fn has_no_traps(analysis: &ricochet::Analysis) -> Result<bool> {
    match (analysis.traps(), analysis.horizon_limit()) {
        (Some(traps), _) => Ok(traps.count() == 0),
        (None, Some(limit)) if limit != Limit::Positions => Err(GaveUp::from(limit).into()),
        (None, _) => Err(Error::new(
            ErrorKind::GaveUp(Limit::Positions.into()),
            "gave up on `no_traps`: there are over a million positions, and the table of all positions does not cover these rules or so many robots",
        )),
    }
}

fn with_moves(moves: &str) -> serde_json::Value {
    json!({ "moves": moves.parse::<serde_json::Value>().ok() })
}
