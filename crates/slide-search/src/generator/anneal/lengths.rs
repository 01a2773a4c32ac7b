//! Which lengths a room rules out, whatever its obstacles.
//!
//! The proof relaxes the rules: a robot may stop before any open cell, as if that were an obstacle just
//! for this slide. Every true solution is a route under those rules too.

use alloc::vec::Vec;

use grid_core::{Axis, BitGrid, Budget, Coord, Dir, GaveUp};
use slide_model::Surface;

use super::plan::{Plan, Role};
use crate::generator::GenerateError;
use crate::generator::candidate::CELLS_PER_WORK;

/// In a larger room the proof is not cheap.
const MOST_CELLS: usize = 128 * 128;

/// The lengths that were asked for and are not ruled out, in rising order. There is at least one.
pub(super) fn worth_trying(plan: &Plan, budget: &mut Budget) -> Result<Vec<usize>, GenerateError> {
    let settings = plan.settings;
    // This keeps the list short. No level that can be found has nearly so many moves.
    let far_too_many = (2 * settings.size.area()).max(settings.moves.saturating_add(1));
    let most = settings.most_allowed_moves().min(far_too_many);
    let asked = settings.moves..=most;
    if let Some(cell) = gem_out_of_reach(plan) {
        return Err(GenerateError::OutOfReach { cell });
    }
    let Some(relaxed) = Relaxed::of(plan) else {
        return Ok(asked.collect());
    };
    let impossible = |reason| Err(GenerateError::Impossible { reason });
    let fewest_by_parity = relaxed.fewest_moves(budget)?;
    let is_possible = |&moves: &usize| fewest_by_parity[moves % 2].is_some_and(|it| it <= moves);
    let lengths = Vec::from_iter(asked.filter(is_possible));
    match (
        fewest_by_parity.into_iter().flatten().min(),
        fewest_by_parity,
    ) {
        _ if !lengths.is_empty() => Ok(lengths),
        (None, _) => impossible("no robot can stop on the goal, wherever the obstacles go"),
        (Some(fewest), _) if fewest > most => Err(GenerateError::TooFewMoves { fewest }),
        (_, [None, _]) => impossible("this room's doors allow only an odd number of moves"),
        (_, [_, None]) => impossible("this room's doors allow only an even number of moves"),
        _ => impossible("this room's doors rule out that number of moves"),
    }
}

/// Whether every slide is one straight line.
fn is_straight(
    Plan {
        settings, terrain, ..
    }: &Plan,
) -> bool {
    terrain.mirrors().len() == 0
        && terrain.portals().next().is_none()
        && settings.rules.portals().is_empty()
        && !settings.rules.wrap()
}

/// A gem, or a fixed cell to paint, that not even a walk from one of the robots leads to.
fn gem_out_of_reach(plan: &Plan) -> Option<Coord> {
    let Plan {
        settings,
        terrain,
        shown,
        open,
        roles,
        ..
    } = plan;
    if settings.most_gems() == 0 || roles.contains(&Role::Robot) || !is_straight(plan) {
        return None;
    }
    let mut reached = BitGrid::new(settings.size);
    let mut pending = Vec::from(shown.robots());
    while let Some(cell) = pending.pop() {
        if !reached.contains(cell) && terrain.can_hold(cell) {
            reached.set(cell, true);
            let dirs = Dir::ALL
                .into_iter()
                .filter(|&dir| !terrain.is_barred(cell, dir));
            pending.extend(dirs.map(|dir| cell.step(dir)));
        }
    }
    let is_to_paint = |&cell: &Coord| {
        settings.rules.paint() && terrain.can_hold(cell) && !open.grid.contains(cell)
    };
    let mut needed = shown
        .gems()
        .iter()
        .copied()
        .chain(settings.size.cells().filter(is_to_paint));
    needed.find(|&cell| !reached.contains(cell))
}

