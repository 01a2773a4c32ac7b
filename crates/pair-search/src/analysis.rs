//! First moves that lose, and how random play fares.

use alloc::vec::Vec;
use core::fmt;

use grid_core::{Budget, Coord, GaveUp};
use pair_links::LegalPairs;
use pair_model::{Pair, Position};

use crate::random_play::{RANDOM_GAMES, RandomPlay, share};
use crate::search::choose::Engines;
use crate::search::first::index_if_playable_first;

/// How hard a position is, from [`Solver::analyze`](crate::Solver::analyze).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    is_solvable: bool,
    first_moves: Vec<Pair>,
    losing_moves: Vec<Pair>,
    stuck_tiles: Vec<Coord>,
    /// No game is played on a board that cannot be cleared.
    random_play: Option<RandomPlay>,
}

impl Analysis {
    /// Whether the board can be cleared.
    pub fn is_solvable(&self) -> bool {
        self.is_solvable
    }

    /// Every pair that can go now, by kind and then in reading order.
    pub fn first_moves(&self) -> &[Pair] {
        &self.first_moves
    }

    /// The first moves after which the board cannot be cleared.
    pub fn losing_moves(&self) -> &[Pair] {
        &self.losing_moves
    }

    /// What [`Solver::stuck_tiles`](crate::Solver::stuck_tiles) finds.
    pub fn stuck_tiles(&self) -> &[Coord] {
        &self.stuck_tiles
    }

    /// How many random games were played. Each takes any legal pair with equal chance at every
    /// step. Their seeds are fixed, so a board always gets the same result.
    pub fn random_games(&self) -> u32 {
        RANDOM_GAMES
    }

    /// How many of the random games cleared the board.
    pub fn random_wins(&self) -> u32 {
        self.random_play.map_or(0, RandomPlay::wins)
    }

    /// The share of random games that cleared the board, from 0 to 1.
    pub fn clear_share(&self) -> f64 {
        share(self.random_wins())
    }

    /// The mean share of the tiles that a random game cleared, if the board can be cleared.
    pub fn mean_cleared(&self) -> Option<f64> {
        self.random_play.map(RandomPlay::mean_cleared)
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "solvable: {}",
            if self.is_solvable { "yes" } else { "no" }
        )?;
        let losing = self.losing_moves.len();
        let all = self.first_moves.len();
        writeln!(f, "first moves that lose: {losing} of {all}")?;
        let wins = self.random_wins();
        let percent = 100.0 * self.clear_share();
        write!(
            f,
            "random games that clear the board: {wins} of {RANDOM_GAMES} ({percent:.1}%)"
        )?;
        if let Some(share) = self.mean_cleared() {
            write!(
                f,
                "\ntiles that a random game clears, on average: {:.1}%",
                100.0 * share
            )?;
        }
        match self.stuck_tiles.len() {
            0 => Ok(()),
            count => write!(f, "\ntiles that can never leave: {count}"),
        }
    }
}

pub(crate) fn analyze(
    engines: &mut Engines,
    position: &Position,
    budget: &mut Budget,
) -> Result<Analysis, GaveUp> {
    let first_moves = LegalPairs::default()
        .list(position, &mut engines.router, budget)?
        .to_vec();
    let mut analysis = Analysis {
        is_solvable: true,
        first_moves,
        losing_moves: Vec::new(),
        stuck_tiles: Vec::new(),
        random_play: Some(RandomPlay::always_won(position)),
    };
    let Some(order) = engines.order(position, budget)? else {
        return Ok(Analysis {
            is_solvable: false,
            losing_moves: analysis.first_moves.clone(),
            stuck_tiles: engines.stuck_tiles(position, budget)?,
            random_play: None,
            ..analysis
        });
    };
    if engines.is_forced(position) {
        return Ok(analysis);
    }
    for &pair in &analysis.first_moves {
        if index_if_playable_first(position, &order, pair).is_none()
            && engines.order_after(position, pair, budget)?.is_none()
        {
            analysis.losing_moves.push(pair);
        }
    }
    analysis.random_play = Some(RandomPlay::of(position, budget)?);
    Ok(analysis)
}
