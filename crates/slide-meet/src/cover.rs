//! What the backward search says about a placement: the targets that it has reached with any
//! subset of the placement's helpers. Those are the placement's *cover*.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use grid_cpu::accelerated;
use smallvec::SmallVec;

use super::bitboard::{Bitboard, Cell};
use super::group::{Group, Placement};
use super::parallel::for_each;
use super::ray_tables::RayTables;
use super::side::Side;

/// Nodes that a shard covers between two looks at the budget.
const ROUND: usize = 1 << 14;
/// A cover takes a lookup for each subset of the helpers. [`ROUND`] and a unit of work are sized
/// for the subsets of this many.
const USUAL_HELPERS: usize = 3;
/// About how many groups undoing one robot's move makes: few where only walls can have stopped it,
/// and many while a helper is spare to be its blocker.
const WAYS_BACK: usize = 2;
const WAYS_BACK_WITH_SPARE: usize = 12;

/// The union of `targets` over the keys of the subsets of the helpers that have one of `sizes`.
#[inline(always)]
fn over_subsets<const W: usize>(
    tables: &RayTables<W>,
    placement: &Placement,
    sizes: core::ops::Range<usize>,
    targets: impl Fn(u64) -> Bitboard<W>,
) -> Bitboard<W> {
    let helpers = placement.helpers();
    let mut key = 0;
    let mut union = Bitboard::EMPTY;
    // In Gray code order, each subset differs from the last by one helper.
    for step in 0..1usize << helpers.len() {
        if step > 0 {
            key ^= tables.code(helpers[step.trailing_zeros() as usize]);
        }
        if sizes.contains(&((step ^ step >> 1).count_ones() as usize)) {
            union |= targets(key);
        }
    }
    union
}

/// The covers of the forward search's nodes, kept until the backward search moves on.
#[derive(Debug, Default)]
pub(super) struct Covers<const W: usize> {
    /// For each shard, by node.
    of_nodes: Vec<Vec<Bitboard<W>>>,
    /// What has been reached with no helper, and with each on its own.
    unaided: Bitboard<W>,
    of_helpers: Vec<Bitboard<W>>,
    /// The most helpers that the backward search has placed.
    most_placed: usize,
}

impl<const W: usize> Covers<W> {
    /// Takes in the backward search's newest layer, and guesses how many groups it will lead to.
    pub(super) fn update(&mut self, tables: &RayTables<W>, backward: &Side<W>) -> usize {
        self.of_nodes.resize_with(backward.shards.len(), Vec::new);
        self.of_nodes.iter_mut().for_each(Vec::clear);
        if backward.depth() == 0 {
            self.most_placed = 0;
            self.unaided = Bitboard::EMPTY;
            self.of_helpers.clear();
            self.of_helpers.resize(tables.codes.len(), Bitboard::EMPTY);
        }
        let mut groups = 0;
        let mut unaided = Bitboard::EMPTY;
        for store in &backward.shards {
            for entry in store.frontier() {
                let helpers = store.placement(entry.node as usize).helpers();
                self.most_placed = self.most_placed.max(helpers.len());
                let has_spare = helpers.len() < tables.helpers;
                groups += (1 + helpers.len())
                    * if has_spare {
                        WAYS_BACK_WITH_SPARE
                    } else {
                        WAYS_BACK
                    };
                match *helpers {
                    [] => unaided |= entry.targets,
                    [helper] => self.of_helpers[usize::from(helper)] |= entry.targets,
                    _ => {}
                }
            }
        }
        self.unaided |= unaided;
        groups
    }

    /// Drops from the backward search's last layer the positions that fewer helpers reach as soon.
    pub(super) fn drop_dominated(&mut self, tables: &RayTables<W>, backward: &mut Side<W>) {
        let mut dominated = core::mem::take(&mut self.of_nodes);
        let parts = backward.shards.iter().zip(&mut dominated);
        for_each(parts, backward.is_worth_threads(), &|(store, dominated)| {
            accelerated(
                #[inline(always)]
                || {
                    dominated.clear();
                    for entry in store.frontier() {
                        let placement = store.placement(entry.node as usize);
                        dominated.push(match placement.helpers().len() {
                            0 => Bitboard::EMPTY,
                            1 => self.unaided,
                            placed => self.cover(
                                tables,
                                placement,
                                placed - 1,
                                #[inline(always)]
                                |key| backward.targets(key),
                            ),
                        });
                    }
                },
            )
        });
        for (store, dominated) in backward.shards.iter_mut().zip(&mut dominated) {
            for (entry, dominated) in store.frontier_mut().iter_mut().zip(dominated.drain(..)) {
                entry.targets = entry.targets - dominated;
            }
        }
        self.of_nodes = dominated;
    }

