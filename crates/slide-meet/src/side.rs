use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Budget, GaveUp, Limit};
use grid_cpu::accelerated;

use super::bitboard::Bitboard;
use super::codes::Sharding;
use super::group::{Batch, Group};
use super::parallel::for_each;
use super::store::Store;

/// Groups that are made before any is stored: few enough to stay in the nearest cache.
const BATCH: usize = 128;
/// Groups that a shard makes between two looks at the budget. Threads wait for each other there.
const ROUND: usize = 1 << 13;
const ROUND_IN_THREADS: usize = 1 << 17;
/// A round may pass the memory limit, so it is kept to one part in this many of it.
const ROUNDS_IN_MEMORY: usize = 16;
/// Expanding an entry costs about as much as storing this many groups.
const ENTRY_COST: usize = 4;
/// A group costs its words and about this many more, and a unit of work is this many words.
const GROUP_OVERHEAD: usize = 4;
const WORDS_PER_WORK: usize = 32;
/// Below this many entries, waking a thread costs more than it saves.
const ENTRIES_FOR_THREADS: usize = 1500;

/// Fills an empty batch with what some entries of a store's frontier lead to, from the one with this
/// index, and returns how many it took. A call for each batch costs nothing, and the large loops are
/// then compiled once for each width, not once for each use.
pub(super) type Expand<'a, const W: usize> =
    &'a (dyn Fn(&Store<W>, usize, &mut Batch<W>) -> usize + Sync);

/// What a shard uses while it expands a layer.
#[derive(Debug, Default)]
#[repr(align(128))] // No two threads share a cache line.
struct ShardScratch<const W: usize> {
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
    scratches: Vec<ShardScratch<W>>,
    sharding: Sharding,
}

impl<const W: usize> Side<W> {
    /// Starts again with `groups` at depth 0.
    pub(super) fn start(&mut self, sharding: Sharding, groups: impl Iterator<Item = Group<W>>) {
        self.sharding = sharding;
        self.shards.resize_with(sharding.count(), Store::default);
        self.shards.iter_mut().for_each(Store::clear);
        self.scratches
            .resize_with(sharding.count(), ShardScratch::default);
        for scratch in &mut self.scratches {
            // The spare room keeps other threads' data off the last cache line.
            scratch.outboxes.reserve(sharding.count() + 4);
            scratch
                .outboxes
                .resize_with(sharding.count(), Batch::default);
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
    pub(super) fn targets(&self, key: u64) -> Bitboard<W> {
        self.shard(key).targets(key)
    }

    /// Those of `wanted` that have been reached with `key` at these depths.
    #[inline(always)]
    pub(super) fn targets_in(
        &self,
        key: u64,
        wanted: Bitboard<W>,
        depths: Range<usize>,
    ) -> Bitboard<W> {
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
        expand: Expand<W>,
    ) -> Result<(), GaveUp> {
        let sharding = self.sharding;
        let in_threads = self.is_worth_threads();
        let affordable =
            budget.memory_limit() / (ROUNDS_IN_MEMORY * sharding.count() * Store::<W>::NODE_BYTES);
        let round = if in_threads { ROUND_IN_THREADS } else { ROUND }.min(affordable.max(1));
        self.scratches
            .iter_mut()
            .for_each(|scratch| scratch.expanded = 0);
        loop {
            budget.allow_memory(bytes_beside + self.bytes())?;
            if self.shards.iter().any(Store::is_full) {
                return Err(Limit::Positions.into());
            }
            let parts = self.shards.iter_mut().zip(&mut self.scratches).enumerate();
            for_each(parts, in_threads, &|(shard, (store, scratch))| {
                scratch.expand_some(round, (sharding, shard), store, expand);
            });
            let groups = self.scratches.iter().map(|scratch| scratch.work);
            let work = groups.map(|groups| 1 + groups * (W + GROUP_OVERHEAD) / WORDS_PER_WORK);
            budget.spend(work.sum::<usize>() as u64)?;

            let scratches = &self.scratches;
            let is_last = self
                .shards
                .iter()
                .zip(scratches)
                .all(|(store, scratch)| scratch.expanded == store.frontier().len());
            for_each(
                self.shards.iter_mut().enumerate(),
                in_threads,
                &|(shard, store)| {
                    for scratch in scratches {
                        store.add(scratch.outboxes[shard].groups());
                    }
                    if is_last {
                        accelerated(
                            #[inline(always)]
                            || store.close_layer(),
                        );
                    }
                },
            );
            if is_last {
                return Ok(());
            }
        }
    }
}

impl<const W: usize> ShardScratch<W> {
    /// Makes about `round` groups. It stores this shard's own and leaves the rest in the outboxes.
    fn expand_some(
        &mut self,
        round: usize,
        (sharding, shard): (Sharding, usize),
        store: &mut Store<W>,
        expand: Expand<W>,
    ) {
        self.outboxes.iter_mut().for_each(Batch::clear);
        self.work = 0;
        while self.work < round && self.expanded < store.frontier().len() {
            self.made.clear();
            let entries = expand(store, self.expanded, &mut self.made);
            self.expanded += entries;
            self.work += ENTRY_COST * entries + self.made.groups().len();
            if sharding.count() == 1 {
                store.add(self.made.groups());
                continue;
            }
            let is_own = |key| sharding.of(key) == shard;
            let pass_on = |group: &Group<W>| {
                self.outboxes[sharding.of(group.placement.key)]
                    .push(&group.placement, group.targets);
            };
            accelerated(
                #[inline(always)]
                || store.add_own(self.made.groups(), is_own, pass_on),
            );
        }
    }
}

/// For an [`Expand`]: calls `expand_one` on the frontier's entries from `first`, until the batch is full.
#[inline(always)]
pub(super) fn fill_batch<const W: usize>(
    store: &Store<W>,
    first: usize,
    batch: &mut Batch<W>,
    expand_one: impl Fn(&Group<W>, &mut Batch<W>),
) -> usize {
    accelerated(
        #[inline(always)]
        || {
            // A batch on the stack can keep its length in a register.
            let mut made = core::mem::take(batch);
            let mut entries = 0;
            for entry in store.frontier()[first..].iter().take(BATCH) {
                expand_one(&store.group(entry), &mut made);
                entries += 1;
                if made.groups().len() >= BATCH {
                    break;
                }
            }
            *batch = made;
            entries
        },
    )
}
