//! What the printed barriers cost, beside plain boards with solutions as long.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use ricochet::{Board, Solver};
use xtask::record::parse_lines;

use super::ice;
use super::measure::{agree, cost_of};
use super::report::{Report, aim, change};
use super::robots::{Optimal, described, solve};
use super::rows::{Row, fixture_text};

pub(super) fn run(row: &Row, report: &mut Report) -> Result<()> {
    let records = fixture_text("robots/barrier-levels")?;
    for (set, goal) in [("usual", ""), ("long", ""), ("vortex", " to the vortex")] {
        let (lengths, plain) = solve_those(&records, &format!("{set}-plain"))?;
        let (same_lengths, barred) = solve_those(&records, &format!("{set}-barriers"))?;
        agree(&lengths, &same_lengths)?;
        let what = format!("{}{goal}: from plain to barriers", described(&lengths)?);
        let target = aim("at most 2×", barred <= 2 * plain);
        report.figure(row, &what, change(plain, barred), target);
    }
    Ok(())
}

/// The lengths of the records whose `id` starts with `prefix`, and the time that they take.
fn solve_those(records: &str, prefix: &str) -> Result<(Vec<usize>, Duration)> {
    let start = format!(r#"{{"id":"{prefix}"#);
    let records = (records.lines().filter(|line| line.starts_with(&start))).join("\n");
    let boards: Vec<Board> = parse_lines(&records)?;
    let (solutions, cost) = cost_of(|| {
        let solver = &mut Solver::new();
        (boards.iter().map(|board| solve(solver, board))).collect::<Result<Vec<_>>>()
    })?;
    (boards.iter().zip(&solutions)).try_for_each(|(board, found)| ice::replay(board, found))?;
    let lengths = solutions.iter().map(|it| it.moves().len()).collect_vec();
    let expected = parse_lines::<Optimal>(&records)?;
    agree(
        &lengths,
        &expected.iter().map(|it| it.optimal).collect_vec(),
    )?;
    Ok((lengths, cost.time))
}
