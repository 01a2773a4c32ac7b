//! Which engine gets a position.

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Spot};
use pair_links::has_legal_pair;
use pair_model::{LARGE_CLASS, Move, Order, Position, Tiles, trace};
use turn_bfs::Router;

use super::pairing::Pairing;
use super::{forced, gravity, greedy, refute};

/// Greedy games to try on a board with a large class before searching it.
const GREEDY_ATTEMPTS: u64 = 16;
/// A board with more tiles than this, in a quarter of its cells or more, gets one greedy game.
const MANY_TILES: usize = 1 << 16;
/// Up to this size, the clause learner notices by itself that a class is split unevenly.
const USUAL_CLASS: usize = 4;
/// What sorting the tiles into classes takes.
const BYTES_A_TILE: usize = 16;
const TILES_PER_WORK: usize = 8;
const CELLS_PER_WORK: usize = 1024;

/// Each engine's buffers.
#[derive(Debug, Default)]
pub(crate) struct Engines {
    tiles: Tiles,
    pub(crate) router: Router,
    pairing: Pairing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    AnySolution,
    FirstSolution,
}

/// What an exact search has learnt about a position.
#[derive(Debug)]
pub(crate) enum Stopped {
    /// Its clauses are in the engine's buffers.
    Pairing,
    Gravity(Option<Box<gravity::Progress>>),
}

impl Stopped {
    /// The longest game seen.
    pub(crate) fn best_line(&self) -> &[[Spot; 2]] {
        match self {
            Self::Gravity(Some(progress)) => &progress.best_line,
            _ => &[],
        }
    }
}

impl Engines {
    /// Sorts the tiles into classes, and tells whether all are even in number.
    pub(crate) fn load(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let tiles = position.tile_count();
        let cells = position.size().area();
        budget.allow_memory(BYTES_A_TILE * tiles)?;
        budget.spend((1 + tiles / TILES_PER_WORK + cells / CELLS_PER_WORK) as u64)?;
        self.tiles.load(position);
        Ok(self.tiles.unpaired().is_none())
    }

    /// Whether the position that was loaded last leaves no choice that matters.
    pub(crate) fn is_forced(&self, position: &Position) -> bool {
        position.rules().moves_commute() && self.tiles.largest_class() <= 2
    }

    /// Moves that clear the board.
    pub(crate) fn moves(
        &mut self,
        position: &Position,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        if !self.load(position, budget)? {
            return Ok(None);
        } else if self.is_forced(position) {
            return forced::first_order(position, &self.tiles, &mut self.router, budget);
        }
        let order = match wanted {
            Wanted::AnySolution => self.search(position, &mut None, budget)?,
            Wanted::FirstSolution => self.search_first(position, budget)?,
        };
        (order.map(|order| trace(position, &order, &mut self.router, budget))).transpose()
    }

    /// A clearing order without its paths.
    pub(crate) fn order(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        self.resume(position, &mut None, budget)
    }

    /// The same, going on from where a search of `position` `stopped`. No other search may have run since.
    pub(crate) fn resume(
        &mut self,
        position: &Position,
        stopped: &mut Option<Stopped>,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        if stopped.is_some() {
            self.search_exactly(position, stopped, budget)
        } else if !self.load(position, budget)? {
            Ok(None)
        } else if self.is_forced(position) {
            let moves = forced::first_order(position, &self.tiles, &mut self.router, budget)?;
            Ok(moves.map(|moves| moves.iter().map(Move::spots).collect()))
        } else {
            self.search(position, stopped, budget)
        }
    }

    pub(crate) fn stuck_tiles(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Coord>, GaveUp> {
        if !position.rules().moves_commute() {
            return Ok(Vec::new());
        }
        self.tiles.load(position);
        refute::stuck_tiles(position, &self.tiles, &mut self.router, budget)
    }

    /// Takes the cheap ways to a verdict first. The tiles must be loaded.
    pub(super) fn search(
        &mut self,
        position: &Position,
        stopped: &mut Option<Stopped>,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let tiles = &self.tiles;
        let router = &mut self.router;
        let largest = tiles.largest_class();
        let commute = position.rules().moves_commute();
        if (largest > USUAL_CLASS || !commute) && refute::has_odd_room(position, router, budget)? {
            return Ok(None);
        }
        let attempts = match largest > LARGE_CLASS {
            true => GREEDY_ATTEMPTS,
            false => u64::from(tiles.len() > MANY_TILES.max(position.size().area() / 4)),
        };
        if attempts > 0 && !has_legal_pair(position, tiles, router, budget)? {
            return Ok(None);
        }
        for attempt in 0..attempts {
            if let Some(order) = greedy::play(position, attempt, router, budget)? {
                return Ok(Some(order));
            } else if attempt == 0 && refute::has_stuck_tiles(position, tiles, router, budget)? {
                return Ok(None);
            }
        }
        self.search_exactly(position, stopped, budget)
    }

    fn search_exactly(
        &mut self,
        position: &Position,
        stopped: &mut Option<Stopped>,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let stopped = match stopped {
            Some(stopped) => stopped,
            None if position.rules().moves_commute() => {
                self.pairing.load(&self.tiles, budget)?;
                stopped.insert(Stopped::Pairing)
            }
            None => stopped.insert(Stopped::Gravity(None)),
        };
        match stopped {
            Stopped::Pairing => self.pairing.clear(position, &self.tiles, budget),
            Stopped::Gravity(progress) => {
                gravity::clear(position, &self.tiles, &mut self.router, progress, budget)
            }
        }
    }
}
