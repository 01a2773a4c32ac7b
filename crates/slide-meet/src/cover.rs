//! What the backward search says about a placement: the targets that it has reached with any
//! subset of the placement's helpers. Those are the placement's *cover*.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use grid_cpu::accelerated;
use smallvec::SmallVec;

use super::bitboard::{Bitboard, Cell};
use super::group::{Group, Placement, cell_of};
use super::pair_bound::Pairs;
use super::parallel::for_each;
use super::ray_tables::RayTables;
use super::side::Side;

/// Entries that a shard covers between two looks at the budget.
const ROUND: usize = 1 << 14;
/// A cover takes a lookup for each subset of the helpers. [`ROUND`] and a unit of work are sized
/// for the subsets of this many.
const USUAL_HELPERS: usize = 3;
/// Most entries are ruled out without those lookups.
const ENTRIES_PER_WORK: usize = 4;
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
            key ^= tables.code(cell_of::<W>(helpers[step.trailing_zeros() as usize]));
        }
        if sizes.contains(&((step ^ step >> 1).count_ones() as usize)) {
            union |= targets(key);
        }
    }
    union
}

/// What is known of covers without a lookup in the backward search.
#[derive(Debug, Default)]
pub(super) struct Covers<const W: usize> {
    /// What has been reached with no helper, and with each on its own.
    unaided: Bitboard<W>,
    of_helpers: Vec<Bitboard<W>>,
    /// For each helper, what has been reached with it among others and could be a hit.
    among_others: Vec<Bitboard<W>>,
    /// For each shard, a set for each entry of the backward search's last layer.
    dominated: Vec<Vec<Bitboard<W>>>,
    /// The most helpers that the backward search has placed.
    most_placed: usize,
}

