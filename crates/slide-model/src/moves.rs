use alloc::vec::Vec;
use core::fmt;

use grid_core::{Axis, Coord, Dir, Spot};

use crate::MAX_ROBOTS;

const DIR_BITS: u32 = 2;
const ROBOT_BITS: u32 = MAX_ROBOTS.ilog2();

/// One piece's journey. [`Terrain::path`](crate::Terrain::path) gives its corners.
///
/// `Display` counts from 1: `r1c7 -> r3c7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slide {
    #[doc(hidden)]
    pub from: Spot,
    #[doc(hidden)]
    pub to: Spot,
    /// From the lowest bit: the direction, the robot and the turns. A move has room for eight slides,
    /// so they are kept small.
    packed: u32,
}

impl Slide {
    /// What fills the room that a move does not use.
    pub(crate) const NONE: Self = Self {
        from: Spot(0),
        to: Spot(0),
        packed: 0,
    };

    #[inline]
    #[doc(hidden)]
    pub fn new(robot: usize, from: Spot, dir: Dir, to: Spot, turns: u32) -> Self {
        let packed = (turns << ROBOT_BITS | robot as u32) << DIR_BITS | dir as u32;
        Self { from, to, packed }
    }

    /// The index of the robot or the marble. The red marbles come before the blue ones.
    #[inline]
    pub fn robot(self) -> usize {
        (self.packed >> DIR_BITS) as usize % MAX_ROBOTS
    }

    /// The direction in which it sets off.
    #[inline]
    pub fn dir(self) -> Dir {
        Dir::ALL[self.packed as usize % Dir::ALL.len()]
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
        (self.packed >> (DIR_BITS + ROBOT_BITS)) as usize
    }

    /// The axis that it ends on.
    #[inline]
    pub(super) fn last_axis(self) -> Axis {
        let first = Axis::of(self.dir());
        [first, first.other()][self.turns() % 2]
    }
}

impl fmt::Debug for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slide")
            .field("from", &self.from)
            .field("to", &self.to)
            .field("turns", &self.turns())
            .field("robot", &self.robot())
            .field("dir", &self.dir())
            .finish()
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#} -> {:#}", self.from(), self.to())
    }
}

/// One turn of play: a robot's slide, or a tilt that rolls some marbles.
///
/// `Display` counts cells from 1, and names a robot by its index: `robot 0 down r1c7 -> r3c7`, or
/// `left: red r2c4 -> r2c2, blue r3c4 -> r3c2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    slides: [Slide; MAX_ROBOTS],
    len: u8,
    /// How many of the puzzle's marbles are red. It is 0 unless this is a tilt.
    reds: u8,
}

impl Move {
    #[inline]
    #[doc(hidden)]
    pub fn of_robot(slide: Slide) -> Self {
        let mut slides = [Slide::NONE; MAX_ROBOTS];
        slides[0] = slide;
        Self {
            slides,
            len: 1,
            reds: 0,
        }
    }

    /// The tilt that makes the first `len` of the `slides`, unless that is none.
    #[inline]
    pub(crate) fn of_marbles(slides: [Slide; MAX_ROBOTS], len: usize, reds: usize) -> Option<Self> {
        (len > 0).then_some(Self {
            slides,
            len: len as u8,
            reds: reds as u8,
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
        self.slides[0].dir()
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
        self.reds > 0
    }

    #[inline]
    pub(crate) fn first_slide(&self) -> Slide {
        self.slides[0]
    }

    /// Each piece that moves, by index.
    #[inline]
    pub fn slides(&self) -> &[Slide] {
        &self.slides[..self.len.into()]
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("slides", &self.slides())
            .field("is_tilt", &self.is_tilt())
            .finish()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_tilt() {
            return write!(
                f,
                "robot {} {} {}",
                self.robot(),
                self.dir(),
                self.slides[0]
            );
        }
        write!(f, "{}", self.dir())?;
        for (place, slide) in self.slides().iter().enumerate() {
            let lead = if place == 0 { ':' } else { ',' };
            let is_red = slide.robot() < self.reds.into();
            write!(f, "{lead} {} {slide}", if is_red { "red" } else { "blue" })?;
        }
        Ok(())
    }
}

/// Many moves of one puzzle, without the room that each has for eight slides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveStore {
    slides: Vec<Slide>,
    reds: u8,
}

/// Where a [`MoveStore`] has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredMove {
    first_slide: u32,
    len: u8,
}

impl MoveStore {
    /// Adds a move.
    #[inline]
    pub fn push(&mut self, next: &Move) -> StoredMove {
        let first_slide = self.slides.len() as u32;
        self.slides.extend_from_slice(next.slides());
        self.reds = next.reds;
        StoredMove {
            first_slide,
            len: next.len,
        }
    }

    /// The move that was added as `stored`.
    #[inline]
    pub fn get(&self, StoredMove { first_slide, len }: StoredMove) -> Move {
        let mut slides = [Slide::NONE; MAX_ROBOTS];
        slides[..len.into()].copy_from_slice(&self.slides[first_slide as usize..][..len.into()]);
        Move {
            slides,
            len,
            reds: self.reds,
        }
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slides[..])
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
    /// A blue marble would drop into a hole.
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
