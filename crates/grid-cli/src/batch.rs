//! `batch`: one result line for each record line.

use std::path::Path;

use grid_core::{Budget, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::input::{Input, over_limit};
use crate::lines::{Line, Lines};
use crate::record::{self, Id, Overrides, Record};
use crate::{pipeline, reply};

/// Each thread has a `Solver` of its own, which keeps its buffers from line to line. `solve`
/// fails if a flag does not suit the board.
pub(crate) fn run<Board: DeserializeOwned, Solver: Default, Solution: Serialize>(
    file: Option<&Path>,
    limits: &Limits,
    overrides: &Overrides,
    solve: impl Fn(&mut Solver, Board, &mut Budget) -> Result<Outcome<Solution>, String> + Sync,
) -> Result<Status, Failure> {
    let lines = Lines::new(Input::open(file)?);
    pipeline::run(lines, limits.threads(), |solver, line: &Line, out| {
        let text = match line.content().map(str::from_utf8) {
            Some(Ok(text)) => text,
            Some(Err(_)) => {
                let message = "the line is binary data or not UTF-8; expected a JSON record";
                return Ok(reply::write_error(out, None, line.number, message));
            }
            None => {
                let message = over_limit("the line");
                return Ok(reply::write_error(out, None, line.number, &message));
            }
        };
        let mut budget = limits.budget();
        let result = match record::read_line(text, overrides) {
            Ok(Record { id, board }) => {
                solve(solver, board, &mut budget).map(|outcome| (id, outcome))
            }
            Err(error) => Err(error.for_line(text)),
        };
        Ok(match result {
            Ok((id, outcome)) => {
                reply::write_outcome(out, id.map(Id::new).as_ref(), &outcome, limits)
            }
            Err(message) => reply::write_error(
                out,
                record::salvage_id(text).as_ref(),
                line.number,
                &message,
            ),
        })
    })
}
