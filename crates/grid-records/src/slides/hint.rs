//! `hint`.

use grid_input::{Result, counted};
use ricochet::{Board, Budget, Move, Outcome, Solver};

use super::classic;
use super::picture::draw;
use super::solve::{contest_answer, unsolvable};
use crate::reply::{Field, Merged};
use crate::report::Report;
use crate::{Reply, Request};

impl Request<'_, Board> {
    /// Gives the next move of a shortest solution, and the number of moves left. If it gives up on gems
    /// or paint, it gives the best winning route that it found, and the first move of that.
    pub fn hint(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.hint_knowing(&mut Vec::new(), solver, budget)
    }

    /// `known` is empty, or a route that wins from here. It is replaced by a better one, so that hints
    /// which follow it never go round in circles.
    pub(super) fn hint_knowing(
        &self,
        known: &mut Vec<Move>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let board = &self.board;
        let solution = match solver.solve(board, budget) {
            Outcome::GaveUp(gave_up) => {
                let found = solver.fallback(board).map(|it| it.moves().to_vec());
                if let Some(found) = found.filter(|it| known.is_empty() || it.len() < known.len()) {
                    *known = found;
                }
                let Some(next) = known.first() else {
                    return self.gave_up(gave_up, (), "");
                };
                let fields = Merged(Field("move", next), Field("fallback_moves", &known));
                let length = counted(known.len(), "move");
                let found = format!("; a route that wins in {length} starts with {next}");
                return self.gave_up(gave_up, fields, &found);
            }
            decided => decided.solved(),
        };
        let moves = solution.as_ref().map(|it| it.moves());
        if board.gems().next().is_some() {
            *known = moves.unwrap_or_default().to_vec();
        }
        let hint = solution.as_ref().map(|it| it.hint());
        let next = moves.and_then(<[_]>::first).copied();
        let text = || match &hint {
            Some(hint) => match next.filter(|_| classic::has_colours(board)) {
                Some(next) => format!(
                    "{} ({} left)",
                    classic::describe(&next),
                    counted(hint.moves_left(), "move")
                ),
                None => hint.to_string(),
            },
            None => format!("{}: the game is already lost", unsolvable(board)),
        };
        let report = Report {
            is_solved: hint.is_some(),
            fields: &hint,
            answer: &|| contest_answer(moves.map(<[_]>::len)),
            text: &text,
            picture: &|| Ok(draw(board, next.as_slice(), &text())),
            size: Some(board.size()),
        };
        self.reply_with_notes(report, solver, budget)
    }
}