impl<const W: usize> Covers<W> {
    /// Takes in the backward search's newest layer, and guesses how many groups it will lead to.
    /// A hit will have only `pairs`.
    pub(super) fn update(
        &mut self,
        tables: &RayTables<W>,
        backward: &Side<W>,
        pairs: Pairs<W>,
    ) -> usize {
        if backward.depth() == 0 {
            self.most_placed = 0;
            self.unaided = Bitboard::EMPTY;
            for sets in [&mut self.of_helpers, &mut self.among_others] {
                sets.clear();
                sets.resize(tables.by_cell.len(), Bitboard::EMPTY);
            }
        }
        accelerated(
            #[inline(always)]
            || {
                let mut groups = 0;
                let mut unaided = Bitboard::EMPTY;
                for store in &backward.shards {
                    for entry in store.frontier() {
                        let placement = store.placement(entry.node as usize);
                        let helpers = placement.helpers();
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
                            _ => {
                                let targets = entry.targets & pairs.targets(tables, placement);
                                for &helper in helpers {
                                    self.among_others[usize::from(helper)] |= targets;
                                }
                            }
                        }
                    }
                }
                self.unaided |= unaided;
                groups
            },
        )
    }

    /// Drops from the backward search's last layer the positions that fewer helpers reach as soon.
    pub(super) fn drop_dominated(&mut self, tables: &RayTables<W>, backward: &mut Side<W>) {
        let mut dominated = core::mem::take(&mut self.dominated);
        dominated.resize_with(backward.shards.len(), Vec::new);
        let parts = backward.shards.iter().zip(&mut dominated);
        for_each(parts, backward.is_worth_threads(), &|(store, dominated)| {
            accelerated(
                #[inline(always)]
                || {
                    dominated.clear();
                    for entry in store.frontier() {
                        let group = store.group(entry);
                        dominated.push(match group.placement.helpers().len() {
                            0 => Bitboard::EMPTY,
                            1 => self.unaided,
                            placed => self.covered(tables, backward, &group, placed - 1),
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
        self.dominated = dominated;
    }

    /// The positions of the forward search's last layer that are covered.
    pub(super) fn hits(
        &self,
        tables: &RayTables<W>,
        (forward, backward): (&Side<W>, &Side<W>),
        budget: &mut Budget,
    ) -> Result<Vec<Group<W>>, GaveUp> {
        let mut hits: SmallVec<[Vec<_>; 1]> = forward.shards.iter().map(|_| Vec::new()).collect();
        let round = ROUND >> tables.helpers.saturating_sub(USUAL_HELPERS);
        let frontiers = || forward.shards.iter().map(|store| store.frontier().len());
        for first in (0..frontiers().max().unwrap_or(0)).step_by(round) {
            let entries: usize = frontiers()
                .map(|len| len.saturating_sub(first).min(round))
                .sum();
            let work = entries << tables.helpers >> USUAL_HELPERS;
            budget.spend(work.div_ceil(ENTRIES_PER_WORK) as u64)?;
            let parts = forward.shards.iter().zip(&mut hits);
            for_each(parts, forward.is_worth_threads(), &|(store, hits)| {
                accelerated(
                    #[inline(always)]
                    || {
                        for entry in store.frontier().iter().skip(first).take(round) {
                            let mut group = store.group(entry);
                            group.targets = group.targets & self.at_most(&group.placement);
                            if !group.targets.is_empty() {
                                group.targets =
                                    self.covered(tables, backward, &group, self.most_placed);
                                hits.extend((!group.targets.is_empty()).then_some(group));
                            }
                        }
                    },
                )
            });
        }
        Ok(hits.concat())
    }

    /// A set that holds the hits of `placement`, and takes no lookup.
    #[inline(always)]
    fn at_most(&self, placement: &Placement) -> Bitboard<W> {
        let mut cover = self.unaided;
        let mut with_one = Bitboard::EMPTY;
        for &helper in placement.helpers() {
            let cell = usize::from(cell_of::<W>(helper));
            cover |= self.of_helpers[cell] | with_one & self.among_others[cell];
            with_one |= self.among_others[cell];
        }
        cover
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
        let wanted = self.covered(tables, backward, group, most);
        if wanted.is_empty() {
            return wanted;
        }
        over_subsets(tables, placement, 0..most + 1, |key| {
            backward.targets_in(key, wanted, 0..moves + 1)
        })
    }

    /// The targets of `group` that subsets of up to `most` helpers cover, or single ones.
    #[inline(always)]
    fn covered(
        &self,
        tables: &RayTables<W>,
        backward: &Side<W>,
        Group { targets, placement }: &Group<W>,
        most: usize,
    ) -> Bitboard<W> {
        let alone = |helper: Cell| self.of_helpers[usize::from(cell_of::<W>(helper))];
        let code = |helper: Cell| tables.code(cell_of::<W>(helper));
        // The physical game's four and five robots are spelled out.
        let cover = match *placement.helpers() {
            [a, b, c] => {
                let singles = self.unaided | alone(a) | alone(b) | alone(c);
                let a = code(a);
                let b = code(b);
                let c = code(c);
                singles
                    | look_up(most >= 2, [a ^ b, a ^ c, b ^ c], backward)
                    | look_up(most >= 3, [a ^ b ^ c], backward)
            }
            [a, b, c, d] => {
                let singles = self.unaided | alone(a) | alone(b) | alone(c) | alone(d);
                let a = code(a);
                let b = code(b);
                let c = code(c);
                let d = code(d);
                let all = a ^ b ^ c ^ d;
                singles
                    | look_up(
                        most >= 2,
                        [a ^ b, a ^ c, a ^ d, b ^ c, b ^ d, c ^ d],
                        backward,
                    )
                    | look_up(most >= 3, [all ^ a, all ^ b, all ^ c, all ^ d], backward)
                    | look_up(most >= 4, [all], backward)
            }
            ref helpers => {
                let larger = over_subsets(
                    tables,
                    placement,
                    2..most + 1,
                    #[inline(always)]
                    |key| backward.targets(key),
                );
                helpers
                    .iter()
                    .fold(larger | self.unaided, |cover, &helper| {
                        cover | alone(helper)
                    })
            }
        };
        cover & *targets
    }
}

#[inline(always)]
fn look_up<const W: usize, const N: usize>(
    may_be_there: bool,
    keys: [u64; N],
    backward: &Side<W>,
) -> Bitboard<W> {
    let mut union = Bitboard::EMPTY;
    if may_be_there {
        for key in keys {
            union |= backward.targets(key);
        }
    }
    union
}
