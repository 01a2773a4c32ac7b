use alloc::vec::Vec;

use grid_core::SplitMix64;
use pair_links::{Connectivity, SearchState};

// The weights of a move's score, measured on random 18×8 deals.
/// A class's last pair takes no choice away.
const LAST_PAIR_BONUS: u32 = 150;
/// For each halving of the times that a pair was legal: a rare chance may not come again.
const RARITY_BONUS: u32 = 20;
/// For each cell above the two tiles, since what lies there is disturbed. It is drawn again, below
/// the limit, at each restart.
const FIRST_DEPTH_PENALTY: usize = 10;
const DEPTH_PENALTY_LIMIT: usize = 16;
/// The size of the jitter, and of the noise that is drawn afresh each time.
const NOISE_BITS: u32 = 7;
/// Keeps a score above 0.
const BASE_SCORE: u32 = 1 << 20;

/// Which moves a search under gravity tries first.
#[derive(Debug)]
pub(super) struct MoveOrder {
    random: SplitMix64,
    /// How often each link has been on offer.
    offers: Vec<u32>,
    /// Gives each link a bonus that lasts until the next restart.
    jitter: u32,
    depth_penalty: usize,
}

impl MoveOrder {
    pub(super) fn new(links: usize) -> Self {
        Self {
            random: SplitMix64::new(0),
            offers: alloc::vec![0; links],
            jitter: 0,
            depth_penalty: FIRST_DEPTH_PENALTY,
        }
    }

    /// Any fixed order is fatal on some board, so each restart has its own.
    pub(super) fn vary(&mut self) {
        self.jitter = self.random.next_u64() as u32;
        self.depth_penalty = self.random.below(DEPTH_PENALTY_LIMIT);
    }

    /// Higher is better.
    #[inline]
    pub(super) fn rate<T: Connectivity>(&mut self, state: &SearchState<T>, link: usize) -> u32 {
        let [a, b] = state.links().spots_of(link);
        let offers = &mut self.offers[link];
        *offers = offers.saturating_add(1);
        let score = LAST_PAIR_BONUS * u32::from(state.is_last_of_its_class(link))
            + RARITY_BONUS * offers.leading_zeros()
            + (self.jitter.wrapping_mul(link as u32 + 1) >> (u32::BITS - NOISE_BITS))
            + self.random.below(1 << NOISE_BITS) as u32;
        let depth = state.pull.depth(a) + state.pull.depth(b);
        BASE_SCORE + score - (self.depth_penalty * depth) as u32
    }
}
