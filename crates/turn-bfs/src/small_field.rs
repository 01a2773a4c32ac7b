use grid_core::Coord;
use smallvec::SmallVec;

use crate::Path;

/// A field for paths of at most one turn that costs nothing to set up: a line is one number.
///
/// This serves `pair-search`, and is not part of the stable API. Cells must be on the board.
#[derive(Clone, Debug)]
pub struct SmallField {
    rows: [u128; Self::MAX_SIDE],
    cols: [u128; Self::MAX_SIDE],
}

/// For each place, the bits before it. Loading beats shifting 128 bits.
static BEFORE: [u128; SmallField::MAX_SIDE + 1] = {
    let (mut masks, mut at) = ([0; SmallField::MAX_SIDE + 1], 0);
    while at < SmallField::MAX_SIDE {
        masks[at + 1] = masks[at] << 1 | 1;
        at += 1;
    }
    masks
};

impl SmallField {
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 128;

    /// Nothing is blocked.
    pub const EMPTY: Self = Self {
        rows: [0; Self::MAX_SIDE],
        cols: [0; Self::MAX_SIDE],
    };

    /// Blocks a free cell, or frees a blocked one.
    #[inline]
    pub fn toggle(&mut self, cell: Coord) {
        let [row, col] = indices(cell);
        self.rows[row] ^= bit(col);
        self.cols[col] ^= bit(row);
    }

    /// The best path of at most one turn, where `from` is before `to` in reading order.
    #[inline]
    pub fn path(&self, from: Coord, to: Coord) -> Option<Path> {
        let ([top, start], [bottom, end]) = (indices(from), indices(to));
        let (across, down) = (between(start, end), between(top, bottom));
        let is_straight = top == bottom || start == end;
        let corner_bit = |col| if is_straight { 0 } else { bit(col) };
        let across_first = self.rows[top] & (across | corner_bit(end)) | self.cols[end] & down == 0;
        let down_first =
            self.cols[start] & down | self.rows[bottom] & (across | corner_bit(start)) == 0;
        // Right comes before down, and down before left.
        let goes_across = across_first & (start < end || !down_first);
        let corner = Coord::new(
            if goes_across { from.row } else { to.row },
            if goes_across { to.col } else { from.col },
        );
        let (second, points) = if is_straight { (to, 2) } else { (corner, 3) };
        (across_first | down_first)
            .then(|| Path::new(SmallVec::from_buf_and_len([from, second, to, to], points)))
    }
}

#[inline]
fn indices(cell: Coord) -> [usize; 2] {
    [
        cell.row as usize % SmallField::MAX_SIDE,
        cell.col as usize % SmallField::MAX_SIDE,
    ]
}

#[inline]
fn bit(at: usize) -> u128 {
    BEFORE[at + 1] ^ BEFORE[at]
}

#[inline]
fn between(a: usize, b: usize) -> u128 {
    BEFORE[a.max(b)] & !BEFORE[a.min(b) + 1]
}
