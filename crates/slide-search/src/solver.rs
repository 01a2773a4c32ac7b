use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Outcome};

use crate::breadth_first::BreadthFirst;
use crate::lone::Lone;
use crate::{Analysis, Move, Puzzle, Routes};

/// Finds shortest solutions, and keeps its buffers between puzzles.
///
/// Of all shortest solutions it gives the first in order of robot index, then up, right, down,
/// left. That never depends on the method, the platform, the threads or what was solved before.
#[derive(Debug, Default)]
pub struct Solver {
    lone: Lone,
    general: BreadthFirst,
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
        if puzzle.is_won() {
            Outcome::Solved(Vec::new())
        } else if Lone::suits(puzzle) {
            self.lone.solve(puzzle, budget).into()
        } else {
            self.general.solve(puzzle, budget).into()
        }
    }

    /// Every shortest solution, to count or to list.
    pub fn solve_all(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Outcome<Routes> {
        self.routes(puzzle, budget).into()
    }

    /// The shortest solutions, and a map of where the target can go.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Analysis, GaveUp> {
        let routes = self.routes(puzzle, budget)?;
        *self = Self {
            threads: self.threads,
            ..Self::default()
        };
        Analysis::new(puzzle, routes, budget)
    }

    fn routes(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Routes>, GaveUp> {
        if puzzle.is_won() {
            return Routes::new(puzzle, 0, &mut self.general, budget).map(Some);
        }
        let Some(first) = self.general.solve(puzzle, budget)? else {
            return Ok(None);
        };
        let marked = self.general.mark_routes(puzzle, budget);
        let routes =
            marked.and_then(|()| Routes::new(puzzle, first.len(), &mut self.general, budget));
        routes
            .map(Some)
            .map_err(|gave_up| gave_up.with_lower_bound(Some(first.len())))
    }
}
