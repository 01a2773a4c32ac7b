use std::fmt;

use grid_core::Coord;
use pair_search::Pair;

/// How hard a board is, from [`Solver::analyze`](crate::Solver::analyze).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(pub(crate) pair_search::Analysis);

impl Analysis {
    /// Whether the board can be cleared.
    pub fn is_solvable(&self) -> bool {
        self.0.is_solvable()
    }

    /// Every pair that can go now, by kind and then in reading order.
    pub fn first_moves(&self) -> &[Pair] {
        self.0.first_moves()
    }

    /// The first moves after which the board cannot be cleared.
    pub fn losing_moves(&self) -> &[Pair] {
        self.0.losing_moves()
    }

    /// What [`Solver::stuck_tiles`](crate::Solver::stuck_tiles) finds.
    pub fn stuck_tiles(&self) -> &[Coord] {
        self.0.stuck_tiles()
    }

    /// How many random games were played. Each takes any legal pair with equal chance at every
    /// step. Their seeds are fixed, so a board always gets the same result.
    pub fn random_games(&self) -> u32 {
        self.0.random_games()
    }

    /// How many of the random games cleared the board.
    pub fn random_wins(&self) -> u32 {
        self.0.random_wins()
    }

    /// The share of random games that cleared the board, from 0 to 1.
    pub fn clear_share(&self) -> f64 {
        self.0.clear_share()
    }

    /// The mean share of the tiles that a random game cleared, if the board can be cleared. It tells
    /// apart large boards, which no random game clears.
    pub fn mean_cleared(&self) -> Option<f64> {
        self.0.mean_cleared()
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
