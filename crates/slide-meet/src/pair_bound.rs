//! How far a position must be from the forward search's last layer, judged by its pairs of robots.
//!
//! Most pairs of cells never hold two robots of that layer at once. One move adds only some more:
//! a robot stops somewhere new, beside those robots that can stand with both its old cell and its
//! blocker. So there is a set of pairs for no move, for one, for two and so on, and a position is at
//! least as far away as its worst pair. In planning this is the h² heuristic.
//!
//! While it tests one length, the backward search leaves out what is too far for the moves that
//! remain. On a deep puzzle that is all but one position in a thousand where the searches meet, and
//! about half of them three moves before.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOrAssign};

use grid_core::{Budget, GaveUp};
use grid_cpu::accelerated;

use super::bitboard::{Bitboard, Cell, Transposed};
use super::group::{Placement, cell_of};
use super::ray_tables::RayTables;
use super::side::Side;

/// After this many moves, nearly every pair is possible.
const LEVELS: usize = 5;
/// A level takes a unit of work for this many words of a table.
const WORDS_PER_WORK: usize = 4;

/// The cells on which the others may stand beside one robot. A robot that can be on its cell
/// at all is among its own partners.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Partners<const W: usize> {
    pub(super) helpers: Bitboard<W>,
    pub(super) targets: Bitboard<W>,
}

impl<const W: usize> Partners<W> {
    const ALL: Self = Self {
        helpers: Bitboard::ALL,
        targets: Bitboard::ALL,
    };

    #[inline(always)]
    fn target(targets: Bitboard<W>) -> Self {
        Self {
            targets,
            ..Self::default()
        }
    }

    #[inline(always)]
    fn kept_if(self, is_kept: bool) -> Self {
        Self {
            helpers: self.helpers.kept_if(is_kept),
            targets: self.targets.kept_if(is_kept),
        }
    }
}

impl<const W: usize> BitAnd for Partners<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self {
            helpers: self.helpers & other.helpers,
            targets: self.targets & other.targets,
        }
    }
}

impl<const W: usize> BitOrAssign for Partners<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.helpers |= other.helpers;
        self.targets |= other.targets;
    }
}

/// The pairs that are possible within some number of moves.
#[derive(Clone, Debug, Default)]
struct Level<const W: usize> {
    /// By the helper's cell.
    of_helpers: Vec<Partners<W>>,
    /// By the target's cell.
    of_targets: Vec<Partners<W>>,
}

/// What a level says about a helper on each cell. The last entry stands for all later cells.
#[derive(Clone, Copy)]
pub(super) struct Pairs<'a, const W: usize>(&'a [Partners<W>]);

impl<'a, const W: usize> Pairs<'a, W> {
    pub(super) const ALL: Self = Self(&[Partners::ALL]);

    #[inline(always)]
    pub(super) fn of(self, helper: Cell) -> &'a Partners<W> {
        let cell = usize::from(cell_of::<W>(helper));
        &self.0[cell.min(self.0.len() - 1)]
    }

    /// What may stand beside all of `helpers`.
    #[inline(always)]
    pub(super) fn of_all<'b>(self, helpers: impl IntoIterator<Item = &'b Cell>) -> Partners<W> {
        (helpers.into_iter()).fold(Partners::ALL, |all, &helper| all & *self.of(helper))
    }

    /// The targets that may stand beside `placement`.
    #[inline(always)]
    pub(super) fn targets(self, tables: &RayTables<W>, placement: &Placement) -> Bitboard<W> {
        let partners = self.of_all(placement.helpers());
        let taken = tables.cells_of(placement.helpers());
        partners.targets.kept_if(partners.helpers.includes(taken))
    }
}

#[derive(Debug, Default)]
pub(super) struct PairBound<const W: usize> {
    /// By the moves beyond the observed layer. Those from `known` on are stale.
    levels: Vec<Level<W>>,
    known: usize,
    transposed: Transposed<W>,
}

impl<const W: usize> PairBound<W> {
    /// What the levels take at most.
    pub(super) const BYTES_A_CELL: usize = (2 * LEVELS + 1) * size_of::<Partners<W>>();

    /// Allows every position.
    pub(super) fn lift(&mut self) {
        self.known = 0;
    }

    pub(super) fn bytes(&self, tables: &RayTables<W>) -> usize {
        self.known.min(1) * tables.by_cell.len() * Self::BYTES_A_CELL
    }

    /// The pairs within `moves` of the observed layer.
    pub(super) fn within(&self, moves: usize) -> Pairs<'_, W> {
        let level = self.levels[..self.known].get(moves);
        level.map_or(Pairs::ALL, |level| Pairs(&level.of_helpers))
    }

    /// Works out the first `levels` beyond the last layer of `forward`, as far as they are of use.
    /// It keeps what it knows, so it must be lifted when `forward` moves on.
    pub(super) fn measure(
        &mut self,
        tables: &RayTables<W>,
        forward: &Side<W>,
        levels: usize,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.levels.resize_with(LEVELS, Level::default);
        while self.known < levels.min(LEVELS) {
            budget.spend((tables.by_cell.len() * W / WORDS_PER_WORK) as u64)?;
            let (known, stale) = self.levels.split_at_mut(self.known);
            accelerated(
                #[inline(always)]
                || {
                    match known.last() {
                        None => stale[0].observe(tables, forward),
                        Some(last) => stale[0].follow(tables, last),
                    }
                    stale[0].make_mutual(&mut self.transposed);
                },
            );
            self.known += 1;
        }
        Ok(())
    }
}

