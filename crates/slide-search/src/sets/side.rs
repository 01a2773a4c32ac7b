use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Budget, GaveUp, Limit};

use super::cells::Cells;
use super::codes::Sharding;
use super::group::{Batch, Group};
use super::store::Store;
use super::team::share;

/// Groups that are made before any is stored: few enough to stay in the nearest cache.
const BATCH: usize = 128;
/// Groups that a shard makes between two looks at the budget, alone and as one of several threads.
const ROUND: [usize; 2] = [1 << 13, 1 << 17];
/// Below this many entries, waking a thread costs more than it saves.
const ENTRIES_FOR_THREADS: usize = 1500;

/// What a shard uses while it expands a layer.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Desk<const W: usize> {
    made: Batch<W>,
    /// What belongs to each shard.
    outboxes: Vec<Batch<W>>,
    /// The entries of the frontier that are done.
    expanded: usize,
    work: usize,
}

/// A breadth-first search whose placements are split among shards, one for each thread.
#[derive(Debug, Default)]
pub(super) struct Side<const W: usize> {
    pub(super) shards: Vec<Store<W>>,
    desks: Vec<Desk<W>>,
    sharding: Sharding,
}

impl<const W: usize> Side<W> {
    /// Starts again with `groups` at depth 0.
    pub(super) fn start(&mut self, sharding: Sharding, groups: impl Iterator<Item = Group<W>>) {
        self.sharding = sharding;
        self.shards.resize_with(sharding.count(), Store::default);
        self.shards.iter_mut().for_each(Store::clear);
        self.desks.resize_with(sharding.count(), Desk::default);
        for desk in &mut self.desks {
            // The spare room keeps other threads' data off the last cache line.
            desk.outboxes.reserve(sharding.count() + 4);
            desk.outboxes.resize_with(sharding.count(), Batch::default);
        }
        groups.for_each(|group| self.shards[sharding.of(group.placement.key)].add(&[group]));
        self.shards.iter_mut().for_each(Store::close_layer);
    }

    /// The shard that `key` belongs in.
    #[inline(always)]
    fn shard(&self, key: u64) -> &Store<W> {
        &self.shards[self.sharding.of(key)]
    }

    /// Every target that has been reached with `key`.
    #[inline(always)]
    pub(super) fn targets(&self, key: u64) -> Cells<W> {
        self.shard(key).reader().targets(key)
    }

    /// Those of `wanted` that have been reached with `key` at these depths.
    #[inline(always)]
    pub(super) fn targets_in(&self, key: u64, wanted: Cells<W>, depths: Range<usize>) -> Cells<W> {
        self.shard(key).targets_in(key, wanted, depths)
    }

    pub(super) fn sharding(&self) -> Sharding {
        self.sharding
    }

    pub(super) fn depth(&self) -> usize {
        self.shards[0].depth()
    }

    pub(super) fn frontier(&self) -> impl Iterator<Item = Group<W>> {
        self.shards
            .iter()
            .flat_map(|store| store.frontier().iter().map(|entry| store.group(entry)))
    }

    pub(super) fn frontier_len(&self) -> usize {
        self.shards.iter().map(|store| store.frontier().len()).sum()
    }

    pub(super) fn node_count(&self) -> usize {
        self.shards.iter().map(Store::node_count).sum()
    }

    pub(super) fn is_worth_threads(&self) -> bool {
        self.shards.len() > 1 && self.frontier_len() >= ENTRIES_FOR_THREADS
    }

    pub(super) fn bytes(&self) -> usize {
        self.shards.iter().map(Store::bytes).sum()
    }

    /// Adds a layer: whatever `expand` makes of the groups of the last one.
    pub(super) fn advance(
        &mut self,
        bytes_beside: usize,
        budget: &mut Budget,
        expand: impl Fn(&Group<W>, &mut Batch<W>) + Sync,
    ) -> Result<(), GaveUp> {
        let (sharding, in_threads) = (self.sharding, self.is_worth_threads());
        // A round may pass the memory limit, so it is kept to a small share of it.
        let affordable = budget.memory_limit() / (16 * sharding.count() * Store::<W>::NODE_BYTES);
        let round = ROUND[usize::from(in_threads)].min(affordable.max(1));
        self.desks.iter_mut().for_each(|desk| desk.expanded = 0);
        loop {
            budget.allow_memory(bytes_beside + self.bytes())?;
            if self.shards.iter().any(Store::is_full) {
                return Err(Limit::Memory.into());
            }
            let parts = self.shards.iter_mut().zip(&mut self.desks).enumerate();
            share(
                parts,
                in_threads,
                #[inline(always)]
                |(shard, (store, desk))| {
                    desk.expand_some(round, (sharding, shard), store, &expand);
                },
            );
            budget.spend(
                self.desks
                    .iter()
                    .map(|desk| 1 + (desk.work * (W + 4) / 32) as u64)
                    .sum(),
            )?;

            let desks = &self.desks;
            let is_last = self
                .shards
                .iter()
                .zip(desks)
                .all(|(store, desk)| desk.expanded == store.frontier().len());
            share(
                self.shards.iter_mut().enumerate(),
                in_threads,
                #[inline(always)]
                |(shard, store)| {
                    for desk in desks {
                        store.add(desk.outboxes[shard].groups());
                    }
                    if is_last {
                        store.close_layer();
                    }
                },
            );
            if is_last {
                return Ok(());
            }
        }
    }
}

impl<const W: usize> Desk<W> {
    /// Makes about `round` groups. It stores this shard's own and leaves the rest in the outboxes.
    #[inline(always)]
    fn expand_some(
        &mut self,
        round: usize,
        (sharding, shard): (Sharding, usize),
        store: &mut Store<W>,
        expand: &impl Fn(&Group<W>, &mut Batch<W>),
    ) {
        self.outboxes.iter_mut().for_each(Batch::clear);
        self.work = 0;
        while self.work < round && self.expanded < store.frontier().len() {
            let (mut made, mut entries) = (core::mem::take(&mut self.made), 0);
            made.clear();
            for entry in store.frontier()[self.expanded..].iter().take(BATCH) {
                expand(&store.group(entry), &mut made);
                entries += 1;
                if made.groups().len() >= BATCH {
                    break;
                }
            }
            self.made = made;
            self.expanded += entries;
            self.work += 4 * entries + self.made.groups().len();
            if sharding.count() == 1 {
                store.add(self.made.groups());
                continue;
            }
            store.add_own(
                self.made.groups(),
                |key| sharding.of(key) == shard,
                |group| {
                    self.outboxes[sharding.of(group.placement.key)]
                        .push(&group.placement, group.targets);
                },
            );
        }
    }
}
