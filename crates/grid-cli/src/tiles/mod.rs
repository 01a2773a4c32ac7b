//! The `sacheon` command.

mod args;
mod generate;
mod picture;
mod reports;

use sacheon::{Board, Budget, GaveUp, Outcome, PasteError, Pasted, Solution, Solver};

pub(crate) use self::args::Command;
use self::args::{OneBoard, Order};
use self::reports::{Analyzed, Hinted, Shuffled, Solved};
use crate::args::Format;
use crate::failure::{Failure, Status, note};
use crate::input::Text;
use crate::report::{self, Report};
use crate::{batch, command, levels};

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => args.answer(|board, solver, budget| {
            let solution = args.order.solve(solver, &board, budget).decided()?;
            // The verdict stands even if the budget is too short to explain it.
            let stuck = match (&solution, args.output.format) {
                (None, Format::Text | Format::Svg) => solver.stuck_tiles(&board, budget).ok(),
                _ => None,
            };
            Ok(Solved::new(board, solution, stuck.unwrap_or_default()))
        }),
        Command::Hint(args) => args.answer(|board, solver, budget| {
            let next = match args.order.first {
                true => {
                    (solver.solve_first(&board, budget)).map(|all| all.moves().first().cloned())
                }
                false => (solver.hint(&board, budget)).map(|hint| hint.next_move().cloned()),
            };
            let next = next.decided()?;
            Ok(Hinted { board, next })
        }),
        Command::Analyze(args) => args.answer(|board, solver, budget| {
            let analysis = solver.analyze(&board, budget)?;
            let solution = match analysis.is_solvable() && args.shows_solution() {
                true => args.order.solve(solver, &board, budget).decided()?,
                false => None,
            };
            Ok(Analyzed {
                board,
                analysis,
                solution,
            })
        }),
        Command::Shuffle { seed, board: args } => args.answer(|board, solver, budget| {
            let seed = levels::seed_or_pick(seed);
            let level = solver.shuffle(&board, seed, budget).decided()?;
            let is_solved = level.is_some();
            let board = level.map_or(board, |level| level.into_board());
            let solution = match is_solved && args.shows_solution() {
                true => args.order.solve(solver, &board, budget).decided()?,
                false => None,
            };
            Ok(Shuffled {
                seed,
                is_solved,
                result: Solved::new(board, solution, Vec::new()),
            })
        }),
        Command::Generate(args) => generate::run(&args),
        Command::Batch {
            input,
            order,
            rules,
            limits,
        } => batch::run(
            input.file.as_deref(),
            &limits,
            &rules.resolve()?.1,
            |solver, board, budget| Ok(order.solve(solver, &board, budget)),
        ),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

impl OneBoard {
    fn answer<R: Report>(
        &self,
        search: impl FnOnce(Board, &mut Solver, &mut Budget) -> Result<R, GaveUp>,
    ) -> Result<Status, Failure> {
        let (rules, overrides) = self.rules.resolve()?;
        let text = Text::read(self.input.file.as_deref())?;
        let (id, board) = match text.record(&overrides)? {
            Some(record) => record,
            None => (
                None,
                unwrap_pasted(&text, Board::from_pasted(&text.text, rules))?,
            ),
        };
        drop(text);
        if self.output.format == Format::Svg {
            report::check_drawable(board.tile_count(), "tiles")?;
        }
        let result = (self.limits).search(|budget| search(board, &mut Solver::new(), budget));
        report::print(result, id.as_ref(), self.output.format, &self.limits)
    }

    /// Whether a command that is about something else prints a solution too.
    fn shows_solution(&self) -> bool {
        self.order.first || matches!(self.output.format, Format::Answer | Format::Svg)
    }
}

impl Order {
    fn solve(self, solver: &mut Solver, board: &Board, budget: &mut Budget) -> Outcome<Solution> {
        match self.first {
            true => solver.solve_first(board, budget),
            false => solver.solve(board, budget),
        }
    }
}

fn unwrap_pasted<T>(text: &Text, pasted: Result<Pasted<T>, PasteError>) -> Result<T, Failure> {
    let pasted = pasted.map_err(|error| text.fault(error.span(), error))?;
    pasted.notes().iter().for_each(note);
    Ok(pasted.into_board())
}
