//! Ricochet Robots on the boards of the physical game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use grid_core::Budget;
use itertools::Itertools;
use ricochet::{Board, Solution, Solver};
use serde::Deserialize;
use xtask::record::{Puzzle, Record, parse_lines};

use super::baselines::peer;
use super::measure::{agree, cost_of, cost_of_each, cpu_time};
use super::report::{Race, Report, aim, bytes, number, time};
use super::rows::{Row, fixture_text};
use super::{heap, process};

fn solve(solver: &mut Solver, board: &Board) -> Result<Solution> {
    let solution = solver.solve(board, &mut Budget::new()).decided()?;
    solution.context("a puzzle with a known solution is called unsolvable")
}

pub(super) fn race(row: &Row, report: &mut Report) -> Result<()> {
    let boards = row.parsed::<Board>()?;
    let records = row.parsed::<Record>()?;
    let (our_lengths, ours) = cost_of(|| {
        let mut solver = Solver::new();
        let length = |board| Ok(solve(&mut solver, board)?.moves().len());
        boards.iter().map(length).collect::<Result<Vec<_>>>()
    })?;
    let games: Vec<_> = records.iter().map(peer::game).try_collect()?;
    let (their_lengths, theirs) = cost_of_each(&games, |game| Ok(peer::length(game)))?;
    agree(&our_lengths, &their_lengths)?;

    let lengths = our_lengths.iter().minmax().into_option();
    let (fewest, most) = lengths.context("no puzzles")?;
    let work = format!("{} puzzles of {fewest} to {most} moves", boards.len());
    report.race(row, Race::new(work, ours, "`ricochetrobots`", theirs));
    Ok(())
}

fn longest_record() -> Result<String> {
    let records = fixture_text("robots/records")?;
    let record = records.lines().find(|line| line.contains("\"record-25\""));
    Ok(format!("{}\n", record.context("no record-25")?))
}

pub(super) fn memory(row: &Row, report: &mut Report) -> Result<()> {
    let (_, cost) = process::cost_of(&process::batch(Puzzle::Slides)?, &longest_record()?)?;
    let target = aim("at most 256 MB", cost.peak_bytes <= 256_000_000);
    let what = "`ricochet batch` on the 25-move record";
    report.figure(row, what, bytes(cost.peak_bytes), target);
    Ok(())
}

pub(super) fn two_threads(row: &Row, report: &mut Report) -> Result<()> {
    let board: Board = serde_json::from_str(&longest_record()?)?;
    let (mut best, mut solutions) = ([Duration::MAX; 2], Vec::new());
    for (_, threads) in (0..3).cartesian_product([1, 2]) {
        let start = Instant::now();
        solutions.push(solve(&mut Solver::new().with_threads(threads), &board)?);
        best[threads - 1] = best[threads - 1].min(start.elapsed());
    }
    ensure!(solutions.iter().all_equal(), "the solutions differ");
    let ratio = best[0].div_duration_f64(best[1]);
    let value = format!(
        "{} to {}: **{}×**",
        time(best[0]),
        time(best[1]),
        number(ratio)
    );
    let what = "Wall time of the 25-move record, from one thread to two";
    report.figure(row, what, value, aim("1.5×", ratio >= 1.5));
    Ok(())
}

pub(super) fn all_positions(row: &Row, report: &mut Report) -> Result<()> {
    let records: Vec<serde_json::Value> = parse_lines(&fixture_text("robots/hardest")?)?;
    let (mut cpu, mut wall, mut memory) = (Duration::ZERO, [Duration::ZERO; 2], 0);
    for (record, threads) in records.iter().cartesian_product([1, 2]) {
        let board = Board::deserialize(record)?;
        let start = Instant::now();
        let solver = &mut Solver::new().with_threads(threads);
        let ((hardest, time), bytes) =
            heap::peak_of(|| cpu_time(|| solver.hardest(&board, None, &mut Budget::new())));
        wall[threads - 1] += start.elapsed();
        let found = hardest?.map(|all| [all.moves() as u64, all.positions()].map(Some));
        agree(
            &[found],
            &[Some(
                ["optimal", "positions"].map(|field| record[field].as_u64()),
            )],
        )?;
        if threads == 1 {
            cpu += time;
            memory = memory.max(bytes);
        }
    }
    let boards = records.len() as u32;
    let ratio = wall[0].div_duration_f64(wall[1]);
    let what = "`hardest` on a classic board of 656 million positions";
    report.figure(row, what, time(cpu / boards), String::new());
    report.figure(
        row,
        "Its memory",
        bytes(memory),
        aim("at most 256 MB", memory <= 256_000_000),
    );
    let value = format!(
        "{} to {}: **{}×**",
        time(wall[0] / boards),
        time(wall[1] / boards),
        number(ratio)
    );
    report.figure(
        row,
        "Its wall time, from one thread to two",
        value,
        aim("1.6×", ratio >= 1.6),
    );
    Ok(())
}