impl<const W: usize> Level<W> {
    /// Becomes the pairs in the last layer of `forward`, each known to at least one of its robots.
    #[inline(always)]
    fn observe(&mut self, tables: &RayTables<W>, forward: &Side<W>) {
        self.of_helpers.clear();
        (self.of_helpers).resize(tables.by_cell.len(), Partners::default());
        self.of_targets.clear();
        let alone = tables
            .by_cell
            .iter()
            .map(|cell| Partners::target(cell.only));
        self.of_targets.extend(alone);
        for store in &forward.shards {
            for entry in store.frontier() {
                let helpers = store.placement(entry.node as usize).helpers();
                let seen = Partners {
                    helpers: tables.cells_of(helpers),
                    targets: entry.targets,
                };
                for &helper in helpers {
                    self.of_helpers[usize::from(cell_of::<W>(helper))] |= seen;
                }
            }
        }
    }

    /// Becomes the pairs that are at most one move on from `last`, known in the same way.
    #[inline(always)]
    fn follow(&mut self, tables: &RayTables<W>, last: &Self) {
        self.of_helpers.clone_from(&last.of_helpers);
        self.of_targets.clone_from(&last.of_targets);
        for (from, &partners) in (0..).zip(&last.of_helpers) {
            let classes = tables.mirrors.helper_classes;
            last.each_stop(
                tables,
                from,
                partners,
                classes,
                #[inline(always)]
                |to, mut partners| {
                    partners.helpers |= tables.single(to);
                    self.of_helpers[usize::from(to)] |= partners;
                },
            );
        }
        for (from, &partners) in (0..).zip(&last.of_targets) {
            let classes = tables.mirrors.target_classes;
            last.each_stop(
                tables,
                from,
                partners,
                classes,
                #[inline(always)]
                |to, partners| {
                    self.of_targets[usize::from(to)].helpers |= partners.helpers;
                },
            );
        }
    }

    /// Shows `stop` each cell on which a robot from `from` may stop, with those of its `partners`
    /// that can stand beside whatever stopped it.
    #[inline(always)]
    fn each_stop(
        &self,
        tables: &RayTables<W>,
        from: Cell,
        partners: Partners<W>,
        classes: usize,
        mut stop: impl FnMut(Cell, Partners<W>),
    ) {
        let entry = tables.at(from);
        let others = Partners {
            helpers: partners.helpers - entry.only,
            targets: partners.targets - entry.only,
        };
        let blockers = others.helpers | others.targets;
        if blockers.is_empty() {
            return;
        }
        for to in entry.stops {
            stop(to, others);
        }
        for blocker in (entry.cross & blockers).iter() {
            let step = tables.steps[tables.dir_to(from, blocker)];
            stop(blocker.wrapping_sub(step), self.beside(blocker, others));
        }
        for (dir, class) in tables.ways_into_mirrors(from, classes) {
            let end = tables.slide_on(
                class,
                from,
                dir,
                Bitboard::EMPTY,
                #[inline(always)]
                |(cell, _), if_blocked| {
                    if let Some((to, _)) = if_blocked.filter(|_| blockers.contains(cell)) {
                        stop(to, self.beside(cell, others));
                    }
                },
            );
            if let Some((to, _)) = end {
                stop(to, others);
            }
        }
    }

    /// Those of `robots` that can stand beside the one of them that is on `cell`, itself included.
    #[inline(always)]
    fn beside(&self, cell: Cell, robots: Partners<W>) -> Partners<W> {
        let mut beside = self.of_helpers[usize::from(cell)].kept_if(robots.helpers.contains(cell));
        beside |= self.of_targets[usize::from(cell)].kept_if(robots.targets.contains(cell));
        beside & robots
    }

    /// Lets each robot be a partner of its partners.
    #[inline(always)]
    fn make_mutual(&mut self, transposed: &mut Transposed<W>) {
        transposed.fill(self.of_helpers.iter().map(|partners| partners.helpers));
        for (cell, partners) in self.of_helpers.iter_mut().enumerate() {
            partners.helpers |= transposed.column(cell);
        }
        transposed.fill(self.of_targets.iter().map(|partners| partners.helpers));
        for (cell, partners) in self.of_helpers.iter_mut().enumerate() {
            partners.targets |= transposed.column(cell);
        }
        transposed.fill(self.of_helpers.iter().map(|partners| partners.targets));
        for (cell, partners) in self.of_targets.iter_mut().enumerate() {
            partners.helpers |= transposed.column(cell);
        }
    }
}
