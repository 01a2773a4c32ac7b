//! How fast solvable boards are dealt, and whether they look shuffled.

use anyhow::{Context, Result};
use grid_core::{Budget, Coord, Dir, Size};
use itertools::Itertools;
use sacheon::{Board, Game, Generator, Gravity, Level, Rules, Solver};
use xtask::record::{Record, Removal, through_json};
use xtask::replay;

use super::measure::cost_of;
use super::report::{Race, Report, number};
use super::rows::Row;

const SEED: u64 = 2024;

fn generator(cols: usize, rows: usize, gravity: Gravity) -> Result<Generator> {
    let rules = Rules::shisen_sho().with_gravity([gravity]);
    Ok(Generator::new(Size::new(rows, cols)?).with_rules(rules))
}

fn levels(generator: &Generator, count: u64) -> impl Iterator<Item = Result<Level>> {
    (0..count).map(|index| Ok(generator.level(SEED, index, &mut Budget::new())?))
}

fn boards(generator: &Generator, count: u64) -> Result<Vec<Board>> {
    levels(generator, count).map_ok(Level::into_board).collect()
}

pub(super) fn speed(row: &Row, report: &mut Report) -> Result<()> {
    for (gravity, count) in [(Gravity::None, 1000), (Gravity::Down, 200)] {
        let generator = generator(18, 8, gravity)?;
        let (_, ours) =
            cost_of(|| levels(&generator, count).try_for_each(|level| level.map(drop)))?;
        for level in levels(&generator, count) {
            let level = level?;
            let record: Record = through_json(level.board())?;
            let moves: Vec<Removal> =
                through_json(level.solution().context("no solution")?.moves())?;
            replay::removals(&record, &moves)?;
        }

        let random = boards(&generator.with_any(true), count)?;
        let (_, theirs) = cost_of(|| {
            let mut solver = Solver::new();
            let solve = |board| solver.solve(board, &mut Budget::new()).decided().map(drop);
            Ok(random.iter().try_for_each(solve)?)
        })?;
        let work = format!("{count} solvable deals, 18×8, gravity {}", gravity.name());
        report.race(
            row,
            Race::new(work, ours, "Solving as many random boards", theirs),
        );
    }
    Ok(())
}

pub(super) fn look(_: &Row, report: &mut Report) -> Result<()> {
    for (cols, rows, gravity) in [
        (18, 8, Gravity::None),
        (18, 8, Gravity::Down),
        (24, 12, Gravity::None),
    ] {
        for (name, is_any) in [("500 dealt", false), ("500 random", true)] {
            let boards = boards(&generator(cols, rows, gravity)?.with_any(is_any), 500)?;
            let mean = |measure: fn(&Board) -> f64| {
                number(boards.iter().map(measure).sum::<f64>() / boards.len() as f64)
            };
            report.look([
                format!("{cols}×{rows}, gravity {}", gravity.name()),
                name.into(),
                mean(percent_beside_their_kind) + "%",
                mean(distance_within_a_kind),
                mean(|board| Game::new(board.clone()).legal_pairs().len() as f64),
            ]);
        }
    }
    Ok(())
}

fn percent_beside_their_kind(board: &Board) -> f64 {
    let is_beside = |cell: Coord, dir| board.cell(cell.step(dir)) == board.cell(cell);
    let tiles = board.tiles();
    let beside = tiles.filter(|&(cell, _)| Dir::ALL.into_iter().any(|dir| is_beside(cell, dir)));
    100.0 * beside.count() as f64 / board.tile_count() as f64
}

/// The mean number of steps between two tiles of one kind.
fn distance_within_a_kind(board: &Board) -> f64 {
    let alike = board
        .tiles()
        .tuple_combinations()
        .filter(|(a, b)| a.1 == b.1);
    let steps = alike.map(|((a, _), (b, _))| a.row.abs_diff(b.row) + a.col.abs_diff(b.col));
    let steps = steps.collect_vec();
    f64::from(steps.iter().sum::<u32>()) / steps.len() as f64
}
