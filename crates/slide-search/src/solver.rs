use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Outcome};

use crate::breadth_first::BreadthFirst;
use crate::lone::Lone;
use crate::routes::Guide;
use crate::sets::SetSearch;
use crate::{Analysis, Move, Puzzle, Routes};

/// Finds shortest solutions, and keeps its buffers between puzzles.
///
/// Of all shortest solutions it gives the first in order of robot index, then up, right, down,
/// left. That never depends on the method, the platform, the threads or what was solved before.
#[derive(Debug, Default)]
pub struct Solver {
    lone: Lone,
    general: BreadthFirst,
    sets: SetSearch,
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
        } else if SetSearch::suits(puzzle) {
            let found = Outcome::from(self.sets.solve(puzzle, self.threads, budget));
            found.map(|(length, guide)| guide.first_route(puzzle, length))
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
        let found = if puzzle.is_won() {
            Some((0, &self.general as &dyn Guide))
        } else if SetSearch::suits(puzzle) {
            self.sets.solve(puzzle, self.threads, budget)?
        } else {
            self.general.solve_for_routes(puzzle, budget)?
        };
        let routes = found.map(|(length, guide)| {
            Routes::new(puzzle, length, guide, budget)
                .map_err(|gave_up| gave_up.with_lower_bound(Some(length)))
        });
        routes.transpose()
    }
}
