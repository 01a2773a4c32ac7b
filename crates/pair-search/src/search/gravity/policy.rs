//! Learns which links to play, by nested rollout policy adaptation (Rosin, 2011).
//!
//! A *policy* has a weight for each link, and a legal link is played with odds that are exponential in
//! its weight. After each game, the inner level shifts its policy towards the best game that it has
//! seen. When its games stop getting better, it hands that game to the outer level, which does the
//! same and gives its own policy back as a new start.

use alloc::vec::Vec;

use grid_core::SplitMix64;

/// A logarithm of odds, in the fixed point of an `f32`'s exponent. With no `exp` or `ln` to differ,
/// every platform plays the same games.
pub(super) type Weight = i32;

/// The weight that doubles the odds.
pub(super) const DOUBLING: Weight = 1 << 23;
/// A policy's weights stay within this, so their odds are finite.
const MOST_WEIGHT: Weight = 40 * DOUBLING;
/// What a move of the best game gains in one adaptation.
const LEARNING_RATE: Weight = DOUBLING / 5 * 4;
/// A level ends after this many games that are no better than its best.
const INNER_PATIENCE: usize = 16;
const OUTER_PATIENCE: usize = 12;
/// A game scores this for each move, and 1 for each choice that it had: an open board leads further.
const MOVE_SCORE: usize = 5;

/// Two to the power of `weight`, along straight lines between the whole powers.
#[inline]
fn odds_of(weight: Weight) -> f32 {
    f32::from_bits(1f32.to_bits().wrapping_add_signed(weight))
}

/// The inverse of [`odds_of`].
#[inline]
fn weight_of(odds: f32) -> Weight {
    odds.to_bits().wrapping_sub(1f32.to_bits()) as Weight
}

/// With this added to each of some weights, each is the greatest about as often as its odds say.
#[inline]
pub(super) fn gumbel_noise(random: &mut SplitMix64) -> Weight {
    const BITS: u32 = f32::MANTISSA_DIGITS;
    let uniform = (random.next_u64() >> (u64::BITS - BITS)) as i32 | 1;
    let exponential = BITS as Weight * DOUBLING - weight_of(uniform as f32);
    -weight_of(exponential as f32)
}

/// A link that could be played, and what its position added to its weight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) link: u32,
    pub(super) bias: Weight,
}

/// A game that came to a dead end. A score of 0 stands for no game.
#[derive(Debug, Default)]
struct Rollout {
    score: usize,
    choices: Vec<Choice>,
    /// Each link that was played, and where the choices beside it end.
    moves: Vec<(usize, usize)>,
}

impl Rollout {
    fn memory(&self) -> usize {
        size_of_val(&self.choices[..]) + size_of_val(&self.moves[..])
    }
}

#[derive(Debug)]
struct Level {
    policy: Vec<Weight>,
    best: Rollout,
    games_since_better: usize,
}

/// Follows a depth-first search, and takes the best game of each restart as its rollout.
#[derive(Debug)]
pub(super) struct Learner {
    /// What was offered in each position on the way here, and where each position's choices start.
    choices: Vec<Choice>,
    starts: Vec<usize>,
    rollout: Rollout,
    inner: Level,
    outer: Level,
    /// The policy before the adaptation that is under way.
    before: Vec<Weight>,
}

impl Learner {
    pub(super) fn new(links: usize) -> Self {
        Self {
            choices: Vec::new(),
            starts: Vec::new(),
            rollout: Rollout::default(),
            inner: Level::new(links),
            outer: Level::new(links),
            before: alloc::vec![0; links],
        }
    }

    #[inline]
    pub(super) fn memory(&self) -> usize {
        let path = size_of_val(&self.choices[..]) + size_of_val(&self.starts[..]);
        let games = self.rollout.memory() + self.inner.best.memory() + self.outer.best.memory();
        path + games + 3 * size_of_val(&self.before[..])
    }

    /// The choices that are offered next are those of a position after `moves` moves.
    #[inline]
    pub(super) fn enter(&mut self, moves: usize) {
        if let Some(&start) = self.starts.get(moves) {
            self.choices.truncate(start);
            self.starts.truncate(moves);
        }
        self.starts.push(self.choices.len());
    }

