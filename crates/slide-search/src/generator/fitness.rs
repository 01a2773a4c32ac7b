use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, SplitMix64, Spot};
use slide_model::{Move, Puzzle};

use super::goal_scan::GoalScan;
use super::traps::TrapFinder;
use super::{Generator, Level};
use crate::Solver;

/// What one more move adds to a score. Faults cost parts of it.
pub(super) const MOVE_SCORE: i64 = 16;
/// What an evaluation costs before it searches.
const SETUP_WORK: u64 = 16;

/// How close a candidate is to what was asked for.
#[derive(Default)]
pub(super) struct Fitness {
    pub(super) score: i64,
    /// Whether every promise holds.
    pub(super) is_accepted: bool,
    /// Cells near which a change is likely to matter.
    pub(super) stops: Vec<Spot>,
    /// The solution, empty if there is none that is short enough; `None` if the goal is chosen
    /// afresh at each evaluation.
    pub(super) route: Option<Vec<Move>>,
}

pub(super) struct Evaluator<'a> {
    settings: &'a Generator,
    solver: Solver,
    traps: TrapFinder,
    /// `None` if the goal must stay on a printed one.
    goal_scan: Option<GoalScan>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(settings: &'a Generator) -> Self {
        let may_move_goal = !settings.is_classic;
        Self {
            settings,
            solver: Solver::new(),
            traps: TrapFinder::default(),
            goal_scan: may_move_goal.then(GoalScan::default),
        }
    }

    /// Scores `puzzle`, and may move its goal to a better cell.
    pub(super) fn evaluate(
        &mut self,
        puzzle: &mut Puzzle,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Fitness, GaveUp> {
        budget.spend(SETUP_WORK)?;
        let mut fitness = match &mut self.goal_scan {
            Some(scan) if puzzle.uses_only(GoalScan::HANDLES) => {
                scan.evaluate(self.settings, puzzle, random, budget)?
            }
            _ => self.evaluate_by_solving(puzzle, budget)?,
        };
        fitness.is_accepted &= self.settings.missing_floors(&puzzle.terrain) == 0;
        if self.settings.has_no_traps && (fitness.is_accepted || TrapFinder::is_cheap(puzzle)) {
            self.charge_for_traps(puzzle, &mut fitness, budget)?;
        }
        Ok(fitness)
    }

    /// The accepted candidate, with the solver's own solution.
    pub(super) fn level(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Level, GaveUp> {
        let solution = self
            .solver
            .solve(puzzle, budget)
            .decided()?
            .unwrap_or_default();
        debug_assert_eq!(solution.len(), self.settings.moves);
        let puzzle = puzzle.clone();
        Ok(Level { puzzle, solution })
    }

    fn evaluate_by_solving(
        &mut self,
        puzzle: &mut Puzzle,
        budget: &mut Budget,
    ) -> Result<Fitness, GaveUp> {
        let settings = self.settings;
        puzzle.rules = settings.rules.clone().with_max_moves(settings.moves);
        let solved = if settings.is_unique {
            let routes = self.solver.solve_all(puzzle, budget);
            routes.map(|routes| (routes.iter().next().unwrap_or_default(), routes.count()))
        } else {
            self.solver.solve(puzzle, budget).map(|route| (route, 1))
        };
        puzzle.rules = settings.rules.clone();
        let (route, count) = solved.decided()?.unwrap_or((Vec::new(), 1));

        // Where one solution is wanted, twice as many cost as much as a move.
        let doublings = i64::from(doublings(count));
        let helped = i64::from(!puzzle.rules.tilt() && uses_helper(&route));
        let slides = route.iter().flat_map(Move::slides);
        Ok(Fitness {
            score: match route.len() {
                0 => i64::MIN / 2,
                moves => (moves as i64 - doublings) * MOVE_SCORE + helped * MOVE_SCORE / 2,
            },
            is_accepted: route.len() == settings.moves && count == 1,
            stops: slides.flat_map(|slide| [slide.from, slide.to]).collect(),
            route: Some(route),
        })
    }

    fn charge_for_traps(
        &mut self,
        puzzle: &Puzzle,
        fitness: &mut Fitness,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let spots = self.traps.find(puzzle, self.settings.is_classic, budget)?;
        let count = spots.len() / puzzle.robot_count();
        if TrapFinder::is_cheap(puzzle) {
            fitness.score -= count as i64 * MOVE_SCORE / 2;
        } else {
            // Never worse than a level that was not long enough to be looked at.
            fitness.score += 4 * MOVE_SCORE * i64::from(u64::leading_zeros(count as u64));
        }
        if count > 0 {
            fitness.is_accepted = false;
            // Half of the changes go to the traps, and half to the route.
            let wanted = fitness.stops.len().max(1);
            fitness.stops.extend(spots.iter().cycle().take(wanted));
        }
        Ok(())
    }
}

/// How often 1 must be doubled to reach `count`, which is not 0.
pub(super) fn doublings(count: u128) -> u32 {
    (count - 1).checked_ilog2().map_or(0, |log| log + 1)
}

pub(super) fn uses_helper(route: &[Move]) -> bool {
    route
        .windows(2)
        .any(|pair| pair[0].robot() != pair[1].robot())
}
