//! `batch`: one result line for each record line.

use std::path::Path;

use grid_core::{Budget, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::input::{Input, over_limit};
use crate::lines::{Line, Lines};
use crate::record::{self, Id, Overrides};
use crate::{pipeline, reply};

/// Each thread has a `Solver` of its own, which keeps its buffers from line to line.
pub(crate) fn run<Board: DeserializeOwned, Solver: Default, Solution: Serialize>(
    file: Option<&Path>,
    limits: &Limits,
    overrides: &Overrides,
    solve: impl Fn(&mut Solver, &Board, &mut Budget) -> Outcome<Solution> + Sync,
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
        Ok(match record::read_line(text, overrides) {
            Ok(record) => {
                let outcome = solve(solver, &record.board, &mut limits.budget());
                reply::write_outcome(out, record.id.map(Id::new).as_ref(), &outcome, limits)
            }
            Err(error) => {
                let (id, message) = (record::salvage_id(text), error.for_line(text));
                reply::write_error(out, id.as_ref(), line.number, &message)
            }
        })
    })
}
