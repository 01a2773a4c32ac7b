//! Answers each operation.

use grid_input::subset::{HAS_TEXT, LEFT_OUT};
use grid_input::{Result, message, option, slides};
use ricochet::{Board, ClassicBoard, Solver};

use super::{Operation, generate, view};
use crate::job::Job;
use crate::level::Puzzle;
use crate::{Error, Operand, Reply, Request, check};

pub(crate) fn run(operation: &Operation, solver: &mut Solver, job: &Job) -> Result<Reply> {
    match operation {
        Operation::Solve => read(job)?.solve(solver, &mut job.budget()),
        Operation::SolveAll(listing) => match job.caller.printer() {
            Some(print) => read(job)?.print_up_to(listing.count, print, solver, &mut job.budget()),
            None => read(job)?.solve_up_to(listing.count, solver, &mut job.budget()),
        },
        Operation::Hint => read(job)?.hint(solver, &mut job.budget()),
        Operation::Analyze => read(job)?.analyze(solver, &mut job.budget()),
        // It is a designer's tool, and large.
        Operation::Hardest(_) if !HAS_TEXT => Err(Error::options(LEFT_OUT)),
        Operation::Hardest(wanted) => read(job)?.hardest(*wanted, solver, &mut job.budget()),
        Operation::Replay(it) => read(job)?.replay(&it.moves(job)?, solver, &mut job.budget()),
        Operation::Show => read(job)?.show(),
        Operation::Read => {
            let game = ricochet::Game::new(read(job)?.board);
            Ok(Reply::json(view::SlideBoard::of(&game)))
        }
        Operation::Generate(levels, series) => {
            let generator = levels.clone().generator(job.options)?;
            let seed = job.seed(series.seed);
            generate(
                &generator,
                seed,
                series.level,
                &mut job.budget(),
                job.options,
            )
        }
        Operation::Check => check::run(job, Puzzle::Slides),
        Operation::Classic(given) => match ClassicBoard::new(given.quarters) {
            Some(board) => Ok(Reply::json(view::ClassicBoard::of(board))),
            None => Err(Error::options(message![
                option("quarters"),
                ": expected four numbers from 0 to 15"
            ])),
        },
    }
}

fn read<'a>(job: &Job<'a>) -> Result<Request<'a, Board>> {
    let reading = match job.input {
        Operand::Text(text) => slides::read(text, job.options),
        Operand::Line(line) => slides::read_line(line, job.options),
        Operand::GameId(id) => slides::read_game_id(id, job.options),
    };
    Ok(job.request(reading?))
}
