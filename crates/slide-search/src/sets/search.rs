use grid_core::{Budget, GaveUp};

use super::AnyWidth;
use super::cells::Cells;
use super::codes::Sharding;
use super::cover::{Covers, over_subsets};
use super::floor::Floor;
use super::group::{Group, Placement};
use super::side::Side;
use crate::Puzzle;
use crate::position::{Owed, Position};
use crate::routes::Guide;

/// The search for boards of up to `64 * W` cells. The module's comment describes it.
#[derive(Debug, Default)]
pub(super) struct Meeting<const W: usize> {
    floor: Floor<W>,
    forward: Side<W>,
    backward: Side<W>,
    covers: Covers<W>,
    /// Runs on from the covered positions of `forward`, keeping only what stays covered.
    probe: Side<W>,
    /// The positions on shortest routes, by moves left.
    routes: Side<W>,
    /// What any target owes at the start.
    debts: Owed,
}

impl<const W: usize> AnyWidth for Meeting<W> {
    /// The moves in a shortest solution, after which this is a [`Guide`] to all of them.
    fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        let allowed = budget.allow_memory(puzzle.terrain.size().area() * Floor::<W>::BYTES_A_CELL);
        allowed.map_err(|gave_up| gave_up.with_lower_bound(Some(1)))?;
        let sharding = self.floor.lay(puzzle, threads);
        let starts = puzzle
            .targets()
            .map(|target| self.floor.group(puzzle, &puzzle.start, target));
        self.forward.start(
            sharding,
            starts.filter(|start| self.floor.may_reach_goal(start)),
        );
        self.debts = self
            .forward
            .frontier()
            .fold(0, |debts, start| debts | start.placement.owed());
        let goal = Group {
            targets: Cells::only(self.floor.goal),
            placement: Placement::default(),
        };
        self.backward.start(sharding, [goal].into_iter());
        self.probe.start(Sharding::default(), [].into_iter());
        self.routes.start(Sharding::default(), [].into_iter());

        let mut backward_groups = self.covers.update(&self.floor, &mut self.backward);
        for length in 1..=puzzle.rules.max_moves().unwrap_or(usize::MAX) {
            let is_backward_done = self.backward.frontier_len() == 0;
            if self.forward.frontier_len() == 0
                || is_backward_done && self.covers.hits(&self.forward).next().is_none()
            {
                break;
            }
            budget.report_depth(length);
            let forward_groups = self.forward.frontier_len() * 3 * puzzle.robot_count();
            let stepped = match !is_backward_done && backward_groups < forward_groups {
                true => self
                    .step_back(budget)
                    .map(|groups| backward_groups = groups),
                false => self.step_forward(budget),
            };
            let is_found = stepped.and_then(|()| self.meet(budget));
            if is_found.map_err(|gave_up| gave_up.with_lower_bound(Some(length)))? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }
}

impl<const W: usize> Meeting<W> {
    fn step_forward(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let beside = self.bytes() - self.forward.bytes();
        self.forward.advance(
            beside,
            budget,
            #[inline(always)]
            |group, out| self.floor.successors(group, out),
        )
    }

    /// Returns a guess at the groups that the next step back would make.
    fn step_back(&mut self, budget: &mut Budget) -> Result<usize, GaveUp> {
        self.covers.drop_dominated(&self.floor, &mut self.backward);
        let beside = self.bytes() - self.backward.bytes();
        self.backward.advance(
            beside,
            budget,
            #[inline(always)]
            |group, out| {
                if !group.targets.is_empty() {
                    self.floor.predecessors(group, 0, out);
                }
            },
        )?;
        Ok(self.covers.update(&self.floor, &mut self.backward))
    }

    /// Whether there is a solution as long as the two searches together.
    fn meet(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        self.covers
            .extend(&self.floor, (&self.forward, &self.backward), budget)?;
        let mut hits = self.covers.hits(&self.forward).peekable();
        if hits.peek().is_none() {
            return Ok(false);
        }
        self.probe.start(Sharding::default(), hits);
        let (floor, backward) = (&self.floor, &self.backward);
        let beside = self.bytes() - self.probe.bytes();
        for left in (0..backward.depth()).rev() {
            let cover = |placement: &Placement| {
                over_subsets(floor, placement, 0..left + 1, |key| {
                    backward.shard(key).targets_in(key, 0..left + 1)
                })
            };
            self.probe.advance(beside, budget, |group, out| {
                out.add_narrowed(|out| floor.successors(group, out), cover);
            })?;
        }
        let wins = self
            .probe
            .frontier()
            .filter(|group| group.placement.owed() == 0);
        self.routes.start(Sharding::default(), wins);
        if self.routes.frontier_len() == 0 {
            return Ok(false);
        }
        self.trace_routes(budget).map(|()| true)
    }

    /// Undoes moves from the wins, keeping the positions that the layer before has.
    fn trace_routes(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let beside = self.bytes() - self.routes.bytes();
        for side in [&self.probe, &self.forward] {
            for depth in (0..side.depth()).rev() {
                let in_layer = |&Placement { key, .. }: &Placement| {
                    side.shard(key).targets_in(key, depth..depth + 1)
                };
                self.routes.advance(beside, budget, |group, out| {
                    out.add_narrowed(
                        |out| self.floor.predecessors(group, self.debts, out),
                        in_layer,
                    );
                })?;
            }
        }
        Ok(())
    }
}

impl<const W: usize> Guide for Meeting<W> {
    fn is_on_route(&self, puzzle: &Puzzle, position: &Position, left: usize) -> bool {
        puzzle.targets().any(|target| {
            let Group { targets, placement } = self.floor.group(puzzle, position, target);
            let on_routes = self
                .routes
                .shard(placement.key)
                .targets_in(placement.key, left..left + 1);
            !(targets & on_routes).is_empty()
        })
    }

    fn bytes(&self) -> usize {
        let sides = [&self.forward, &self.backward, &self.probe, &self.routes];
        self.floor.bytes() + sides.map(Side::bytes).iter().sum::<usize>()
    }
}
