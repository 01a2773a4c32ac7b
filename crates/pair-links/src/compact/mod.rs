//! Connectivity on the boards that people play: one word a line, and at most two turns.
//!
//! Such a path leaves both ends along one axis and crosses between their lines on a *bridge*. So
//! two cells are joined if the free runs through them share a place that no line between them
//! blocks. That is a few word operations with no branch, which [`bridge`] does for many links at once.

#[macro_use]
mod bridge;
mod simd;
#[cfg(test)]
mod tests;

use grid_core::{Axis, Budget, GaveUp, Spot};
use pair_model::Position;

use self::bridge::{Crossing, Words};
use crate::connectivity::Connectivity;
use crate::link_set::LinkSet;
use crate::links::Links;

/// The bits in a line, of which two are for the outside ring.
const LINES: usize = 32;

/// A board of a game's size, with each row and each column in one word.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Compact {
    /// The blocked cells of each row and of each column. Bit 0 is the ring; a closed ring, and
    /// everything beyond the ring, is blocked.
    lines: [[u32; LINES]; 2],
    /// How many rows and columns there are.
    counts: [usize; 2],
    turns: u32,
}

impl Compact {
    /// Whether the board and its rules are small enough.
    pub fn fits(position: &Position) -> bool {
        let size = position.size();
        size.rows().max(size.cols()) + 2 <= LINES && position.rules().turns() <= 2
    }

    #[inline]
    pub(crate) fn is_joined(&self, [a, b]: [Spot; 2]) -> bool {
        let [a_row, a_col] = indices(a);
        let [b_row, b_col] = indices(b);
        self.has_bridge(0, [a_row, a_col], [b_row, b_col])
            || self.has_bridge(1, [a_col, a_row], [b_col, b_row])
    }

    /// A bit for each of the first `count` links that a path joins.
    #[inline]
    pub(crate) fn joined(&self, ends: &[[Spot; 64]; 2], count: usize) -> u64 {
        let mut set = [u64::MAX.unbounded_shr(64 - count as u32)];
        simd::keep_joined(self, [&ends[0], &ends[1]], &mut set);
        set[0]
    }

    #[inline(always)]
    fn has_bridge(&self, axis: usize, a: [usize; 2], b: [usize; 2]) -> bool {
        let lines = &self.lines[axis];
        let is_bridged = |between| {
            let crossing = Crossing {
                lines: [Words([lines[a[0]]]), Words([lines[b[0]]])],
                ends: [Words([bit(a[1])]), Words([bit(b[1])])],
                between: Words([between]),
            };
            crossing.bridged(self.turns).0 != [0]
        };
        // Most ends share no place, and then the lines between them need not be read.
        let between = a[0].min(b[0]) + 1..a[0].max(b[0]);
        is_bridged(0) && is_bridged(between.fold(0, |union, line| union | lines[line]))
    }
}

/// The bit of a place on a line, whose bit 0 is the ring.
#[inline(always)]
fn bit(place: usize) -> u32 {
    2 << place
}

/// The `%` changes nothing, and spares the bounds checks.
#[inline(always)]
fn indices(spot: Spot) -> [usize; 2] {
    [spot.row() % LINES, spot.col() % LINES]
}

impl Connectivity for Compact {
    const IS_QUICK: bool = true;

    fn new(position: &Position) -> Self {
        let size = position.size();
        let closed = u32::from(!position.rules().outside());
        // The ring at both ends, if it is closed, and everything past the far one.
        let surround = |length: usize| closed | (u32::MAX - 1 + closed) << (length + 1);
        let mut board = Self {
            lines: [
                [surround(size.cols()); LINES],
                [surround(size.rows()); LINES],
            ],
            counts: [size.rows(), size.cols()],
            turns: position.rules().turns(),
        };
        for (lines, axis) in board
            .lines
            .iter_mut()
            .zip([Axis::Horizontal, Axis::Vertical])
        {
            // Each line fits in one word.
            let blocked = &position.field().blocked_lines(axis).words()[1..];
            (lines.iter_mut().zip(blocked)).for_each(|(line, &word)| *line |= word as u32);
        }
        board
    }

    #[inline]
    fn block(&mut self, spot: Spot) {
        let [row, col] = indices(spot);
        self.lines[0][row] |= bit(col);
        self.lines[1][col] |= bit(row);
    }

    #[inline]
    fn free(&mut self, spot: Spot) {
        let [row, col] = indices(spot);
        self.lines[0][row] &= !bit(col);
        self.lines[1][col] &= !bit(row);
    }

    #[inline]
    fn joins(&mut self, ends: [Spot; 2], _: &mut Budget) -> Result<bool, GaveUp> {
        Ok(self.is_joined(ends))
    }

    #[inline]
    fn keep_joined(
        &mut self,
        links: &Links,
        set: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let ends = [&links.ends[0][..], &links.ends[1][..]];
        budget.spend(1 + set.words.len() as u64 / 2)?;
        simd::keep_joined(self, ends, &mut set.words);
        Ok(())
    }
}
