use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A cell's place in reading order.
pub(super) type Cell = u16;

/// A set of cells of a board that has at most `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboard<const W: usize>([u64; W]);

impl<const W: usize> Bitboard<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    pub(super) const ALL: Self = Self([u64::MAX; W]);

    #[inline(always)]
    pub(super) fn only(cell: Cell) -> Self {
        let word = usize::from(cell / 64);
        let bit = 1 << (cell % 64);
        Self(core::array::from_fn(
            |index| if index == word { bit } else { 0 },
        ))
    }

    #[inline(always)]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64) % W] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The set itself or the empty one, without a branch.
    #[inline(always)]
    pub(super) fn kept_if(self, is_kept: bool) -> Self {
        self & Self([u64::from(is_kept).wrapping_neg(); W])
    }

    /// The cells, lowest first. Moving on to the next word takes no branch.
    #[inline(always)]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Cell> {
        let mut words_left = (0..W).fold(0u64, |left, index| {
            left | u64::from(self.0[index] != 0) << index
        });
        core::iter::from_fn(move || {
            let index = (words_left != 0).then(|| words_left.trailing_zeros() as usize % W)?;
            let word = self.0[index];
            self.0[index] = word & word.wrapping_sub(1);
            words_left &= words_left - u64::from(self.0[index] == 0);
            Some((64 * index) as Cell + word.trailing_zeros() as Cell)
        })
    }

    #[inline(always)]
    fn combine(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let mut words = self.0;
        for (word, other) in words.iter_mut().zip(other.0) {
            *word = combine(*word, other);
        }
        Self(words)
    }
}

impl<const W: usize> Default for Bitboard<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> BitAnd for Bitboard<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, u64::bitand)
    }
}

impl<const W: usize> BitOr for Bitboard<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, u64::bitor)
    }
}

impl<const W: usize> BitOrAssign for Bitboard<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Sub for Bitboard<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

/// A square matrix of bits, to be read by column.
#[derive(Debug, Default)]
pub(super) struct Transposed<const W: usize> {
    /// The rows, with each block of 64 by 64 bits transposed where it lies.
    rows: Vec<Bitboard<W>>,
}

impl<const W: usize> Transposed<W> {
    #[inline(always)]
    pub(super) fn fill(&mut self, rows: impl Iterator<Item = Bitboard<W>>) {
        self.rows.clear();
        self.rows.extend(rows);
        (self.rows).resize(self.rows.len().next_multiple_of(64), Bitboard::EMPTY);
        // Swap the quarters off the diagonal of each square, from squares of 64 bits down to 2.
        for half in [32, 16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << half) + 1);
            for square in self.rows.chunks_exact_mut(2 * half) {
                let (upper, lower) = square.split_at_mut(half);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let differing =
                        upper.combine(*lower, |upper, lower| (upper >> half ^ lower) & low_halves);
                    *upper = upper.combine(differing, |word, bits| word ^ bits << half);
                    *lower = lower.combine(differing, |word, bits| word ^ bits);
                }
            }
        }
    }

    /// The rows that have `cell`.
    #[inline(always)]
    pub(super) fn column(&self, cell: usize) -> Bitboard<W> {
        let row = |block: usize| self.rows.get(64 * block + cell % 64);
        let word = |block| row(block).map_or(0, |row| row.0[cell / 64 % W]);
        Bitboard(core::array::from_fn(word))
    }
}

#[cfg(test)]
mod tests {
    use grid_core::SplitMix64;

    use super::*;

    #[test]
    fn a_column_has_the_rows_that_have_its_cell() {
        let random = &mut SplitMix64::new(1);
        let row = |_| Bitboard([(); 4].map(|()| random.next_u64()));
        let rows: Vec<_> = (0..200).map(row).collect();
        let mut transposed = Transposed::default();
        transposed.fill(rows.iter().copied());
        for cell in 0..256 {
            let having = (0..200).filter(|&row| rows[usize::from(row)].contains(cell));
            assert!(transposed.column(cell.into()).iter().eq(having));
        }
    }
}
