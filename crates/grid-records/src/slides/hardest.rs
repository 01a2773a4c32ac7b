//! `hardest`.

use grid_input::{Result, counted, message, option};
use ricochet::{Board, Budget, Solver, TableError};
use serde::Deserialize;

use super::generate::level_fields;
use super::picture::draw;
use super::solve::draw_solution;
use crate::reply::{Field, Merged};
use crate::report::{allow_list, level_text};
use crate::{Error, Format, Reply, Request};

/// Which positions `hardest` gives. Each field is the command's flag of that name.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Positions {
    /// The exact number of moves that they need. By default it is the most that any position needs.
    pub moves: Option<usize>,
    /// The most positions to give, 1 by default.
    pub count: usize,
    /// Picks them from all such positions. It is 0 by default.
    #[serde(deserialize_with = "crate::operation::seed")]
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
        let format = self.options.reply_format();
        if format == Format::Svg && wanted.count != 1 {
            let remedy = message!["leave out ", option("count")];
            let reason = message!["a picture shows one position"];
            return Err(Error::options(reason.with_remedy(remedy)));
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
                    _ => {
                        let fields =
                            Merged(level_fields(&board, moves), Field("positions", positions));
                        self.record(true, fields).text
                    }
                };
                budget.spend(board.size().area() as u64)?;
                allow_list(&reply.text, budget)?;
            }
            if positions < wanted.count as u64 {
                reply.note(format!(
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
        match self.options.reply_format() {
            Format::Answer => Reply::answered("-1\n".into()),
            Format::Text(_) => Reply::answered(text + "\n"),
            Format::Svg => Reply::answered(draw(&self.board, &[], &text).to_svg()),
            _ => self.record(false, ()),
        }
    }
}
