//! The `sacheon` command.

mod args;

use grid_records::contest::Inputs;
use grid_records::level::Puzzle;
use grid_records::tiles::{self, Operation, Seeded};
use grid_records::{Context, Operand, Status};

pub(crate) use self::args::Command;
use self::args::{Generate, LineOperation, OneBoard};
use crate::args::Flags;
use crate::failure::{Failure, note};
use crate::input::Text;
use crate::terminal::pick_seed;
use crate::{batch, command, contest, levels, pack, terminal};

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(board) => answer(Operation::Solve, &board),
        Command::Hint(board) => answer(Operation::Hint, &board),
        Command::Analyze(board) => answer(Operation::Analyze, &board),
        Command::Replay(board) => {
            board.order.refuse_for_replay()?;
            answer(Operation::Replay(tiles::Attempt::default()), &board)
        }
        Command::Shuffle { seed, board } => answer(shuffle(seed), &board),
        Command::Generate(args) => generate(&args),
        Command::Batch(args) => {
            let operation = match args.own.op {
                LineOperation::Solve => Operation::Solve,
                LineOperation::Hint => Operation::Hint,
                LineOperation::Analyze => Operation::Analyze,
                LineOperation::Replay => Operation::Replay(tiles::Attempt::default()),
                LineOperation::Shuffle => shuffle(args.own.seed.or_else(|| Some(pick_seed()))),
            };
            batch::run(&args, operation.into())
        }
        Command::Check(args) => pack::run(&args, Puzzle::Tiles),
        Command::Stress { problem, stress } => contest::stress(problem, &stress),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

fn shuffle(seed: Option<u64>) -> Operation {
    let mut seeded = Seeded::default();
    seeded.seed = seed;
    Operation::Shuffle(seeded)
}

fn answer(operation: Operation, args: &OneBoard) -> Result<Status, Failure> {
    let mut options = args.settings.options()?;
    args.order.apply(&mut options)?;
    options.symbols.clone_from(&args.symbols);
    let source = Text::read(args.input.file.as_deref())?;
    let input = Operand::Text(&source.text);
    terminal::answer(Context::new(), operation, input, Some(&source), &options)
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
    wanted.bag.clone_from(&args.bag);
    wanted.closest = args.closest;
    wanted.any = args.any;
    wanted.difficulty = args.difficulty;
    if let Some(path) = &args.mask {
        let source = Text::read(Some(path))?;
        let mask = tiles::read_mask(&source.text, &options).map_err(|it| source.failure(it))?;
        mask.notes.iter().for_each(note);
        wanted.mask = Some(mask.board);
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
