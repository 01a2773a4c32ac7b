use core::fmt;

use grid_core::Coord;

use crate::{MAX_ROBOTS, Rules, Surface, Target, Terrain};

/// Why pieces and rules make no [`Puzzle`](crate::Puzzle).
///
/// Messages count rows and columns from 1; the fields count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There is no robot, or more than [`MAX_ROBOTS`].
    #[non_exhaustive]
    RobotCount {
        /// How many there are.
        robots: usize,
    },
    /// The tilt rule needs two marbles.
    #[non_exhaustive]
    MarbleCount {
        /// How many there are.
        marbles: usize,
    },
    /// Something has no meaning under the tilt rule.
    #[non_exhaustive]
    NotWithTilt {
        /// What, in words.
        what: &'static str,
    },
    /// The target is not one of the robots.
    #[non_exhaustive]
    NoSuchTarget {
        /// Its index.
        robot: usize,
        /// How many robots there are.
        robots: usize,
    },
    /// A mirror lets a robot pass that does not exist.
    #[non_exhaustive]
    NoSuchPasser {
        /// The mirror.
        cell: Coord,
        /// The robot's index.
        robot: usize,
    },
    /// A robot or the goal is off the board.
    #[non_exhaustive]
    OffBoard {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// A robot or the goal is on an obstacle.
    #[non_exhaustive]
    OnObstacle {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// A robot or the goal is on a mirror.
    #[non_exhaustive]
    OnMirror {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// Two robots are on one cell.
    #[non_exhaustive]
    SharedCell {
        /// The cell.
        cell: Coord,
    },
    /// The blue marble starts in the hole.
    #[non_exhaustive]
    BlueInHole {
        /// The hole.
        cell: Coord,
    },
    /// A robot or the goal is on a pit.
    #[non_exhaustive]
    OnPit {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// Printed barriers were asked for on a board that is not one of the physical game.
    NotClassic,
}

impl PuzzleError {
    /// The cell to point at.
    pub fn cell(&self) -> Option<Coord> {
        match *self {
            Self::NoSuchPasser { cell, .. }
            | Self::OffBoard { cell, .. }
            | Self::OnObstacle { cell, .. }
            | Self::OnMirror { cell, .. }
            | Self::OnPit { cell, .. }
            | Self::SharedCell { cell }
            | Self::BlueInHole { cell } => Some(cell),
            _ => None,
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RobotCount { robots: 0 } => f.write_str("there is no robot"),
            Self::RobotCount { .. } => write!(f, "over the limit of {MAX_ROBOTS} robots"),
            Self::MarbleCount { marbles } => {
                write!(f, "tilt needs 2 marbles, red and blue, not {marbles}")
            }
            Self::NotWithTilt { what } => write!(f, "tilt cannot be combined with {what}"),
            Self::NoSuchTarget { robot, robots } => write!(
                f,
                "the target is robot index {robot}, but the highest index is {}",
                robots - 1
            ),
            Self::NoSuchPasser { cell, robot } => write!(
                f,
                "the mirror at {cell} passes robot index {robot}, and there is no such robot"
            ),
            Self::OffBoard { what, cell } => write!(f, "{what} at {cell} is off the board"),
            Self::OnObstacle { what, cell } => write!(f, "{what} at {cell} is on an obstacle"),
            Self::OnMirror { what, cell } => write!(f, "{what} at {cell} is on a mirror"),
            Self::OnPit { what, cell } => write!(f, "{what} at {cell} is on a pit"),
            Self::NotClassic => f.write_str("only a board of Ricochet Robots has printed barriers"),
            Self::SharedCell { cell } => write!(f, "two robots are on one cell, at {cell}"),
            Self::BlueInHole { cell } => write!(f, "the blue marble starts in the hole, at {cell}"),
        }
    }
}

impl core::error::Error for PuzzleError {}

pub(crate) fn validate(
    terrain: &Terrain,
    robots: &[Coord],
    goal: Coord,
    rules: &Rules,
) -> Result<(), PuzzleError> {
    check_rules(rules, robots.len())?;
    check_mirrors(terrain, rules, robots.len())?;
    check_surfaces(rules, terrain.is_all_ice())?;
    for (index, &cell) in robots.iter().enumerate() {
        check_cell(terrain, cell, "a robot")?;
        if robots[..index].contains(&cell) {
            return Err(PuzzleError::SharedCell { cell });
        }
    }
    check_cell(terrain, goal, "the goal")?;
    if rules.tilt() && robots[1] == goal {
        return Err(PuzzleError::BlueInHole { cell: goal });
    }
    Ok(())
}

/// Fails unless the rules suit each other and so many robots.
pub fn check_rules(rules: &Rules, robots: usize) -> Result<(), PuzzleError> {
    let for_robots = [
        (rules.must_turn(), "the must-turn rule"),
        (rules.strict_turn(), "the strict turn"),
        (rules.no_rebound(), "the rule against rebounds"),
        (rules.goal_stops(), "a goal that stops"),
        (rules.open_edges(), "open edges"),
        (
            rules.target() != Target::Robot(0),
            "a target other than the red marble",
        ),
    ];
    let clash = for_robots
        .into_iter()
        .find(|&(is_on, _)| is_on && rules.tilt());
    match (clash, rules.target()) {
        _ if !(1..=MAX_ROBOTS).contains(&robots) => Err(PuzzleError::RobotCount { robots }),
        _ if rules.tilt() && robots != 2 => Err(PuzzleError::MarbleCount { marbles: robots }),
        (Some((_, what)), _) => Err(PuzzleError::NotWithTilt { what }),
        (_, Target::Robot(robot)) if robot >= robots => {
            Err(PuzzleError::NoSuchTarget { robot, robots })
        }
        _ => Ok(()),
    }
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
