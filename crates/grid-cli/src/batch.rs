//! `batch`: one result line for each record line.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use grid_core::Budget;
use grid_records::{Error, Options, Reply, Request, Status};

use crate::args::{Batch, Flags};
use crate::failure::{Failure, note};
use crate::input::Input;
use crate::lines::{Line, Lines};
use crate::{pipeline, progress};

/// Each thread has a `Solver` of its own, which keeps its buffers from line to line.
pub(crate) fn run<B, Solver: Default>(
    args: &Batch<impl Flags, impl Flags>,
    read: for<'a> fn(&str, &'a Options) -> Result<Request<'a, B>, Error>,
    solve: fn(&Request<B>, &mut Solver, &mut Budget) -> Result<Reply, Error>,
) -> Result<Status, Failure> {
    let mut options = args.limits.options();
    args.own.apply(&mut options)?;
    args.rules.apply(&mut options)?;
    let lines = Lines::new(Input::open(args.file.as_deref())?);
    let noted = Mutex::new(HashSet::new());
    pipeline::run(lines, args.limits.threads(), |solver, line: &Line| {
        let text = match line.text() {
            Ok(text) => text,
            Err(message) => return Ok(Reply::bad_line("", line.number, message)),
        };
        let budget = &mut progress::unwatched_budget(&options);
        let answer = || {
            let request = read(&text, &options)?;
            // A file's lines tend to be alike, so each note is shown once.
            for text in &request.notes {
                if noted
                    .lock()
                    .is_ok_and(|mut noted| noted.insert(text.clone()))
                {
                    note(format!("line {}: {text}", line.number));
                }
            }
            solve(&request, solver, budget)
        };
        Ok(match catch_unwind(AssertUnwindSafe(answer)) {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) => Reply::bad_line(&text, line.number, error),
            // Even a bug costs only its own line. The panic's message is on standard error.
            Err(_) => {
                *solver = Solver::default();
                Reply::bad_line(
                    &text,
                    line.number,
                    "internal error; please report this line",
                )
            }
        })
    })
}
