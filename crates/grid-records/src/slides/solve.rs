//! `solve` and `show`.

use std::fmt::Write;

use grid_draw::Picture;
use grid_input::slides::{is_in_mid_play, route};
use grid_input::{OptionValue, Result, counted, message, option};
use ricochet::{Board, Budget, GaveUp, Rules, Solution, Solver};
use serde::Serialize;
use serde_json::json;

use super::classic;
use super::picture::draw;
use crate::reply::{Field, Merged};
use crate::report::{Report, allow_list, check_drawable, needs_format};
use crate::{ErrorKind, Format, Reply, Request};

/// An operation fails if there is too much to draw, if the format cannot hold what is asked for, or
/// if it gives up and the format is not JSON.
impl Request<'_, Board> {
    /// Finds the first shortest solution, or proves that there is none.
    pub fn solve(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        if self.options.count && self.options.reply_format() == Format::Answer {
            let reason = message![
                "a contest answer has no place for ",
                option("count_solutions")
            ];
            return Err(needs_format(reason, &["text", "json"]));
        }
        self.attempt_search(solver, |board, solver| {
            if !self.options.count {
                let solution = solver.solve(board, budget).decided()?;
                return self.solved(solution, None, solver, budget);
            }
            let all = solver.solve_all(board, budget).decided()?;
            let first = all.as_ref().and_then(|all| all.iter().next());
            self.solved(first, all.map(|all| all.count()), solver, budget)
        })
    }

    /// Lists every shortest solution. There may be more than fit anywhere, so they go to `emit` one at
    /// a time, and the reply is only what follows them: nothing, unless there are none or it gave up.
    pub fn solve_all(
        &self,
        emit: impl FnMut(&str),
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        self.print_up_to(u64::MAX, emit, solver, budget)
    }

    pub(super) fn print_up_to(
        &self,
        most: u64,
        mut emit: impl FnMut(&str),
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let mut emit = |text: &str, _: &Budget| {
            emit(text);
            Ok(())
        };
        self.list_solutions(most, &mut emit, solver, budget)
    }

    /// As [`solve_all`](Self::solve_all), but the reply holds the list: the first `most` solutions,
    /// or as many as the budget allows and then that it gave up.
    pub fn solve_up_to(
        &self,
        most: u64,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let mut list = String::new();
        let mut emit = |text: &str, budget: &Budget| {
            list += text;
            allow_list(&list, budget)
        };
        let last = self.list_solutions(most, &mut emit, solver, budget)?;
        let text = list + &last.text;
        Ok(Reply { text, ..last })
    }

    fn list_solutions(
        &self,
        most: u64,
        emit: &mut dyn FnMut(&str, &Budget) -> Result<(), GaveUp>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        if !matches!(self.options.reply_format(), Format::Text(_) | Format::Json) {
            let reason = "this format has no place for a list of solutions";
            return Err(needs_format(reason, &["text", "json"]));
        }
        self.attempt_search(solver, |board, solver| {
            let Some(all) = solver.solve_all(board, budget).decided()? else {
                return self.solved(None, None, solver, budget);
            };
            if self.options.reply_format() != Format::Json {
                let length = counted(all.length(), "move");
                emit(&format!("{} of {length}\n", solutions(all.count())), budget)?;
            }
            for (index, solution) in (0..most).zip(all.iter()) {
                let place = Merged(
                    Field("solution_count", all.count()),
                    Field("solution_index", index),
                );
                let text = match self.options.reply_format() {
                    Format::Json => self.record(true, Merged(solution, place)).text,
                    _ => format!(
                        "\nsolution {}: {}\n",
                        index + 1,
                        list_moves(board, &solution)
                    ),
                };
                emit(&text, budget)?;
                budget.spend(text.len() as u64)?;
            }
            Ok(Reply::answered(String::new()))
        })
    }

    /// Gives the board alone: its record, its picture, or its text with its rules.
    pub fn show(&self) -> Result<Reply> {
        let rules = [self.board.rules(), &Rules::default()].map(|rules| json!(rules));
        Ok(self.show_board(rules, "must_turn", || draw(&self.board, &[], "")))
    }

    /// As [`attempt`](Self::attempt), but giving up comes with the solver's fallback if it has one.
    pub(super) fn attempt_search(
        &self,
        solver: &mut Solver,
        operation: impl FnOnce(&Board, &mut Solver) -> Result<Reply>,
    ) -> Result<Reply> {
        let board = &self.board;
        operation(board, solver).or_else(|error| match (error.kind(), solver.fallback(board)) {
            (ErrorKind::GaveUp(gave_up), Some(best)) => {
                let moves = best.moves();
                let length = counted(moves.len(), "move");
                let found = format!("; this route wins in {length}: {}", route(moves));
                self.gave_up(gave_up, Field("fallback_moves", moves), &found)
            }
            _ => self.attempt(|_| Err(error)),
        })
    }

    fn solved(
        &self,
        solution: Option<Solution>,
        count: Option<u128>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let board = &self.board;
        let report = Report {
            is_solved: solution.is_some(),
            fields: Merged(&solution, count.map(|count| Field("solution_count", count))),
            answer: &|| contest_answer(solution.as_ref().map(|it| it.moves().len())),
            text: &|| match (&solution, count) {
                (Some(solution), Some(count)) => {
                    format!("{}\n{}", list_moves(board, solution), solutions(count))
                }
                (Some(solution), None) => list_moves(board, solution),
                (None, _) => unsolvable(board),
            },
            picture: &|| match &solution {
                Some(solution) => draw_solution(board, solution, count),
                None => Ok(draw(board, &[], &unsolvable(board))),
            },
            size: Some(board.size()),
        };
        self.reply_with_notes(report, solver, budget)
    }

    /// Many ice mazes have a goal that stops the slide, and say so nowhere.
    pub(super) fn reply_with_notes(
        &self,
        report: Report<impl Serialize>,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Reply> {
        let rules = self.board.rules();
        // Under a cap, "unsolvable" does not mean that the robot cannot stop on the goal.
        let may_be_misread = !report.is_solved
            && !self.is_line
            && !rules.goal_stops()
            && self.board.goals().len() > 0
            && rules.max_moves().is_none();
        let mut reply = self.reply(report)?;
        let rules = rules.clone().with_goal_stops(true);
        if may_be_misread
            && !is_in_mid_play(&self.board)
            && let Ok(stopping) = self.board.clone().with_rules(rules)
            && solver.solve(&stopping, budget).solved().is_some()
        {
            let reason = message!["the robot can cross the goal, but not stop on it"];
            let rule = OptionValue::rule("goal_stops", true);
            reply.note(reason.with_remedy(message!["if the goal stops the slide, use ", rule]));
        }
        Ok(reply)
    }
}

