//! Hill climbing: change one thing, and keep the change unless the level got worse.

use grid_core::{Budget, GaveUp, SplitMix64};

use super::candidate::{CELLS_PER_WORK, Candidate};
use super::fitness::{self, Evaluator};
use super::{Generator, Level};

/// Changes spent looking for a level that needs a second robot, once one that does not is found.
const HELPER_TRIES: usize = 300;
/// For the board, and the tables of the goal scan.
const BYTES_A_CELL: usize = 10;
/// For each move asked for, the changes without a new best after which the search starts afresh.
/// Where changes can do little, the start decides much.
const STALL_PER_MOVE: usize = 100;
const RIGID_STALL_PER_MOVE: usize = 8;
/// One in this many slightly worse candidates is kept, to get out of local optima.
const WORSE_ODDS: usize = 128;

impl Generator {
    pub(super) fn climb(
        &self,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Level, GaveUp> {
        budget.allow_memory(BYTES_A_CELL * self.size.area())?;
        let mut evaluator = Evaluator::new(self);
        let mut solo_level = None;
        let mut helper_tries = HELPER_TRIES;
        loop {
            let mut candidate = Candidate::new(self, random, budget)?;
            let mut fitness = evaluator.evaluate(&mut candidate.puzzle, random, budget)?;
            let mut best = fitness.score;
            let mut stalled = 0;
            let mut is_new = true;
            while stalled < self.restart_after() {
                if is_new && fitness.is_accepted {
                    let level = evaluator.level(&candidate.puzzle, budget)?;
                    if !level.lacks_helper() {
                        return Ok(level);
                    }
                    solo_level.get_or_insert(level);
                }
                helper_tries -= usize::from(solo_level.is_some());
                if let Some(level) = solo_level.take_if(|_| helper_tries == 0) {
                    return Ok(level);
                }

                let change = candidate.change(&fitness, random);
                if self.most_gems() > 0 {
                    budget.spend(self.size.area() as u64 / CELLS_PER_WORK + self.moves as u64)?;
                }
                let changed = evaluator.evaluate(&mut candidate.puzzle, random, budget)?;
                is_new = is_kept(fitness.score, changed.score, random);
                if is_new {
                    fitness = changed;
                } else {
                    candidate.undo(change);
                }
                stalled = if fitness.score > best { 0 } else { stalled + 1 };
                best = best.max(fitness.score);
            }
        }
    }

    fn restart_after(&self) -> usize {
        let is_rigid = self.is_classic || self.is_unique && self.robots() > 2;
        self.moves.saturating_mul(if is_rigid {
            RIGID_STALL_PER_MOVE
        } else {
            STALL_PER_MOVE
        })
    }
}

fn is_kept(score: i64, changed: i64, random: &mut SplitMix64) -> bool {
    changed >= score || score - changed <= fitness::MOVE_SCORE && random.below(WORSE_ODDS) == 0
}
