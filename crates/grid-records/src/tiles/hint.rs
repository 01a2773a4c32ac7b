//! `hint`.

use grid_input::{Result, counted};
use sacheon::{Board, Budget, Cell, Hinter, Kind, Move, Outcome, Outlook, Solver, Verdict};

use super::picture::draw;
use crate::reply::{Field, Merged};
use crate::report::Report;
use crate::{Reply, Request};

impl Request<'_, Board> {
    /// Gives a move that keeps the board solvable. If the game is lost or the budget ends, it gives a
    /// legal move as the `fallback`.
    pub fn hint(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.check_drawable()?;
        let board = &self.board;
        let (outlook, next) = self.advise(solver, budget);
        let kind = next
            .as_ref()
            .and_then(|next| match board.cell(next.from()) {
                Cell::Tile(kind) => Some(kind),
                Cell::Empty | Cell::Obstacle => None,
            });
        let named = kind
            .zip(next.as_ref())
            .map(|(kind, next)| format!("{kind} {next}"));
        let is_solved = outlook == Outlook::Winnable;
        let fallback = next
            .as_ref()
            .filter(|_| !is_solved)
            .map(|next| Field("fallback", next));
        let still_legal = named
            .as_ref()
            .map(|named| format!("; a legal move is {named}"));
        let still_legal = still_legal.unwrap_or_default();
        if let Outlook::Unproven(gave_up) = outlook {
            return self.gave_up(gave_up, fallback, &still_legal);
        }

        let left = board.tile_count() / 2;
        let text = || match &named {
            _ if !is_solved => format!("unsolvable: the game is already lost{still_legal}"),
            Some(named) => format!("{named} ({} left)", counted(left, "move")),
            None => "the board is already clear".into(),
        };
        let fields = Merged(Field("kind", kind.map(Kind::text)), Field("move", &next));
        let fields = is_solved.then_some(Merged(fields, Field("moves_left", left)));
        self.reply(Report {
            is_solved,
            fields: Merged(fields, fallback),
            answer: &|| match is_solved {
                true => kind.map(|kind| kind.to_string()).unwrap_or_default(),
                false => Verdict::Unsolvable.answer(),
            },
            text: &text,
            picture: &|| Ok(draw(board, next.as_slice(), &[], &text())),
            size: Some(board.size()),
        })
    }

    fn advise(&self, solver: &mut Solver, budget: &mut Budget) -> (Outlook, Option<Move>) {
        let advise = |budget: &mut Budget| {
            let advice = Hinter::new().hint(&self.board, budget);
            (advice.outlook(), advice.next_move().cloned())
        };
        if !self.options.first {
            return advise(budget);
        }
        let any_move = || advise(&mut Budget::new().with_work_limit(0)).1;
        match solver.solve_first(&self.board, budget) {
            Outcome::Solved(solution) => (Outlook::Winnable, solution.moves().first().cloned()),
            Outcome::Unsolvable => (Outlook::Lost, any_move()),
            Outcome::GaveUp(gave_up) => (Outlook::Unproven(gave_up), any_move()),
        }
    }
}
