use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, SplitMix64, Spot};
use slide_collect::Tour;
use slide_model::{CellKind, Move, Puzzle, Terrain};
use slide_sweep::{Mode, Sweep};

use super::goal_scan::GoalScan;
use super::{Generator, Level};
use crate::Solver;
use crate::analysis::state_graph::StateGraph;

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
    graph: StateGraph,
    /// The goal and the terrain that were swept last, and whether every position could be won.
    swept: Option<(Coord, Terrain, bool)>,
    /// `None` if the goal must stay on a printed one.
    goal_scan: Option<GoalScan>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(settings: &'a Generator) -> Self {
        let may_move_goal = !settings.is_classic;
        Self {
            settings,
            solver: Solver::new(),
            graph: StateGraph::default(),
            swept: None,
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
        let has_some = |floor: CellKind| puzzle.terrain.cells_of(floor.surface()).is_some();
        fitness.is_accepted &= self.settings.floors().all(has_some);
        if self.settings.has_no_traps && (fitness.is_accepted || self.are_traps_cheap()) {
            self.charge_for_traps(puzzle, &mut fitness, budget)?;
        }
        Ok(fitness)
    }

    /// Traps are costly to find with several pieces or with gems, so those levels get their length first.
    fn are_traps_cheap(&self) -> bool {
        self.settings.robots() == 1 && self.settings.most_gems() == 0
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
        let doublings = (count - 1)
            .checked_ilog2()
            .map_or(0, |log| i64::from(log) + 1);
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

    /// Whether a sweep shows that no position at all is lost, as is usual on a classic board. Then there
    /// is no trap, which the state graph of four robots is too large to show.
    fn is_always_winnable(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, GaveUp> {
        let fits =
            || Sweep::bytes_for(puzzle, 0).is_some_and(|bytes| bytes <= budget.memory_limit());
        let pays = self.settings.is_classic && puzzle.robot_count() > 3 && fits();
        let setting = (puzzle.goal(), &puzzle.terrain);
        if pays
            && self
                .swept
                .as_ref()
                .is_none_or(|(goal, terrain, _)| (*goal, terrain) != setting)
        {
            let is_full = Sweep::whole(puzzle, Mode::ToGoal, 1, budget)?.is_full();
            self.swept = Some((puzzle.goal(), puzzle.terrain.clone(), is_full));
        }
        Ok(pays && matches!(self.swept, Some((_, _, true))))
    }

    /// For each stop of a lone robot, whether it could not win from there with every gem left. Where that
    /// holds of none there is no trap, and the stops are far fewer than the positions.
    fn stops_short_of_gems(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Vec<bool>, GaveUp> {
        let mut trial = puzzle.clone();
        trial.take_gems(puzzle.gems());
        self.graph
            .explore(&trial, (usize::MAX, 0), budget, |_, _, _| ())?;
        let is_short = |stop| {
            trial.start = self
                .graph
                .position(stop)
                .with_gems_left(puzzle.start.gems_left());
            Ok(Tour::find(&trial, 0, budget)?.is_none())
        };
        (0..self.graph.len()).map(is_short).collect()
    }

    fn charge_for_traps(
        &mut self,
        puzzle: &Puzzle,
        fitness: &mut Fitness,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let mut lost = Vec::new();
        if puzzle.robot_count() == 1 && self.settings.most_gems() > 0 {
            lost = self.stops_short_of_gems(puzzle, budget)?;
        } else if !self.is_always_winnable(puzzle, budget)? {
            self.graph
                .explore(puzzle, (usize::MAX, 0), budget, |_, _, _| ())?;
            lost = self.graph.lost(puzzle, budget)?;
        }
        let traps = || (0..lost.len()).filter(|&member| lost[member]);
        let count = traps().count();
        if self.are_traps_cheap() {
            fitness.score -= count as i64 * MOVE_SCORE / 2;
        } else {
            // Never worse than a level that was not long enough to be looked at.
            fitness.score += 4 * MOVE_SCORE * i64::from(u64::leading_zeros(count as u64));
        }
        if count > 0 {
            fitness.is_accepted = false;
            // Half of the changes go to the traps, and half to the route.
            // The traps come in the order of the search, and the level depends on it.
            let spots = traps().flat_map(|member| {
                let position = self.graph.position(member);
                (0..puzzle.robot_count()).map(move |robot| position.spot(robot))
            });
            let wanted = fitness.stops.len().max(1);
            fitness.stops.extend(spots.cycle().take(wanted));
        }
        Ok(())
    }
}

pub(super) fn uses_helper(route: &[Move]) -> bool {
    route
        .windows(2)
        .any(|pair| pair[0].robot() != pair[1].robot())
}
