use alloc::boxed::Box;

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, Spot};

use super::features::Feature;
use crate::{MAX_ROBOTS, Rules, Slide};

/// A set of axes, one bit for each. Under the must-turn rule a robot has both left to travel at the
/// start, and may finish once it has none.
pub type Axes = u8;

/// The set of both axes.
pub const BOTH_AXES: Axes = 0b11;

/// The axes that are left after a slide along `axis`.
#[inline]
pub fn axes_left_after(axes_left: Axes, axis: Axis) -> Axes {
    axes_left & !(1 << axis as u8)
}

const LAST_AXIS_SHIFT: u32 = Spot::BITS + Axis::BOTH.len() as u32;

/// A robot's cell, and above that two sets of axes: those that it has left to travel, and the
/// one that it last moved along, while a rule forbids it to do so again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(pub u32);

impl Piece {
    /// A piece that has not moved yet.
    #[inline]
    pub fn new(spot: Spot, axes_left: Axes) -> Self {
        Self(spot.0 | u32::from(axes_left) << Spot::BITS)
    }

    /// Its cell.
    #[inline]
    pub fn spot(self) -> Spot {
        Spot(self.0 & ((1 << Spot::BITS) - 1))
    }

    /// The axes that it must still travel along before it may finish.
    #[inline]
    pub fn axes_left(self) -> Axes {
        (self.0 >> Spot::BITS) as Axes & BOTH_AXES
    }

    #[inline]
    pub(crate) fn last_axis(self) -> Option<Axis> {
        let axes = self.0 >> LAST_AXIS_SHIFT;
        Axis::BOTH.into_iter().find(|&axis| axes == 1 << axis as u8)
    }

    /// Sets or clears the axis that it last moved along.
    #[inline]
    pub fn with_last_axis(self, axis: Option<Axis>) -> Self {
        let axes: u32 = axis.map_or(0, |axis| 1 << axis as u8);
        Self(self.0 & ((1 << LAST_AXIS_SHIFT) - 1) | axes << LAST_AXIS_SHIFT)
    }

    /// Whether it is on `goal`, with no axis left to travel.
    #[inline]
    pub(crate) fn has_finished_on(self, goal: Spot) -> bool {
        self.with_last_axis(None) == Self::new(goal, 0)
    }

    #[inline]
    pub(super) fn after(self, slide: Slide) -> Self {
        let axes_left = axes_left_after(self.axes_left(), Axis::of(slide.dir()));
        // A mirror that turns the robot sends it along the other axis too.
        Self::new(slide.to, if slide.turns() == 0 { axes_left } else { 0 })
    }
}

/// Everything that changes in play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pieces: [Piece; MAX_ROBOTS],
    len: usize,
    pub(crate) gems_left: Box<[usize]>,
}

impl Position {
    /// From the pieces, by index, with no gems.
    #[inline]
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut position = Self::default();
        for (slot, piece) in position.pieces.iter_mut().zip(pieces) {
            *slot = piece;
            position.len += 1;
        }
        position
    }

    /// The same pieces with these [`gems_left`](Self::gems_left).
    #[inline]
    #[must_use]
    pub fn with_gems_left(mut self, words: &[usize]) -> Self {
        self.gems_left = words.into();
        self
    }

    #[inline]
    pub(crate) fn without_gems(&self) -> Self {
        Self {
            gems_left: Box::default(),
            ..*self
        }
    }

    #[inline]
    pub(crate) fn with_all_gems(mut self, gems: usize) -> Self {
        let word = |first: usize| usize::MAX >> WORD_BITS.saturating_sub(gems - first);
        self.gems_left = (0..gems).step_by(WORD_BITS).map(word).collect();
        self
    }

    /// A bit for each of the puzzle's gems, which are numbered in reading order. There are no words if
    /// the puzzle starts with none left.
    #[inline]
    pub fn gems_left(&self) -> &[usize] {
        &self.gems_left
    }

    #[inline]
    pub(crate) fn has_gems_left(&self) -> bool {
        self.gems_left.iter().any(|&word| word != 0)
    }

    #[inline]
    pub(crate) fn take_gem(&mut self, gem: usize) {
        if let Some(word) = self.gems_left.get_mut(gem / WORD_BITS) {
            *word &= !(1 << (gem % WORD_BITS));
        }
    }

    /// By index.
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.len]
    }

    /// By index, to change.
    #[inline]
    pub fn pieces_mut(&mut self) -> &mut [Piece] {
        &mut self.pieces[..self.len]
    }

    /// The cell of `robot`.
    #[inline]
    pub fn spot(&self, robot: usize) -> Spot {
        self.pieces[robot].spot()
    }

    #[inline]
    pub(super) fn features(&self) -> [(Feature, bool); 3] {
        let Self {
            pieces,
            len,
            gems_left,
        } = self;
        let must_turn = pieces.iter().any(|piece| piece.axes_left() != 0);
        [
            (Feature::SeveralRobots, *len > 1),
            (Feature::MustTurn, must_turn),
            (Feature::Gems, !gems_left.is_empty()),
        ]
    }

    /// The cells of all the robots but one.
    #[inline]
    pub fn others(&self, robot: usize) -> impl Iterator<Item = Spot> + Clone {
        let others = self.pieces().iter().enumerate();
        others.filter_map(move |(index, piece)| (index != robot).then_some(piece.spot()))
    }

    /// Notes that `robot` has moved along `axis`. The strict turn remembers only the latest move,
    /// and the rule against rebounds each robot's.
    #[inline]
    pub(super) fn set_last_move(&mut self, robot: usize, axis: Axis, rules: &Rules) {
        if !rules.forbids_moves() {
            return;
        }
        for (index, piece) in self.pieces_mut().iter_mut().enumerate() {
            if index == robot {
                *piece = piece.with_last_axis(Some(axis));
            } else if !rules.no_rebound() {
                *piece = piece.with_last_axis(None);
            }
        }
    }
}
