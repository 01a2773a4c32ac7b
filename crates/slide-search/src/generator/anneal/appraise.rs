//! What a draft costs: how far it is from what was asked for.

use alloc::vec::Vec;

use grid_core::{BitGrid, Budget, Coord, GaveUp};
use slide_model::{CellKind, Move, Puzzle, Rules, gems_entered, obstacle_hit};

use super::draft::Draft;
use super::plan::Plan;
use super::style::Style;
use crate::Solver;
use crate::analysis::near::count_near;
use crate::generator::Level;
use crate::generator::candidate::CELLS_PER_WORK;
use crate::generator::fitness::{doublings, uses_helper};
use crate::generator::traps::TrapFinder;
use crate::tables::position_set::PositionSet;

/// The cost of a move too many or too few. A broken promise costs about as much.
const MOVE: u64 = 130;
const FAULT: u64 = 90;
const TRAP: u64 = 40;
const IDLE_OBSTACLE: u64 = 30;
const NO_HELPER: u64 = 50;
/// More than any draft that can be won.
const NO_SOLUTION: u64 = 1 << 48;
/// Slides are looked for from at most this many positions.
const MOST_POSITIONS: usize = 4096;
/// Solutions this much too long are still found, to steer by. They take long among several pieces.
const SPARE_MOVES: usize = 16;
const SPARE_MOVES_AMONG_PIECES: usize = 1;
/// What an appraisal costs before it searches.
const SETUP_WORK: u64 = 32;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) moves: usize,
    pub(super) is_tidy: bool,
}

#[derive(Default)]
pub(super) struct Appraisal {
    pub(super) cost: u64,
    /// Whether every promise holds.
    pub(super) is_accepted: bool,
    pub(super) length: usize,
    /// Where the pieces can stop, nearest first.
    pub(super) stops: Vec<Coord>,
    /// The idle obstacles in reading order, if they count.
    pub(super) idle: Vec<Coord>,
}

impl Appraisal {
    fn add_faults(&mut self, count: usize, cost: u64) {
        self.cost += count as u64 * cost;
        self.is_accepted &= count == 0;
    }
}

