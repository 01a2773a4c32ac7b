//! `solve`, `analyze` and `shuffle`.

use std::fmt::Write;

use grid_draw::Picture;
use grid_input::{Result, counted};
use sacheon::{Analysis, Board, Budget, Coord, Rules, Solution, Solver, Verdict};
use serde_json::json;

use super::picture::draw;
use crate::reply::{Field, Merged};
use crate::report::{Report, cell_names, check_drawable};
use crate::{Format, Options, Reply, Request};

/// The longest order that a caption spells out.
const LONGEST_CAPTION_ORDER: usize = 26;
const MOST_LOSING_MOVES_LISTED: usize = 24;

/// An operation fails if there is too much to draw, if the format cannot hold what is asked for, or
/// if it gives up and the format is not JSON.
impl Request<'_, Board> {
    /// Clears the board, or proves that it cannot be cleared.
    pub fn solve(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.attempt_drawable(|board| {
            let verdict = self.decide(board, solver, budget)?;
            // The verdict stands even if the budget is too short to explain it.
            let stuck = match (&verdict, self.options.reply_format()) {
                (Verdict::Unsolvable, Format::Text(_) | Format::Svg) => {
                    solver.stuck_tiles(board, budget).unwrap_or_default()
                }
                _ => Vec::new(),
            };
            let report = Report {
                is_solved: verdict.solution().is_some(),
                fields: verdict.solution(),
                answer: &|| verdict.answer(),
                text: &|| match (stuck.len(), cell_names(stuck.iter().copied())) {
                    (0, _) => verdict.to_string(),
                    (count, cells) => format!("{verdict}\n{count} tiles can never leave: {cells}"),
                },
                picture: &|| Ok(draw_verdict(board, &verdict, &stuck)),
                size: Some(board.size()),
            };
            self.reply(report)
        })
    }

    /// Says whether the board can be cleared, which first moves lose, and how random play fares.
    pub fn analyze(&self, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.attempt_drawable(|board| {
            let analysis = solver.analyze(board, budget)?;
            let verdict = match analysis.is_solvable() && shows_solution(self.options) {
                true => self.decide(board, solver, budget)?,
                false => Verdict::Unsolvable,
            };
            let report = Report {
                is_solved: analysis.is_solvable(),
                fields: Merged(&analysis, verdict.solution()),
                answer: &|| verdict.answer(),
                text: &|| describe(&analysis, verdict.solution()),
                picture: &|| Ok(draw_analysis(board, &analysis, &verdict)),
                size: Some(board.size()),
            };
            self.reply(report)
        })
    }

    /// Rearranges the tiles, in the cells they hold, into a board that can be cleared.
    pub fn shuffle(&self, seed: u64, solver: &mut Solver, budget: &mut Budget) -> Result<Reply> {
        self.attempt_drawable(|board| {
            let level = solver.shuffle(board, seed, budget).decided()?;
            let is_solved = level.is_some();
            let board = level.as_ref().map_or(board, |it| it.board());
            let verdict = match is_solved && shows_solution(self.options) {
                true => self.decide(board, solver, budget)?,
                false => Verdict::Unsolvable,
            };
            let report = Report {
                is_solved,
                fields: is_solved.then_some(Merged(
                    Merged(Field("seed", seed), board),
                    verdict.solution(),
                )),
                answer: &|| verdict.answer(),
                text: &|| match verdict {
                    _ if !is_solved => {
                        "unsolvable: no arrangement of these tiles can be cleared".into()
                    }
                    Verdict::Solved(_) => {
                        format!("{board}\n\n// first order: {}", verdict.answer())
                    }
                    Verdict::Unsolvable => board.to_string(),
                },
                picture: &|| Ok(draw_verdict(board, &verdict, &[])),
                size: None,
            };
            self.reply(report)
        })
    }

    /// Gives the board alone: its record, its picture, or its text with its rules.
    pub fn show(&self) -> Result<Reply> {
        self.check_drawable()?;
        let rules = [self.board.rules(), &Rules::default()].map(|rules| json!(rules));
        Ok(self.show_board(rules, "turns", || draw(&self.board, &[], &[], "")))
    }

    /// Every picture has all the tiles, so one that is too large is refused before the search.
    fn attempt_drawable(&self, operation: impl FnOnce(&Board) -> Result<Reply>) -> Result<Reply> {
        self.check_drawable()?;
        self.attempt(operation)
    }

    pub(super) fn check_drawable(&self) -> Result<()> {
        if self.options.reply_format() == Format::Svg {
            check_drawable(self.board.tile_count(), "tiles")?;
        }
        Ok(())
    }

    fn decide(&self, board: &Board, solver: &mut Solver, budget: &mut Budget) -> Result<Verdict> {
        let outcome = match self.options.first {
            true => solver.solve_first(board, budget),
            false => solver.solve(board, budget),
        };
        Ok(outcome.decided()?.into())
    }
}

/// Whether an operation that is about something else gives a solution too.
fn shows_solution(options: &Options) -> bool {
    options.first || matches!(options.reply_format(), Format::Answer | Format::Svg)
}

fn describe(analysis: &Analysis, solution: Option<&Solution>) -> String {
    let mut text = analysis.to_string();
    if let stuck @ [_, ..] = analysis.stuck_tiles() {
        let _ = write!(text, " ({})", cell_names(stuck.iter().copied()));
    }
    // On an unsolvable board every move loses, so a list would say nothing.
    if analysis.is_solvable() {
        let mut losing = analysis.losing_moves().iter();
        for pair in losing.by_ref().take(MOST_LOSING_MOVES_LISTED) {
            let _ = write!(text, "\nloses: {:#} with {:#}", pair.from, pair.to);
        }
        if let more @ 1.. = losing.len() {
            let _ = write!(text, "\nand {more} more");
        }
    }
    text.extend(solution.map(|solution| format!("\n{solution}")));
    text
}

pub(super) fn draw_verdict(board: &Board, verdict: &Verdict, stuck: &[Coord]) -> Picture {
    let moves = verdict.solution().map(Solution::moves);
    let order = verdict.answer();
    let caption = match (moves.map(<[_]>::len), stuck.len()) {
        (None, 0) => "unsolvable".into(),
        (None, stuck) => format!("unsolvable: {stuck} tiles can never leave"),
        (Some(count @ 1..), _) if order.chars().count() <= LONGEST_CAPTION_ORDER => {
            format!("{}: {order}", counted(count, "move"))
        }
        (Some(count), _) => counted(count, "move"),
    };
    draw(board, moves.unwrap_or_default(), stuck, &caption)
}

fn draw_analysis(board: &Board, analysis: &Analysis, verdict: &Verdict) -> Picture {
    if !analysis.is_solvable() {
        return draw_verdict(board, verdict, analysis.stuck_tiles());
    }
    let losing = analysis.losing_moves();
    let all = analysis.first_moves().len();
    let marks = Vec::from_iter(losing.iter().flat_map(|pair| [pair.from, pair.to]));
    let losing = losing.len();
    let percent = 100.0 * analysis.clear_share();
    let caption = format!("{losing} of {all} first moves lose; {percent:.1}% of random games win");
    let moves = verdict.solution().map(Solution::moves);
    draw(board, moves.unwrap_or_default(), &marks, &caption)
}
