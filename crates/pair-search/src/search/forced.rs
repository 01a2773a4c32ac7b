//! Boards with two tiles a class and no gravity.
//!
//! A removal never blocks a path and there is no choice of partner, so taking any pair that
//! connects is safe, and always taking the lowest gives the first order of all.

use alloc::borrow::Cow;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use grid_core::{Budget, GaveUp, Spot, bits};
use pair_model::{MOVE_BYTES, Move, Position, Tiles, allow};
use turn_bfs::{Field, Router};

/// Up to here, looking at every blocked pair after each removal costs less than keeping watch lists.
const FEW_PAIRS: usize = 32;
/// For each pair: its state, its first watcher and its place among the woken.
const WATCH_BYTES: usize = 9;

pub(crate) fn first_order(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, GaveUp> {
    allow(budget, memory(tiles.len() / 2))?;
    let mut pairs = Cow::from(tiles.spots.as_chunks().0);
    let mut kinds = Cow::from(&tiles.kinds);
    if position.rules().has_groups() {
        // A move goes by the kind of its first tile, which need not be its group's lowest.
        let kind = |&[first, _]: &[Spot; 2]| position.kind(first);
        pairs.to_mut().sort_unstable_by_key(kind);
        kinds = pairs.iter().map(kind).collect();
    }
    let mut clearing = Clearing {
        position,
        pairs: &pairs,
        kinds: &kinds,
        field: position.field().clone(),
        moves: Vec::with_capacity(pairs.len()),
        charged: router.work(),
        router,
    };
    if pairs.len() <= FEW_PAIRS {
        clearing.by_retrying(budget)?;
    } else {
        clearing.by_watching(budget)?;
    }
    Ok((clearing.moves.len() == pairs.len()).then_some(clearing.moves))
}

/// The bytes for the moves, and for the tiles with their regrouped copy.
fn memory(pairs: usize) -> u64 {
    (MOVE_BYTES + 2 * size_of::<[Spot; 2]>() as u64) * pairs as u64
}

#[inline]
fn share_a_line(pair: [Spot; 2], [a, b]: [Spot; 2]) -> bool {
    let is_in_line =
        |one: Spot, other: Spot| (one.row() == other.row()) | (one.col() == other.col());
    (pair.iter()).fold(false, |any, &spot| {
        any | is_in_line(spot, a) | is_in_line(spot, b)
    })
}

struct Clearing<'a> {
    position: &'a Position,
    pairs: &'a [[Spot; 2]],
    kinds: &'a [u32],
    field: Field,
    moves: Vec<Move>,
    router: &'a mut Router,
    /// How much of the router's work the budget knows about.
    charged: u64,
}

/// One entry in the list of pairs that wait for some pair to go.
#[derive(Clone, Copy)]
struct Watcher {
    pair: u32,
    next: u32,
}

const END_OF_LIST: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Untried,
    Waiting,
    Gone,
}

impl Clearing<'_> {
    #[inline(always)]
    fn try_to_remove(&mut self, pair: usize, budget: &mut Budget) -> Result<bool, GaveUp> {
        let [from, to] = self.pairs[pair].map(Spot::coord);
        let turns = self.position.rules().turns();
        let path = self.router.path(&self.field, from, to, turns);
        let work = self.router.work();
        budget.spend(work - core::mem::replace(&mut self.charged, work))?;
        let Some(path) = path else {
            return Ok(false);
        };
        self.field.set_blocked(from, false);
        self.field.set_blocked(to, false);
        self.moves.push(Move::new(self.kinds[pair], path));
        Ok(true)
    }

    /// Goes back to the lowest pair after each removal.
    fn by_retrying(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let keeps_to_its_lines = self.position.rules().turns() <= 1;
        let mut untried = ((1u64 << self.pairs.len()) - 1) as usize;
        let mut waiting = 0;
        while untried != 0 {
            let pair = untried.trailing_zeros() as usize;
            untried &= !(1 << pair);
            if !self.try_to_remove(pair, budget)? {
                waiting |= 1 << pair;
                continue;
            }
            for other in bits::word_ones(waiting) {
                let may_open =
                    !keeps_to_its_lines | share_a_line(self.pairs[pair], self.pairs[other]);
                untried |= usize::from(may_open) << other;
            }
            waiting &= !untried;
        }
        Ok(())
    }

    /// Tries a blocked pair again only when one of the tiles that blocked it has gone.
    fn by_watching(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let size = self.position.size();
        let turns = self.position.rules().turns();
        let fixed_memory = memory(self.pairs.len())
            + (size_of::<u32>() * size.area() + WATCH_BYTES * self.pairs.len()) as u64;
        allow(budget, fixed_memory)?;
        // One more than the pair on each cell, so that a zeroed page means no tiles.
        let mut pair_at = alloc::vec![0; size.area()];
        for (tile, spot) in self.pairs.as_flattened().iter().enumerate() {
            pair_at[spot.index(size)] = tile as u32 / 2 + 1;
        }
        let mut states = alloc::vec![State::Untried; self.pairs.len()];
        let mut first_watchers = alloc::vec![END_OF_LIST; self.pairs.len()];
        let mut watchers: Vec<Watcher> = Vec::new();
        // A woken pair has been tried, so it is lower than any that has not.
        let mut woken = BinaryHeap::new();
        let mut fresh = 0..self.pairs.len();

        while let Some(pair) = woken
            .pop()
            .map(|Reverse(pair)| pair)
            .or_else(|| fresh.next())
        {
            if self.try_to_remove(pair, budget)? {
                states[pair] = State::Gone;
                let mut next = first_watchers[pair];
                while let Some(watcher) = watchers.get(next as usize) {
                    if states[watcher.pair as usize] == State::Waiting {
                        states[watcher.pair as usize] = State::Untried;
                        woken.push(Reverse(watcher.pair as usize));
                    }
                    next = watcher.next;
                }
                continue;
            }
            states[pair] = State::Waiting;
            let [from, to] = self.pairs[pair].map(Spot::coord);
            let blockers = self.router.blockers(&self.field, from, to, turns);
            for &cell in blockers.unwrap_or_default() {
                let Some(blocker) = pair_at[Spot::of(cell).index(size)].checked_sub(1) else {
                    continue;
                };
                let first = &mut first_watchers[blocker as usize];
                let pair = pair as u32;
                if watchers.get(*first as usize).is_none_or(|w| w.pair != pair) {
                    watchers.push(Watcher { pair, next: *first });
                    *first = watchers.len() as u32 - 1;
                }
            }
            allow(budget, fixed_memory + size_of_val(&watchers[..]) as u64)?;
        }
        Ok(())
    }
}
