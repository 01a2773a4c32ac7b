//! The `ricochet` command.

mod args;

use grid_records::contest::Inputs;
use grid_records::level::Puzzle;
use grid_records::slides::{self, Listing, Operation};
use grid_records::{Context, Format, Operand, Options, Status};
use ricochet::Solver;

pub(crate) use self::args::Command;
use self::args::{Generate, LineOperation, OneBoard};
use crate::args::Flags;
use crate::failure::{Failure, note};
use crate::input::Text;
use crate::{batch, command, contest, levels, pack, terminal};

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve {
            counting,
            all,
            board,
        } => {
            let mut options = board.options()?;
            let mut every = Listing::default();
            every.count = u64::MAX;
            counting.apply(&mut options)?;
            if all && matches!(options.format, Format::Answer | Format::Svg) {
                // Refused here too, to name the flag, which other front ends do not have.
                return Err(Failure::bad(
                    "--all makes a list, so it needs --format text or json",
                ));
            }
            let operation = if all {
                Operation::SolveAll(every)
            } else {
                Operation::Solve
            };
            answer_with(&options, operation, &board)
        }
        Command::Hint(board) => answer(Operation::Hint, &board),
        Command::Analyze(board) => answer(Operation::Analyze, &board),
        Command::Edits { moves, board } => {
            let mut wanted = slides::Editing::default();
            wanted.moves = moves;
            answer(Operation::Edits(wanted), &board)
        }
        Command::Replay { route, board } => {
            let mut attempt = slides::Attempt::default();
            attempt.route = route;
            answer(Operation::Replay(attempt), &board)
        }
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
            answer(Operation::Hardest(wanted), &board)
        }
        Command::Generate(args) => generate(&args),
        Command::Batch(args) => {
            let operation = match args.own.op {
                LineOperation::Solve => Operation::Solve,
                LineOperation::Hint => Operation::Hint,
                LineOperation::Analyze => Operation::Analyze,
                LineOperation::Replay => Operation::Replay(slides::Attempt::default()),
            };
            batch::run(&args, operation.into())
        }
        Command::Check(args) => pack::run(&args, Puzzle::Slides),
        Command::Stress { problem, stress } => contest::stress(problem, &stress),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

fn answer(operation: Operation, args: &OneBoard) -> Result<Status, Failure> {
    answer_with(&args.options()?, operation, args)
}

fn answer_with(
    options: &Options,
    operation: Operation,
    args: &OneBoard,
) -> Result<Status, Failure> {
    let context = || Context::new().with_slide_solver(solver(args.settings.limits.threads()));
    if let Some(id) = &args.game_id {
        return terminal::answer(context(), operation, Operand::GameId(id), None, options);
    }
    let source = Text::read(args.input.file.as_deref())?;
    terminal::answer(
        context(),
        operation,
        Operand::Text(&source.text),
        Some(&source),
        options,
    )
}

/// One that shares a deep search among the threads, if they can be started.
fn solver(threads: usize) -> Solver {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let has_pool = threads > 1 && pool.build_global().is_ok();
    Solver::new().with_threads(if has_pool { threads } else { 1 })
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
    wanted.move_range.clone_from(&args.moves);
    wanted.obstacles.clone_from(&args.obstacles);
    wanted.tidy = args.tidy;
    wanted.robots = args.robots;
    wanted.unique = args.unique;
    wanted.no_traps = args.no_traps;
    wanted.ground = args.ground;
    wanted.pits = args.pits;
    wanted.gems = args.gems.unwrap_or_default();
    if let Some(path) = &args.room {
        let source = Text::read(Some(path))?;
        let room = slides::read_room(&source.text, &options).map_err(|it| source.failure(it))?;
        room.notes.iter().for_each(note);
        wanted.room = Some(room.board);
    }
    // Bad settings are refused before a seed is picked.
    wanted.clone().generator(&options)?;
    levels::generate(
        args.series,
        args.pack,
        &args.settings.limits,
        &options,
        |which| Operation::Generate(wanted.clone(), which).into(),
    )
}
