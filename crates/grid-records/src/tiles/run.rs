//! Answers each operation.

use std::time::Duration;

use grid_input::{Message, Result, tiles};
use sacheon::{Board, Solver};

use super::{Game, Levels, Operation, generate};
use crate::games::Game as _;
use crate::job::Job;
use crate::level::Puzzle;
use crate::{Operand, Reply, Request, Series, check};

/// How long deals may miss their difficulty before the user is told.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) fn run(operation: &Operation, solver: &mut Solver, job: &Job) -> Result<Reply> {
    match operation {
        Operation::Solve => read(job)?.solve(solver, &mut job.budget()),
        Operation::Hint => read(job)?.hint(solver, &mut job.budget()),
        Operation::Analyze => read(job)?.analyze(solver, &mut job.budget()),
        Operation::Shuffle(it) => read(job)?.shuffle(job.seed(it.seed), solver, &mut job.budget()),
        Operation::Replay(it) => read(job)?.replay(&it.moves(job)?, solver, &mut job.budget()),
        Operation::Show => read(job)?.show(),
        Operation::Read => Ok(Reply::json(Game::new(read(job)?.board).board())),
        Operation::Generate(levels, series) => deal(levels.clone(), *series, job),
        Operation::Check => check::run(job, Puzzle::Tiles),
    }
}

fn read<'a>(job: &Job<'a>) -> Result<Request<'a, Board>> {
    let reading = match job.input {
        Operand::Line(line) => tiles::read_line(line, job.options),
        other => tiles::read(other.text(), job.options),
    };
    Ok(job.request(reading?))
}

/// The input is the mask, if there is one.
fn deal(mut levels: Levels, Series { seed, level }: Series, job: &Job) -> Result<Reply> {
    if !job.input.text().is_empty() {
        levels.mask = Some(job.request(tiles::read_mask(job.input.text())?).board);
    }
    let generator = levels.generator(job.options)?;
    let seed = job.seed(seed);
    let mut is_told = false;
    generate(
        &generator,
        seed,
        level,
        &mut job.budget(),
        job.options,
        |reached| {
            if job.elapsed() > PATIENCE && !std::mem::replace(&mut is_told, true) {
                let note = format!("level {level}: {reached}; still trying");
                job.caller.note(&Message::from(note));
            }
        },
    )
}
