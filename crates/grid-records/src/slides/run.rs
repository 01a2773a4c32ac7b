//! Answers each operation.

use grid_input::subset::{HAS_TEXT, LEFT_OUT};
use grid_input::{Result, message, option, slides};
use ricochet::{Board, ClassicBoard, Solver};

use super::{Levels, Operation, generate, view};
use crate::job::Job;
use crate::level::Puzzle;
use crate::{Error, Operand, Reply, Request, check, pack};

pub(crate) fn run(operation: &Operation, solver: &mut Solver, job: &Job) -> Result<Reply> {
    match operation {
        Operation::Solve => read(job)?.solve(solver, &mut job.budget()),
        Operation::SolveAll(listing) => match job.caller.printer() {
            Some(print) => read(job)?.print_up_to(listing.count, print, solver, &mut job.budget()),
            None => read(job)?.solve_up_to(listing.count, solver, &mut job.budget()),
        },
        Operation::Hint => read(job)?.hint(solver, &mut job.budget()),
        Operation::Analyze => read(job)?.analyze(solver, &mut job.budget()),
        // These are a designer's tools, and large.
        Operation::Hardest(_) | Operation::Edits(_) if !HAS_TEXT => Err(Error::options(LEFT_OUT)),
        Operation::Edits(wanted) => read(job)?.edits(wanted, solver, &mut job.budget()),
        Operation::Hardest(wanted) => read(job)?.hardest(*wanted, solver, &mut job.budget()),
        Operation::Replay(it) => read(job)?.replay(&it.moves(job)?, solver, &mut job.budget()),
        Operation::Show => read(job)?.show(),
        Operation::Read => {
            let game = ricochet::Game::new(read(job)?.board);
            Ok(Reply::json(view::SlideBoard::of(&game)))
        }
        Operation::Generate(levels, series) => {
            maker(levels, job)?(job.seed(series.seed), series.level)
        }
        Operation::Pack(levels, series, packing) => {
            pack::run(*series, *packing, job, maker(levels, job)?)
        }
        Operation::Check(checking) => check::run(*checking, job, Puzzle::Slides),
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

/// What makes a level from its seed and its number. The input is the room, if there is one.
fn maker(levels: &Levels, job: &Job) -> Result<impl Fn(u64, u64) -> Result<Reply>> {
    let mut levels = levels.clone();
    if !job.input.text().is_empty() {
        levels.room = Some(
            job.request(slides::read_room(job.input.text(), job.options)?)
                .board,
        );
    }
    let generator = levels.generator(job.options)?;
    Ok(move |seed, level| generate(&generator, seed, level, &mut job.budget(), job.options))
}
