//! Deciding the Shisen-Sho fixtures.

use anyhow::Result;
use grid_core::Budget;
use itertools::Itertools;

use super::baselines::tile_dfs;
use super::baselines::tile_table::Table;
use super::measure::{agree, cost_of, cost_of_each};
use super::process;
use super::report::{Race, Report, aim, bytes};
use super::rows::{Row, fixture_text};
use crate::record::{Puzzle, Record};

/// The baseline gives up on a board after this many positions.
const MOST_POSITIONS: usize = 20_000;

pub(super) fn race(row: &Row, report: &mut Report) -> Result<()> {
    let (boards, records) = (row.parsed::<sacheon::Board>()?, row.parsed::<Record>()?);
    let (our_verdicts, ours) = cost_of(|| {
        let mut solver = sacheon::Solver::new();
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
