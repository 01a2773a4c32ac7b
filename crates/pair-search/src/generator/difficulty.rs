//! Steers a deal towards a share of random games won, without losing its solution.
//!
//! The solution stays legal however the kinds are handed out to its moves. A wrong pairing does
//! little harm if the right partners would have been free at about the same time, so giving each
//! kind to moves close together in the solution makes a board easier, and far apart harder.

use core::ops::RangeInclusive;

use grid_core::{Budget, GaveUp, SplitMix64};
use itertools::Itertools;
use pair_model::Position;

use crate::generator::deal::Deal;
use crate::random_play::{RANDOM_GAMES, RandomPlay, share};

/// Swaps of two moves' kinds to try before dealing again. Levels depend on it.
const MOST_SWAPS: usize = 64;
/// A miss by more wins than this is far. On a 4×6 board, a thousand misses by 31 have been followed by a hit.
const FAR: u32 = 45;
/// The effort after which the closest deal is taken. A random move takes this much, and one more for each
/// tile of the board. Unlike a budget's work it is the same in every release, as the level must be.
const EFFORT: u64 = 240_000_000;
const EFFORT_A_MOVE: u64 = 32;
/// For making and loading a deal, in moves for each of its tiles.
const MOVES_A_TILE: u64 = 4;

/// A range for [`Analysis::clear_share`](crate::Analysis::clear_share): the share of random games
/// that clear a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Difficulty {
    fewest_wins: u32,
    most_wins: u32,
}

impl Difficulty {
    /// At least 60% of random games clear the board.
    pub const EASY: Self = Self::wins(120, 200);
    /// From 20% to under 60% do.
    pub const MEDIUM: Self = Self::wins(40, 119);
    /// Under 20% do.
    pub const HARD: Self = Self::wins(0, 39);

    /// A range of your own, within 0 to 1. Shares come in steps of 0.005; the result is `None` if
    /// the range holds none.
    pub fn from_share(range: RangeInclusive<f64>) -> Option<Self> {
        let within = (0..=RANDOM_GAMES).filter(|&wins| range.contains(&share(wins)));
        let (fewest, most) = within.minmax().into_option()?;
        Some(Self::wins(fewest, most))
    }

    /// The lowest and highest share in the range.
    pub fn share(self) -> RangeInclusive<f64> {
        share(self.fewest_wins)..=share(self.most_wins)
    }

    const fn wins(fewest_wins: u32, most_wins: u32) -> Self {
        Self {
            fewest_wins,
            most_wins,
        }
    }

    pub(crate) fn allows(self, wins: u32) -> bool {
        (self.fewest_wins..=self.most_wins).contains(&wins)
    }

    fn distance(self, wins: u32) -> u32 {
        self.fewest_wins.saturating_sub(wins) + wins.saturating_sub(self.most_wins)
    }
}

/// A difficulty that deals are tried for, and the wins that they have had.
pub(super) struct Aim<'a> {
    wanted: Difficulty,
    reached: Option<Difficulty>,
    on_miss: &'a mut dyn FnMut(Difficulty),
    /// If the closest deal will do.
    closest: Option<Closest>,
}

struct Closest {
    effort_left: u64,
    /// The wins by which it misses.
    distance: u32,
    /// Its board, until that is taken.
    position: Option<Position>,
}

impl Closest {
    fn charge(&mut self, play: RandomPlay) {
        let tiles = play.tiles as u64;
        let effort = (play.moves + MOVES_A_TILE * tiles) * (EFFORT_A_MOVE + tiles);
        self.effort_left = self.effort_left.saturating_sub(effort);
    }
}

impl<'a> Aim<'a> {
    pub(super) fn new(
        wanted: Difficulty,
        takes_closest: bool,
        on_miss: &'a mut dyn FnMut(Difficulty),
    ) -> Self {
        Self {
            wanted,
            reached: None,
            on_miss,
            closest: takes_closest.then_some(Closest {
                effort_left: EFFORT,
                distance: u32::MAX,
                position: None,
            }),
        }
    }

    /// The closest miss, if the closest will do and there has been a new one since the last call.
    pub(super) fn take_closer(&mut self) -> Option<Position> {
        self.closest.as_mut()?.position.take()
    }

