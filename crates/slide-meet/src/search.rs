use grid_core::{Budget, GaveUp, Limit};
use grid_cpu::accelerated;
use slide_model::{Axes, Guide, Position, Puzzle};

use super::AnyWidth;
use super::bitboard::Bitboard;
use super::codes::Sharding;
use super::cover::Covers;
use super::group::{Group, Placement};
use super::pair_bound::{PairBound, Pairs};
use super::ray_tables::RayTables;
use super::side::Side;

/// A search with fewer nodes than this is not worth making again.
const NODES_FOR_PRUNING: usize = 100;
/// The [`PairBound`] looks at each cell with each other in its row and column. It pays once there is
/// a node for this many of those.
const PAIRS_PER_NODE: usize = 64;
/// The bound may take one part in this many of the memory limit.
const BOUNDS_IN_MEMORY: usize = 4;
/// What a node of a pruned backward search costs, in entries of a forward step.
const PRUNED_NODE_COST: usize = 10;
/// Pruning stops once its searches together have cost this many times the last length. It starts
/// again when the search has grown as many times.
const MOST_REPEATED_WORK: usize = 8;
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
    bound: PairBound<W>,
    covers: Covers<W>,
    /// Whether any of the last layer of `forward` is covered.
    has_hits: bool,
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
        self.bound.lift();
        self.restart_backward();

        let mut pruning = Pruning::at_first::<W>(puzzle, budget);
        for length in 1..=puzzle.rules.max_moves().unwrap_or(usize::MAX) {
            let is_backward_done =
                !matches!(pruning, Pruning::On { .. }) && self.backward.frontier_len() == 0;
            if self.forward.frontier_len() == 0 || is_backward_done && !self.has_hits {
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

/// Whether the backward search is made afresh for each length, within the [`PairBound`].
#[derive(Clone, Copy)]
enum Pruning {
    /// Not until the search has more nodes than this.
    Off { until: usize },
    /// With the nodes that all those searches have had.
    On { nodes: usize },
}

impl Pruning {
    fn at_first<const W: usize>(puzzle: &Puzzle, budget: &Budget) -> Self {
        let size = puzzle.terrain.size();
        let bytes = size.area() * PairBound::<W>::BYTES_A_CELL;
        let pairs = size.area() * (size.rows() + size.cols());
        // The pairs of two robots are their positions, so the bound would only repeat the search.
        let pays = puzzle.robot_count() > 2 && bytes <= budget.memory_limit() / BOUNDS_IN_MEMORY;
        let until = match pays {
            true => NODES_FOR_PRUNING.max(pairs / PAIRS_PER_NODE),
            false => usize::MAX,
        };
        Self::Off { until }
    }
}

impl<const W: usize> Search<W> {
    /// Makes the depths of the two searches add up to `length`.
    fn deepen(
        &mut self,
        length: usize,
        pruning: &mut Pruning,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let last_nodes = self.forward.node_count() + self.backward.node_count();
        let last_cost = self.forward.node_count() / PRUNED_NODE_COST + self.backward.node_count();
        match *pruning {
            Pruning::Off { until } if last_nodes > until && self.backward.frontier_len() > 0 => {
                *pruning = Pruning::On { nodes: 0 };
                return self.deepen_within_bound(length, budget);
            }
            Pruning::Off { .. } => {}
            // Repeating a search is cheap only while the searches keep growing.
            Pruning::On { nodes } if nodes < MOST_REPEATED_WORK * last_cost => {
                let nodes = nodes + self.backward.node_count();
                *pruning = Pruning::On { nodes };
                return self.deepen_within_bound(length, budget);
            }
            Pruning::On { .. } => {
                let until = MOST_REPEATED_WORK * last_nodes;
                *pruning = Pruning::Off { until };
                self.bound.lift();
                self.restart_backward();
            }
        }
        let robots = self.tables.helpers + 1;
        while self.forward.depth() + self.backward.depth() < length {
            let forward_cost = self.forward.frontier_len() * MOVES_PER_ROBOT * robots;
            if (1..forward_cost).contains(&self.backward_cost) {
                self.step_back(0, budget)?;
            } else {
                self.step_forward(budget)?;
            }
        }
        Ok(())
    }

    fn deepen_within_bound(&mut self, length: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.forward.frontier_len() < PRUNED_NODE_COST * self.backward.node_count() {
            self.step_forward(budget)?;
            self.bound.lift();
        }
        let depth = length - self.forward.depth();
        (self.bound).measure(&self.tables, &self.forward, depth, budget)?;
        self.restart_backward();
        for beyond in (0..depth).rev() {
            self.step_back(beyond, budget)?;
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
        self.backward_cost = self
            .covers
            .update(&self.tables, &self.backward, self.bound.within(0));
    }

    fn step_forward(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let beside = self.bytes() - self.forward.bytes();
        self.forward.advance(beside, budget, &|store, first, out| {
            self.tables.expand_forward(store, first, out)
        })
    }

    /// Adds a layer that is `beyond` moves from the forward search, as far as the bound knows.
    fn step_back(&mut self, beyond: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        self.covers.drop_dominated(&self.tables, &mut self.backward);
        let beside = self.bytes() - self.backward.bytes();
        self.backward
            .advance(beside, budget, &|store, first, out| {
                (self.tables).expand_backward(store, first, 0, self.bound.within(beyond), out)
            })?;
        self.backward_cost = self
            .covers
            .update(&self.tables, &self.backward, self.bound.within(0));
        Ok(())
    }

    /// Whether there is a solution as long as the two searches together.
    fn meet(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        let sides = (&self.forward, &self.backward);
        let hits = self.covers.hits(&self.tables, sides, budget)?;
        self.has_hits = !hits.is_empty();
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
        let beside = self.bytes() - self.routes.bytes();
        for side in [&self.probe, &self.forward] {
            for depth in (0..side.depth()).rev() {
                self.routes.advance(beside, budget, &|store, first, out| {
                    let axes = self.axes_at_start;
                    let entries = self
                        .tables
                        .expand_backward(store, first, axes, Pairs::ALL, out);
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
        self.tables.bytes()
            + self.bound.bytes(&self.tables)
            + sides.map(Side::bytes).iter().sum::<usize>()
    }
}
