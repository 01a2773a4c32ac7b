use grid_core::{Budget, GaveUp, Limit};
use grid_cpu::accelerated;
use slide_model::{Axes, Guide, Position, Puzzle};

use super::AnyWidth;
use super::bitboard::Bitboard;
use super::codes::Sharding;
use super::cover::Covers;
use super::group::{Group, Placement};
use super::ray_tables::RayTables;
use super::side::Side;
use super::start_bound::StartBound;

/// A search with fewer nodes than this is not worth making again.
const NODES_FOR_PRUNING: usize = 100;
/// What a node of a pruned backward search costs, in entries of a forward step.
const PRUNED_NODE_COST: usize = 5;
/// What starting a backward search again costs, in nodes.
const RESTART_COST: usize = 64;
/// Pruning ends once its searches together have had this many times the nodes of the last.
const MOST_REPEATED_WORK: usize = 3;
/// A robot at rest has something at its back, which leaves it about this many moves.
const MOVES_PER_ROBOT: usize = 3;

/// The search for boards of up to `64 * W` cells. The module's comment describes it.
#[derive(Debug, Default)]
pub(super) struct Search<const W: usize> {
    tables: RayTables<W>,
    forward: Side<W>,
    backward: Side<W>,
    /// A guess at the groups that the next step back would make.
    backward_cost: usize,
    bound: StartBound<W>,
    covers: Covers<W>,
    /// Runs on from the covered positions of `forward`, keeping only what stays covered.
    probe: Side<W>,
    /// The positions on shortest routes, by moves left.
    routes: Side<W>,
    /// The axes that any target has left to travel at the start.
    axes_at_start: Axes,
}

impl<const W: usize> AnyWidth for Search<W> {
    fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        has_outgrown: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        let allowed =
            budget.allow_memory(puzzle.terrain.size().area() * RayTables::<W>::BYTES_A_CELL);
        allowed.map_err(|gave_up| gave_up.with_lower_bound(Some(1)))?;
        let sharding = self.tables.build(puzzle, threads);
        let starts = puzzle
            .targets()
            .map(|target| self.tables.group(puzzle, &puzzle.start, target));
        self.forward.start(
            sharding,
            starts.filter(|start| self.tables.may_reach_goal(start)),
        );
        self.axes_at_start = self.forward.frontier().fold(0, |axes_at_start, start| {
            axes_at_start | start.placement.axes_left()
        });
        self.probe.start(Sharding::default(), [].into_iter());
        self.routes.start(Sharding::default(), [].into_iter());
        self.bound.measure(&self.tables, &self.forward);
        self.restart_backward();

        let mut pruning = Pruning::NotYet;
        for length in 1..=puzzle.rules.max_moves().unwrap_or(usize::MAX) {
            let is_backward_done =
                !matches!(pruning, Pruning::On { .. }) && self.backward.frontier_len() == 0;
            if self.forward.frontier_len() == 0
                || is_backward_done && self.covers.hits(&self.forward).is_empty()
            {
                break;
            }
            if has_outgrown(self.bytes()) {
                return Err(GaveUp::from(Limit::Memory).with_lower_bound(Some(length)));
            }
            budget.report_depth(length);
            let is_found = self
                .deepen(length, &mut pruning, budget)
                .and_then(|()| self.meet(budget));
            if is_found.map_err(|gave_up| gave_up.with_lower_bound(Some(length)))? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }
}

/// Whether the backward search is made afresh for each length, within the [`StartBound`].
#[derive(Clone, Copy)]
enum Pruning {
    NotYet,
    /// With the nodes that all those searches have had.
    On {
        nodes: usize,
    },
    NoLonger,
}

impl<const W: usize> Search<W> {
    /// Makes the depths of the two searches add up to `length`.
    fn deepen(
        &mut self,
        length: usize,
        pruning: &mut Pruning,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let prunes_well = self.bound.prunes_well(self.forward.depth());
        let last_nodes = self.forward.node_count() + self.backward.node_count();
        match *pruning {
            Pruning::NotYet
                if prunes_well
                    && self.backward.frontier_len() > 0
                    && last_nodes > NODES_FOR_PRUNING =>
            {
                self.bound.observe(&self.tables, &self.forward);
                *pruning = Pruning::On { nodes: 0 };
                return self.deepen_within_bound(length, budget);
            }
            // Repeating a search is cheap only while the searches keep growing.
            Pruning::On { nodes } if prunes_well && nodes < MOST_REPEATED_WORK * last_nodes => {
                *pruning = Pruning::On {
                    nodes: nodes + self.backward.node_count() + RESTART_COST,
                };
                return self.deepen_within_bound(length, budget);
            }
            Pruning::On { .. } => {
                *pruning = Pruning::NoLonger;
                self.bound.lift();
                self.restart_backward();
            }
            Pruning::NotYet | Pruning::NoLonger => {}
        }
        let robots = self.tables.helpers + 1;
        while self.forward.depth() + self.backward.depth() < length {
            let forward_cost = self.forward.frontier_len() * MOVES_PER_ROBOT * robots;
            if (1..forward_cost).contains(&self.backward_cost) {
                self.step_back(budget)?;
            } else {
                self.step_forward(budget)?;
            }
        }
        Ok(())
    }

