use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Outcome};

use crate::search::choose::Engines;
use crate::{Analysis, Move, Puzzle, Routes};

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

    /// Lets one deep search use up to `threads` threads of the current rayon pool.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The first shortest solution. Giving up comes with the fewest moves that one could have.
    pub fn solve(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Vec<Move>> {
        self.engines
            .first_route(puzzle, self.threads, budget)
            .into()
    }

    /// Every shortest solution, to count or to list.
    pub fn solve_all(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Routes> {
        self.engines.all_routes(puzzle, self.threads, budget).into()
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
        Analysis::new(puzzle, routes, budget)
    }
}
