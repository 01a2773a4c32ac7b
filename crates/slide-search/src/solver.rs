use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Outcome};
use slide_model::{Move, Puzzle};

use crate::analysis::near;
use crate::search::choose::{Engine, Engines};
use crate::{Analysis, Edit, Hardest, PositionTable, Routes, TableError, edits};

/// Finds shortest solutions, and keeps its buffers between puzzles.
///
/// Of all shortest solutions it gives the first in order of robot index, then up, right, down,
/// left. That never depends on the method, the platform, the threads or what was solved before.
#[derive(Debug, Default)]
pub struct Solver {
    engines: Engines,
    threads: usize,
}

impl Solver {
    /// A solver that has allocated nothing yet, and uses one thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets one deep search, or a sweep over all positions, use up to `threads` threads of the current rayon pool.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The first shortest solution. Giving up comes with the fewest moves that one could have.
    pub fn solve(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Vec<Move>> {
        let route = self.engines.first_route(puzzle, self.threads, budget);
        self.engines.fallback.take_if(|_| route.is_ok());
        route.into()
    }

    /// Every shortest solution, to count or to list.
    pub fn solve_all(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Routes> {
        let routes = self.engines.all_routes(puzzle, self.threads, budget);
        self.engines.fallback.take_if(|_| routes.is_ok());
        routes.into()
    }

    /// After [`solve`](Self::solve) or [`solve_all`](Self::solve_all) gave up on a puzzle with gems or
    /// paint, the shortest winning route that it had found, if any.
    ///
    /// Follow it to its end, since a search from a later position may choose another.
    pub fn fallback(&self) -> Option<&[Move]> {
        self.engines.fallback.as_deref()
    }

    /// The engine that the last `solve` or `solve_all` ended with. It is no part of any API.
    #[doc(hidden)]
    pub fn last_engine(&self) -> Option<Engine> {
        self.engines.last_used
    }

    /// The distance of every position that the puzzle's robots can have. For four robots on a classic
    /// board that takes a few seconds and about 600 MB.
    ///
    /// # Errors
    ///
    /// If the table does not cover the rules, or the budget ends first.
    pub fn position_table(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<PositionTable, TableError> {
        TableError::check(puzzle)?;
        self.engines = Engines::default();
        Ok(PositionTable::new(puzzle, None, self.threads, budget)?)
    }

    /// The positions of the puzzle's robots that need the most moves, or exactly `moves`, if there
    /// are any. It searches them all, but keeps no distances: a classic board takes about 170 MB.
    ///
    /// # Errors
    ///
    /// If the table does not cover the rules, or the budget ends first.
    pub fn hardest(
        &mut self,
        puzzle: &Puzzle,
        moves: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Hardest>, TableError> {
        TableError::check(puzzle)?;
        self.engines = Engines::default();
        Ok(Hardest::new(puzzle, moves, self.threads, budget)?)
    }

    /// The shortest solutions, and a map of where the target can go.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Analysis, GaveUp> {
        let routes = self.engines.all_routes(puzzle, self.threads, budget)?;
        // The analysis may have all the memory.
        self.engines = Engines::default();
        Analysis::new(puzzle, routes, self.threads, budget)
    }

    /// How many positions a player looks at who tries every line that is shorter than the solution, and
    /// remembers where they have been. It counts up to 1,000,000.
    ///
    /// That orders puzzles better than their lengths do, but it is a model, and no measure of people.
    pub fn difficulty(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<usize> {
        let route = self.solve(puzzle, budget).decided();
        let of_route = |route: Vec<Move>| near::difficulty(puzzle, route.len(), budget);
        route
            .and_then(|route| route.map(of_route).transpose())
            .into()
    }

    /// What removing each obstacle would do, and adding one on each cell of bare ice, in reading order.
    /// It solves the puzzle once for each cell.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn edits(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Edit>, GaveUp> {
        let edits = edits::all(self, puzzle, budget);
        // It would be a route of an edited puzzle.
        self.engines.fallback = None;
        edits
    }
}
