//! The `ricochet` command.

mod args;

use grid_records::contest::Inputs;
use grid_records::level::Puzzle;
use grid_records::{Error, Options, Reply, Request, Status, slides};
use ricochet::{Board, Budget, Solver};

pub(crate) use self::args::Command;
use self::args::{Generate, OneBoard};
use crate::failure::{Failure, note};
use crate::output::{BLOCK_BYTES, WholeLines};
use crate::progress::Meter;
use crate::{batch, command, contest, input, levels, output, pack};

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve {
            counting,
            all,
            board,
        } => match all {
            true => list(&board),
            false => answer(&board, counting.count, |it, solver, budget| {
                it.solve(solver, budget)
            }),
        },
        Command::Hint(args) => answer(&args, false, |it, solver, budget| it.hint(solver, budget)),
        Command::Analyze(args) => answer(&args, false, |it, solver, budget| {
            it.analyze(solver, budget)
        }),
        Command::Hardest {
            moves,
            count,
            seed,
            board,
        } => {
            let mut wanted = slides::Positions::default();
            wanted.moves = moves;
            wanted.count = count;
            wanted.seed = seed;
            answer(&board, false, |it, solver, budget| {
                it.hardest(wanted, solver, budget)
            })
        }
        Command::Generate(args) => generate(&args),
        Command::Batch(args) => batch::run(&args, slides::read_line, |it, solver, budget| {
            it.solve(solver, budget)
        }),
        Command::Check(args) => pack::run(&args, Puzzle::Slides),
        Command::Stress { problem, stress } => contest::stress(problem, &stress),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

fn answer(
    args: &OneBoard,
    count: bool,
    operation: impl FnOnce(&Request<Board>, &mut Solver, &mut Budget) -> Result<Reply, Error>,
) -> Result<Status, Failure> {
    let mut options = args.options()?;
    options.count = count;
    let (request, mut solver) = prepare(args, &options)?;
    let reply = Meter::watch(&options, |budget, _| {
        operation(&request, &mut solver, budget)
    });
    output::print(reply?)
}

/// `solve --all`, which prints as it goes.
fn list(args: &OneBoard) -> Result<Status, Failure> {
    let options = args.options()?;
    let (request, mut solver) = prepare(args, &options)?;
    let output = WholeLines::new();
    let mut block = String::new();
    let last = Meter::watch(&options, |budget, hide_meter| {
        let emit = |text: &str| {
            hide_meter();
            block += text;
            if block.len() >= BLOCK_BYTES {
                output
                    .write(block.as_bytes())
                    .unwrap_or_else(|end| end.exit());
                block.clear();
            }
        };
        request.solve_all(emit, &mut solver, budget)
    });
    output.write(block.as_bytes())?;
    output::print(last?)
}

/// The request, and a solver that shares a deep search among the threads if they can be started.
fn prepare<'a>(
    args: &OneBoard,
    options: &'a Options,
) -> Result<(Request<'a, Board>, Solver), Failure> {
    let request = match &args.game_id {
        Some(id) => {
            slides::read_game_id(id, options).inspect(|it| it.notes.iter().for_each(note))?
        }
        None => input::read(args.input.file.as_deref(), |text| {
            slides::read(text, options)
        })?,
    };
    let threads = args.settings.limits.threads();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let has_pool = threads > 1 && pool.build_global().is_ok();
    Ok((
        request,
        Solver::new().with_threads(if has_pool { threads } else { 1 }),
    ))
}

fn generate(args: &Generate) -> Result<Status, Failure> {
    let mut options = args.settings.options()?;
    let mut wanted = slides::Levels::default();
    options.with_solution = args.with_solution;
    options.no_solution = args.no_solution;
    if let Some(problem) = args.problem {
        let inputs = Inputs::new(problem, args.rows, args.cols)?;
        return contest::generate(inputs, args.series, &args.settings.limits, &options);
    }
    wanted.rows = args.rows;
    wanted.cols = args.cols;
    wanted.classic = args.classic;
    wanted.moves = args.moves.unwrap_or_default();
    wanted.robots = args.robots;
    wanted.unique = args.unique;
    wanted.no_traps = args.no_traps;
    wanted.ground = args.ground;
    wanted.pits = args.pits;
    let generator = wanted.generator(&options)?;
    levels::run(
        args.series,
        &args.settings.limits,
        &options,
        |seed, level, budget| slides::generate(&generator, seed, level, budget, &options),
    )
}
