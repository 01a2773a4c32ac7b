//! What a puzzle must be, and which rules go together.

use alloc::collections::BTreeSet;

use grid_core::Coord;

use crate::portal::both_ways;
use crate::{
    CellKind, MAX_GEMS, MAX_ROBOTS, Portal, PuzzleError, Rules, Setup, Surface, Target, Terrain,
};

pub(crate) fn validate(terrain: &Terrain, setup: &Setup, rules: &Rules) -> Result<(), PuzzleError> {
    let robots = &setup.robots;
    match setup.reds.filter(|_| rules.tilt()) {
        Some(0) => return Err(PuzzleError::NoRedMarble),
        Some(_) if robots.len() > MAX_ROBOTS => return Err(PuzzleError::TooManyMarbles),
        Some(_) => check_clashes(rules)?,
        None => check_rules(rules, robots.len())?,
    }
    check_mirrors(terrain, rules, robots.len())?;
    check_surfaces(rules, terrain.is_all_ice())?;
    for (index, &cell) in robots.iter().enumerate() {
        check_cell(terrain, cell, "a robot")?;
        let has_dropped =
            || rules.tilt() && Some(index) < setup.reds && setup.goals.contains(&cell);
        if robots[..index].contains(&cell) && !has_dropped() {
            return Err(PuzzleError::SharedCell { cell });
        }
    }
    check_goals(terrain, setup, rules)?;
    check_gems(terrain, setup, rules)?;
    check_portals(terrain, rules)
}

/// Fails unless the rules suit each other and so many robots. Under the tilt rule those are a red
/// marble and a blue one.
pub fn check_rules(rules: &Rules, robots: usize) -> Result<(), PuzzleError> {
    if !(1..=MAX_ROBOTS).contains(&robots) {
        return Err(PuzzleError::RobotCount { robots });
    } else if rules.tilt() && robots != 2 {
        return Err(PuzzleError::MarbleCount { marbles: robots });
    }
    check_clashes(rules)?;
    match rules.target() {
        Target::Robot(robot) if robot >= robots => Err(PuzzleError::NoSuchTarget { robot, robots }),
        Target::Robot(_) | Target::Any => Ok(()),
    }
}

/// Fails unless the rules suit each other.
fn check_clashes(rules: &Rules) -> Result<(), PuzzleError> {
    if !rules.tilt() {
        return match rules.wrap() && rules.open_edges() {
            true => Err(PuzzleError::WrapWithOpenEdges),
            false => Ok(()),
        };
    }
    let for_robots = [
        (rules.must_turn(), "the must-turn rule"),
        (rules.strict_turn(), "the strict turn"),
        (rules.no_rebound(), "the rule against rebounds"),
        (rules.goal_stops(), "a goal that stops"),
        (rules.open_edges(), "open edges"),
        (rules.wrap(), "edges that wrap"),
        (rules.paint(), "paint"),
        (
            rules.target() != Target::Robot(0),
            "a target other than the red marble",
        ),
    ];
    first_in_use(for_robots).map_or(Ok(()), |what| Err(PuzzleError::NotWithTilt { what }))
}

