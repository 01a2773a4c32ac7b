//! The `sacheon` command.

mod args;

use std::sync::Once;
use std::time::{Duration, Instant};

use grid_records::contest::Inputs;
use grid_records::level::Puzzle;
use grid_records::{Error, Reply, Request, Status, tiles};
use sacheon::{Board, Budget, Solver};

pub(crate) use self::args::Command;
use self::args::{Generate, OneBoard};
use crate::args::Flags;
use crate::failure::{Failure, note};
use crate::progress::Meter;
use crate::{batch, command, contest, input, levels, output, pack};

/// How long deals may miss their difficulty before the user is told.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => answer(&args, |it, solver, budget| it.solve(solver, budget)),
        Command::Hint(args) => answer(&args, |it, solver, budget| it.hint(solver, budget)),
        Command::Analyze(args) => answer(&args, |it, solver, budget| it.analyze(solver, budget)),
        Command::Shuffle { seed, board } => answer(&board, |it, solver, budget| {
            it.shuffle(levels::seed_or_pick(seed), solver, budget)
        }),
        Command::Generate(args) => generate(&args),
        Command::Batch(args) => batch::run(&args, tiles::read_line, |it, solver, budget| {
            it.solve(solver, budget)
        }),
        Command::Check(args) => pack::run(&args, Puzzle::Tiles),
        Command::Stress { problem, stress } => contest::stress(problem, &stress),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

fn answer(
    args: &OneBoard,
    operation: impl FnOnce(&Request<Board>, &mut Solver, &mut Budget) -> Result<Reply, Error>,
) -> Result<Status, Failure> {
    let mut options = args.settings.options()?;
    args.order.apply(&mut options)?;
    options.symbols.clone_from(&args.symbols);
    let request = input::read(args.input.file.as_deref(), |text| {
        tiles::read(text, &options)
    })?;
    let reply = Meter::watch(&options, |budget, _| {
        operation(&request, &mut Solver::new(), budget)
    });
    output::print(reply?)
}

fn generate(args: &Generate) -> Result<Status, Failure> {
    let mut options = args.settings.options()?;
    let mut wanted = tiles::Levels::default();
    options.with_solution = args.with_solution;
    options.no_solution = args.no_solution;
    if let Some(problem) = args.problem {
        let inputs = Inputs::new(problem, args.rows, args.cols)?;
        return contest::generate(inputs, args.series, &args.settings.limits, &options);
    }
    wanted.rows = args.rows;
    wanted.cols = args.cols;
    wanted.copies = args.copies;
    wanted.kinds = args.kinds;
    wanted.any = args.any;
    wanted.difficulty = args.difficulty;
    if let Some(path) = &args.mask {
        wanted.mask = Some(input::read(Some(path), |text| tiles::read_mask(text, &options))?.board);
    }
    let generator = wanted.generator(&options)?;
    let noted = Once::new();
    levels::run(
        args.series,
        &args.settings.limits,
        &options,
        |seed, level, budget| {
            let started = Instant::now();
            tiles::generate(&generator, seed, level, budget, &options, |reached| {
                if started.elapsed() > PATIENCE {
                    noted.call_once(|| note(format!("level {level}: {reached}; still trying")));
                }
            })
        },
    )
}
