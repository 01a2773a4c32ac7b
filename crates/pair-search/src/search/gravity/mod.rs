//! Boards with gravity, where the order of the moves matters.
//!
//! A depth-first search tries moves in a partly random order and remembers every position that it has
//! proven dead. A poor early move can bury it under a vast dead subtree, so it often starts again
//! from the top. What it has proven stays, so a refutation loses little by that.
//!
//! On a hard board each restart is also a rollout, from whose best game the order of the moves
//! [learns](policy). So one search looks for both a win and a proof, and no rollout runs into a
//! dead end that is already known.

mod dead_positions;
mod move_order;
mod policy;
mod position_key;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use pair_links::{Connectivity, LinkSet, SearchState, with_state};
use pair_model::{Order, Position, Tiles, allow};
use turn_bfs::Router;

use self::dead_positions::DeadPositions;
use self::move_order::MoveOrder;
use self::position_key::PositionKey;
use super::{greedy, refute};

/// Most boards are decided before a scan for stuck tiles would pay.
const RESTARTS_BEFORE_A_SCAN: usize = 2;
/// A restart may enter one more position after this many restarts, so that a long proof repeats less.
const RESTARTS_PER_STEP: usize = 8;
const ROLLOUTS_PER_STEP: usize = 128;
/// The positions that a rollout may enter beyond the moves of a game.
const SPARE_STEPS: usize = 48;
/// The moves that a unit of work rates, and that it compares.
const RATED_PER_WORK: u64 = 4;
const COMPARED_PER_WORK: u64 = 32;
/// The choices that it copies, and the weights that it adapts.
const COPIED_PER_WORK: usize = 256;
const ADAPTED_PER_WORK: usize = 32;

/// What a search has learnt about one position, and where it stopped.
#[derive(Debug)]
pub(crate) struct Progress {
    dead: DeadPositions,
    move_order: MoveOrder,
    /// For each position on the way here, the moves yet to try: each a link below its rating.
    untried: Vec<u64>,
    /// Where each position's moves begin in `untried`.
    frames: Vec<usize>,
    restarts: usize,
    /// The positions that this restart may still enter.
    steps_left: usize,
    /// The links that lead to where it stopped.
    path: Vec<usize>,
    /// The longest game so far.
    pub(crate) best_line: Order,
}

/// A clearing order, or the proof that there is none. It goes on from `progress`, which must be of the
/// same position, and leaves it there.
pub(crate) fn clear(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    progress: &mut Option<Box<Progress>>,
    budget: &mut Budget,
) -> Result<Option<Order>, GaveUp> {
    with_state!(position, tiles, budget, |state| {
        let is_cleared = search(state, position, router, progress, budget)?;
        Ok(is_cleared.then(|| state.order()))
    })
}

fn search<T: Connectivity>(
    state: &mut SearchState<T>,
    position: &Position,
    router: &mut Router,
    progress: &mut Option<Box<Progress>>,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if !T::IS_QUICK && progress.is_none() && greedy::play_links(state, budget)? {
        return Ok(true);
    }
    state.rewind(0);
    let tiles = state.tiles;
    let mut search = DepthFirst::resume(state, progress.take().map(|progress| *progress));
    let mut decide = || loop {
        if let Some(is_cleared) = search.run(budget)? {
            return Ok(is_cleared);
        } else if search.progress.restarts == RESTARTS_BEFORE_A_SCAN
            && refute::has_stuck_tiles(position, tiles, router, budget)?
        {
            return Ok(false);
        }
    };
    let verdict = decide();
    *progress = Some(Box::new(search.suspend()));
    verdict
}

struct DepthFirst<'a, 'b, T> {
    state: &'a mut SearchState<'b, T>,
    key: PositionKey,
    legal: LinkSet,
    progress: Progress,
    /// The work of the moves since the last listing. It is spent there, where a search can stop.
    unpaid: u64,
}

impl<'a, 'b, T: Connectivity> DepthFirst<'a, 'b, T> {
    fn resume(state: &'a mut SearchState<'b, T>, progress: Option<Progress>) -> Self {
        let mut key = PositionKey::new(state);
        let progress = progress.unwrap_or_else(|| Progress {
            dead: DeadPositions::new(key.words().len()),
            move_order: MoveOrder::new(state.links().len()),
            untried: Vec::new(),
            frames: Vec::new(),
            restarts: 0,
            steps_left: 0,
            path: Vec::new(),
            best_line: Order::new(),
        });
        for &link in &progress.path {
            state.play(link);
            key.play(state, link);
        }
        Self {
            state,
            key,
            legal: LinkSet::default(),
            progress,
            unpaid: 0,
        }
    }

