//! Games that take any legal pair with equal chance at every step.

use core::ops::RangeInclusive;

use grid_core::{Budget, GaveUp, SplitMix64};
use pair_links::{LinkSet, with_state};
use pair_model::{Position, Tiles, allow};

/// How many random games are played. Difficulty rests on them, so this must never change.
pub(crate) const RANDOM_GAMES: u32 = 200;

/// How random games fare on a board, from [`Solver::random_play`](crate::Solver::random_play). Their
/// seeds are fixed, so a board always gets the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RandomPlay {
    games: u32,
    wins: u32,
    /// In all the games together.
    pub(crate) moves: u64,
    pub(crate) tiles: usize,
}

impl RandomPlay {
    /// On a board where no move is wrong.
    pub(crate) fn always_won(position: &Position) -> Self {
        let tiles = position.tile_count();
        Self {
            games: RANDOM_GAMES,
            wins: RANDOM_GAMES,
            moves: u64::from(RANDOM_GAMES) * tiles as u64 / 2,
            tiles,
        }
    }

    /// Plays every game.
    pub(crate) fn of(position: &Position, budget: &mut Budget) -> Result<Self, GaveUp> {
        Self::until_missed(position, &(0..=RANDOM_GAMES), budget)
    }

    /// Stops once the wins are sure to miss `wanted`.
    pub(crate) fn until_missed(
        position: &Position,
        wanted: &RangeInclusive<u32>,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut tiles = Tiles::default();
        let mut legal = LinkSet::default();
        let mut play = Self {
            games: 0,
            wins: 0,
            moves: 0,
            tiles: position.tile_count(),
        };
        tiles.load(position);
        with_state!(position, &tiles, budget, |state| {
            while play.games < RANDOM_GAMES && play.may_reach(wanted) {
                let mut random = SplitMix64::stream(0, play.games.into());
                loop {
                    state.list_legal(&mut legal, budget)?;
                    match legal.iter().nth(random.below(legal.len())) {
                        Some(link) => budget.spend(state.play(link))?,
                        None => break,
                    }
                    play.moves += 1;
                    allow(budget, state.memory())?;
                }
                play.games += 1;
                play.wins += u32::from(state.tiles_left() == 0);
                state.rewind(0);
            }
        });
        Ok(play)
    }

    fn may_reach(self, wanted: &RangeInclusive<u32>) -> bool {
        self.wins <= *wanted.end() && self.wins + (RANDOM_GAMES - self.games) >= *wanted.start()
    }

    /// The games won. If it stopped early, this is an estimate that misses on the same side.
    pub(crate) fn wins(self) -> u32 {
        self.wins * RANDOM_GAMES / self.games.max(1)
    }

    /// The share of the games that cleared the board, from 0 to 1.
    pub fn clear_share(self) -> f64 {
        share(self.wins())
    }

    /// The mean share of the tiles that a game cleared, from 0 to 1. It tells apart large boards, which
    /// no random game clears.
    pub fn mean_cleared(self) -> f64 {
        match self.tiles {
            0 => 1.0,
            tiles => 2.0 * self.moves as f64 / (f64::from(self.games) * tiles as f64),
        }
    }
}

pub(crate) fn share(wins: u32) -> f64 {
    f64::from(wins) / f64::from(RANDOM_GAMES)
}
