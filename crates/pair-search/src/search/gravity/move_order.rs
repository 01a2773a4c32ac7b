use alloc::vec::Vec;

use grid_core::SplitMix64;
use pair_links::{Connectivity, SearchState};

use super::policy::{Choice, DOUBLING, Learner, Weight, gumbel_noise};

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

/// On an easy board, another random order helps sooner than a better end to the same game.
const RESTARTS_BEFORE_LEARNING: usize = 12;
/// What a point of score is to the learner, measured on random 9×16 deals.
const POINT: Weight = DOUBLING / 32;
/// The learner counts no more cells than this, so that its weights cannot overflow.
const MOST_DEPTH: usize = 64;

/// Which moves a search under gravity tries first.
#[derive(Debug)]
pub(super) struct MoveOrder {
    random: SplitMix64,
    /// How often each link has been on offer.
    offers: Vec<u32>,
    /// Gives each link a bonus that lasts until the next restart.
    jitter: u32,
    depth_penalty: usize,
    /// Once there is one, its policy takes the place of the jitter.
    learner: Option<Learner>,
}

impl MoveOrder {
    pub(super) fn new(links: usize) -> Self {
        Self {
            random: SplitMix64::new(0),
            offers: alloc::vec![0; links],
            jitter: 0,
            depth_penalty: FIRST_DEPTH_PENALTY,
            learner: None,
        }
    }

    pub(super) fn is_learning(&self) -> bool {
        self.learner.is_some()
    }

    #[inline]
    pub(super) fn memory(&self) -> usize {
        size_of_val(&self.offers[..]) + self.learner.as_ref().map_or(0, Learner::memory)
    }

    /// The moves that are rated next are those of a position after `moves` moves.
    #[inline]
    pub(super) fn enter(&mut self, moves: usize) {
        if let Some(learner) = &mut self.learner {
            learner.enter(moves);
        }
    }

    /// The position that was entered last has no move to try. Returns the choices that it copied.
    #[inline]
    pub(super) fn note_dead_end<T: Connectivity>(&mut self, state: &SearchState<T>) -> usize {
        (self.learner.as_mut()).map_or(0, |learner| learner.note_dead_end(state.played()))
    }

    /// Any fixed order is fatal on some board, so each restart has its own. Returns the weights that
    /// the learner looked at.
    pub(super) fn vary(&mut self, restarts: usize) -> usize {
        if let Some(learner) = &mut self.learner {
            return learner.learn();
        }
        self.jitter = self.random.next_u64() as u32;
        self.depth_penalty = self.random.below(DEPTH_PENALTY_LIMIT);
        self.learner =
            (restarts >= RESTARTS_BEFORE_LEARNING).then(|| Learner::new(self.offers.len()));
        0
    }

    /// Higher is better.
    #[inline]
    pub(super) fn rate<T: Connectivity>(&mut self, state: &SearchState<T>, link: usize) -> u32 {
        let [a, b] = state.links().spots_of(link);
        let offers = &mut self.offers[link];
        *offers = offers.saturating_add(1);
        let score = LAST_PAIR_BONUS * u32::from(state.is_last_of_its_class(link))
            + RARITY_BONUS * offers.leading_zeros();
        let depth = state.pull.depth(a) + state.pull.depth(b);
        if let Some(learner) = &mut self.learner {
            let penalty = FIRST_DEPTH_PENALTY * depth.min(MOST_DEPTH);
            let weight = learner.offer(Choice {
                link: link as u32,
                bias: POINT * (score as Weight - penalty as Weight),
            });
            return (weight + gumbel_noise(&mut self.random)).abs_diff(Weight::MIN);
        }
        let noise = (self.jitter.wrapping_mul(link as u32 + 1) >> (u32::BITS - NOISE_BITS))
            + self.random.below(1 << NOISE_BITS) as u32;
        BASE_SCORE + score + noise - (self.depth_penalty * depth) as u32
    }
}
