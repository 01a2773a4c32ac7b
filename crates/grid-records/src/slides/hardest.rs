//! `hardest`.

use ricochet::{Board, Budget, Solver, TableError};

use super::generate::level_fields;
use super::operations::draw_solution;
use super::picture::draw;
use crate::error::Result;
use crate::reply::{Field, Merged};
use crate::report::{allow_list, counted, level_text};
use crate::{Error, Format, Reply, Request};

/// Which positions `hardest` gives. Each field is the command's flag of that name.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Positions {
    /// The moves that they need, or else the most that any does.
    pub moves: Option<usize>,
    /// At most this many; 1 by default.
    pub count: usize,
    /// Draws them from all such positions.
    pub seed: u64,
}

impl Default for Positions {
    fn default() -> Self {
        Self {
            moves: None,
            count: 1,
            seed: 0,
        }
    }
}

impl Request<'_, Board> {
    /// Places the robots so that the board needs the most moves, or as many as are `wanted`.
    ///
    /// # Errors
    ///
    /// If the table of all positions does not cover the rules, the format cannot hold what is asked for,
    /// or it gives up and the format is not JSON.
    pub fn hardest(
        &self,
        wanted: Positions,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let format = self.options.format;
        if format == Format::Svg && wanted.count != 1 {
            return Err(Error::options(
                "--format svg draws one position; leave out --count",
            ));
        }
        self.attempt(|board| {
            let hardest =
                solver
                    .hardest(board, wanted.moves, budget)
                    .map_err(|error| match error {
                        TableError::GaveUp(gave_up) => gave_up.into(),
                        other => Error::options(other),
                    })?;
            let Some(hardest) = hardest else {
                return Ok(self.no_position(wanted.moves));
            };
            let moves = hardest.moves();
            let positions = hardest.positions();
            let mut reply = Reply::answered(String::new());
            for board in hardest.boards(wanted.seed).take(wanted.count) {
                reply.text += &match format {
                    Format::Json => {
                        let fields =
                            Merged(level_fields(&board, moves), Field("positions", positions));
                        self.record(true, fields).text
                    }
                    Format::Answer => format!("{moves}\n"),
                    Format::Text(_) => {
                        let id = board.game_id().map(|id| format!("; game ID {id}"));
                        let moves = counted(moves, "move");
                        let id = id.unwrap_or_default();
                        level_text(format!(
                            "{board}\n\n// {moves}, one of {positions} such positions{id}"
                        ))
                        .text
                    }
                    Format::Svg => {
                        let solution = solver.solve(&board, budget).decided()?;
                        let picture =
                            solution.map(|solution| draw_solution(&board, &solution, None));
                        picture
                            .transpose()?
                            .map(|picture| picture.to_svg())
                            .unwrap_or_default()
                    }
                };
                budget.spend(board.size().area() as u64)?;
                allow_list(&reply.text, budget)?;
            }
            if positions < wanted.count as u64 {
                reply.notes.push(format!(
                    "only {} so many moves",
                    match positions {
                        1 => "1 position needs".into(),
                        _ => format!("{positions} positions need"),
                    }
                ));
            }
            Ok(reply)
        })
    }

    fn no_position(&self, moves: Option<usize>) -> Reply {
        let text = match moves {
            Some(moves) => format!("no position needs exactly {}", counted(moves, "move")),
            None => "no position can be won".into(),
        };
        match self.options.format {
            Format::Json => self.record(false, ()),
            Format::Answer => Reply::answered("-1\n".into()),
            Format::Text(_) => Reply::answered(text + "\n"),
            Format::Svg => Reply::answered(draw(&self.board, &[], &text).to_svg()),
        }
    }
}
