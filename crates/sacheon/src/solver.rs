use grid_core::{Budget, Coord, GaveUp, Outcome};

use crate::{Analysis, Board, Error, Hint, Level, RandomPlay, Rules, Solution, Verdict};

/// Solves a board of one character a cell under the default rules.
///
/// ```
/// assert_eq!(sacheon::solve(&["NRYN", "ARYA"])?.answer(), "RYAN");
/// assert_eq!(sacheon::solve(&["AB", "BA"])?.answer(), "IMPOSSIBLE");
/// # Ok::<(), sacheon::Error>(())
/// ```
///
/// # Errors
///
/// If the rows are not a valid [`Board`], or the search needs more than the default memory.
pub fn solve<S: AsRef<str>>(rows: &[S]) -> Result<Verdict, Error> {
    let board = Board::from_rows(rows, Rules::default())?;
    Ok(Solver::new()
        .solve(&board, &mut Budget::new())
        .decided()?
        .into())
}

/// Decides boards exactly, and keeps its buffers between them.
///
/// An answer depends only on the board and the budget, never on what was solved before.
#[derive(Debug, Default)]
pub struct Solver(pair_search::Solver);

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves that clear the board, or the proof that there are none.
    ///
    /// With two tiles a kind, no groups and no gravity this is [`solve_first`](Self::solve_first).
    /// Otherwise the moves are the same on every run and platform, but may change in another release.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Solution> {
        let moves = self.0.solve(&board.position, budget);
        moves.map(|moves| Solution::new(board, moves))
    }

    /// The solution that takes, at each step, the first pair that keeps the board solvable: by
    /// kind, then in reading order. It costs more, and is the same in every release.
    pub fn solve_first(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Solution> {
        let moves = self.0.solve_first(&board.position, budget);
        moves.map(|moves| Solution::new(board, moves))
    }

    /// A move after which the board can still be cleared. `Unsolvable` means that the game is
    /// already lost.
    pub fn hint(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Hint> {
        let next = self.0.hint(&board.position, budget);
        next.map(|next| Hint::new(board, next))
    }

    /// Whether the board can be cleared, which first moves lose, and how random play fares.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(&mut self, board: &Board, budget: &mut Budget) -> Result<Analysis, GaveUp> {
        self.0.analyze(&board.position, budget).map(Analysis)
    }

    /// How 200 random games fare. Unlike [`analyze`](Self::analyze) it makes no search, so it is quick on
    /// any board.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn random_play(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<RandomPlay, GaveUp> {
        self.0.random_play(&board.position, budget)
    }

    /// Rearranges the tiles, in the cells that hold tiles now, into a board that can be cleared.
    /// `Unsolvable` means that no arrangement can be.
    pub fn shuffle(&mut self, board: &Board, seed: u64, budget: &mut Budget) -> Outcome<Level> {
        let level = self.0.shuffle(&board.position, seed, budget);
        level.map(|level| Level::new(level, board.alphabet.clone(), board.rules.clone()))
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
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Vec<Coord>, GaveUp> {
        self.0.stuck_tiles(&board.position, budget)
    }
}
