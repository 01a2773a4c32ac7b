//! How many boards of classic Onet are decided in time, under each gravity.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use grid_core::{Budget, Size, SplitMix64};
use itertools::Itertools;
use sacheon::Gravity::{self, *};
use sacheon::{Advice, Board, Game, Generator, Hinter, Outlook, Rules};

use super::game_loop::FRAME;
use super::report::{Report, number};
use super::rows::Row;

const SEED: u64 = 916;
const DEALS: u64 = 50;
const GAMES: u64 = 300;
const MOST_MOVES_PLAYED: usize = 40;
const MODES: [&[Gravity]; 7] = [
    &[Down],
    &[Left],
    &[ToMiddleRow],
    &[ToMiddleCol],
    &[FromMiddleCol],
    &[LeftRight],
    &[ToMiddleCol, ToMiddleRow],
];

pub(super) fn decided(row: &Row, report: &mut Report) -> Result<()> {
    for mode in MODES {
        let rules = Rules::shisen_sho().with_gravity(mode.iter().copied());
        let levels = Generator::new(Size::new(9, 16)?).with_rules(rules);
        let deals = levels.clone().with_any(true);
        let name = mode.iter().map(|gravity| gravity.name()).join(",");

        let deal = |index| Ok(deals.level(SEED, index, &mut Budget::new())?.into_board());
        let found = tally((0..DEALS).map(deal), Duration::from_secs(1))?;
        let what = format!("{DEALS} deals, 9×16, `{name}`: cleared and proven lost in 1 s");
        let value = format!("{}, {}", found.cleared, found.lost);
        report.figure(row, &what, value, String::new());

        let mut random = SplitMix64::new(SEED);
        let mid_game = |index| {
            let level = levels.level(SEED, index, &mut Budget::new())?.into_board();
            played_at_random(level, &mut random)
        };
        let found = tally((0..GAMES).map(mid_game), FRAME)?;
        let what = format!(
            "{GAMES} mid-game positions, `{name}`: undecided in 16 ms, mean line of their `fallback`"
        );
        let value = match found.undecided {
            0 => "0".into(),
            count => format!(
                "{count}, {} of {} moves",
                number(found.line_moves as f64 / count as f64),
                number(found.moves_left as f64 / count as f64)
            ),
        };
        report.figure(row, &what, value, String::new());
    }
    Ok(())
}

fn played_at_random(board: Board, random: &mut SplitMix64) -> Result<Board> {
    let mut game = Game::new(board);
    for _ in 0..=random.below(MOST_MOVES_PLAYED) {
        let pairs = game.legal_pairs();
        if let Some(&pair) = pairs.get(random.below(pairs.len())) {
            game.play(pair.from, pair.to)?;
        }
    }
    Ok(game.board().clone())
}

#[derive(Default)]
struct Tally {
    cleared: usize,
    lost: usize,
    undecided: usize,
    /// Of the undecided boards together: the moves in their lines, and those that would clear them.
    line_moves: usize,
    moves_left: usize,
}

fn tally(boards: impl Iterator<Item = Result<Board>>, limit: Duration) -> Result<Tally> {
    let mut tally = Tally::default();
    for board in boards {
        let board = board?;
        let moves_left = board.tile_count() / 2;
        let advice = replayed_advice(board, limit)?;
        match advice.outlook() {
            Outlook::Winnable => tally.cleared += 1,
            Outlook::Lost => tally.lost += 1,
            Outlook::Unproven(_) => {
                tally.undecided += 1;
                tally.line_moves += advice.line().len();
                tally.moves_left += moves_left;
            }
        }
    }
    Ok(tally)
}

fn replayed_advice(board: Board, limit: Duration) -> Result<Advice> {
    let start = ProcessTime::now();
    let mut budget = Budget::new().on_progress(|_| match start.elapsed() < limit {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    });
    let advice = Hinter::new().hint(&board, &mut budget);
    let mut game = Game::new(board);
    for pair in advice.line() {
        game.play(pair.from, pair.to)?;
    }
    ensure!(
        game.is_won() || advice.outlook() != Outlook::Winnable,
        "a winning line does not win"
    );
    Ok(advice)
}