fn first_in_use<const N: usize>(rules: [(bool, &'static str); N]) -> Option<&'static str> {
    (rules.into_iter()).find_map(|(is_on, what)| is_on.then_some(what))
}

/// Fails if the rules allow only ice and the terrain has more.
pub fn check_surfaces(rules: &Rules, is_all_ice: bool) -> Result<(), PuzzleError> {
    let what = "ground or pits";
    (is_all_ice || !rules.tilt())
        .then_some(())
        .ok_or(PuzzleError::NotWithTilt { what })
}

fn check_mirrors(terrain: &Terrain, rules: &Rules, robots: usize) -> Result<(), PuzzleError> {
    terrain
        .mirrors()
        .try_for_each(|(cell, mirror)| match mirror.passes {
            _ if rules.tilt() => Err(PuzzleError::NotWithTilt { what: "mirrors" }),
            Some(robot) if robot >= robots => Err(PuzzleError::NoSuchPasser { cell, robot }),
            _ => Ok(()),
        })
}

fn check_goals(terrain: &Terrain, setup: &Setup, rules: &Rules) -> Result<(), PuzzleError> {
    let (robots, goals) = (&setup.robots, &setup.goals);
    let what = if goals.len() == 1 {
        "the goal"
    } else {
        "a goal"
    };
    (goals.iter()).try_for_each(|&cell| check_cell(terrain, cell, what))?;
    if goals.is_empty() && (rules.tilt() || setup.gems.is_empty() && !rules.paint()) {
        return Err(PuzzleError::NoGoal);
    } else if rules.tilt() {
        let blues = &robots[setup.reds.unwrap_or(1)..];
        let in_hole = blues.iter().find(|blue| goals.contains(blue));
        return in_hole.map_or(Ok(()), |&cell| Err(PuzzleError::BlueInHole { cell }));
    } else if goals.len() < 2 {
        return Ok(());
    }
    if let Some(&cell) = goals.get(robots.len()) {
        let robots = robots.len();
        return Err(PuzzleError::MoreGoalsThanRobots { cell, robots });
    }
    if let Some(cell) = first_repeat(goals.iter().copied()) {
        let what = "goals";
        return Err(PuzzleError::Twice { what, cell });
    }
    let for_one_goal = [
        (rules.target() != Target::Robot(0), "a target"),
        (rules.must_turn(), "the must-turn rule"),
        (rules.strict_turn(), "the strict turn"),
    ];
    first_in_use(for_one_goal).map_or(Ok(()), |what| Err(PuzzleError::NotWithGoals { what }))
}

fn check_gems(terrain: &Terrain, setup: &Setup, rules: &Rules) -> Result<(), PuzzleError> {
    if rules.tilt() && !setup.gems.is_empty() {
        return Err(PuzzleError::NotWithTilt { what: "gems" });
    }
    let gems = match rules.paint() {
        true => {
            let pits = terrain
                .cells_of(Surface::Pit)
                .map_or(0, |pits| pits.count());
            terrain.size().area() - terrain.obstacles().count() - pits
        }
        false => setup.gems.len(),
    };
    if gems > MAX_GEMS {
        let is_paint = rules.paint();
        return Err(PuzzleError::TooManyGems { is_paint });
    }
    let what = "a gem";
    let mut to_take = (setup.gems.iter()).filter(|cell| !setup.robots.contains(cell));
    to_take.try_for_each(|&cell| match CellKind::at(terrain, cell) {
        _ if !terrain.size().contains(cell) => Err(PuzzleError::OffBoard { what, cell }),
        CellKind::Ice | CellKind::Gem => Ok(()),
        CellKind::Ground | CellKind::Pit | CellKind::Obstacle | CellKind::Portal(_) => {
            Err(PuzzleError::OffIce { what, cell })
        }
    })
}

/// Fails unless each portal has its own way in, and ends that a robot can be on.
pub fn check_portals(terrain: &Terrain, rules: &Rules) -> Result<(), PuzzleError> {
    let paired = both_ways(terrain.portal_pairs());
    let portals = paired.clone().chain(rules.portals().iter().copied());
    for Portal { from, to } in portals.clone() {
        check_cell(terrain, from, "a portal")?;
        check_cell(terrain, to, "a portal's exit")?;
        if rules.tilt() {
            return Err(PuzzleError::NotWithTilt { what: "portals" });
        } else if from == to {
            return Err(PuzzleError::PortalToItself { cell: from });
        }
    }
    if let Some(cell) = paired
        .map(|it| it.from)
        .find(|&it| terrain.surface(it) != Surface::Ice)
    {
        let what = "the end of a pair of portals";
        return Err(PuzzleError::OffIce { what, cell });
    }
    let what = "portals";
    let repeat = first_repeat(portals.map(|portal| portal.from));
    repeat.map_or(Ok(()), |cell| Err(PuzzleError::Twice { what, cell }))
}

fn first_repeat(mut cells: impl Iterator<Item = Coord>) -> Option<Coord> {
    let mut seen = BTreeSet::new();
    cells.find(|&cell| !seen.insert(cell))
}

fn check_cell(terrain: &Terrain, cell: Coord, what: &'static str) -> Result<(), PuzzleError> {
    if !terrain.size().contains(cell) {
        Err(PuzzleError::OffBoard { what, cell })
    } else if terrain.obstacles().contains(cell) {
        Err(PuzzleError::OnObstacle { what, cell })
    } else if terrain.mirror(cell).is_some() {
        Err(PuzzleError::OnMirror { what, cell })
    } else if terrain.surface(cell) == Surface::Pit {
        Err(PuzzleError::OnPit { what, cell })
    } else {
        Ok(())
    }
}
