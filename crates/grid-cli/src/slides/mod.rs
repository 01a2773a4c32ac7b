//! The `ricochet` command.

mod args;
mod generate;
mod listing;
mod picture;
mod reports;

use ricochet::{Board, Budget, GaveUp, Outcome, Solver};

pub(crate) use self::args::Command;
use self::args::{Counting, OneBoard};
use self::reports::{Analyzed, Found, Hinted, Solved};
use crate::args::Format;
use crate::failure::{Failure, Status, note};
use crate::input::Text;
use crate::record::Id;
use crate::report::{self, Report};
use crate::{batch, command};

pub(crate) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve {
            all: true, board, ..
        } => listing::run(&board),
        Command::Solve {
            counting,
            board: args,
            ..
        } => {
            if counting.count && args.output.format == Format::Answer {
                return Err(Failure::bad(
                    "--format answer has no place for --count; use --format text or json",
                ));
            }
            args.answer(|board, solver, budget| {
                let found = counting.solve(solver, &board, budget).decided()?;
                Ok(Solved { board, found })
            })
        }
        Command::Hint(args) => args.answer(|board, solver, budget| {
            let hint = solver.hint(&board, budget).decided()?;
            Ok(Hinted { board, hint })
        }),
        Command::Analyze(args) => args.answer(|board, solver, budget| {
            let analysis = solver.analyze(&board, budget)?;
            Ok(Analyzed { board, analysis })
        }),
        Command::Generate(args) => generate::run(&args),
        Command::Batch {
            input,
            counting,
            rules,
            limits,
        } => batch::run(
            input.file.as_deref(),
            &limits,
            &rules.overrides(),
            |solver, board, budget| Ok(counting.solve(solver, &rules.aim(board)?, budget)),
        ),
        Command::Completions { shell } => command::completions::<Command>(shell),
    }
}

impl OneBoard {
    fn answer<R: Report>(
        &self,
        search: impl FnOnce(Board, &mut Solver, &mut Budget) -> Result<R, GaveUp>,
    ) -> Result<Status, Failure> {
        let (id, board) = self.read()?;
        let mut solver = self.solver();
        let result = (self.limits).search(|budget| search(board, &mut solver, budget));
        report::print(result, id.as_ref(), self.output.format, &self.limits)
    }

    fn read(&self) -> Result<(Option<Id>, Board), Failure> {
        let (id, board) = match &self.game_id {
            Some(game_id) => (
                None,
                Board::from_game_id(game_id, self.rules.rules()).map_err(Failure::bad)?,
            ),
            None => {
                let text = Text::read(self.input.file.as_deref())?;
                match text.record(&self.rules.overrides())? {
                    Some(record) => record,
                    None => (None, self.read_pasted(&text)?),
                }
            }
        };
        Ok((id, self.rules.aim(board).map_err(Failure::bad)?))
    }

    fn read_pasted(&self, text: &Text) -> Result<Board, Failure> {
        let (trimmed, rules) = (text.text.trim(), self.rules.rules());
        let is_id_symbol = |c: char| c.is_ascii_hexdigit() || c == '+';
        if trimmed.chars().all(is_id_symbol) && trimmed.find('+') > Some(0) {
            return Board::from_game_id(trimmed, rules).map_err(|error| text.fault(None, error));
        }
        let pasted = Board::from_pasted(&text.text, rules);
        let pasted = pasted.map_err(|error| text.fault(error.span(), error))?;
        pasted.notes().iter().for_each(note);
        Ok(pasted.into_board())
    }

    /// One that shares a deep search among the threads. If they cannot be started, one will do.
    fn solver(&self) -> Solver {
        let threads = self.limits.threads();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        match threads > 1 && pool.build_global().is_ok() {
            true => Solver::new().with_threads(threads),
            false => Solver::new(),
        }
    }
}

impl Counting {
    fn solve(self, solver: &mut Solver, board: &Board, budget: &mut Budget) -> Outcome<Found> {
        if !self.count {
            return solver.solve(board, budget).map(Found::from);
        }
        solver.solve_all(board, budget).map(|all| Found {
            solution: all.iter().next().expect("a solved board has a solution"),
            solution_count: Some(all.count()),
        })
    }
}
