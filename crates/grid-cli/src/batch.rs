//! `batch`: one result line for each record line.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use grid_records::{Context, ErrorKind, Format, Operand, Operation, Reply, Status};

use crate::args::{Batch, Flags, LineFormat};
use crate::failure::{Failure, Notes};
use crate::lines::{Line, Lines};
use crate::terminal::Unwatched;
use crate::{input, pipeline};

/// Each thread has a `Context` of its own, which keeps its buffers from line to line.
pub(crate) fn run(
    args: &Batch<impl Flags, impl Flags>,
    operation: Operation,
) -> Result<Status, Failure> {
    let mut options = args.limits.options();
    args.own.apply(&mut options)?;
    args.rules.apply(&mut options)?;
    let format = args.format;
    if format == LineFormat::Answer {
        options.format = Format::Answer;
        if options.count {
            return Err(Failure::bad(
                "--format answer has no place for --count; use --format json",
            ));
        }
    }
    let lines = Lines::new(input::Input::open(args.file.as_deref())?);
    let notes = Notes::default();
    pipeline::run(
        lines,
        args.limits.threads(),
        Ok,
        |context: &mut Context, line: &Line| {
            let bad = |text: &str, message: &dyn Display| match format {
                LineFormat::Json => Reply::bad_line(text, line.number, message),
                LineFormat::Answer => Reply::no_answer(Status::Bad, line.number, message),
            };
            let text = match line.text() {
                Ok(text) => text,
                Err(message) => return Ok(bad("", &message)),
            };
            let show = |new: &[String]| notes.show_new(format_args!("line {}", line.number), new);
            let caller = Unwatched::new(|note| show(&[note]));
            let answer = || context.answer(&operation, Operand::Line(&text), &options, &caller);
            Ok(match catch_unwind(AssertUnwindSafe(answer)) {
                Ok(Ok(reply)) => {
                    show(&reply.notes);
                    reply
                }
                // In JSON, giving up is a reply.
                Ok(Err(error)) if matches!(error.kind(), ErrorKind::GaveUp(_)) => {
                    Reply::no_answer(Status::GaveUp, line.number, error)
                }
                Ok(Err(error)) => bad(&text, &error),
                // Even a bug costs only its own line. The panic's message is on standard error.
                Err(_) => {
                    *context = Context::new();
                    bad(&text, &"internal error; please report this line")
                }
            })
        },
    )
}
