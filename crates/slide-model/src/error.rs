use core::fmt;

use grid_core::Coord;

use crate::{MAX_GEMS, MAX_ROBOTS};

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
    /// Marbles that are given as robots must be two: a red one and a blue one.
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
    /// A robot, a goal, a gem or the end of a portal is off the board.
    #[non_exhaustive]
    OffBoard {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// A robot, a goal or the end of a portal is on an obstacle.
    #[non_exhaustive]
    OnObstacle {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// A robot, a goal or the end of a portal is on a mirror.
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
    /// A blue marble starts in a hole.
    #[non_exhaustive]
    BlueInHole {
        /// The hole.
        cell: Coord,
    },
    /// A robot, a goal or the end of a portal is on a pit.
    #[non_exhaustive]
    OnPit {
        /// Which, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// Printed barriers were asked for on a board that is not one of the physical game.
    NotClassic,
    /// There is no goal, and no gem or paint to win by.
    NoGoal,
    /// Several goals need as many robots.
    #[non_exhaustive]
    MoreGoalsThanRobots {
        /// The first goal that is too many.
        cell: Coord,
        /// How many robots there are.
        robots: usize,
    },
    /// Something has no meaning with several goals.
    #[non_exhaustive]
    NotWithGoals {
        /// What, in words.
        what: &'static str,
    },
    /// Two goals, or the ways into two portals, are on one cell.
    #[non_exhaustive]
    Twice {
        /// Which, in words.
        what: &'static str,
        /// The cell.
        cell: Coord,
    },
    /// A gem or the end of a pair of portals is on another kind of cell than ice.
    #[non_exhaustive]
    OffIce {
        /// What, in words.
        what: &'static str,
        /// Where it is.
        cell: Coord,
    },
    /// There are more than [`MAX_GEMS`] gems, or cells to paint.
    #[non_exhaustive]
    TooManyGems {
        /// Whether they are cells to paint.
        is_paint: bool,
    },
    /// A portal leads to its own cell.
    #[non_exhaustive]
    PortalToItself {
        /// The cell.
        cell: Coord,
    },
    /// The edges cannot both wrap and be open.
    WrapWithOpenEdges,
    /// The tilt rule needs a red marble.
    NoRedMarble,
    /// There are more than [`MAX_ROBOTS`] marbles.
    TooManyMarbles,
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
            | Self::MoreGoalsThanRobots { cell, .. }
            | Self::Twice { cell, .. }
            | Self::OffIce { cell, .. }
            | Self::PortalToItself { cell }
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
                write!(
                    f,
                    "robots under tilt are 2 marbles, red and blue, not {marbles}"
                )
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
            Self::NoGoal => f.write_str("there is no goal, and no gem or paint to win by"),
            Self::MoreGoalsThanRobots { cell, robots } => write!(
                f,
                "goal {} is at {cell}, but each goal needs a robot of its own, and there {}",
                robots + 1,
                match robots {
                    1 => "is only one",
                    _ => "are fewer",
                }
            ),
            Self::NotWithGoals { what } => {
                write!(f, "several goals cannot be combined with {what}")
            }
            Self::Twice { what, cell } => write!(f, "two {what} are on one cell, at {cell}"),
            Self::OffIce { what, cell } => {
                write!(f, "{what} at {cell} needs a cell of ice to itself")
            }
            Self::TooManyGems { is_paint } => {
                let what = if is_paint { "cells to paint" } else { "gems" };
                write!(f, "over the limit of {MAX_GEMS} {what}")
            }
            Self::PortalToItself { cell } => write!(f, "the portal at {cell} leads to itself"),
            Self::WrapWithOpenEdges => f.write_str("edges that wrap cannot be open too"),
            Self::NoRedMarble => f.write_str("there is no red marble"),
            Self::TooManyMarbles => write!(f, "over the limit of {MAX_ROBOTS} marbles"),
        }
    }
}

impl core::error::Error for PuzzleError {}
