use alloc::vec::Vec;

use grid_core::{Budget, Dir, GaveUp, SplitMix64};
use slide_model::{Feature, Puzzle, move_goal};

use super::Generator;
use super::fitness::{Fitness, MOVE_SCORE};

/// One search from a lone robot's start that scores every cell as the goal.
///
/// The goal and the next change are drawn from the stops in the order visited, so a level's bytes
/// depend on that order.
#[derive(Default)]
pub(super) struct GoalScan {
    /// For each cell, 0 or else its distance plus 1. It is all 0 between searches.
    depths: Vec<u32>,
    /// For each cell that has a depth, whether several shortest routes lead there.
    is_ambiguous: Vec<bool>,
}

impl GoalScan {
    pub(super) const HANDLES: &[Feature] = &[Feature::AnyTarget, Feature::MaxMoves];

    /// Moves the goal to one of the farthest cells that would do, up to the moves asked for.
    pub(super) fn evaluate(
        &mut self,
        settings: &Generator,
        puzzle: &mut Puzzle,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Fitness, GaveUp> {
        let terrain = &puzzle.terrain;
        let size = settings.size;
        let start = puzzle.start.spot(0);
        if self.depths.is_empty() {
            self.depths = alloc::vec![0; size.area()];
            self.is_ambiguous = alloc::vec![false; size.area()];
        }
        let mut stops = Vec::with_capacity(64);
        stops.push(start);
        self.depths[start.index(size)] = 1;
        self.is_ambiguous[start.index(size)] = false;

        let mut layer = 0..1;
        let mut farthest = 0..0;
        let mut moves = 0;
        while moves < settings.moves {
            budget.spend(layer.len() as u64)?;
            let depth = moves as u32 + 2;
            for index in layer.clone() {
                let from = stops[index];
                let is_ambiguous = self.is_ambiguous[from.index(size)];
                for dir in Dir::ALL {
                    let to = terrain.run(from, dir, [].into_iter());
                    let cell = to.index(size);
                    if self.depths[cell] == 0 {
                        self.depths[cell] = depth;
                        self.is_ambiguous[cell] = is_ambiguous;
                        stops.push(to);
                    } else if self.depths[cell] == depth {
                        self.is_ambiguous[cell] = settings.is_unique;
                    }
                }
            }
            layer = layer.end..stops.len();
            // Whatever lies beyond a layer with no unique route has none either.
            if stops[layer.clone()]
                .iter()
                .all(|stop| self.is_ambiguous[stop.index(size)])
            {
                break;
            }
            farthest = layer.clone();
            moves += 1;
        }

        let goals = || {
            stops[farthest.clone()]
                .iter()
                .filter(|stop| !self.is_ambiguous[stop.index(size)])
        };
        if let Some(&goal) = goals().nth(random.below(goals().count())) {
            move_goal(puzzle, goal);
        }
        stops
            .iter()
            .for_each(|stop| self.depths[stop.index(size)] = 0);
        Ok(Fitness {
            score: moves as i64 * MOVE_SCORE,
            is_accepted: moves == settings.moves,
            stops,
            route: None,
        })
    }
}