    fn deepen_within_bound(&mut self, length: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.forward.frontier_len() < PRUNED_NODE_COST * self.backward.node_count() {
            self.step_forward(budget)?;
            self.bound.observe(&self.tables, &self.forward);
        }
        self.restart_backward();
        for moves in (self.forward.depth()..length).rev() {
            self.bound.narrow(moves, moves - self.forward.depth());
            self.step_back(budget)?;
        }
        Ok(())
    }

    fn restart_backward(&mut self) {
        let goal = Group {
            targets: Bitboard::only(self.tables.goal),
            placement: Placement::default(),
        };
        self.backward
            .start(self.forward.sharding(), [goal].into_iter());
        self.backward_cost = self.covers.update(&self.tables, &self.backward);
    }

    fn step_forward(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let beside = self.bytes() - self.forward.bytes();
        self.forward.advance(beside, budget, &|store, first, out| {
            self.tables.expand_forward(store, first, out)
        })
    }

    fn step_back(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.covers.drop_dominated(&self.tables, &mut self.backward);
        let beside = self.bytes() - self.backward.bytes();
        self.backward
            .advance(beside, budget, &|store, first, out| {
                (self.tables).expand_backward(store, first, 0, &self.bound, out)
            })?;
        self.backward_cost = self.covers.update(&self.tables, &self.backward);
        Ok(())
    }

    /// Whether there is a solution as long as the two searches together.
    fn meet(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        self.covers
            .extend(&self.tables, (&self.forward, &self.backward), budget)?;
        let hits = self.covers.hits(&self.forward);
        if hits.is_empty() {
            return Ok(false);
        }
        self.probe.start(Sharding::default(), hits.into_iter());
        let tables = &self.tables;
        let backward = &self.backward;
        let covers = &self.covers;
        let beside = self.bytes() - self.probe.bytes();
        for left in (0..backward.depth()).rev() {
            self.probe.advance(beside, budget, &|store, first, out| {
                let entries = tables.expand_forward(store, first, out);
                accelerated(
                    #[inline(always)]
                    || {
                        out.narrow(
                            #[inline(always)]
                            |group| covers.within(tables, backward, group, left),
                        )
                    },
                );
                entries
            })?;
        }
        let wins = self
            .probe
            .frontier()
            .filter(|group| group.placement.axes_left() == 0);
        self.routes.start(Sharding::default(), wins);
        if self.routes.frontier_len() == 0 {
            return Ok(false);
        }
        self.trace_routes(budget).map(|()| true)
    }

    /// Undoes moves from the wins, keeping the positions that the layer before has.
    fn trace_routes(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.bound.lift();
        let beside = self.bytes() - self.routes.bytes();
        for side in [&self.probe, &self.forward] {
            for depth in (0..side.depth()).rev() {
                self.routes.advance(beside, budget, &|store, first, out| {
                    let axes = self.axes_at_start;
                    let bound = &self.bound;
                    let entries = self.tables.expand_backward(store, first, axes, bound, out);
                    let layer = depth..depth + 1;
                    accelerated(
                        #[inline(always)]
                        || {
                            out.narrow(
                                #[inline(always)]
                                |group| {
                                    side.targets_in(
                                        group.placement.key,
                                        group.targets,
                                        layer.clone(),
                                    )
                                },
                            )
                        },
                    );
                    entries
                })?;
            }
        }
        Ok(())
    }
}

impl<const W: usize> Guide for Search<W> {
    fn is_on_route(&self, puzzle: &Puzzle, position: &Position, left: usize) -> bool {
        puzzle.targets().any(|target| {
            let Group { targets, placement } = self.tables.group(puzzle, position, target);
            !self
                .routes
                .targets_in(placement.key, targets, left..left + 1)
                .is_empty()
        })
    }

    fn bytes(&self) -> usize {
        let sides = [&self.forward, &self.backward, &self.probe, &self.routes];
        self.tables.bytes() + sides.map(Side::bytes).iter().sum::<usize>()
    }
}
