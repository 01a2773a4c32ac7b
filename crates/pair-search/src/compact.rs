//! The terrain of the boards that people play: one word a line, and at most two turns.

use grid_core::{Budget, GaveUp};

use crate::Position;
use crate::link_set::{LinkSet, members};
use crate::links::Links;
use crate::spot::Spot;
use crate::terrain::Terrain;

/// Lines along each axis, and bits in a line, counting the outside ring.
const LINES: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Compact {
    /// The blocked cells by rows and by columns. The ring is line 0 and bit 0; a closed ring, and
    /// everything beyond the ring, is blocked.
    lines: [[u32; LINES]; 2],
    turns: u32,
}

impl Compact {
    pub(crate) fn fits(position: &Position) -> bool {
        let size = position.size();
        size.rows().max(size.cols()) + 2 <= LINES && position.rules().turns() <= 2
    }

    #[inline]
    pub(crate) fn is_joined(&self, [a, b]: [Spot; 2]) -> bool {
        let ([a_row, a_col], [b_row, b_col]) = (padded(a), padded(b));
        self.has_bridge(0, [a_row, a_col], [b_row, b_col])
            || self.has_bridge(1, [a_col, a_row], [b_col, b_row])
    }

    /// Whether a path leaves both ends along `axis` and crosses between their lines at some place.
    /// Crossing at an end's own place saves that end's turn.
    #[inline(always)]
    fn has_bridge(&self, axis: usize, [a_line, a]: [usize; 2], [b_line, b]: [usize; 2]) -> bool {
        let (along, across) = (&self.lines[axis], &self.lines[1 - axis]);
        let mut places = run_through(along[a_line], a) & run_through(along[b_line], b);
        match self.turns {
            0 => places &= 1 << a & 1 << b,
            1 => places &= 1 << a | 1 << b,
            _ => {}
        }
        let between = (u32::MAX - 1) << a_line.min(b_line) & !(u32::MAX << a_line.max(b_line));
        while places != 0 {
            if across[places.trailing_zeros() as usize % LINES] & between == 0 {
                return true;
            }
            places &= places - 1;
        }
        false
    }
}

#[inline(always)]
fn padded(spot: Spot) -> [usize; 2] {
    [(spot.row() + 1) % LINES, (spot.col() + 1) % LINES]
}

/// Bit `at` with the clear bits on either side of it.
#[inline(always)]
fn run_through(line: u32, at: usize) -> u32 {
    let after = line & (u32::MAX - 1) << at;
    let before = line & !(u32::MAX << at);
    let up_to_blocker = after.wrapping_sub(1) & !after;
    up_to_blocker & u32::MAX << (before << 1 | 1).ilog2()
}

impl Terrain for Compact {
    fn new(position: &Position) -> Self {
        let (size, closed) = (position.size(), u32::from(!position.rules().outside()));
        let surround = |length: usize| closed | (u32::MAX - 1 + closed) << (length + 1);
        let mut terrain = Self {
            lines: [
                [surround(size.cols()); LINES],
                [surround(size.rows()); LINES],
            ],
            turns: position.rules().turns(),
        };
        let blocked = position.field().blocked_cells();
        blocked.for_each(|cell| terrain.block(Spot::of(cell)));
        terrain
    }

    #[inline]
    fn block(&mut self, spot: Spot) {
        let [row, col] = padded(spot);
        self.lines[0][row] |= 1 << col;
        self.lines[1][col] |= 1 << row;
    }

    #[inline]
    fn free(&mut self, spot: Spot) {
        let [row, col] = padded(spot);
        self.lines[0][row] &= !(1 << col);
        self.lines[1][col] &= !(1 << row);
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
        for (index, word) in set.words.iter_mut().enumerate() {
            for link in members(index, *word) {
                *word ^= u64::from(!self.is_joined(links.spots_of(link))) << (link % 64);
            }
        }
        budget.spend(1 + set.words.len() as u64)
    }
}