    fn suspend(mut self) -> Progress {
        self.note_line();
        self.progress.path = self.state.played().collect();
        // Only running out of memory stops it between two listings.
        if self.progress.frames.len() != self.state.moves_made() {
            self.progress.steps_left = 0;
        }
        self.progress
    }

    /// Searches to the end of a restart. `Some(true)` leaves the state cleared, `Some(false)` is the
    /// proof that it cannot be, and `None` asks for another restart.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<bool>, GaveUp> {
        if self.progress.steps_left == 0 {
            self.restart();
        }
        while self.state.tiles_left() > 0 {
            if self.progress.steps_left == 0 {
                let adapted = self.progress.move_order.vary(self.progress.restarts);
                self.unpaid += (adapted / ADAPTED_PER_WORK) as u64;
                return Ok(None);
            }
            self.list_moves(budget)?;
            self.progress.steps_left -= 1;
            if !self.play_next_move() && !self.backtrack(budget)? {
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    }

    /// From a dead end, plays the next move of the nearest position that has one, if any has.
    #[inline]
    fn backtrack(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        self.note_line();
        let copied = self.progress.move_order.note_dead_end(self.state);
        self.unpaid += (copied / COPIED_PER_WORK) as u64;
        while self.state.moves_made() > 0 {
            let beside = self.memory();
            (self.progress.dead).insert(self.key.hash(), self.key.words(), beside, budget)?;
            self.progress.frames.pop();
            self.undo();
            if self.play_next_move() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn restart(&mut self) {
        while self.undo() {}
        let progress = &mut self.progress;
        progress.untried.clear();
        progress.frames.clear();
        progress.restarts += 1;
        let moves = self.state.tiles.len() / 2;
        // Either is more than a game has, so each restart proves some position dead.
        progress.steps_left = match progress.move_order.is_learning() {
            false => (3 * moves + progress.restarts / RESTARTS_PER_STEP).max(1),
            true => moves + SPARE_STEPS + progress.restarts / ROLLOUTS_PER_STEP,
        };
    }

    #[inline]
    fn note_line(&mut self) {
        if self.state.moves_made() > self.progress.best_line.len() {
            self.progress.best_line = self.state.order();
        }
    }

    #[inline]
    fn list_moves(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.state.list_legal(&mut self.legal, budget)?;
        let rating = self.legal.len() as u64 * (1 + self.key.work()) / RATED_PER_WORK;
        budget.spend(core::mem::take(&mut self.unpaid) + rating)?;
        allow(budget, self.memory() + self.progress.dead.memory())?;
        self.progress.frames.push(self.progress.untried.len());
        self.progress.move_order.enter(self.state.moves_made());
        for link in self.legal.iter() {
            let tiles = self.state.links().tiles_of(link);
            if !self.key.holds_cells() && self.key.leads_to(&self.progress.dead, tiles) {
                continue;
            }
            self.progress.untried.push(
                u64::from(self.progress.move_order.rate(self.state, link)) << 32 | link as u64,
            );
        }
        Ok(())
    }

    /// Plays the most promising move left here that is not known to lose, if there is one.
    #[inline]
    fn play_next_move(&mut self) -> bool {
        let first = self.progress.frames.last().copied().unwrap_or(0);
        while let Some(moves @ [_, ..]) = self.progress.untried.get_mut(first..) {
            // The best goes to the end, with no branch on values that are random.
            let mut best = moves[0];
            for index in 1..moves.len() {
                moves[index - 1] = best.min(moves[index]);
                best = best.max(moves[index]);
            }
            let work = moves.len() as u64 / COMPARED_PER_WORK + self.key.work();
            self.progress.untried.pop();
            let link = best as u32 as usize;
            let is_last = self.state.is_last_of_its_class(link);
            self.unpaid += work + self.state.play(link);
            if is_last && self.state.lowered_nothing() {
                // Any solution still works with this move first, so no other need be tried.
                self.progress.untried.truncate(first);
            }
            self.key.play(self.state, link);
            let is_this = |other: &[u64]| other == self.key.words();
            if !self.key.holds_cells() || !self.progress.dead.has(self.key.hash(), is_this) {
                return true;
            }
            self.undo();
        }
        false
    }

    #[inline]
    fn undo(&mut self) -> bool {
        self.state.undo().inspect(|_| self.key.undo()).is_some()
    }

    /// The bytes held besides the dead positions.
    #[inline]
    fn memory(&self) -> u64 {
        self.state.memory()
            + self.key.memory()
            + self.progress.move_order.memory() as u64
            + (size_of::<u64>() * (self.progress.untried.len() + self.progress.frames.len())) as u64
    }
}
