//! The results of `solve`, `hint` and `analyze`.

use std::fmt::Write;

use grid_draw::Picture;
use ricochet::{Analysis, Board, Hint, Size, Solution};
use serde::Serialize;

use super::picture::draw;
use crate::failure::Failure;
use crate::report::{Report, cell_names, check_drawable, counted};

#[derive(Serialize)]
pub(super) struct Found {
    #[serde(flatten)]
    pub(super) solution: Solution,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) solution_count: Option<u128>,
}

impl From<Solution> for Found {
    fn from(solution: Solution) -> Self {
        Self {
            solution,
            solution_count: None,
        }
    }
}

/// `3 shortest solutions`.
pub(super) fn solutions(count: u128) -> String {
    match count {
        1 => "1 shortest solution".into(),
        u128::MAX => format!("at least {count} shortest solutions"),
        _ => format!("{count} shortest solutions"),
    }
}

fn contest_answer(moves: Option<usize>) -> String {
    moves.map_or_else(|| "-1".into(), |moves| moves.to_string())
}

fn unsolvable(board: &Board) -> String {
    match board.rules().max_moves() {
        Some(most) => format!("unsolvable within {}", counted(most, "move")),
        None => "unsolvable".into(),
    }
}

pub(super) struct Solved {
    pub(super) board: Board,
    pub(super) found: Option<Found>,
}

impl Report for Solved {
    fn is_solved(&self) -> bool {
        self.found.is_some()
    }

    fn text(&self) -> String {
        match &self.found {
            Some(Found {
                solution,
                solution_count: Some(count),
            }) => format!("{solution}\n{}", solutions(*count)),
            Some(found) => found.solution.to_string(),
            None => unsolvable(&self.board),
        }
    }

    fn answer(&self) -> String {
        contest_answer(
            self.found
                .as_ref()
                .map(|found| found.solution.moves().len()),
        )
    }

    fn fields(&self) -> impl Serialize {
        &self.found
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let Some(found) = &self.found else {
            return Ok(draw(&self.board, &[], &self.text()));
        };
        let moves = found.solution.moves();
        check_drawable(moves.len(), "moves")?;
        let mut caption = counted(moves.len(), "move");
        caption.extend(
            found
                .solution_count
                .map(|count| format!(", {}", solutions(count))),
        );
        Ok(draw(&self.board, moves, &caption))
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

pub(super) struct Hinted {
    pub(super) board: Board,
    pub(super) hint: Option<Hint>,
}

impl Report for Hinted {
    fn is_solved(&self) -> bool {
        self.hint.is_some()
    }

    fn text(&self) -> String {
        match &self.hint {
            Some(hint) => hint.to_string(),
            None => format!("{}: the game is already lost", unsolvable(&self.board)),
        }
    }

    fn answer(&self) -> String {
        contest_answer(self.hint.as_ref().map(Hint::moves_left))
    }

    fn fields(&self) -> impl Serialize {
        &self.hint
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let next = self.hint.as_ref().and_then(Hint::next_move).copied();
        Ok(draw(&self.board, next.as_slice(), &self.text()))
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

pub(super) struct Analyzed {
    pub(super) board: Board,
    pub(super) analysis: Analysis,
}

impl Analyzed {
    fn headline(&self) -> String {
        match self.analysis.length() {
            Some(length) => format!(
                "{}, {}",
                counted(length, "move"),
                solutions(self.analysis.solution_count())
            ),
            None => unsolvable(&self.board),
        }
    }
}

impl Report for Analyzed {
    fn is_solved(&self) -> bool {
        self.analysis.is_solvable()
    }

    /// The library's own text has the whole table, which on a huge board would be a flood.
    fn text(&self) -> String {
        let (analysis, mut text) = (&self.analysis, self.headline());
        let (stops, touched) = (
            analysis.distances().iter().count(),
            analysis.touched().count(),
        );
        let _ = write!(
            text,
            "\ncells to stop on, shown with the fewest moves to get there: {stops}"
        );
        let _ = write!(
            text,
            "\ncells touched, shown as + if only in passing: {touched}"
        );
        if let Some(traps) = analysis.traps() {
            let _ = write!(text, "\ntraps, shown with !: {}", traps.count());
            if traps.count() > 0 {
                let _ = write!(text, " ({})", cell_names(traps.iter()));
            }
        }
        if let Some(horizon) = analysis.horizon() {
            let moves = counted(horizon, "move");
            let _ = write!(
                text,
                "\ntraps: unknown, as the robots have too many positions; the map ends after {moves}"
            );
        }
        text
    }

    fn answer(&self) -> String {
        contest_answer(self.analysis.length())
    }

    fn fields(&self) -> impl Serialize {
        &self.analysis
    }

    fn picture(&self) -> Result<Picture, Failure> {
        let (analysis, mut caption) = (&self.analysis, self.headline());
        check_drawable(analysis.distances().iter().count(), "stops")?;
        caption.extend(
            analysis
                .traps()
                .map(|traps| format!(", {}", counted(traps.count(), "trap"))),
        );
        caption.extend(
            analysis
                .horizon()
                .map(|moves| format!(", mapped to {}", counted(moves, "move"))),
        );
        let mut picture = draw(&self.board, &[], &caption);
        for cell in analysis.touched().iter() {
            picture.add_highlight(cell);
        }
        for (cell, distance) in analysis.distances().iter() {
            picture.add_heat(cell, distance.try_into().unwrap_or(u32::MAX));
        }
        for cell in analysis.traps().iter().flat_map(|traps| traps.iter()) {
            picture.add_mark(cell);
        }
        Ok(picture)
    }

    fn size_for_text(&self) -> Option<Size> {
        Some(self.board.size())
    }
}
