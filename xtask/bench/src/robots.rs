//! Ricochet Robots on the boards of the physical game.

use std::env;
use std::fmt::Display;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use grid_core::Budget;
use itertools::Itertools;
use ricochet::{Board, Solution, Solver};
use serde::Deserialize;
use xtask::record::{Puzzle, Record, parse_lines};

use super::baselines::peer;
use super::measure::{Cost, agree, cost_of, cost_of_each, cpu_time};
use super::report::{Race, Report, aim, bytes, number, time};
use super::rows::{Row, fixture_text};
use super::{heap, outside, process};

/// What a fixture says of its puzzle.
#[derive(Deserialize)]
struct Optimal {
    optimal: usize,
}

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

    let work = described(&our_lengths)?;
    report.race(row, Race::new(work, ours, "`ricochetrobots`", theirs));
    Ok(())
}

/// With a new process for each puzzle, which pays for the first touch of all its memory.
pub(super) fn race_processes(row: &Row, report: &mut Report) -> Result<()> {
    let our_command = process::batch(Puzzle::Slides)?;
    let their_command = [env::current_exe()?.into(), "peer-batch".into()];
    let mut costs = [Cost::default(); 2];
    let mut lengths = Vec::new();
    for board in row.parsed::<Board>()? {
        // The peer is given the walls, since it reads no game ID.
        let record = serde_json::to_string(&board)?;
        let mut answers = Vec::new();
        for (command, sum) in [&our_command[..], &their_command].iter().zip(&mut costs) {
            let (output, cost) = process::cost_of(command, &record)?;
            answers.push(length_in(&output)?);
            sum.time += cost.time;
            sum.peak_bytes = sum.peak_bytes.max(cost.peak_bytes);
        }
        agree(&answers[..1], &answers[1..])?;
        lengths.push(answers[0]);
    }
    let work = format!("{}, a process each", described(&lengths)?);
    report.race(row, Race::new(work, costs[0], "`ricochetrobots`", costs[1]));
    Ok(())
}

fn length_in(output: &str) -> Result<usize> {
    let answers = outside::answers(output, false).unwrap_or_default();
    let length = answers.first().and_then(|answer| answer.parse().ok());
    length.with_context(|| format!("no length in {output:?}"))
}

pub(super) fn described(lengths: &[impl Ord + Display]) -> Result<String> {
    let range = lengths.iter().minmax().into_option();
    let (fewest, most) = range.context("no puzzles")?;
    Ok(format!(
        "{} puzzles of {fewest} to {most} moves",
        lengths.len()
    ))
}

fn fixture_record(file: &str, id: &str) -> Result<String> {
    let records = fixture_text(file)?;
    let record = (records.lines()).find(|line| line.contains(&format!("\"{id}\"")));
    Ok(record.with_context(|| format!("no {id} in {file}"))?.into())
}

pub(super) fn memory(row: &Row, report: &mut Report) -> Result<()> {
    for (file, id, what, mebibytes) in [
        ("robots/records", "record-25", "The 25-move record", 128),
        ("robots/large", "five-23", "Five robots, 23 moves", 384),
        ("robots/large", "walled-32x32-a", "32×32, 20 moves", 2048),
        ("robots/large", "walled-32x32-b", "32×32, 21 moves", 2048),
    ] {
        let record = fixture_record(file, id)?;
        let mut command = process::batch(Puzzle::Slides)?;
        command.push(format!("--memory-limit={mebibytes}").into());
        let (output, cost) = process::cost_of(&command, &record)?;
        let Optimal { optimal } = serde_json::from_str(&record)?;
        agree(&[length_in(&output)?], &[optimal])?;
        let what = format!("{what}: memory and time of `ricochet batch`");
        let value = format!("{}, {}", bytes(cost.peak_bytes), time(cost.time));
        let target = format!("within {mebibytes} MiB");
        report.figure(
            row,
            &what,
            value,
            aim(&target, cost.peak_bytes <= mebibytes << 20),
        );
    }
    Ok(())
}

pub(super) fn two_threads(row: &Row, report: &mut Report) -> Result<()> {
    let board: Board = serde_json::from_str(&fixture_record("robots/records", "record-25")?)?;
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
    report.figure(row, "Its memory", bytes(memory), String::new());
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
        String::new(),
    );
    Ok(())
}