    /// Notes a choice, and returns its weight.
    #[inline]
    pub(super) fn offer(&mut self, choice: Choice) -> Weight {
        self.choices.push(choice);
        self.inner.policy[choice.link as usize] + choice.bias
    }

    /// Keeps the game if it is the best since the restart. Returns the choices that it copied.
    #[inline]
    pub(super) fn note_dead_end(&mut self, played: impl Iterator<Item = usize>) -> usize {
        let score = MOVE_SCORE * self.starts.len() + self.choices.len();
        if score <= self.rollout.score {
            return 0;
        }
        self.rollout.score = score;
        self.rollout.choices.clone_from(&self.choices);
        self.rollout.moves.clear();
        let ends = self.starts.iter().skip(1).copied();
        self.rollout.moves.extend(played.zip(ends));
        self.choices.len()
    }

    /// Adapts the policy at the end of a restart, and returns the weights that it looked at.
    pub(super) fn learn(&mut self) -> usize {
        let Self { inner, outer, .. } = self;
        if inner.take(&mut self.rollout) < INNER_PATIENCE {
            return inner.adapt(&mut self.before);
        }
        let mut looked_at = outer.policy.len();
        if outer.take(&mut inner.best) < OUTER_PATIENCE {
            looked_at += outer.adapt(&mut self.before);
        } else {
            *outer = Level::new(outer.policy.len());
        }
        inner.policy.clone_from(&outer.policy);
        looked_at
    }
}

impl Level {
    fn new(links: usize) -> Self {
        Self {
            policy: alloc::vec![0; links],
            best: Rollout::default(),
            games_since_better: 0,
        }
    }

    /// Keeps `game` unless it is worse than the best, and returns the games since one was better.
    fn take(&mut self, game: &mut Rollout) -> usize {
        self.games_since_better += 1;
        if game.score > self.best.score {
            self.games_since_better = 0;
        }
        // A game that is only as good still moves the search on.
        if game.score >= self.best.score {
            core::mem::swap(&mut self.best, game);
        }
        game.score = 0;
        self.games_since_better
    }

    /// Gives each move of the best game weight, which its choices pay for by their odds.
    fn adapt(&mut self, before: &mut [Weight]) -> usize {
        before.copy_from_slice(&self.policy);
        let odds = |choice: &Choice| odds_of(before[choice.link as usize] + choice.bias);
        let mut add = |link: usize, change: Weight| {
            self.policy[link] = (self.policy[link] + change).clamp(-MOST_WEIGHT, MOST_WEIGHT);
        };
        let mut start = 0;
        for &(played, end) in &self.best.moves {
            let choices = &self.best.choices[start..end];
            let rate = LEARNING_RATE as f32 / choices.iter().map(odds).sum::<f32>();
            for choice in choices {
                add(choice.link as usize, -(rate * odds(choice)) as Weight);
            }
            add(played, LEARNING_RATE);
            start = end;
        }
        before.len() + start
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_picks_each_weight_about_as_often_as_its_odds_say() {
        let random = &mut SplitMix64::new(1);
        let mut picks = [0usize; 3];
        for _ in 0..70_000 {
            let noisy = [0, 1, 2].map(|doublings| doublings * DOUBLING + gumbel_noise(random));
            picks[(0..3).max_by_key(|&index| noisy[index]).unwrap()] += 1;
        }
        for (picks, expected) in picks.into_iter().zip([10_000, 20_000, 40_000]) {
            assert!(picks.abs_diff(expected) < expected / 8, "{picks}");
        }
    }

    #[test]
    fn a_move_of_the_best_game_gains_what_its_rivals_lose() {
        let mut learner = Learner::new(5);
        learner.enter(0);
        for link in 0..4 {
            learner.offer(Choice { link, bias: 0 });
        }
        learner.enter(1);
        learner.note_dead_end([2].into_iter());
        learner.learn();
        let share = LEARNING_RATE / 4;
        let expected = [-share, -share, LEARNING_RATE - share, -share, 0];
        assert_eq!(learner.inner.policy, expected);
    }
}
