use std::fmt;

use slide_search::{BitGrid, DistanceTable, Limit};

/// What a designer wants to know about a board, from [`Solver::analyze`](crate::Solver::analyze).
///
/// The analysis follows the target robot, every robot if any may finish, or the red marble. It covers
/// all play, whatever `max_moves` is, unless it has a [`horizon`](Self::horizon).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(pub(crate) slide_search::Analysis);

impl Analysis {
    /// Whether the goal can be reached.
    pub fn is_solvable(&self) -> bool {
        self.length().is_some()
    }

    /// The moves in a shortest solution, if there is one.
    pub fn length(&self) -> Option<usize> {
        self.0.length()
    }

    /// What [`Solutions::count`](crate::Solutions::count) gives, or 0.
    pub fn solution_count(&self) -> u128 {
        self.0.solution_count()
    }

    /// The fewest moves that bring the target to rest on each cell, having turned if it must.
    pub fn distances(&self) -> &DistanceTable {
        self.0.distances()
    }

    /// The cells that the target can stop on or slide across.
    pub fn touched(&self) -> &BitGrid {
        self.0.touched()
    }

    /// Where the target can stand, before the game is won, with the goal out of reach for good. It
    /// is `None` if the analysis has a [`horizon`](Self::horizon).
    pub fn traps(&self) -> Option<&BitGrid> {
        self.0.traps()
    }

    /// The fewest moves that win once the target rests on each cell. If play can bring it there in
    /// several positions, the number is that of the best. A cell with none is a trap, or no stop.
    ///
    /// It is `None` if there are too many positions to keep them all, as with four robots.
    pub fn goal_distances(&self) -> Option<&DistanceTable> {
        self.0.goal_distances()
    }

    /// The obstacles that end no slide that can be played before the game is won. One may still keep
    /// a piece from setting off. It is `None` where [`goal_distances`](Self::goal_distances) is.
    pub fn idle_obstacles(&self) -> Option<&BitGrid> {
        self.0.idle_obstacles()
    }

    /// What [`Solver::difficulty`](crate::Solver::difficulty) gives. It is `None` if there is no
    /// solution, or the budget ended before this was counted.
    pub fn difficulty(&self) -> Option<usize> {
        self.0.difficulty()
    }

    /// The number of moves at which exploration stopped, if several robots have more positions than a
    /// [table](crate::PositionTable) can cover within the budget. What it shows is still exact, and so are the length and the count.
    pub fn horizon(&self) -> Option<usize> {
        self.0.horizon()
    }

    /// Why there is a [`horizon`](Self::horizon). It is [`Limit::Positions`] if
    /// the table does not cover the puzzle, so that no larger budget would help.
    pub fn horizon_limit(&self) -> Option<Limit> {
        self.0.horizon_limit()
    }
}

/// The figures, then the distance table with `!` after each trap and `+` for a cell that can only
/// be crossed.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
