use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Outcome, SplitMix64};
use turn_bfs::Router;

use crate::legal::{Lister, has_legal_pair};
use crate::moves::trace;
use crate::pairing::Pairing;
use crate::position::Playout;
use crate::spot::Order;
use crate::tiles::{CROWD, Tiles};
use crate::{
    Analysis, Level, Move, Pair, Position, analysis, deal, descent, forced, greedy, refute,
};

/// Plain games to try on a board with a large class before searching it.
const GREEDY_ATTEMPTS: u64 = 16;
/// A full board with more tiles than this gets one plain game, whatever its classes.
const VAST: usize = 1 << 16;

/// Decides positions exactly, and keeps its buffers between them.
///
/// An answer depends only on the position and the budget, never on what was solved before.
#[derive(Debug, Default)]
pub struct Solver {
    tiles: Tiles,
    pub(crate) router: Router,
    pairing: Pairing,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves that clear the board, or the proof that there are none.
    ///
    /// With two tiles a kind, no groups and no gravity this is [`solve_first`](Self::solve_first).
    /// Otherwise the moves are the same on every run and platform, but may change in another release.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Vec<Move>> {
        self.solve_by(position, budget, Self::search).into()
    }

    /// The solution that takes, at each step, the first pair that keeps the board solvable: by the
    /// kind of its first tile, then in reading order. It costs more, and is the same in every
    /// release.
    pub fn solve_first(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Vec<Move>> {
        self.solve_by(position, budget, Self::search_first).into()
    }

    /// A move after which the board can still be cleared, or `Solved(None)` if it is clear.
    /// `Unsolvable` means that the game is already lost.
    pub fn hint(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Option<Move>> {
        Outcome::from(self.order(position, budget))
            .map(|order| Move::between(position, Pair::new(*order.first()?), &mut self.router))
    }

    /// Whether the board can be cleared, which first moves lose, and how random play fares.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Analysis, GaveUp> {
        analysis::analyze(self, position, budget)
    }

    /// Rearranges the tiles, in the cells that hold tiles now, into a board that can be cleared.
    /// `Unsolvable` means that no arrangement can be.
    pub fn shuffle(
        &mut self,
        position: &Position,
        seed: u64,
        budget: &mut Budget,
    ) -> Outcome<Level> {
        let mut shuffle = || {
            let dealt = deal::solvable(self, position, &mut SplitMix64::stream(seed, 0), budget)?;
            (dealt.map(|deal| Level::proven(self, deal, budget))).transpose()
        };
        shuffle().into()
    }

    /// Tiles that no order of moves can remove, in reading order.
    ///
    /// One scan finds them, so any that it names prove the board unsolvable, but a board may be
    /// unsolvable with none. Under gravity it names none.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn stuck_tiles(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Coord>, GaveUp> {
        if position.rules().has_gravity() {
            return Ok(Vec::new());
        }
        self.tiles.load(position);
        refute::stuck_tiles(position, &self.tiles, &mut self.router, budget)
    }

    /// A clearing order without its paths.
    pub(crate) fn order(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        if !self.load(position, budget)? {
            Ok(None)
        } else if self.is_forced(position) {
            let moves = forced::first_order(position, &self.tiles, &mut self.router, budget)?;
            Ok(moves.map(|moves| moves.iter().map(Move::spots).collect()))
        } else {
            self.search(position, budget)
        }
    }

    /// Whether the position that was loaded last leaves no choice that matters.
    pub(crate) fn is_forced(&self, position: &Position) -> bool {
        !position.rules().has_gravity() && self.tiles.largest_class() <= 2
    }

    /// Sorts the tiles into classes, and tells whether all are even in number.
    pub(crate) fn load(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        budget.allow_memory(16 * position.tile_count())?;
        budget.spend((1 + position.tile_count() / 8 + position.size().area() / 1024) as u64)?;
        self.tiles.load(position);
        Ok(self.tiles.unpaired().is_none())
    }

    fn solve_by(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        search: impl FnOnce(&mut Self, &Position, &mut Budget) -> Result<Option<Order>, GaveUp>,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        if !self.load(position, budget)? {
            Ok(None)
        } else if self.is_forced(position) {
            forced::first_order(position, &self.tiles, &mut self.router, budget)
        } else {
            let order = search(self, position, budget)?;
            (order.map(|order| trace(position, &order, &mut self.router, budget))).transpose()
        }
    }

    /// Takes the cheap ways to a verdict first. The tiles must be loaded.
    fn search(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let (tiles, router) = (&self.tiles, &mut self.router);
        let (largest, has_gravity) = (tiles.largest_class(), position.rules().has_gravity());
        if (largest > 4 || has_gravity) && refute::has_odd_room(position, router, budget)? {
            return Ok(None);
        }
        let is_vast = tiles.len() > VAST.max(position.size().area() / 4);
        let attempts = if largest > CROWD {
            GREEDY_ATTEMPTS
        } else {
            u64::from(is_vast)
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
        if has_gravity {
            descent::clear(position, tiles, router, budget)
        } else {
            self.pairing.clear(position, tiles, budget)
        }
    }

    /// Keeps one clearing order in hand, and searches only for pairs that it cannot vouch for.
    fn search_first(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let Some(mut rest) = self.search(position, budget)? else {
            return Ok(None);
        };
        let (mut playout, mut lister) = (Playout::new(position), Lister::default());
        let (mut order, mut losing) = (Order::new(), Vec::new());
        while !rest.is_empty() {
            for &pair in lister.list(&playout.position, &mut self.router, budget)? {
                if losing.contains(&pair) {
                    continue;
                } else if let Some(index) = vouched_index(position, &rest, pair) {
                    rest.remove(index);
                } else if let Some(found) = self.order_after(&playout.position, pair, budget)? {
                    rest = found;
                } else {
                    // Without gravity a pair that loses now loses after any other move too.
                    losing.extend((!position.rules().has_gravity()).then_some(pair));
                    continue;
                }
                order.push(pair.spots());
                budget.spend(playout.remove(pair.spots()))?;
                break;
            }
        }
        Ok(Some(order))
    }

    /// A clearing order for what is left once `pair` has gone.
    pub(crate) fn order_after(
        &mut self,
        position: &Position,
        pair: Pair,
        budget: &mut Budget,
    ) -> Result<Option<Order>, GaveUp> {
        let mut after = Playout::new(position);
        budget.spend(after.remove(pair.spots()))?;
        self.order(&after.position, budget)
    }
}

/// Where `pair` is in a clearing order, if the order still clears with that move made first.
pub(crate) fn vouched_index(position: &Position, order: &Order, pair: Pair) -> Option<usize> {
    let movable = if position.rules().has_gravity() {
        1
    } else {
        order.len()
    };
    (order.iter().take(movable)).position(|&spots| Pair::new(spots) == pair)
}