/// On a classic board, with the robots' colours and the position that the next round starts from.
fn list_moves(board: &Board, solution: &Solution) -> String {
    if !classic::has_colours(board) {
        return solution.to_string();
    }
    let mut text = counted(solution.moves().len(), "move");
    for (number, next) in (1..).zip(solution.moves()) {
        let _ = write!(text, "\n{number}. {}", classic::describe(next));
    }
    text.extend(
        classic::id_after(board, solution.moves()).map(|id| format!("\ngame ID afterwards: {id}")),
    );
    text
}

/// `3 shortest solutions`.
fn solutions(count: u128) -> String {
    match count {
        1 => "1 shortest solution".into(),
        u128::MAX => format!("at least {count} shortest solutions"),
        _ => format!("{count} shortest solutions"),
    }
}

/// `7 moves, 2 shortest solutions`, or that there is none.
pub(super) fn headline(board: &Board, length: Option<usize>, count: u128) -> String {
    match length {
        Some(length) => format!("{}, {}", counted(length, "move"), solutions(count)),
        None => unsolvable(board),
    }
}

pub(super) fn contest_answer(moves: Option<usize>) -> String {
    moves.map_or_else(|| "-1".into(), |moves| moves.to_string())
}

pub(super) fn unsolvable(board: &Board) -> String {
    match board.rules().max_moves() {
        Some(most) => format!("unsolvable within {}", counted(most, "move")),
        None => "unsolvable".into(),
    }
}

pub(super) fn draw_solution(
    board: &Board,
    solution: &Solution,
    count: Option<u128>,
) -> Result<Picture> {
    check_drawable(solution.moves().len(), "moves")?;
    let mut caption = counted(solution.moves().len(), "move");
    caption.extend(count.map(|count| format!(", {}", solutions(count))));
    Ok(draw(board, solution.moves(), &caption))
}
