//! Boards with gravity, where the order of the moves matters.
//!
//! A depth-first search tries moves in a partly random order and remembers every position that it has
//! proven dead. A poor early move can bury it under a vast dead subtree, so it often starts again
//! from the top. What it has proven stays, so a refutation loses little by that.

mod dead_positions;
mod move_order;
mod position_key;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use turn_bfs::Router;

use self::dead_positions::DeadPositions;
use self::move_order::MoveOrder;
use self::position_key::PositionKey;
use super::{greedy, refute};
use crate::Position;
use crate::connect::connectivity::Connectivity;
use crate::connect::link_set::LinkSet;
use crate::memory::allow;
use crate::model::moves::Order;
use crate::model::tiles::Tiles;
use crate::state::{SearchState, with_state};

/// Most boards are decided before a scan for stuck tiles would pay.
const RESTARTS_BEFORE_A_SCAN: usize = 2;
const RESTARTS_PER_STEP: usize = 8;
/// The moves that a unit of work rates, and that it compares.
const RATED_PER_WORK: u64 = 4;
const COMPARED_PER_WORK: u64 = 32;

/// A clearing order, or the proof that there is none.
pub(crate) fn clear(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Order>, GaveUp> {
    with_state!(position, tiles, budget, |state| {
        let is_cleared = search(state, position, router, budget)?;
        Ok(is_cleared.then(|| state.order()))
    })
}

fn search<T: Connectivity>(
    state: &mut SearchState<T>,
    position: &Position,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if !T::IS_QUICK && greedy::play_links(state, budget)? {
        return Ok(true);
    }
    state.rewind(0);
    let (tiles, mut search) = (state.tiles, DepthFirst::new(state));
    loop {
        if let Some(is_cleared) = search.restart(budget)? {
            return Ok(is_cleared);
        } else if search.restarts == RESTARTS_BEFORE_A_SCAN
            && refute::has_stuck_tiles(position, tiles, router, budget)?
        {
            return Ok(false);
        }
    }
}

struct DepthFirst<'a, 'b, T> {
    state: &'a mut SearchState<'b, T>,
    key: PositionKey,
    dead: DeadPositions,
    move_order: MoveOrder,
    legal: LinkSet,
    /// For each position on the way here, the moves yet to try: each a link below its rating.
    untried: Vec<u64>,
    /// Where each position's moves begin in `untried`.
    frames: Vec<usize>,
    restarts: usize,
}

impl<'a, 'b, T: Connectivity> DepthFirst<'a, 'b, T> {
    fn new(state: &'a mut SearchState<'b, T>) -> Self {
        let key = PositionKey::new(state);
        Self {
            dead: DeadPositions::new(key.words().len()),
            move_order: MoveOrder::new(state.links().len()),
            legal: LinkSet::default(),
            untried: Vec::new(),
            frames: Vec::new(),
            restarts: 0,
            state,
            key,
        }
    }

    /// Searches from the top for a while. `Some(true)` leaves the state cleared, `Some(false)` is
    /// the proof that it cannot be, and `None` asks for another restart.
    fn restart(&mut self, budget: &mut Budget) -> Result<Option<bool>, GaveUp> {
        while self.undo() {}
        self.untried.clear();
        self.frames.clear();
        self.restarts += 1;
        // Three times the moves of a game, and slowly more, so that a proof is sure to end.
        for _ in 0..self.state.tiles.len() * 3 / 2 + self.restarts / RESTARTS_PER_STEP {
            if self.state.tiles_left() == 0 {
                return Ok(Some(true));
            }
            self.list_moves(budget)?;
            while !self.play_next_move(budget)? {
                self.frames.pop();
                if self.state.moves_made() == 0 {
                    return Ok(Some(false));
                }
                (self.dead).insert(self.key.hash(), self.key.words(), self.memory(), budget)?;
                self.undo();
            }
        }
        self.move_order.vary();
        Ok(None)
    }

    #[inline]
    fn list_moves(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.state.list_legal(&mut self.legal, budget)?;
        let first = self.untried.len();
        self.frames.push(first);
        for link in self.legal.iter() {
            let tiles = self.state.links().tiles_of(link);
            if !self.key.holds_cells() && self.key.leads_to(&self.dead, tiles) {
                continue;
            }
            self.untried
                .push(u64::from(self.move_order.rate(self.state, link)) << 32 | link as u64);
        }
        budget.spend(self.legal.len() as u64 * (1 + self.key.work()) / RATED_PER_WORK)?;
        allow(budget, self.memory() + self.dead.memory())
    }

    /// Plays the most promising move left here that is not known to lose, if there is one.
    #[inline]
    fn play_next_move(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        let first = self.frames.last().copied().unwrap_or(0);
        while let Some(moves @ [_, ..]) = self.untried.get_mut(first..) {
            // The best goes to the end, with no branch on values that are random.
            let mut best = moves[0];
            for index in 1..moves.len() {
                (moves[index - 1], best) = (best.min(moves[index]), best.max(moves[index]));
            }
            let work = moves.len() as u64 / COMPARED_PER_WORK + self.key.work();
            self.untried.pop();
            let link = best as u32 as usize;
            let is_last = self.state.is_last_of_its_class(link);
            budget.spend(work + self.state.play(link))?;
            if is_last && self.state.lowered_nothing() {
                // Any solution still works with this move first, so no other need be tried.
                self.untried.truncate(first);
            }
            self.key.update(self.state, link);
            let is_this = |other: &[u64]| other == self.key.words();
            if !self.key.holds_cells() || !self.dead.has(self.key.hash(), is_this) {
                return Ok(true);
            }
            self.undo();
        }
        Ok(false)
    }

    #[inline]
    fn undo(&mut self) -> bool {
        let undone = self.state.undo();
        undone
            .inspect(|&link| self.key.update(self.state, link))
            .is_some()
    }

    /// The bytes held besides the dead positions.
    #[inline]
    fn memory(&self) -> u64 {
        self.state.memory()
            + (size_of::<u32>() * self.state.links().len()) as u64
            + (size_of::<u64>() * (self.untried.len() + self.frames.len())) as u64
    }
}
