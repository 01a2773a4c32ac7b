//! Gems, paint, and the other rules that go to the plain search.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use grid_core::{Budget, Outcome, Size};
use ricochet::{Board, Generator, Rules, Solver};

use super::baselines::gem_bfs;
use super::boards::Rows;
use super::checked::{checked_length, solve_each, solve_fixtures};
use super::measure::{agree, cost_of_each};
use super::report::{Race, Report, aim, number, time};
use super::rows::{Row, fixture_text};

const SEED: u64 = 1836;
/// A search stops this long before the end of a frame at 60 Hz, to have time to answer.
const SEARCH_TIME: Duration = Duration::from_millis(15);
const FRAME: Duration = Duration::from_millis(16);

pub(super) fn mazes(row: &Row, report: &mut Report) -> Result<()> {
    let mazes: Vec<Board> = row.parsed()?;
    race(
        row,
        report,
        &format!("{} mazes, up to 18×13", mazes.len()),
        &mazes,
        b'.',
    )
}

pub(super) fn few(row: &Row, report: &mut Report) -> Result<()> {
    let levels = levels(&Generator::new(Size::new(40, 40)?, 50).with_gems(10), 20)?;
    let without_goal = |level: &Board| {
        let setup = level.setup().with_goals([]);
        Ok(Board::from_setup(
            level.terrain().clone(),
            &setup,
            Rules::default(),
        )?)
    };
    let boards: Vec<_> = levels.iter().map(without_goal).collect::<Result<_>>()?;
    race(row, report, "20 boards with 10 gems, 40×40", &boards, b'$')
}

fn race(row: &Row, report: &mut Report, work: &str, boards: &[Board], gem: u8) -> Result<()> {
    let (lengths, ours) = solve_each(boards)?;
    let as_rows = |board: &Board| Rows::from_iter(board.to_string().lines().map(Into::into));
    let rows = Vec::from_iter(boards.iter().map(as_rows));
    let (answers, theirs) = cost_of_each(&rows, |rows| gem_bfs::shortest(rows, gem))?;
    let decided = answers
        .iter()
        .zip(&lengths)
        .map(|(theirs, ours)| theirs.unwrap_or(*ours));
    agree(&lengths, &Vec::from_iter(decided))?;
    let undecided = answers.iter().filter(|answer| answer.is_none()).count();
    let baseline = format!("Breadth-first search, {undecided} undecided");
    report.race(
        row,
        Race::new(work.into(), ours, baseline, theirs).capped(undecided > 0),
    );
    Ok(())
}

/// What a game gets within a frame, on mazes of which some take longer to solve.
pub(super) fn in_a_frame(row: &Row, report: &mut Report) -> Result<()> {
    const MOVES: usize = 100;
    let paint = Rules::default().with_paint(true);
    let mazes = levels(
        &Generator::new(Size::new(30, 22)?, MOVES).with_rules(paint),
        20,
    )?;
    let mut solver = Solver::new();
    let mut slowest = Duration::ZERO;
    let mut longest = 0;
    let mut proven = 0;
    for maze in &mazes {
        let start = ProcessTime::now();
        let budget = &mut Budget::new().on_progress(|_| match start.elapsed() < SEARCH_TIME {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        let outcome = solver.solve(maze, budget);
        proven += usize::from(matches!(outcome, Outcome::Solved(_)));
        let route = outcome.solved().or_else(|| solver.fallback(maze));
        slowest = slowest.max(start.elapsed());
        longest = longest.max(checked_length(maze, &route.context("no route")?)?);
    }
    let what = format!(
        "{} mazes of {MOVES} moves, 30×22: solved in a frame, longest route, worst time",
        mazes.len()
    );
    let value = format!("{proven}, {longest} moves, {}", time(slowest));
    report.figure(
        row,
        &what,
        value,
        aim("a route within 16 ms", slowest <= FRAME),
    );
    Ok(())
}

pub(super) fn plain_search(row: &Row, report: &mut Report) -> Result<()> {
    for name in ["robots/goals", "robots/portals", "robots/marbles"] {
        let (lengths, cost) = solve_fixtures(&fixture_text(name)?)?;
        let rate = number(lengths.len() as f64 / cost.time.as_secs_f64() / 1000.0);
        let what = format!("`{name}`: puzzles a second");
        report.figure(row, &what, format!("{rate} thousand"), String::new());
    }
    Ok(())
}

fn levels(generator: &Generator, count: u64) -> Result<Vec<Board>> {
    let level = |index| {
        Ok(generator
            .level(SEED, index, &mut Budget::new())?
            .into_board())
    };
    (0..count).map(level).collect()
}
