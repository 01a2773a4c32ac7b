use slide_search::{Budget, Edit, GaveUp, Outcome, Rules, TableError};

use crate::{Analysis, Board, Error, Hardest, Hint, PositionTable, Solution, Solutions, Verdict};

/// Solves a board of one character a cell under the default rules.
///
/// ```
/// assert_eq!(ricochet::solve(&["R..", "..G"])?.answer(), 2);
/// assert_eq!(ricochet::solve(&["RG."])?.answer(), -1);
/// # Ok::<(), ricochet::Error>(())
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

/// Finds shortest solutions, and keeps its buffers between boards.
///
/// An answer depends only on the board and the budget, never on what was solved before.
#[derive(Debug, Default)]
pub struct Solver(slide_search::Solver);

impl Solver {
    /// A solver that has allocated nothing yet, and uses one thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets one deep search, or a search of all positions, use up to `threads` threads of the current rayon pool.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self(self.0.with_threads(threads))
    }

    /// Of all shortest solutions, the first by robot index and then up, right, down, left.
    ///
    /// Giving up comes with the fewest moves that a solution could have.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Solution> {
        let moves = self.0.solve(&board.puzzle, budget);
        moves.map(|moves| Solution::new(moves, board.names))
    }

    /// Every shortest solution, to count or to list.
    pub fn solve_all(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Solutions> {
        let routes = self.0.solve_all(&board.puzzle, budget);
        let names = board.names;
        routes.map(|routes| Solutions { routes, names })
    }

    /// After [`solve`](Self::solve) or [`solve_all`](Self::solve_all) gave up on `board`, which has gems
    /// or paint, the shortest winning route that it had found, if any.
    ///
    /// ```
    /// use ricochet::{Board, Budget, Outcome, Rules, Solver};
    ///
    /// let maze = Board::from_rows(&["R...", ".##.", "...."], Rules::default().with_paint(true))?;
    /// let mut solver = Solver::new();
    /// let route = match solver.solve(&maze, &mut Budget::new().with_work_limit(20)) {
    ///     Outcome::GaveUp(_) => solver.fallback(&maze),
    ///     decided => decided.solved(),
    /// };
    /// assert_eq!(route.map(|route| route.moves().len()), Some(4));
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    pub fn fallback(&self, board: &Board) -> Option<Solution> {
        Some(Solution::new(self.0.fallback()?.to_vec(), board.names))
    }

    /// The next move of a shortest solution. `Unsolvable` means that the game is already lost.
    ///
    /// If the search gives up but has a [`fallback`](Self::fallback), the hint follows that, and
    /// [says so](Hint::is_shortest).
    pub fn hint(&mut self, board: &Board, budget: &mut Budget) -> Outcome<Hint> {
        let shortest = self.solve(board, budget);
        match self.fallback(board) {
            Some(route) => Outcome::Solved(Hint::new(&route, false)),
            None => shortest.map(|solution| solution.hint()),
        }
    }

    /// The length and number of the shortest solutions, and a map of where the target can go.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(&mut self, board: &Board, budget: &mut Budget) -> Result<Analysis, GaveUp> {
        self.0.analyze(&board.puzzle, budget).map(Analysis)
    }

    /// How many positions a player looks at who tries every line that is shorter than the solution, and
    /// remembers where they have been. It counts up to 1,000,000.
    ///
    /// That orders boards better than their lengths do, but it is a model, and no measure of people.
    pub fn difficulty(&mut self, board: &Board, budget: &mut Budget) -> Outcome<usize> {
        self.0.difficulty(&board.puzzle, budget)
    }

    /// What removing each obstacle would do, and adding one on each cell of bare ice, in reading order.
    /// It solves the board once for each cell.
    ///
    /// ```
    /// use ricochet::{Budget, Coord, Solver};
    ///
    /// let edits = Solver::new().edits(&"R.G.".parse()?, &mut Budget::new())?;
    /// let fix = edits.iter().find(|edit| edit.length.is_some());
    /// assert_eq!(fix.map(|edit| edit.at), Some(Coord::new(0, 3)));
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn edits(&mut self, board: &Board, budget: &mut Budget) -> Result<Vec<Edit>, GaveUp> {
        self.0.edits(&board.puzzle, budget)
    }

    /// The distance of every position that the board's robots can have. For four robots on a classic
    /// board that takes a few seconds and about 600 MB.
    ///
    /// # Errors
    ///
    /// If the table does not cover the rules, or the budget ends first.
    pub fn position_table(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<PositionTable, TableError> {
        let inner = self.0.position_table(&board.puzzle, budget)?;
        let names = board.names;
        Ok(PositionTable { inner, names })
    }

    /// The positions of the board's robots that need the most moves, or exactly `moves`, if there are
    /// any. It searches them all, but keeps no distances: a classic board takes about 170 MB.
    ///
    /// # Errors
    ///
    /// If the table does not cover the rules, or the budget ends first.
    pub fn hardest(
        &mut self,
        board: &Board,
        moves: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Hardest>, TableError> {
        let hardest = self.0.hardest(&board.puzzle, moves, budget)?;
        let names = board.names;
        Ok(hardest.map(|inner| Hardest { inner, names }))
    }
}
