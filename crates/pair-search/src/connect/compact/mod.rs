//! Connectivity on the boards that people play: one word a line, and at most two turns.
//!
//! Such a path leaves both ends along one axis and crosses between their lines on a *bridge*. So
//! two cells are joined if the free runs through them share a place that no line between them
//! blocks. That is a few word operations with no branch, which [`simd`] does for many links at once.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod simd;
#[cfg(test)]
mod tests;

use grid_core::{Budget, GaveUp, Spot};

use crate::Position;
use crate::connect::connectivity::Connectivity;
use crate::connect::link_set::{LinkSet, members};
use crate::connect::links::Links;

/// The bits in a line, of which two are for the outside ring.
const LINES: usize = 32;

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct Compact {
    /// The blocked cells of each row and of each column. Bit 0 is the ring; a closed ring, and
    /// everything beyond the ring, is blocked.
    lines: [[u32; LINES]; 2],
    /// How many rows and columns there are.
    counts: [usize; 2],
    turns: u32,
}

impl Compact {
    pub(crate) fn fits(position: &Position) -> bool {
        let size = position.size();
        size.rows().max(size.cols()) + 2 <= LINES && position.rules().turns() <= 2
    }

    #[inline]
    pub(crate) fn is_joined(&self, [a, b]: [Spot; 2]) -> bool {
        let ([a_row, a_col], [b_row, b_col]) = (indices(a), indices(b));
        self.has_bridge(0, [a_row, a_col], [b_row, b_col])
            || self.has_bridge(1, [a_col, a_row], [b_col, b_row])
    }

    #[inline(always)]
    fn has_bridge(&self, axis: usize, a: [usize; 2], b: [usize; 2]) -> bool {
        let mut places = self.shared_places(axis, a, b);
        let (mut line, last) = (a[0].min(b[0]) + 1, a[0].max(b[0]));
        while places != 0 && line < last {
            places &= !self.lines[axis][line];
            line += 1;
        }
        places != 0
    }

    /// Where a bridge could be. One at an end's own place saves that end's turn.
    #[inline(always)]
    fn shared_places(&self, axis: usize, [a_line, a]: [usize; 2], [b_line, b]: [usize; 2]) -> u32 {
        let (lines, a, b) = (&self.lines[axis], bit(a), bit(b));
        let allowed = match self.turns {
            0 => a & b,
            1 => a | b,
            _ => u32::MAX,
        };
        run_through(lines[a_line], a) & run_through(lines[b_line], b) & allowed
    }

    /// [`Connectivity::keep_joined`] for any processor.
    fn keep_joined_one_by_one(&self, ends: [&[Spot]; 2], set: &mut [u64]) {
        for (index, word) in set.iter_mut().enumerate() {
            for link in members(index, *word) {
                *word ^= u64::from(!self.is_joined(ends.map(|ends| ends[link]))) << (link % 64);
            }
        }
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

/// The one bit `own` with the clear bits on either side of it.
#[inline(always)]
fn run_through(line: u32, own: u32) -> u32 {
    let (others, before) = (line & !own, own.wrapping_sub(1));
    // Subtracting `own` borrows through the clear bits above it, as far as the first blocker.
    let up_to_blocker = others.wrapping_sub(own) & !others | before;
    // The highest blocker below `own` cuts off what lies under it.
    up_to_blocker & u32::MAX << ((line & before) << 1 | 1).ilog2()
}

impl Connectivity for Compact {
    const IS_QUICK: bool = true;

    fn new(position: &Position) -> Self {
        let (size, closed) = (position.size(), u32::from(!position.rules().outside()));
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
        let blocked = position.field().blocked_cells();
        blocked.for_each(|cell| board.block(Spot::of(cell)));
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
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if simd::keep_joined(self, ends, &mut set.words) {
            return Ok(());
        }
        self.keep_joined_one_by_one(ends, &mut set.words);
        Ok(())
    }
}
