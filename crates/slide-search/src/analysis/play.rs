//! What the state graph of all play shows, once it is whole.

use grid_core::{BitGrid, Budget, GaveUp};
use slide_model::{DistanceTable, Puzzle, obstacle_hit};

use super::state_graph::StateGraph;

pub(super) struct Play {
    pub(super) traps: BitGrid,
    pub(super) goal_distances: DistanceTable,
    pub(super) idle_obstacles: BitGrid,
}

impl Play {
    pub(super) fn of(
        puzzle: &Puzzle,
        graph: &StateGraph,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = puzzle.terrain.size();
        let to_goal = graph.to_goal(puzzle, budget)?;
        let in_play = graph.in_play(puzzle, budget)?;
        let mut traps = BitGrid::new(size);
        let mut idle_obstacles = puzzle.terrain.obstacles().clone();
        let mut goal_distances = DistanceTable::empty(size);
        for member in (0..graph.len()).filter(|&member| in_play.get(member).is_some()) {
            budget.spend(puzzle.expansion_work())?;
            let position = graph.position(member);
            for spot in puzzle.targets().map(|target| position.spot(target)) {
                match to_goal.get(member) {
                    // Another robot has won.
                    Some(0)
                        if puzzle.goals().len() > 0
                            && puzzle.goals().all(|it| it != spot.coord()) => {}
                    Some(moves) => _ = goal_distances.record(spot, moves),
                    None => traps.set(spot.coord(), true),
                }
            }
            for next in puzzle.moves(&position).filter(|_| !puzzle.wins(&position)) {
                let hits = (next.slides().iter()).filter_map(|&slide| obstacle_hit(puzzle, slide));
                hits.for_each(|obstacle| idle_obstacles.set(obstacle, false));
            }
        }
        Ok(Self {
            traps,
            goal_distances,
            idle_obstacles,
        })
    }
}
