//! What the backward search says about a placement: the targets that it has reached with any
//! subset of the placement's helpers. Those are the placement's *cover*.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use super::cells::Cells;
use super::floor::Floor;
use super::group::{Group, Placement};
use super::side::Side;
use super::team::share;
use crate::MAX_ROBOTS;

/// Nodes that a shard covers between two looks at the budget.
const ROUND: usize = 1 << 14;

/// The union of `targets` over the keys of the subsets of the helpers that have one of `sizes`.
#[inline(always)]
pub(super) fn over_subsets<const W: usize>(
    floor: &Floor<W>,
    placement: &Placement,
    sizes: core::ops::Range<usize>,
    targets: impl Fn(u64) -> Cells<W>,
) -> Cells<W> {
    let helpers = placement.helpers();
    let (mut keys, mut union) = ([0; 1 << (MAX_ROBOTS - 1)], Cells::EMPTY);
    for subset in 0..1usize << helpers.len() {
        if subset > 0 {
            keys[subset] =
                keys[subset & (subset - 1)] ^ floor.code(helpers[subset.trailing_zeros() as usize]);
        }
        if sizes.contains(&(subset.count_ones() as usize)) {
            union |= targets(keys[subset]);
        }
    }
    union
}

/// The covers of the forward search's nodes, kept until the backward search moves on.
#[derive(Debug, Default)]
pub(super) struct Covers<const W: usize> {
    /// For each shard, by node.
    of_nodes: Vec<Vec<Cells<W>>>,
    /// The cover of each helper on its own.
    of_helpers: Vec<Cells<W>>,
    /// The most helpers that the backward search has placed.
    most_placed: usize,
}

impl<const W: usize> Covers<W> {
    /// Takes in the backward search's newest layer, and guesses how many groups it will lead to.
    pub(super) fn update(&mut self, floor: &Floor<W>, backward: &mut Side<W>) -> usize {
        self.of_nodes.resize_with(backward.shards.len(), Vec::new);
        self.of_nodes.iter_mut().for_each(Vec::clear);
        if backward.depth() == 0 {
            self.most_placed = 0;
            self.of_helpers.clear();
            self.of_helpers.resize(floor.codes.len(), Cells::EMPTY);
        }
        let mut groups = 0;
        for Group { targets, placement } in backward.frontier() {
            let placed = placement.helpers().len();
            self.most_placed = self.most_placed.max(placed);
            groups += (1 + placed) * if placed < floor.helpers { 12 } else { 2 };
            match *placement.helpers() {
                [] => self
                    .of_helpers
                    .iter_mut()
                    .for_each(|cover| *cover |= targets),
                [helper] => self.of_helpers[usize::from(helper)] |= targets,
                _ => {}
            }
        }
        groups
    }

    /// Drops from the backward search's last layer the positions that fewer helpers reach as soon.
    pub(super) fn drop_dominated(&mut self, floor: &Floor<W>, backward: &mut Side<W>) {
        let mut dominated = core::mem::take(&mut self.of_nodes);
        let parts = backward.shards.iter().zip(&mut dominated);
        share(
            parts,
            backward.is_worth_threads(),
            #[inline(always)]
            |(store, dominated)| {
                dominated.clear();
                for entry in store.frontier() {
                    let placement = store.placement(entry.node as usize);
                    dominated.push(match placement.helpers().len() {
                        0 => Cells::EMPTY,
                        1 => backward.shard(0).targets(0),
                        placed => self.cover(floor, backward, placement, placed - 1),
                    });
                }
            },
        );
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
        floor: &Floor<W>,
        (forward, backward): (&Side<W>, &Side<W>),
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        loop {
            let missing = forward.node_count() - self.of_nodes.iter().map(Vec::len).sum::<usize>();
            if missing == 0 {
                return Ok(());
            }
            let round = ROUND >> floor.helpers.saturating_sub(3);
            budget
                .spend((missing.min(round * forward.shards.len()) as u64) << floor.helpers >> 3)?;
            let mut of_nodes = core::mem::take(&mut self.of_nodes);
            let parts = forward.shards.iter().zip(&mut of_nodes);
            share(
                parts,
                forward.is_worth_threads(),
                #[inline(always)]
                |(store, shared_covers)| {
                    // Neighbouring vectors share a cache line, and each push writes a length.
                    let mut covers = core::mem::take(shared_covers);
                    for node in (covers.len()..store.node_count()).take(round) {
                        covers.push(self.cover(
                            floor,
                            backward,
                            store.placement(node),
                            self.most_placed,
                        ));
                    }
                    *shared_covers = covers;
                },
            );
            self.of_nodes = of_nodes;
        }
    }

    /// The positions of the forward search's last layer that are covered.
    pub(super) fn hits(&self, forward: &Side<W>) -> impl Iterator<Item = Group<W>> {
        forward
            .shards
            .iter()
            .zip(&self.of_nodes)
            .flat_map(|(store, covers)| {
                store.frontier().iter().filter_map(|entry| {
                    let targets = entry.targets & covers[entry.node as usize];
                    (!targets.is_empty()).then(|| Group {
                        targets,
                        ..store.group(entry)
                    })
                })
            })
    }

    /// The cover from subsets of up to `most` helpers, and at least from single ones.
    #[inline(always)]
    fn cover(
        &self,
        floor: &Floor<W>,
        backward: &Side<W>,
        placement: &Placement,
        most: usize,
    ) -> Cells<W> {
        let mut cover = Cells::EMPTY;
        let mut codes = [0; MAX_ROBOTS - 1];
        for (code, &helper) in codes.iter_mut().zip(placement.helpers()) {
            cover |= self.of_helpers[usize::from(helper)];
            *code = floor.code(helper);
        }
        let [a, b, c, d, ..] = codes;
        // The physical game's four and five robots are spelled out.
        match placement.helpers().len() {
            3 => {
                cover |= look_up(backward, most >= 2, &[a ^ b, a ^ c, b ^ c]);
                cover |= look_up(backward, most >= 3, &[a ^ b ^ c]);
            }
            4 => {
                cover |= look_up(
                    backward,
                    most >= 2,
                    &[a ^ b, a ^ c, a ^ d, b ^ c, b ^ d, c ^ d],
                );
                cover |= look_up(
                    backward,
                    most >= 3,
                    &[a ^ b ^ c, a ^ b ^ d, a ^ c ^ d, b ^ c ^ d],
                );
                cover |= look_up(backward, most >= 4, &[a ^ b ^ c ^ d]);
            }
            _ => {
                cover |= over_subsets(floor, placement, 2..most + 1, |key| {
                    backward.shard(key).targets(key)
                })
            }
        }
        cover
    }
}

#[inline(always)]
fn look_up<const W: usize>(backward: &Side<W>, may_be_there: bool, keys: &[u64]) -> Cells<W> {
    let mut targets = Cells::EMPTY;
    if may_be_there {
        for &key in keys {
            targets |= backward.shard(key).targets(key);
        }
    }
    targets
}
