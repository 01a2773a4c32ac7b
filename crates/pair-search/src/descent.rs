//! Boards with gravity, where the order of the moves matters.
//!
//! A depth-first search tries moves in a partly random order and remembers every position that it has
//! proven dead. A poor early move can bury it under a vast dead subtree, so it often starts again
//! from the top. What it has proven stays, so a refutation loses little by that.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use turn_bfs::Router;

use crate::dead_ends::DeadEnds;
use crate::link_set::LinkSet;
use crate::memory::allow;
use crate::position_key::PositionKey;
use crate::spot::Order;
use crate::table::{Table, with_table};
use crate::taste::Taste;
use crate::terrain::Terrain;
use crate::tiles::Tiles;
use crate::{Position, greedy, refute};

/// Most boards are decided before a scan for stuck tiles would pay.
const DIVES_BEFORE_A_SCAN: usize = 2;

/// A clearing order, or the proof that there is none.
pub(crate) fn clear(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Option<Order>, GaveUp> {
    with_table!(position, tiles, budget, |table| {
        let is_cleared = search(table, position, router, budget)?;
        Ok(is_cleared.then(|| table.order()))
    })
}

fn search<T: Terrain>(
    table: &mut Table<T>,
    position: &Position,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if !T::IS_QUICK && greedy::play_links(table, budget)? {
        return Ok(true);
    }
    table.rewind(0);
    let (tiles, mut descent) = (table.tiles, Descent::new(table));
    loop {
        if let Some(is_cleared) = descent.dive(budget)? {
            return Ok(is_cleared);
        } else if descent.dives == DIVES_BEFORE_A_SCAN
            && refute::has_stuck_tiles(position, tiles, router, budget)?
        {
            return Ok(false);
        }
    }
}

struct Descent<'a, 'b, T> {
    table: &'a mut Table<'b, T>,
    key: PositionKey,
    dead_ends: DeadEnds,
    taste: Taste,
    legal: LinkSet,
    /// For each position on the way here, the moves yet to try: each a link below its rating.
    untried: Vec<u64>,
    /// Where each position's moves begin in `untried`.
    frames: Vec<usize>,
    dives: usize,
}

impl<'a, 'b, T: Terrain> Descent<'a, 'b, T> {
    fn new(table: &'a mut Table<'b, T>) -> Self {
        let key = PositionKey::new(table);
        Self {
            dead_ends: DeadEnds::new(key.words().len()),
            taste: Taste::new(table.links().len()),
            legal: LinkSet::default(),
            untried: Vec::new(),
            frames: Vec::new(),
            dives: 0,
            table,
            key,
        }
    }

    /// Searches from the top for a while. `Some(true)` leaves the table cleared, `Some(false)` is
    /// the proof that it cannot be, and `None` asks for another dive.
    fn dive(&mut self, budget: &mut Budget) -> Result<Option<bool>, GaveUp> {
        while self.undo() {}
        self.untried.clear();
        self.frames.clear();
        self.dives += 1;
        for _ in 0..self.table.tiles.len() * 3 / 2 + self.dives / 8 {
            if self.table.tiles_left() == 0 {
                return Ok(Some(true));
            }
            self.list_moves(budget)?;
            while !self.play_next_move(budget)? {
                self.frames.pop();
                if self.table.moves_made() == 0 {
                    return Ok(Some(false));
                }
                (self.dead_ends).insert(
                    self.key.hash(),
                    self.key.words(),
                    self.memory(),
                    budget,
                )?;
                self.undo();
            }
        }
        self.taste.vary();
        Ok(None)
    }

    #[inline]
    fn list_moves(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.table.list_legal(&mut self.legal, budget)?;
        let first = self.untried.len();
        self.frames.push(first);
        for link in self.legal.iter() {
            let tiles = self.table.links().tiles_of(link);
            if !self.key.holds_cells() && self.key.leads_to(&self.dead_ends, tiles) {
                continue;
            }
            self.untried
                .push(u64::from(self.taste.rate(self.table, link)) << 32 | link as u64);
        }
        budget.spend(self.legal.len() as u64 * (1 + self.key.work()) / 4)?;
        allow(budget, self.memory() + self.dead_ends.memory())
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
            let work = moves.len() as u64 / 32 + self.key.work();
            self.untried.pop();
            let link = best as u32 as usize;
            let is_last = self.table.is_last_of_its_class(link);
            budget.spend(work + self.table.play(link))?;
            if is_last && self.table.lowered_nothing() {
                // Any solution still works with this move first, so no other need be tried.
                self.untried.truncate(first);
            }
            self.key.update(self.table, link);
            let is_this = |other: &[u64]| other == self.key.words();
            if !self.key.holds_cells() || !self.dead_ends.has(self.key.hash(), is_this) {
                return Ok(true);
            }
            self.undo();
        }
        Ok(false)
    }

    #[inline]
    fn undo(&mut self) -> bool {
        let undone = self.table.undo();
        undone
            .inspect(|&link| self.key.update(self.table, link))
            .is_some()
    }

    /// The bytes held besides the dead ends.
    #[inline]
    fn memory(&self) -> u64 {
        self.table.memory()
            + 4 * self.table.links().len() as u64
            + 8 * (self.untried.len() + self.frames.len()) as u64
    }
}
