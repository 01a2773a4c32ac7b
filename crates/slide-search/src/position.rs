use crate::spot::{Axis, Spot};
use crate::{MAX_ROBOTS, Move, Slide};

/// The axes along which a robot has yet to travel before it may finish: one bit for each.
pub(crate) type Owed = u8;

pub(crate) const OWES_BOTH: Owed = 0b11;

/// What a robot still owes after a slide along `axis`.
#[inline]
pub(crate) fn owed_after(owed: Owed, axis: Axis) -> Owed {
    owed & !(1 << axis as u8)
}

/// A robot's cell, and what it owes to the must-turn rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece(pub(crate) u32);

impl Piece {
    #[inline]
    pub(crate) fn new(spot: Spot, owed: Owed) -> Self {
        Self(spot.0 | u32::from(owed) << Spot::BITS)
    }

    #[inline]
    pub(crate) fn spot(self) -> Spot {
        Spot(self.0 & ((1 << Spot::BITS) - 1))
    }

    #[inline]
    pub(crate) fn owed(self) -> Owed {
        (self.0 >> Spot::BITS) as Owed
    }

    #[inline]
    fn after(self, slide: Slide) -> Self {
        let owed = owed_after(self.owed(), Axis::of(slide.dir()));
        Self::new(slide.to, if slide.turns() == 0 { owed } else { 0 })
    }
}

/// Everything that changes in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pieces: [Piece; MAX_ROBOTS],
    len: usize,
}

impl Position {
    #[inline]
    pub(crate) fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut position = Self::default();
        for (slot, piece) in position.pieces.iter_mut().zip(pieces) {
            *slot = piece;
            position.len += 1;
        }
        position
    }

    #[inline]
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.len]
    }

    #[inline]
    pub(crate) fn pieces_mut(&mut self) -> &mut [Piece] {
        &mut self.pieces[..self.len]
    }

    #[inline]
    pub(crate) fn spot(&self, robot: usize) -> Spot {
        self.pieces[robot].spot()
    }

    /// The cells of all the robots but one.
    #[inline]
    pub(crate) fn others(&self, robot: usize) -> impl Iterator<Item = Spot> + Clone {
        let others = self.pieces().iter().enumerate();
        others.filter_map(move |(index, piece)| (index != robot).then_some(piece.spot()))
    }

    #[inline]
    pub(crate) fn after(mut self, next: &Move) -> Self {
        for &slide in next.slides() {
            self.pieces[slide.robot()] = self.pieces[slide.robot()].after(slide);
        }
        self
    }
}
