//! Exact keys for small sets, without sorting.
//!
//! Member `x` of a binary field gets the code `(x, x³, x⁵, …)`. These are the columns of a BCH
//! code's check matrix, so with `n` powers no two sets of at most `n` members have the same XOR.

use alloc::vec::Vec;

use grid_core::{Coord, Size};

/// The top two bits of a key are the axes that the target has left to travel.
pub(super) const AXES_SHIFT: u32 = 62;
/// The three below them may choose a shard.
const REGION_SHIFT: u32 = 59;

const SMALLEST_FIELD: u32 = 4;
/// A primitive polynomial for each field of 2⁴ to 2¹⁵ elements.
const POLYNOMIALS: [u32; 12] = [
    0x13, 0x25, 0x43, 0x83, 0x11d, 0x211, 0x409, 0x805, 0x1053, 0x201b, 0x4443, 0x8003,
];

fn field_bits(members: usize) -> u32 {
    (members.ilog2() + 1).max(SMALLEST_FIELD)
}

fn key_bits(members: usize, most: usize) -> u32 {
    field_bits(members) * most as u32
}

/// Whether there are codes for sets of up to `most` out of `members`, and room for the top bits.
pub(super) fn fit(members: usize, most: usize, must_turn: bool) -> bool {
    // One bit stays clear, so that no key is the `u64::MAX` of an empty group.
    let room = if must_turn { AXES_SHIFT } else { u64::BITS } - 1;
    field_bits(members) < SMALLEST_FIELD + POLYNOMIALS.len() as u32
        && key_bits(members, most) <= room
}

/// Which shard a key belongs to.
///
/// Any bits of a key would do, but a group that changes shard has to change core. So where there
/// is room, codes get bits that say which part of the board a helper is in. Few slides leave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sharding {
    shift: u32,
    mask: usize,
}

impl Sharding {
    pub(super) fn new(members: usize, most: usize, threads: usize) -> Self {
        let has_room = key_bits(members, most) < REGION_SHIFT;
        Self {
            shift: if has_room { REGION_SHIFT } else { 0 },
            mask: (1 << threads.max(1).ilog2().min(AXES_SHIFT - REGION_SHIFT)) - 1,
        }
    }

    pub(super) fn count(self) -> usize {
        self.mask + 1
    }

    #[inline(always)]
    pub(super) fn of(self, key: u64) -> usize {
        (key >> self.shift) as usize & self.mask
    }

    /// The bits to add to the code of a helper on `cell`.
    pub(super) fn region(self, size: Size, cell: Coord) -> u64 {
        let quarter = |at: i32, side: usize| 4 * at as usize / side;
        let (row, col) = (
            quarter(cell.row, size.rows()),
            quarter(cell.col, size.cols()),
        );
        // Two shards use only the first of these, four the first two, and eight all three.
        let [right, bottom, inner] = [col >= 2, row >= 2, col == 1 || col == 2].map(usize::from);
        let region = right | bottom << 1 | inner << 2;
        if self.shift == 0 {
            0
        } else {
            ((region & self.mask) as u64) << self.shift
        }
    }
}

/// Each member's code, if they [`fit`].
pub(super) fn codes(members: usize, most: usize) -> Vec<u64> {
    let bits = field_bits(members);
    let polynomial = POLYNOMIALS[(bits - SMALLEST_FIELD) as usize];
    let times_generator = |&x: &u32| Some((x << 1) ^ ((x >> (bits - 1)) * polynomial));
    let order = (1 << bits) - 1;
    let powers: Vec<u32> = core::iter::successors(Some(1), times_generator)
        .take(order)
        .collect();
    let code = |member: usize| {
        let odd_powers = (0..most).map(|index| powers[member * (2 * index + 1) % order]);
        odd_powers.fold(0, |code, power| code << bits | u64::from(power))
    };
    (0..members).map(code).collect()
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_polynomial_is_primitive() {
        for bits in SMALLEST_FIELD..SMALLEST_FIELD + POLYNOMIALS.len() as u32 {
            let members = (1 << bits) - 1;
            let distinct: BTreeSet<_> = codes(members, 1).into_iter().collect();
            assert_eq!((distinct.len(), distinct.first()), (members, Some(&1)));
        }
    }

    #[test]
    fn no_two_sets_share_a_key() {
        for (members, most) in [(15, 7), (31, 4), (100, 3), (1024, 2)] {
            let mut sets = alloc::vec![(0, 0)];
            for code in codes(members, most) {
                let larger: Vec<_> = sets
                    .iter()
                    .filter(|set| set.1 < most)
                    .map(|set| (set.0 ^ code, set.1 + 1))
                    .collect();
                sets.extend(larger);
            }
            let count = sets.len();
            sets.sort_unstable();
            sets.dedup_by_key(|set| set.0);
            assert_eq!(sets.len(), count);
        }
    }
}
