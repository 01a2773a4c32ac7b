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
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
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