struct Relaxed<'a> {
    plan: &'a Plan<'a>,
    /// Whether another piece, or new ground, could end a slide on any cell.
    stops_anywhere: bool,
    /// Whether each move of a shortest solution is at a right angle to the last. For a lone robot on ice
    /// that holds, since going back leads only where it could have gone at once.
    alternates: bool,
}

impl<'a> Relaxed<'a> {
    /// `None` unless there is a small room with a goal, and its slides are straight.
    fn of(plan: &'a Plan) -> Option<Self> {
        let Plan {
            settings,
            terrain,
            shown,
            ..
        } = plan;
        let rules = &settings.rules;
        let stops_anywhere = settings.robots() > 1 || rules.tilt() || settings.has_ground;
        let alternates = !stops_anywhere
            && terrain.cells_of(Surface::Ground).is_none()
            && settings.most_gems() == 0
            && !rules.needs_turn();
        let has_ends = !shown.goals().is_empty()
            && !shown.robots().iter().any(|it| shown.goals().contains(it));
        (is_straight(plan) && has_ends && settings.size.area() <= MOST_CELLS).then_some(Self {
            plan,
            stops_anywhere,
            alternates,
        })
    }

    /// The fewest moves that an even solution can have, and an odd one.
    fn fewest_moves(&self, budget: &mut Budget) -> Result<[Option<usize>; 2], GaveUp> {
        let Plan {
            settings,
            shown,
            floor,
            roles,
            ..
        } = self.plan;
        let mut starts = Vec::from(shown.robots());
        if roles.contains(&Role::Robot) || roles.contains(&Role::RedMarble) {
            starts.extend(floor.grid.iter());
        }
        let mut fewest = [None; 2];
        for first_axis in Axis::BOTH {
            let mut seen = Axis::BOTH.map(|_| BitGrid::new(settings.size));
            let mut layer = starts.clone();
            let mut axis = first_axis;
            for moves in 1.. {
                layer = self.new_stops(&layer, axis, &mut seen[axis as usize], budget)?;
                if layer.iter().any(|cell| shown.goals().contains(cell)) {
                    let known = &mut fewest[moves % 2];
                    *known = Some(known.unwrap_or(moves).min(moves));
                }
                if layer.is_empty() {
                    break;
                }
                axis = axis.other();
            }
        }
        let least = fewest.into_iter().flatten().min();
        Ok(if self.alternates { fewest } else { [least; 2] })
    }

    /// Where one move from `cells` can end that is not `seen` yet. If moves alternate, it is along `axis`.
    fn new_stops(
        &self,
        cells: &[Coord],
        axis: Axis,
        seen: &mut BitGrid,
        budget: &mut Budget,
    ) -> Result<Vec<Coord>, GaveUp> {
        let Plan {
            settings,
            terrain,
            shown,
            open,
            ..
        } = self.plan;
        let dirs = Dir::ALL
            .into_iter()
            .filter(|&dir| !self.alternates || Axis::of(dir) == axis);
        let mut stops = Vec::new();
        for (&from, dir) in cells
            .iter()
            .flat_map(|from| dirs.clone().map(move |dir| (from, dir)))
        {
            let next = |&cell: &Coord| (!terrain.is_barred(cell, dir)).then(|| cell.step(dir));
            let entered = core::iter::successors(next(&from), next);
            let entered = entered.take_while(|&cell| terrain.surface(cell) != Surface::Pit);
            budget.spend(1 + terrain.obstacles().free_steps(from, dir) as u64 / CELLS_PER_WORK)?;
            for cell in entered {
                let can_stop = self.stops_anywhere
                    || terrain.is_barred(cell, dir)
                    || open.grid.contains(cell.step(dir))
                    || terrain.surface(cell) == Surface::Ground
                    || settings.rules.goal_stops() && shown.goals().contains(&cell);
                if can_stop && !seen.contains(cell) {
                    seen.set(cell, true);
                    stops.push(cell);
                }
            }
        }
        Ok(stops)
    }
}
