//! `batch`: one result line for each record line.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use grid_core::{Budget, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::args::Limits;
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::lines::{Line, Lines};
use crate::record::{self, Id, Overrides};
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
        let text = match line.text() {
            Ok(text) => text,
            Err(message) => return Ok(reply::write_error(out, None, line.number, &message)),
        };
        let answer = || {
            let mut budget = limits.budget();
            let record =
                record::read_line(text, overrides).map_err(|error| error.for_line(text))?;
            let outcome = solve(solver, record.board, &mut budget)?;
            let id = record.id.map(Id::new);
            Ok(reply::write_outcome(out, id.as_ref(), &outcome, limits))
        };
        let message: String = match catch_unwind(AssertUnwindSafe(answer)) {
            Ok(Ok(status)) => return Ok(status),
            Ok(Err(message)) => message,
            // Even a bug costs only its own line. The panic's message is on standard error.
            Err(_) => {
                *solver = Solver::default();
                out.clear();
                "internal error; please report this line".into()
            }
        };
        let id = record::salvage_id(text);
        Ok(reply::write_error(out, id.as_ref(), line.number, &message))
    })
}
