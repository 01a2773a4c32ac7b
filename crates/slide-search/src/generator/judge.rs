use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, SplitMix64};

use super::survey::Survey;
use super::{Generator, Level};
use crate::reach::Reach;
use crate::spot::Spot;
use crate::{Move, Puzzle, Solver};

/// What one more move adds to a score. Faults cost parts of it.
pub(super) const MOVE_SCORE: i64 = 16;

/// How close a draft is to what was asked for.
#[derive(Default)]
pub(super) struct Grade {
    pub(super) score: i64,
    /// Whether every promise holds.
    pub(super) is_accepted: bool,
    /// Cells near which a change is likely to matter.
    pub(super) stops: Vec<Spot>,
    /// The solution, empty if there is none that is short enough; `None` if the goal is chosen
    /// afresh at each grading.
    pub(super) route: Option<Vec<Move>>,
}

pub(super) struct Judge<'a> {
    settings: &'a Generator,
    solver: Solver,
    reach: Reach,
    /// For one robot among obstacles, which can try every goal at once.
    survey: Option<Survey>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(settings: &'a Generator) -> Self {
        let is_lone = settings.robots() == 1 && !settings.rules.must_turn() && !settings.is_classic;
        Self {
            settings,
            solver: Solver::new(),
            reach: Reach::default(),
            survey: is_lone.then(|| Survey::new(settings.size)),
        }
    }

    /// Grades `puzzle`, and may move its goal to a better cell.
    pub(super) fn grade(
        &mut self,
        puzzle: &mut Puzzle,
        random: &mut SplitMix64,
        budget: &mut Budget,
    ) -> Result<Grade, GaveUp> {
        budget.spend(16)?;
        let mut grade = match &mut self.survey {
            Some(survey) => survey.grade(self.settings, puzzle, random, budget)?,
            None => self.grade_by_solving(puzzle, budget)?,
        };
        // Traps are costly to find with several pieces, so those levels get their length first.
        if self.settings.has_no_traps && (grade.is_accepted || puzzle.robot_count() == 1) {
            self.charge_for_traps(puzzle, &mut grade, budget)?;
        }
        Ok(grade)
    }

    /// The accepted draft, with the solver's own solution.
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

    fn grade_by_solving(
        &mut self,
        puzzle: &mut Puzzle,
        budget: &mut Budget,
    ) -> Result<Grade, GaveUp> {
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

        let doublings = (count - 1)
            .checked_ilog2()
            .map_or(0, |log| i64::from(log) + 1);
        let teamwork = i64::from(!puzzle.rules.tilt() && has_teamwork(&route));
        let slides = route.iter().flat_map(Move::slides);
        Ok(Grade {
            score: match route.len() {
                0 => i64::MIN / 2,
                moves => (moves as i64 - doublings) * MOVE_SCORE + teamwork * MOVE_SCORE / 2,
            },
            is_accepted: route.len() == settings.moves && count == 1,
            stops: slides.flat_map(|slide| [slide.from, slide.to]).collect(),
            route: Some(route),
        })
    }

    fn charge_for_traps(
        &mut self,
        puzzle: &Puzzle,
        grade: &mut Grade,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.reach
            .explore(puzzle, (usize::MAX, 0), budget, |_, _, _| ())?;
        let doomed = self.reach.doomed(puzzle, budget)?;
        let traps = || (0..doomed.len()).filter(|&member| doomed[member]);
        let count = traps().count();
        if puzzle.robot_count() == 1 {
            grade.score -= count as i64 * MOVE_SCORE / 2;
        } else {
            // Never worse than a level that was not long enough to be looked at.
            grade.score += 4 * MOVE_SCORE * i64::from(u64::leading_zeros(count as u64));
        }
        if count > 0 {
            grade.is_accepted = false;
            // Half of the changes go to the traps, and half to the route.
            let spots = traps().flat_map(|member| {
                let position = self.reach.position(member);
                (0..puzzle.robot_count()).map(move |robot| position.spot(robot))
            });
            let wanted = grade.stops.len().max(1);
            grade.stops.extend(spots.cycle().take(wanted));
        }
        Ok(())
    }
}

pub(super) fn has_teamwork(route: &[Move]) -> bool {
    route
        .windows(2)
        .any(|pair| pair[0].robot() != pair[1].robot())
}