    /// Whether it is time to take the closest.
    pub(super) fn is_spent(&self) -> bool {
        self.closest.as_ref().is_some_and(|it| it.effort_left == 0)
    }

    pub(super) fn is_met_by(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let wins = self.measure(position, budget)?;
        Ok(self.wanted.allows(wins))
    }

    /// Whether every deal has been far to one side of the wanted range.
    pub(super) fn is_far(&self) -> bool {
        self.reached.is_some_and(|reached| {
            reached.most_wins + FAR < self.wanted.fewest_wins
                || reached.fewest_wins > self.wanted.most_wins + FAR
        })
    }

    /// The random games that `position` wins, or an estimate if that is out of range.
    fn measure(&mut self, position: &Position, budget: &mut Budget) -> Result<u32, GaveUp> {
        let wanted = self.wanted.fewest_wins..=self.wanted.most_wins;
        let play = RandomPlay::until_missed(position, &wanted, budget)?;
        let wins = play.wins();
        if !wanted.contains(&wins) {
            let before = self.reached.unwrap_or(Difficulty::wins(wins, wins));
            let reached =
                Difficulty::wins(before.fewest_wins.min(wins), before.most_wins.max(wins));
            (self.on_miss)(*self.reached.insert(reached));
            self.note_miss(position, play, budget)?;
        }
        Ok(wins)
    }

    fn note_miss(
        &mut self,
        position: &Position,
        estimate: RandomPlay,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let Some(closest) = &mut self.closest else {
            return Ok(());
        };
        closest.charge(estimate);
        if self.wanted.distance(estimate.wins()) < closest.distance {
            // The lowest of many estimates is most often a lucky one.
            let play = RandomPlay::of(position, budget)?;
            closest.charge(play);
            let distance = self.wanted.distance(play.wins());
            if distance < closest.distance {
                closest.distance = distance;
                closest.position = Some(position.clone());
            }
        }
        Ok(())
    }

    /// Hands the kinds out again until the deal is in range. Returns false if it never is.
    pub(super) fn steer(
        &mut self,
        deal: &mut Deal,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let wanted = self.wanted;
        let mut wins = self.measure(&deal.position, budget)?;
        // The deal is disturbed as little as will do, so that it still looks shuffled.
        let mut spread = deal.origins.len();
        while wins < wanted.fewest_wins && spread > 0 && !self.is_spent() {
            spread = spread * 2 / 3;
            gather_kinds(deal, spread, random);
            wins = self.measure(&deal.position, budget)?;
        }
        for _ in 0..deal.origins.len().min(MOST_SWAPS) {
            if wanted.allows(wins) || self.is_spent() {
                break;
            }
            let moves = [(); 2].map(|()| random.below(deal.origins.len()));
            swap_kinds(deal, moves);
            let changed = self.measure(&deal.position, budget)?;
            if wanted.distance(changed) <= wanted.distance(wins) {
                wins = changed;
            } else {
                swap_kinds(deal, moves);
            }
        }
        Ok(wanted.allows(wins))
    }
}

/// Gives each class to moves that are about `spread` steps apart, or less.
fn gather_kinds(deal: &mut Deal, spread: usize, random: &mut SplitMix64) {
    let position = &mut deal.position;
    let moves = deal.origins.iter().copied();
    let mut kinds = moves
        .clone()
        .map(|pair| pair.map(|spot| position.kind(spot)))
        .collect_vec();
    // Classes go in a random order, or low kinds would always be the first to leave.
    let salt = random.next_u64();
    kinds.sort_by_cached_key(|&[kind, _]| {
        SplitMix64::stream(salt, position.rules().class(kind).into()).next_u64()
    });
    let scattered = moves
        .enumerate()
        .map(|(step, pair)| (step + random.below(spread + 1), step, pair));
    for ((.., pair), kinds) in scattered.sorted_unstable().zip(kinds) {
        position.set_kind(pair[0], kinds[0]);
        position.set_kind(pair[1], kinds[1]);
    }
}

fn swap_kinds(deal: &mut Deal, [first, second]: [usize; 2]) {
    for (a, b) in deal.origins[first].into_iter().zip(deal.origins[second]) {
        let kind_a = deal.position.kind(a);
        let kind_b = deal.position.kind(b);
        deal.position.set_kind(a, kind_b);
        deal.position.set_kind(b, kind_a);
    }
}
