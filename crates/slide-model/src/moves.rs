use core::fmt;

use grid_core::{Axis, Coord, Dir, Spot};

/// One piece's journey. [`Terrain::path`](crate::Terrain::path) gives its corners.
///
/// `Display` counts from 1: `r1c7 -> r3c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    #[doc(hidden)]
    pub from: Spot,
    #[doc(hidden)]
    pub to: Spot,
    turns: u32,
    robot: u8,
    dir: Dir,
}

impl Slide {
    #[inline]
    #[doc(hidden)]
    pub fn new(robot: usize, from: Spot, dir: Dir, to: Spot, turns: u32) -> Self {
        let robot = robot as u8;
        Self {
            from,
            to,
            turns,
            robot,
            dir,
        }
    }

    /// The index of the robot. The red marble is 0 and the blue one 1.
    #[inline]
    pub fn robot(self) -> usize {
        self.robot.into()
    }

    /// The direction in which it sets off.
    #[inline]
    pub fn dir(self) -> Dir {
        self.dir
    }

    /// Where it starts.
    #[inline]
    pub fn from(self) -> Coord {
        self.from.coord()
    }

    /// Where it stops.
    #[inline]
    pub fn to(self) -> Coord {
        self.to.coord()
    }

    /// How many times a mirror turns it.
    #[inline]
    pub fn turns(self) -> usize {
        self.turns as usize
    }

    /// The axis that it ends on.
    #[inline]
    pub(super) fn last_axis(self) -> Axis {
        let first = Axis::of(self.dir);
        [first, first.other()][self.turns() % 2]
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#} -> {:#}", self.from(), self.to())
    }
}

/// One turn of play: a robot's slide, or a tilt that rolls one or both marbles.
///
/// `Display` counts cells from 1, and names a robot by its index: `robot 0 down r1c7 -> r3c7`, or
/// `left: red r2c4 -> r2c2, blue r3c4 -> r3c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The same slide twice if only one piece moves.
    slides: [Slide; 2],
    is_tilt: bool,
}

impl Move {
    #[inline]
    #[doc(hidden)]
    pub fn of_robot(slide: Slide) -> Self {
        Self {
            slides: [slide; 2],
            is_tilt: false,
        }
    }

    /// `None` if neither marble moves.
    #[inline]
    pub(crate) fn of_marbles(red: Option<Slide>, blue: Option<Slide>) -> Option<Self> {
        Some(Self {
            slides: [red.or(blue)?, blue.or(red)?],
            is_tilt: true,
        })
    }

    /// The index of the robot that moves. For a tilt it is the first marble that does.
    #[inline]
    pub fn robot(&self) -> usize {
        self.slides[0].robot()
    }

    /// The direction of the push or the tilt.
    #[inline]
    pub fn dir(&self) -> Dir {
        self.slides[0].dir
    }

    /// Where [that robot](Self::robot) starts.
    #[inline]
    pub fn from(&self) -> Coord {
        self.slides[0].from()
    }

    /// Where [that robot](Self::robot) stops.
    #[inline]
    pub fn to(&self) -> Coord {
        self.slides[0].to()
    }

    /// Whether the whole board tilts.
    #[inline]
    pub fn is_tilt(&self) -> bool {
        self.is_tilt
    }

    /// Each piece that moves, by index.
    #[inline]
    pub fn slides(&self) -> &[Slide] {
        &self.slides[..1 + usize::from(self.slides[0].robot != self.slides[1].robot)]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_tilt {
            return write!(
                f,
                "robot {} {} {}",
                self.robot(),
                self.dir(),
                self.slides[0]
            );
        }
        write!(f, "{}", self.dir())?;
        for (slide, lead) in self.slides().iter().zip([':', ',']) {
            write!(f, "{lead} {} {slide}", ["red", "blue"][slide.robot()])?;
        }
        Ok(())
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No robot has that index.
    NoSuchRobot,
    /// The move would end where it began, end on a mirror, or never end.
    NoStop,
    /// The blue marble would drop into the hole.
    BlueDrops,
    /// The goal has been reached.
    AlreadyWon,
    /// The cap on moves has been reached.
    NoMovesLeft,
    /// The slide would enter a pit.
    IntoPit,
    /// The slide would leave a board with open edges.
    OverEdge,
    /// The robot's last slide ended along that axis, and the strict turn or the rule against rebounds
    /// forbids another.
    SameAxis,
    /// Under the strict turn, the robot would stop on the goal before it has turned.
    GoalBeforeTurn,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchRobot => "there is no such robot",
            Self::NoStop => "there is nowhere new to stop in that direction",
            Self::BlueDrops => "the blue marble would drop",
            Self::AlreadyWon => "the game is already won",
            Self::NoMovesLeft => "no moves are left",
            Self::IntoPit => "the robot would slide into a pit",
            Self::OverEdge => "the robot would slide off the board",
            Self::SameAxis => "the robot last moved along that axis, and must turn",
            Self::GoalBeforeTurn => "the robot would stop on the goal before it has turned",
        })
    }
}

impl core::error::Error for IllegalMove {}
