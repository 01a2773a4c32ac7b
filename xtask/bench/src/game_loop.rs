//! What a game asks for between two frames, on 18×8 boards.

use std::time::Duration;

use anyhow::Result;
use grid_core::{Budget, SplitMix64};
use itertools::Itertools;
use sacheon::{Board, Game, Solver};
use xtask::record::{Record, parse_lines};

use super::baselines::tile_table::Table;
use super::measure::{agree, cost_of, cpu_time};
use super::report::{Race, Report, aim, bytes, time};
use super::rows::{Row, fixture_text};

pub(super) const FRAME: Duration = Duration::from_millis(16);

/// The first `count` 18×8 boards of a file.
fn boards(file: &str, count: usize) -> Result<Vec<Board>> {
    let boards: Vec<Board> = parse_lines(&fixture_text(file)?)?;
    let boards = boards
        .into_iter()
        .filter(|board| board.size().area() == 18 * 8);
    Ok(boards.take(count).collect())
}

/// Each game's positions, as a player who takes any legal pair meets them.
fn random_games(boards: Vec<Board>) -> Result<Vec<Vec<Board>>> {
    let mut random = SplitMix64::new(144);
    let play = |board| {
        let mut game = Game::new(board);
        let mut positions = Vec::new();
        while !game.is_won() {
            positions.push(game.board().clone());
            let pairs = game.legal_pairs();
            let Some(&pair) = pairs.get(random.below(pairs.len())) else {
                break;
            };
            game.play(pair.from, pair.to)?;
        }
        Ok(positions)
    };
    boards.into_iter().map(play).collect()
}

pub(super) fn legal_pairs(row: &Row, report: &mut Report) -> Result<()> {
    let positions = random_games(boards("tiles/standard", 20)?)?.concat();
    let table = |board| {
        Table::new(&serde_json::from_value::<Record>(serde_json::to_value(
            board,
        )?)?)
    };
    let tables: Vec<Table> = positions.iter().map(table).try_collect()?;
    let mut games = positions.into_iter().map(Game::new).collect_vec();

    // This first round also warms each game's buffers.
    let mut pairs = Vec::new();
    let mut their_count = |table: &Table| {
        table.legal_pairs(&mut pairs);
        pairs.len()
    };
    let our_count = |game: &mut Game| game.legal_pairs().len();
    let our_counts = games.iter_mut().map(our_count).collect_vec();
    agree(
        &our_counts,
        &tables.iter().map(&mut their_count).collect_vec(),
    )?;

    let (_, ours) = cost_of(|| Ok(games.iter_mut().map(our_count).sum::<usize>()))?;
    let (_, theirs) = cost_of(|| Ok(tables.iter().map(&mut their_count).sum::<usize>()))?;
    let work = format!("Legal pairs of {} positions, 18×8", games.len());
    report.race(row, Race::new(work, ours, "Rays, cell by cell", theirs));
    let each = time(ours.time / games.len() as u32);
    report.figure(row, "Listing the legal pairs once", each, String::new());
    let target = aim("none", ours.peak_bytes == 0);
    report.figure(
        row,
        "Memory allocated once warm",
        bytes(ours.peak_bytes),
        target,
    );
    Ok(())
}

pub(super) fn hints(row: &Row, report: &mut Report) -> Result<()> {
    for (file, rules) in [
        ("tiles/standard", "no gravity"),
        ("tiles/gravity", "gravity"),
    ] {
        let (mut solver, mut times, mut openings) = (Solver::new(), Vec::new(), Vec::new());
        for positions in random_games(boards(file, usize::MAX)?)? {
            let opening = times.len();
            for board in &positions {
                let (hint, took) = cpu_time(|| solver.hint(board, &mut Budget::new()));
                times.push(took);
                if hint.decided()?.is_none() {
                    break;
                }
            }
            openings.extend(times.get(opening).copied());
        }
        for (mut times, when) in [(times, "before each move"), (openings, "on a full board")] {
            times.sort();
            let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
            let what = format!(
                "{} hints {when}, 18×8, {rules}: median, 99th percentile, worst",
                times.len()
            );
            let value = [50, 99, 100].map(percentile).map(time).join(", ");
            report.figure(
                row,
                &what,
                value,
                aim("99% within 16 ms", percentile(99) <= FRAME),
            );
        }
    }
    Ok(())
}
