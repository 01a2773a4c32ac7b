//! The legal pairs of a position, found without the set-up that a search needs.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use grid_core::{Budget, Dir, GaveUp, Spot};
use turn_bfs::Router;

use crate::connect::compact::Compact;
use crate::connect::connectivity::{Connectivity, is_enclosed};
use crate::model::tiles::{LARGE_CLASS, Tiles};
use crate::{Pair, Position};

const MOST_RESERVED: usize = 4096;
/// This many links are tested on a compact board in a unit of work.
const LINKS_PER_WORK: u64 = 8;

/// Buffers for listing a position's legal pairs.
#[derive(Clone, Debug, Default)]
pub(crate) struct LegalPairs {
    pub(crate) tiles: Tiles,
    pub(crate) pairs: Vec<Pair>,
}

impl LegalPairs {
    /// The legal pairs, by the kind of the first tile and then in reading order.
    pub(crate) fn list(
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

pub(crate) fn has_legal_pair(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    Ok(visit_legal(position, tiles, router, budget, |_| Break(()))?.is_break())
}

fn visit_legal(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
    mut visit: impl FnMut(Pair) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, GaveUp> {
    let (field, turns) = (position.field(), position.rules().turns());
    let compact = Compact::fits(position).then(|| Compact::new(position));
    for class in tiles.classes() {
        let spots = &tiles.spots[class];
        for (index, &spot) in spots.iter().enumerate() {
            let (from, before) = (spot.coord(), router.work());
            let mut visit = |to| visit(Pair { from, to });
            let later = spots[index + 1..].iter();
            let flow = if let Some(compact) = &compact {
                let joined = later.filter(|&&other| compact.is_joined([spot, other]));
                joined.map(|other| other.coord()).try_for_each(visit)
            } else if spots.len() <= LARGE_CLASS {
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
            let compared = compact
                .as_ref()
                .map_or(0, |_| spots.len() as u64 / LINKS_PER_WORK);
            budget.spend(1 + compared + router.work() - before)?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
    }
    Ok(Continue(()))
}
