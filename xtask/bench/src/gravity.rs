//! How many boards of classic Onet are decided in time, under each gravity.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use grid_core::{Budget, Size, SplitMix64};
use itertools::Itertools;
use sacheon::Gravity::{self, *};
use sacheon::{Board, Game, Generator, Hinter, Outlook, Rules};

use super::game_loop::FRAME;
use super::report::Report;
use super::rows::Row;

const SEED: u64 = 916;
const DEALS: u64 = 30;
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
        let (mut random, mut counts) = (SplitMix64::new(SEED), [0; 2]);
        for index in 0..DEALS {
            let deal = deals.level(SEED, index, &mut Budget::new())?.into_board();
            counts[0] += u64::from(is_decided(deal, Duration::from_secs(1))?);
        }
        for index in 0..GAMES {
            let level = levels.level(SEED, index, &mut Budget::new())?.into_board();
            counts[1] += u64::from(is_decided(played_at_random(level, &mut random)?, FRAME)?);
        }
        let name = mode.iter().map(|gravity| gravity.name()).join(",");
        let what = format!("9×16, `{name}`: deals decided in 1 s, positions in mid-game in 16 ms");
        let [deals, games] = counts;
        report.figure(
            row,
            &what,
            format!("{deals} of {DEALS}, {games} of {GAMES}"),
            String::new(),
        );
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

fn is_decided(board: Board, limit: Duration) -> Result<bool> {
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
    Ok(!matches!(advice.outlook(), Outlook::Unproven(_)))
}
