use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit, Outcome};

use crate::general::BreadthFirst;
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
        let route = if puzzle.is_won() {
            Ok(Some(Vec::new()))
        } else if Lone::suits(puzzle) {
            self.lone.solve(puzzle, budget)
        } else {
            self.search(
                puzzle,
                budget,
                |length, guide, _| Ok(guide.first_route(puzzle, length)),
                BreadthFirst::solve,
            )
        };
        route.into()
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
        let follow = |length, guide: &dyn Guide, budget: &mut Budget| {
            let routes = Routes::new(puzzle, length, guide, budget);
            routes.map_err(|gave_up| gave_up.with_lower_bound(Some(length)))
        };
        if puzzle.is_won() {
            return follow(0, &self.general, budget).map(Some);
        }
        self.search(puzzle, budget, follow, |general, puzzle, budget| {
            let found = general.solve_for_routes(puzzle, budget)?;
            found
                .map(|(length, guide)| follow(length, guide, budget))
                .transpose()
        })
    }

    /// Tries the set search and `follow`s its guide, or else leaves the puzzle to `in_general`.
    /// Only one of the two searches holds memory at a time.
    fn search<T>(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
        follow: impl Fn(usize, &dyn Guide, &mut Budget) -> Result<T, GaveUp>,
        in_general: impl Fn(&mut BreadthFirst, &Puzzle, &mut Budget) -> Result<Option<T>, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let mut proven = None;
        if SetSearch::suits(puzzle) {
            self.general = BreadthFirst::default();
            match self.sets.solve(puzzle, self.threads, budget) {
                Err(gave_up)
                    if gave_up.limit == Limit::Memory && SetSearch::is_wasteful(puzzle) =>
                {
                    proven = gave_up.lower_bound;
                }
                found => {
                    return found?
                        .map(|(length, guide)| follow(length, guide, budget))
                        .transpose();
                }
            }
        }
        self.sets = SetSearch::default();
        in_general(&mut self.general, puzzle, budget)
            .map_err(|gave_up| gave_up.with_lower_bound(gave_up.lower_bound.max(proven)))
    }
}
