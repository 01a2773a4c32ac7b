//! The legal pairs of a position, found without the set-up that a search needs.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use grid_core::{Budget, Dir, GaveUp, Spot};
use pair_model::{LARGE_CLASS, Pair, Position, Tiles};
use turn_bfs::Router;

use crate::compact::Compact;
use crate::connectivity::{Connectivity, is_enclosed};
use crate::link_set::members;

const MOST_RESERVED: usize = 4096;
/// This many links are tested on a compact board in a unit of work.
const LINKS_PER_WORK: u64 = 8;

/// Buffers for listing a position's legal pairs.
#[derive(Clone, Debug, Default)]
pub struct LegalPairs {
    /// The tiles of the position that was listed last.
    pub tiles: Tiles,
    /// Its legal pairs.
    pub pairs: Vec<Pair>,
}

impl LegalPairs {
    /// The legal pairs, by the kind of the first tile and then in reading order.
    pub fn list(
        &mut self,
        position: &Position,
        router: &mut Router,
        budget: &mut Budget,
    ) -> Result<&[Pair], GaveUp> {
        self.tiles.load(position);
        self.pairs.clear();
        // Room for a pair a tile, so that the list seldom grows as the board opens up.
        self.pairs.reserve(self.tiles.len().min(MOST_RESERVED));
        let most = budget.memory_limit() / size_of::<Pair>();
        let _ = visit_legal(position, &self.tiles, router, budget, |pair| {
            self.pairs.push(pair);
            if self.pairs.len() > most {
                Break(())
            } else {
                Continue(())
            }
        })?;
        if position.rules().has_groups() || self.tiles.largest_class() > LARGE_CLASS {
            (self.pairs).sort_unstable_by_key(|&pair| (position.kind(Spot::of(pair.from)), pair));
        }
        budget.allow_memory(self.pairs.len().saturating_mul(size_of::<Pair>()))?;
        Ok(&self.pairs)
    }
}

/// Whether any move is legal.
pub fn has_legal_pair(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    Ok(first_legal_pair(position, tiles, router, budget)?.is_some())
}

/// The first legal pair that a look through `tiles`, class by class, finds.
pub fn first_legal_pair(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Pair>, GaveUp> {
    let mut first = None;
    let _ = visit_legal(position, tiles, router, budget, |pair| {
        first = Some(pair);
        Break(())
    })?;
    Ok(first)
}

fn visit_legal(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
    mut visit: impl FnMut(Pair) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, GaveUp> {
    if Compact::fits(position) {
        return visit_compact(&Compact::new(position), tiles, budget, visit);
    }
    let field = position.field();
    let turns = position.rules().turns();
    for class in tiles.classes() {
        let spots = &tiles.spots[class];
        for (index, &spot) in spots.iter().enumerate() {
            let from = spot.coord();
            let before = router.work();
            let mut visit = |to| visit(Pair::new([spot, Spot::of(to)]));
            let later = spots[index + 1..].iter();
            let flow = if spots.len() <= LARGE_CLASS {
                let later = later.map(|other| other.coord());
                later
                    .filter(|&to| router.connects(field, from, to, turns))
                    .try_for_each(visit)
            } else if is_enclosed(position.field(), spot) {
                let later = [Dir::Right, Dir::Down]
                    .map(|dir| from.step(dir))
                    .into_iter();
                later
                    .filter(|&to| position.class_at(to) == position.class_at(from))
                    .try_for_each(visit)
            } else {
                let class = position.class_at(from);
                let seen = router.reach(field, from, turns).blocked_cells();
                seen.filter(|&to| to > from && position.class_at(to) == class)
                    .try_for_each(&mut visit)
            };
            budget.spend(1 + router.work() - before)?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
    }
    Ok(Continue(()))
}

/// Tests the links 64 at a time, in vectors.
fn visit_compact(
    board: &Compact,
    tiles: &Tiles,
    budget: &mut Budget,
    mut visit: impl FnMut(Pair) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, GaveUp> {
    budget.spend(1 + tiles.len() as u64 / LINKS_PER_WORK)?;
    let (mut ends, mut count) = ([[Spot::default(); 64]; 2], 0);
    let mut test = |ends: &[[Spot; 64]; 2], count| {
        let mut joined = members(0, board.joined(ends, count));
        joined.try_for_each(|link| visit(Pair::new([ends[0][link], ends[1][link]])))
    };
    for class in tiles.classes() {
        let mut spots = &tiles.spots[class];
        while let [first, later @ ..] = spots {
            for &second in later {
                ends[0][count] = *first;
                ends[1][count] = second;
                count = (count + 1) % 64;
                if count == 0 {
                    budget.spend(64 / LINKS_PER_WORK)?;
                    if test(&ends, 64).is_break() {
                        return Ok(Break(()));
                    }
                }
            }
            spots = later;
        }
    }
    Ok(test(&ends, count))
}
