//! Deciding the Shisen-Sho fixtures.

use anyhow::{Result, ensure};
use grid_core::{Budget, Size};
use itertools::Itertools;
use sacheon::{Game, Generator, Gravity, Rules, Solver};
use xtask::record::{Puzzle, Record};

use super::baselines::tile_dfs;
use super::baselines::tile_table::Table;
use super::measure::{agree, cost_of, cost_of_each};
use super::process;
use super::report::{Race, Report, aim, bytes, time};
use super::rows::{Row, fixture_text};

/// The baseline gives up on a board after this many positions.
const MOST_POSITIONS: usize = 20_000;

pub(super) fn race(row: &Row, report: &mut Report) -> Result<()> {
    let boards = row.parsed::<sacheon::Board>()?;
    let records = row.parsed::<Record>()?;
    let (our_verdicts, ours) = cost_of(|| {
        let mut solver = Solver::new();
        let solve = |board| Ok(solver.solve(board, &mut Budget::new()).decided()?.is_some());
        boards.iter().map(solve).collect::<Result<Vec<_>>>()
    })?;
    let expected = records.iter().filter_map(|record| record.solvable);
    agree(&our_verdicts, &expected.collect_vec())?;

    let tables: Vec<_> = records.iter().map(Table::new).try_collect()?;
    let search = |table: &Table| Ok(tile_dfs::is_solvable(table, MOST_POSITIONS));
    let (their_verdicts, theirs) = cost_of_each(&tables, search)?;
    let filled_in = their_verdicts.iter().zip(&our_verdicts);
    let filled_in = filled_in.map(|(theirs, &ours)| theirs.unwrap_or(ours));
    agree(&our_verdicts, &filled_in.collect_vec())?;

    let undecided = their_verdicts
        .iter()
        .filter(|verdict| verdict.is_none())
        .count();
    let baseline = format!("Memoised search, {undecided} undecided");
    let race = Race::new(format!("{} boards", boards.len()), ours, baseline, theirs);
    report.race(row, race.capped(undecided > 0));
    Ok(())
}

/// Shuffles that each need one of the greedy strategies.
pub(super) fn greedy(row: &Row, report: &mut Report) -> Result<()> {
    for (strategy, side, copies, turns, gravity, is_solvable) in [
        ("Sweeps", 100, 400, 2, Gravity::None, true),
        ("Stuck tiles", 264, 32, 2, Gravity::None, false),
        ("Random sweeps", 100, 400, 2, Gravity::Down, true),
        ("Peeling", 1024, 32768, 2, Gravity::None, true),
        ("Links in order", 64, 32, 4, Gravity::Down, true),
    ] {
        let rules = Rules::shisen_sho()
            .with_turns(turns)
            .with_gravity([gravity]);
        let generator = Generator::new(Size::new(side, side)?).with_rules(rules);
        let generator = generator.with_copies(copies).with_any(true);
        let board = generator.level(5, 0, &mut Budget::new())?.into_board();
        let (solutions, cost) = cost_of_each(&[&board], |board| {
            Ok(Solver::new().solve(board, &mut Budget::new()).decided()?)
        })?;
        let mut game = Game::new(board);
        for step in solutions.iter().flatten().flat_map(|it| it.moves()) {
            game.play(step.from(), step.to())?;
        }
        ensure!(game.is_won() == is_solvable, "{strategy}: a wrong verdict");
        let what =
            format!("{strategy}: {side}×{side}, {copies} copies, {turns} turns, gravity {gravity}");
        report.figure(row, &what, time(cost.time), String::new());
    }
    Ok(())
}

pub(super) fn memory(row: &Row, report: &mut Report) -> Result<()> {
    let files = ["standard", "tricky", "unsolvable", "large", "large-hard"];
    let texts = files.map(|name| fixture_text(&format!("tiles/{name}")));
    let records: String = texts.into_iter().try_collect()?;
    let (_, cost) = process::cost_of(&process::batch(Puzzle::Tiles)?, &records)?;
    let what = format!(
        "`sacheon batch` on {} boards without gravity",
        records.lines().count()
    );
    let target = aim("under 64 MB", cost.peak_bytes < 64_000_000);
    report.figure(row, &what, bytes(cost.peak_bytes), target);
    Ok(())
}
