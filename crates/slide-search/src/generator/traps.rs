//! Finds the positions of a candidate from which it cannot be won.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Spot};
use slide_collect::Tour;
use slide_model::{Puzzle, Terrain};
use slide_sweep::{Mode, Sweep};

use crate::analysis::state_graph::StateGraph;

#[derive(Default)]
pub(super) struct TrapFinder {
    graph: StateGraph,
    /// The goal and the terrain that were swept last, and whether every position could be won.
    swept: Option<(Coord, Terrain, bool)>,
}

impl TrapFinder {
    /// Traps are costly to find with several pieces or with gems, so those levels get their length first.
    pub(super) fn is_cheap(puzzle: &Puzzle) -> bool {
        puzzle.robot_count() == 1 && !has_gems(puzzle)
    }

    /// The cells of the pieces in each trap. They come in the order of the search, and a level's bytes
    /// depend on it.
    pub(super) fn find(
        &mut self,
        puzzle: &Puzzle,
        is_classic: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Spot>, GaveUp> {
        let lost = if puzzle.robot_count() == 1 && has_gems(puzzle) {
            self.stops_short_of_gems(puzzle, budget)?
        } else if is_classic && self.is_always_winnable(puzzle, budget)? {
            Vec::new()
        } else {
            self.graph
                .explore(puzzle, (usize::MAX, 0), budget, |_, _, _| ())?;
            let to_goal = self.graph.to_goal(puzzle, budget)?;
            Vec::from_iter((0..self.graph.len()).map(|member| to_goal.get(member).is_none()))
        };
        let traps = (0..lost.len()).filter(|&member| lost[member]);
        Ok(Vec::from_iter(traps.flat_map(|member| {
            let position = self.graph.position(member);
            (0..puzzle.robot_count()).map(move |robot| position.spot(robot))
        })))
    }

    /// Whether a sweep shows that no position at all is lost, as is usual on a classic board. Then there
    /// is no trap, which the state graph of four robots is too large to show.
    fn is_always_winnable(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, GaveUp> {
        let fits =
            || Sweep::bytes_for(puzzle, 0).is_some_and(|bytes| bytes <= budget.memory_limit());
        let pays = puzzle.robot_count() > 3 && fits();
        let setting = (puzzle.goal(), &puzzle.terrain);
        if pays
            && self
                .swept
                .as_ref()
                .is_none_or(|(goal, terrain, _)| (*goal, terrain) != setting)
        {
            let is_full = Sweep::whole(puzzle, Mode::ToGoal, 1, budget)?.is_full();
            self.swept = Some((puzzle.goal(), puzzle.terrain.clone(), is_full));
        }
        Ok(pays && matches!(self.swept, Some((_, _, true))))
    }

    /// For each stop of a lone robot, whether it could not win from there with every gem left. Where that
    /// holds of none there is no trap, and the stops are far fewer than the positions.
    fn stops_short_of_gems(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Vec<bool>, GaveUp> {
        let mut trial = puzzle.clone();
        trial.take_gems(puzzle.gems());
        self.graph
            .explore(&trial, (usize::MAX, 0), budget, |_, _, _| ())?;
        let is_short = |stop| {
            trial.start = self
                .graph
                .position(stop)
                .with_gems_left(puzzle.start.gems_left());
            Ok(Tour::find(&trial, 0, budget)?.is_none())
        };
        (0..self.graph.len()).map(is_short).collect()
    }
}

fn has_gems(puzzle: &Puzzle) -> bool {
    puzzle.rules.paint() || puzzle.gems().next().is_some()
}