    /// Works out the covers that are not known yet.
    pub(super) fn extend(
        &mut self,
        tables: &RayTables<W>,
        (forward, backward): (&Side<W>, &Side<W>),
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        loop {
            let missing = forward.node_count() - self.of_nodes.iter().map(Vec::len).sum::<usize>();
            if missing == 0 {
                return Ok(());
            }
            let round = ROUND >> tables.helpers.saturating_sub(USUAL_HELPERS);
            let nodes = missing.min(round * forward.shards.len()) as u64;
            budget.spend(nodes << tables.helpers >> USUAL_HELPERS)?;
            let mut of_nodes = core::mem::take(&mut self.of_nodes);
            let parts = forward.shards.iter().zip(&mut of_nodes);
            for_each(parts, forward.is_worth_threads(), &|(
                store,
                shared_covers,
            )| {
                accelerated(
                    #[inline(always)]
                    || {
                        // Neighbouring vectors share a cache line, and each push writes a length.
                        let mut covers = core::mem::take(shared_covers);
                        let nodes = covers.len()..store.node_count().min(covers.len() + round);
                        covers.resize(nodes.end, Bitboard::EMPTY);
                        let parts = covers[nodes.clone()].iter_mut().zip(nodes);
                        let most = self.most_placed;
                        if let [only] = &backward.shards[..] {
                            let reader = only.reader();
                            for (cover, node) in parts {
                                *cover = self.cover(
                                    tables,
                                    store.placement(node),
                                    most,
                                    #[inline(always)]
                                    |key| reader.targets(key),
                                );
                            }
                        } else {
                            for (cover, node) in parts {
                                *cover = self.cover(
                                    tables,
                                    store.placement(node),
                                    most,
                                    #[inline(always)]
                                    |key| backward.targets(key),
                                );
                            }
                        }
                        *shared_covers = covers;
                    },
                )
            });
            self.of_nodes = of_nodes;
        }
    }

    /// The positions of the forward search's last layer that are covered.
    pub(super) fn hits(&self, forward: &Side<W>) -> Vec<Group<W>> {
        let mut hits: SmallVec<[Vec<_>; 1]> = forward.shards.iter().map(|_| Vec::new()).collect();
        let parts = forward.shards.iter().zip(&self.of_nodes).zip(&mut hits);
        for_each(parts, forward.is_worth_threads(), &|(
            (store, covers),
            hits,
        )| {
            accelerated(
                #[inline(always)]
                || {
                    for entry in store.frontier() {
                        let targets = entry.targets & covers[entry.node as usize];
                        if !targets.is_empty() {
                            hits.push(Group {
                                targets,
                                ..store.group(entry)
                            });
                        }
                    }
                },
            )
        });
        hits.concat()
    }

    /// The targets of `group` that the backward search has covered within `moves`.
    #[inline(always)]
    pub(super) fn within(
        &self,
        tables: &RayTables<W>,
        backward: &Side<W>,
        group: &Group<W>,
        moves: usize,
    ) -> Bitboard<W> {
        // Each move back places at most one helper.
        let most = moves.min(self.most_placed);
        let placement = &group.placement;
        let wanted = group.targets
            & self.cover(
                tables,
                placement,
                most,
                #[inline(always)]
                |key| backward.targets(key),
            );
        if wanted.is_empty() {
            return wanted;
        }
        over_subsets(tables, placement, 0..most + 1, |key| {
            backward.targets_in(key, wanted, 0..moves + 1)
        })
    }

    /// The cover from subsets of up to `most` helpers, and at least from single ones.
    #[inline(always)]
    fn cover(
        &self,
        tables: &RayTables<W>,
        placement: &Placement,
        most: usize,
        targets: impl Fn(u64) -> Bitboard<W>,
    ) -> Bitboard<W> {
        let alone = |helper: Cell| self.of_helpers[usize::from(helper)];
        // The physical game's four and five robots are spelled out.
        match *placement.helpers() {
            [a, b, c] => {
                let singles = self.unaided | alone(a) | alone(b) | alone(c);
                let a = tables.code(a);
                let b = tables.code(b);
                let c = tables.code(c);
                singles
                    | look_up(most >= 2, [a ^ b, a ^ c, b ^ c], &targets)
                    | look_up(most >= 3, [a ^ b ^ c], &targets)
            }
            [a, b, c, d] => {
                let singles = self.unaided | alone(a) | alone(b) | alone(c) | alone(d);
                let a = tables.code(a);
                let b = tables.code(b);
                let c = tables.code(c);
                let d = tables.code(d);
                let all = a ^ b ^ c ^ d;
                singles
                    | look_up(
                        most >= 2,
                        [a ^ b, a ^ c, a ^ d, b ^ c, b ^ d, c ^ d],
                        &targets,
                    )
                    | look_up(most >= 3, [all ^ a, all ^ b, all ^ c, all ^ d], &targets)
                    | look_up(most >= 4, [all], &targets)
            }
            ref helpers => {
                let larger = over_subsets(tables, placement, 2..most + 1, targets);
                helpers
                    .iter()
                    .fold(larger | self.unaided, |cover, &helper| {
                        cover | alone(helper)
                    })
            }
        }
    }
}

#[inline(always)]
fn look_up<const W: usize, const N: usize>(
    may_be_there: bool,
    keys: [u64; N],
    targets: &impl Fn(u64) -> Bitboard<W>,
) -> Bitboard<W> {
    let mut union = Bitboard::EMPTY;
    if may_be_there {
        for key in keys {
            union |= targets(key);
        }
    }
    union
}
