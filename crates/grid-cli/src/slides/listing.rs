//! `ricochet solve --all`. There may be more solutions than fit anywhere, so they stream.

use std::io::Write;

use ricochet::{GaveUp, Outcome};

use super::args::OneBoard;
use super::reports::{Found, Solved, solutions};
use crate::args::Format;
use crate::failure::{Failure, Status};
use crate::output::{BLOCK_BYTES, WholeLines};
use crate::reply::{self, Both, Field};
use crate::report::{self, counted};

pub(super) fn run(args: &OneBoard) -> Result<Status, Failure> {
    let (format, limits) = (args.output.format, &args.limits);
    if !matches!(format, Format::Text | Format::Json) {
        return Err(Failure::bad(
            "--all makes a list, so it needs --format text or json",
        ));
    }
    let (id, board) = args.read()?;
    let (id, mut solver, mut clock) = (id.as_ref(), args.solver(), limits.budget());
    let give_up = |gave_up| report::print(Err::<Solved, GaveUp>(gave_up), id, format, limits);
    let all = match limits.search(|budget| solver.solve_all(&board, budget)) {
        Outcome::Solved(all) => all,
        Outcome::Unsolvable => {
            return report::print(Ok(Solved { board, found: None }), id, format, limits);
        }
        Outcome::GaveUp(gave_up) => return give_up(gave_up),
    };

    let (output, mut out) = (WholeLines::new(), Vec::new());
    if format == Format::Text {
        let _ = writeln!(
            out,
            "{} of {}",
            solutions(all.count()),
            counted(all.length(), "move")
        );
    }
    for (index, solution) in (0u64..).zip(all.iter()) {
        if format == Format::Text {
            let _ = write!(out, "\nsolution {}: {solution}\n", index + 1);
        } else {
            let solution_count = Some(all.count());
            let found = Found {
                solution,
                solution_count,
            };
            reply::write_answer(
                &mut out,
                id,
                true,
                Both(found, Field("solution_index", index)),
            );
        }
        if out.len() >= BLOCK_BYTES {
            output.write(&out)?;
            if let Err(gave_up) = clock.spend(out.len() as u64) {
                return give_up(gave_up);
            }
            out.clear();
        }
    }
    output.write(&out).map(|()| Status::Answered)
}
