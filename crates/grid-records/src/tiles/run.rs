//! Answers each operation.

use std::fmt::Display;
use std::time::Duration;

use grid_input::{Message, Result, tiles};
use sacheon::{Board, Solver};

use super::{Game, Levels, Operation, generate};
use crate::games::Game as _;
use crate::job::Job;
use crate::level::Puzzle;
use crate::{Operand, Reply, Request, check, pack};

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
        Operation::Generate(levels, series) => {
            dealer(levels, job)?(job.seed(series.seed), series.level)
        }
        Operation::Pack(levels, series, packing) => {
            pack::run(*series, *packing, job, dealer(levels, job)?)
        }
        Operation::Check(checking) => check::run(*checking, job, Puzzle::Tiles),
    }
}

fn read<'a>(job: &Job<'a>) -> Result<Request<'a, Board>> {
    let reading = match job.input {
        Operand::Line(line) => tiles::read_line(line, job.options),
        other => tiles::read(other.text(), job.options),
    };
    Ok(job.request(reading?))
}

/// What deals a level from its seed and its number. The input is the mask, if there is one.
fn dealer(levels: &Levels, job: &Job) -> Result<impl Fn(u64, u64) -> Result<Reply>> {
    let mut levels = levels.clone();
    if !job.input.text().is_empty() {
        levels.mask = Some(job.request(tiles::read_mask(job.input.text())?).board);
    }
    let generator = levels.generator(job.options)?;
    Ok(move |seed, level| {
        let mut is_told = false;
        let on_miss = |reached: &dyn Display| {
            if job.elapsed() > PATIENCE && !std::mem::replace(&mut is_told, true) {
                let note = format!("level {level}: {reached}; still trying");
                job.caller.note(&Message::from(note));
            }
        };
        generate(
            &generator,
            seed,
            level,
            &mut job.budget(),
            job.options,
            on_miss,
        )
    })
}