pub(super) struct Appraiser<'a> {
    plan: &'a Plan<'a>,
    /// Those asked for, with a cap that bounds each search.
    capped_rules: Rules,
    style: Style,
    solver: Solver,
    positions: PositionSet,
    traps: TrapFinder,
    on_length: &'a mut dyn FnMut(Option<usize>),
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        seed: u64,
        on_length: &'a mut dyn FnMut(Option<usize>),
    ) -> Self {
        let settings = plan.settings;
        let spare = if settings.robots() == 1 {
            SPARE_MOVES
        } else {
            SPARE_MOVES_AMONG_PIECES
        };
        let cap = settings.most_allowed_moves().saturating_add(spare);
        Self {
            plan,
            capped_rules: settings.rules.clone().with_max_moves(cap),
            style: Style::new(plan, seed),
            solver: Solver::new(),
            positions: PositionSet::default(),
            traps: TrapFinder::default(),
            on_length,
        }
    }

    /// An accepted draft, with the solver's own solution.
    pub(super) fn level(&mut self, draft: &Draft, budget: &mut Budget) -> Result<Level, GaveUp> {
        let puzzle = self.plan.puzzle(draft, self.plan.settings.rules.clone());
        let solution = self
            .solver
            .solve(&puzzle, budget)
            .decided()?
            .unwrap_or_default();
        Ok(Level { puzzle, solution })
    }

    /// `None` if the cost is over `limit`. The cheap parts come first.
    pub(super) fn appraise(
        &mut self,
        draft: &Draft,
        aim: Aim,
        limit: u64,
        budget: &mut Budget,
    ) -> Result<Option<Appraisal>, GaveUp> {
        let settings = self.plan.settings;
        let cells = settings.size.area() as u64 / CELLS_PER_WORK + draft.fills.len() as u64;
        budget.spend(SETUP_WORK + cells)?;
        let puzzle = self.plan.puzzle(draft, self.capped_rules.clone());
        let route = self
            .solver
            .solve(&puzzle, budget)
            .decided()?
            .unwrap_or_default();
        let mut appraisal = self.of_layout(draft, &puzzle, &route, aim);
        if aim.is_tidy && appraisal.cost <= limit {
            appraisal.add_faults(Style::short_moves_over_limit(&puzzle, &route), FAULT);
            appraisal.cost += self.style.cost(draft, &puzzle, &route, aim.moves, budget)?;
        }
        if appraisal.cost <= limit {
            self.survey(draft, &puzzle, &route, aim, &mut appraisal, budget)?;
        }
        if settings.is_unique && !route.is_empty() && appraisal.cost <= limit {
            let routes = self.solver.solve_all(&puzzle, budget).decided()?;
            appraisal.add_faults(doublings(routes.map_or(1, |it| it.count())) as usize, FAULT);
        }
        if settings.has_no_traps && !route.is_empty() && appraisal.cost <= limit {
            self.charge_for_traps(&puzzle, &mut appraisal, budget)?;
        }
        Ok((appraisal.cost <= limit).then_some(appraisal))
    }

    /// By the length of `route`, which is empty if there is none, and the numbers of things.
    fn of_layout(&mut self, draft: &Draft, puzzle: &Puzzle, route: &[Move], aim: Aim) -> Appraisal {
        let Plan {
            settings,
            obstacles,
            ..
        } = self.plan;
        let length = route.len();
        let mut appraisal = Appraisal {
            cost: if length == 0 {
                NO_SOLUTION
            } else {
                MOVE * length.abs_diff(aim.moves) as u64
            },
            is_accepted: (settings.moves..=settings.most_allowed_moves()).contains(&length),
            length,
            ..Appraisal::default()
        };
        let placed = draft
            .fills
            .iter()
            .filter(|it| it.1 == CellKind::Obstacle)
            .count();
        let allowed = placed.clamp(*obstacles.start(), *obstacles.end());
        appraisal.add_faults(placed.abs_diff(allowed), MOVE + FAULT);
        if placed == allowed {
            (self.on_length)(Some(length).filter(|&it| it > 0));
        }
        appraisal.add_faults(settings.missing_floors(&puzzle.terrain), FAULT);
        let could_help = puzzle.robot_count() > 1 && !puzzle.rules.tilt();
        appraisal.cost += NO_HELPER * u64::from(could_help && !uses_helper(route));
        appraisal
    }

    /// Looks at the slides that start fewer moves away than the solution is long, and so come before any
    /// win. That holds with gems too, which change no slide and so are left out.
    fn survey(
        &mut self,
        draft: &Draft,
        puzzle: &Puzzle,
        route: &[Move],
        aim: Aim,
        appraisal: &mut Appraisal,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let size = puzzle.terrain.size();
        let mut is_stop = BitGrid::new(size);
        let mut is_hit = BitGrid::new(size);
        let mut is_entered = alloc::vec![false; puzzle.gems().count()];
        let mut stops = Vec::from_iter(puzzle.robots());
        let mut look_at = |next: &Move| {
            for &slide in next.slides() {
                if !is_stop.contains(slide.to()) {
                    is_stop.set(slide.to(), true);
                    stops.push(slide.to());
                }
                if route.is_empty() {
                    gems_entered(puzzle, slide).for_each(|gem| is_entered[gem] = true);
                } else if let Some(obstacle) = obstacle_hit(puzzle, slide).filter(|_| aim.is_tidy) {
                    // The room's own wall may stand in front of it.
                    let mut sides = slide.to().dir_to(obstacle).into_iter();
                    if !sides.any(|side| self.plan.terrain.has_wall(slide.to(), side)) {
                        is_hit.set(obstacle, true);
                    }
                }
            }
        };
        let without_gems = puzzle.gems().next().map(|_| {
            let mut copy = puzzle.clone();
            copy.take_gems(puzzle.gems());
            copy
        });
        let surveyed = without_gems.as_ref().unwrap_or(puzzle);
        let depth = if route.is_empty() {
            aim.moves
        } else {
            route.len()
        };
        let bounds = (depth, MOST_POSITIONS);
        count_near(&mut self.positions, surveyed, bounds, budget, |_, next| {
            look_at(next)
        })?;
        route.iter().for_each(look_at);

        if route.is_empty() {
            appraisal.add_faults(is_entered.iter().filter(|&&it| !it).count(), FAULT);
        } else if aim.is_tidy {
            let is_idle = |it: &&(Coord, _)| it.1 == CellKind::Obstacle && !is_hit.contains(it.0);
            appraisal.idle = draft.fills.iter().filter(is_idle).map(|it| it.0).collect();
            appraisal.idle.sort_unstable();
            appraisal.add_faults(appraisal.idle.len(), IDLE_OBSTACLE);
            appraisal.cost += Style::cost_of_stops(stops.len(), aim.moves);
        }
        appraisal.stops = stops;
        Ok(())
    }

    fn charge_for_traps(
        &mut self,
        puzzle: &Puzzle,
        appraisal: &mut Appraisal,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        if TrapFinder::is_cheap(puzzle) {
            appraisal.add_faults(self.traps.find(puzzle, false, budget)?.len(), TRAP);
            return Ok(());
        }
        // A draft that is not looked at must cost no less than any that is.
        let traps = match appraisal.is_accepted {
            true => self.traps.find(puzzle, false, budget)?.len() as u128,
            false => u32::MAX.into(),
        };
        appraisal.add_faults(doublings(1 + traps) as usize, MOVE);
        Ok(())
    }
}
