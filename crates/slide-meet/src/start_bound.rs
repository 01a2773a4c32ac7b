//! How far from the start a position must be.
//!
//! While it tests one length, the backward search can leave out whatever the start could not reach
//! in the moves that remain. There are two bounds, and both prune well only while few remain:
//!
//! - Each robot needs the moves that it would if it could stop anywhere, and those add up.
//! - A *stray* is a robot on a cell that no robot of its role has in the forward search's last
//!   layer. Each stray needs a move beyond that layer.

use alloc::vec::Vec;
use core::cmp::Ordering;

use grid_cpu::accelerated;
use slide_model::MAX_ROBOTS;

use super::bitboard::{Bitboard, Cell};
use super::ray_tables::RayTables;
use super::side::Side;

/// More than any number of moves for which pruning pays.
const FAR: usize = 31;
/// A *cost* is this many times the helpers' own moves, plus the strays among them.
const MOVE: usize = MAX_ROBOTS;

#[derive(Debug)]
pub(super) struct StartBound<const W: usize> {
    /// The cells that a helper, and a target, could get to in each number of moves of its own.
    rings: [Vec<Bitboard<W>>; 2],
    /// The cells on which a target is no stray.
    usual_targets: Bitboard<W>,
    /// The moves that a position anywhere on the board typically needs, or 0 with mirrors.
    typical_moves: usize,
    /// What a helper on each cell costs.
    costs: [[u8; 64]; W],
    /// In the layer being made, the cells left for the target by what the helpers cost. The last
    /// entry stands for all higher costs.
    targets_by_cost: Vec<Bitboard<W>>,
}

impl<const W: usize> Default for StartBound<W> {
    fn default() -> Self {
        Self {
            rings: Default::default(),
            usual_targets: Bitboard::EMPTY,
            typical_moves: 0,
            costs: [[0; 64]; W],
            targets_by_cost: Vec::new(),
        }
    }
}

impl<const W: usize> StartBound<W> {
    /// Starts again, allowing every position. `forward` is at depth 0.
    pub(super) fn measure(&mut self, tables: &RayTables<W>, forward: &Side<W>) {
        self.typical_moves = 0;
        self.lift();
        // A slide that mirrors turn gets further than one move's ray.
        if tables.mirrors.are_present() {
            return;
        }
        let roles = occupied(tables, forward)
            .into_iter()
            .zip([tables.helpers, 1]);
        accelerated(
            #[inline(always)]
            || {
                for (rings, (seeds, robots)) in self.rings.iter_mut().zip(roles) {
                    rings.clear();
                    let cells = tables.flood(seeds, |ring| rings.push(ring)).len();
                    let moves: usize = rings.iter().map(|ring| cells - ring.len()).sum();
                    self.typical_moves += robots * moves / cells.max(1);
                }
            },
        );
    }

    /// Whether pruning pays when the two searches meet `moves` from the start.
    pub(super) fn prunes_well(&self, moves: usize) -> bool {
        self.typical_moves > 0 && moves <= self.typical_moves.min(FAR / 2)
    }

    /// Prices the cells for the forward search's last layer.
    pub(super) fn observe(&mut self, tables: &RayTables<W>, forward: &Side<W>) {
        let [usual_helpers, usual_targets] = occupied(tables, forward);
        self.usual_targets = usual_targets;
        let costs = self.costs.as_flattened_mut();
        let mut priced = Bitboard::EMPTY;
        costs.fill((FAR * MOVE) as u8);
        for (&ring, moves) in self.rings[0].iter().zip(0..FAR) {
            for cell in (ring - priced).iter() {
                costs[usize::from(cell)] =
                    (moves * MOVE) as u8 + u8::from(!usual_helpers.contains(cell));
            }
            priced = ring;
        }
    }

    /// Allows every position.
    pub(super) fn lift(&mut self) {
        self.targets_by_cost.clear();
        self.targets_by_cost.push(Bitboard::ALL);
    }

    /// Allows only positions that could be `moves` from the start, and `beyond` the observed layer.
    pub(super) fn narrow(&mut self, moves: usize, beyond: usize) {
        if moves >= FAR {
            return self.lift();
        }
        self.targets_by_cost.clear();
        for own_moves in (0..=moves).rev() {
            let ring = self.rings[1][own_moves.min(self.rings[1].len() - 1)];
            self.targets_by_cost
                .extend((0..MOVE).map(|strays| match strays.cmp(&beyond) {
                    Ordering::Less => ring,
                    Ordering::Equal => ring & self.usual_targets,
                    Ordering::Greater => Bitboard::EMPTY,
                }));
        }
        self.targets_by_cost.push(Bitboard::EMPTY);
    }

    /// Any number will do for a cell off the board.
    #[inline(always)]
    pub(super) fn cost(&self, helper: Cell) -> usize {
        self.costs.as_flattened()[usize::from(helper) % (64 * W)].into()
    }

    /// The cells allowed to the target beside helpers of this total cost.
    #[inline(always)]
    pub(super) fn targets(&self, cost: usize) -> Bitboard<W> {
        self.targets_by_cost[cost.min(self.targets_by_cost.len() - 1)]
    }
}

/// The cells that helpers, and targets, have in the last layer.
fn occupied<const W: usize>(tables: &RayTables<W>, forward: &Side<W>) -> [Bitboard<W>; 2] {
    accelerated(
        #[inline(always)]
        || {
            let [mut helpers, mut targets] = [Bitboard::EMPTY; 2];
            for store in &forward.shards {
                for entry in store.frontier() {
                    helpers |= tables.cells_of(store.placement(entry.node as usize).helpers());
                    targets |= entry.targets;
                }
            }
            [helpers, targets]
        },
    )
}
