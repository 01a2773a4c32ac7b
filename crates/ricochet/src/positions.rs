//! What a search of all positions gives.

use ricochet_board::Names;

use crate::{Board, Coord, Move};

/// The positions of a board's robots that need some number of moves, from
/// [`Solver::hardest`](crate::Solver::hardest).
#[derive(Debug)]
pub struct Hardest {
    pub(crate) inner: slide_search::Hardest,
    pub(crate) names: Names,
}

impl Hardest {
    /// The moves that each needs.
    pub fn moves(&self) -> usize {
        self.inner.moves()
    }

    /// How many there are. Positions that differ by a swap of helpers count once, and if any robot may
    /// finish, so do those that differ by any swap.
    pub fn positions(&self) -> u64 {
        self.inner.positions()
    }

    /// Each of them once, in an order that `seed` draws.
    pub fn boards(&self, seed: u64) -> impl Iterator<Item = Board> {
        let names = self.names;
        self.inner
            .puzzles(seed)
            .map(move |puzzle| Board { puzzle, names })
    }
}

/// The fewest moves to the goal from every position of a board's robots, from
/// [`Solver::position_table`](crate::Solver::position_table).
///
/// It has no position with a robot on a cell that is closed on all four sides.
#[derive(Debug)]
pub struct PositionTable {
    pub(crate) inner: slide_search::PositionTable,
    pub(crate) names: Names,
}

impl PositionTable {
    /// The moves in a shortest solution with the robots on these cells, by index. It is `None` if
    /// there is none within `max_moves`, or they are no position of the board.
    pub fn distance(&self, robots: &[Coord]) -> Option<usize> {
        self.inner.distance(robots)
    }

    /// The first move of the first shortest solution, unless there is none or the game is won.
    pub fn best_move(&self, robots: &[Coord]) -> Option<Move> {
        let next = self.inner.best_move(robots)?;
        Some(Move::new(next, self.names))
    }
}
