//! The two contest puzzles at their largest size, from row strings to the answer.

use std::env;

use anyhow::{Context, Result};
use itertools::Itertools;
use sacheon::{Board, Budget, Rules, Solver, Verdict};
use xtask::record::Puzzle;

use super::baselines::{slide_bfs, turn_queue};
use super::boards::{self, Rows};
use super::measure::{agree, cost_of_each};
use super::report::{Race, Report};
use super::rows::Row;
use super::{outside, process};

pub(super) fn ricochet_boards() -> Vec<Rows> {
    boards::ricochet(200, 100)
}

pub(super) fn our_length(rows: &Rows) -> Result<i32> {
    Ok(ricochet::solve(rows)?.answer())
}

pub(super) fn ricochet(row: &Row, report: &mut Report) -> Result<()> {
    let boards = ricochet_boards();
    let borrowed = boards
        .iter()
        .map(|rows| rows.iter().map(String::as_str).collect_vec());
    let (our_answers, ours) = cost_of_each(&boards, our_length)?;
    let (their_answers, theirs) = cost_of_each(&borrowed.collect_vec(), |rows| {
        Ok(slide_bfs::stops(rows)?.map_or(-1, |stops| stops.len() as i32 - 1))
    })?;
    agree(&our_answers, &their_answers)?;
    let work = format!("{} boards, 100×100", boards.len());
    report.race(row, Race::new(work, ours, "`pathfinding` BFS", theirs));
    Ok(())
}

pub(super) fn ricochet_batch(row: &Row, report: &mut Report) -> Result<()> {
    let boards = boards::ricochet(2000, 100);
    let records = boards::as_records(&boards);
    let baseline = [env::current_exe()?.into(), "pathfinding-batch".into()];
    let (our_output, ours) = process::cost_of(&process::batch(Puzzle::Slides)?, &records)?;
    let (their_output, theirs) = process::cost_of(&baseline, &records)?;
    let answers = |output| outside::answers(output, true).context("no answers");
    agree(&answers(&our_output)?, &answers(&their_output)?)?;
    let work = format!("{} records, 100×100, whole process", boards.len());
    report.race(
        row,
        Race::new(work, ours, "`pathfinding` BFS and `serde_json`", theirs),
    );
    Ok(())
}

pub(super) fn sacheon_boards() -> Vec<Rows> {
    boards::sacheon(200, 100)
}

pub(super) fn our_order(rows: &Rows) -> Result<String> {
    let board = Board::from_rows(rows, Rules::default())?;
    let solution = Solver::new().solve(&board, &mut Budget::new()).decided()?;
    Ok(Verdict::from(solution).answer())
}

pub(super) fn sacheon(row: &Row, report: &mut Report) -> Result<()> {
    let boards = sacheon_boards();
    let (our_answers, ours) = cost_of_each(&boards, our_order)?;
    let (their_answers, theirs) = cost_of_each(&boards, |rows| Ok(turn_queue::answer(rows)))?;
    agree(&our_answers, &their_answers)?;
    let work = format!("{} boards, 100×100", boards.len());
    report.race(row, Race::new(work, ours, "A queue for each try", theirs));
    Ok(())
}
