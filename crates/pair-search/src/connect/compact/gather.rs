//! Tests four links at a time, with their lines read from memory: 128-bit vectors are too short to
//! hold a board.

use grid_core::Spot;

use super::bridge::{Crossing, Lanes, Words};
use super::{Compact, LINES, bit, indices};

/// Four [`Lanes`].
pub(super) trait Quad: Lanes {
    fn new(words: [u32; 4]) -> Self;

    /// The [`bit`] of each spot's row, and of its column.
    #[inline(always)]
    fn bits([a, b, c, d]: [Spot; 4]) -> [Self; 2] {
        let [a, b, c, d] = [indices(a), indices(b), indices(c), indices(d)];
        let bits =
            |axis: usize| Self::new([bit(a[axis]), bit(b[axis]), bit(c[axis]), bit(d[axis])]);
        [bits(0), bits(1)]
    }
}

impl Quad for Words<4> {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        Self(words)
    }
}

/// Drops from `set` the links that no path joins.
#[inline]
pub(super) fn keep_joined<L: Quad>(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    let between = [0, 1].map(|axis| Between::new(&board.lines[axis], board.counts[axis]));
    let (firsts, seconds) = (ends[0].as_chunks::<64>().0, ends[1].as_chunks::<64>().0);
    for ((word, firsts), seconds) in set.iter_mut().zip(firsts).zip(seconds) {
        let (mut untested, mut joined) = (*word, 0);
        while untested != 0 {
            // Once the members run out this gives link 0, whose answer is masked or repeated.
            let links = four(|_| {
                let link = untested.trailing_zeros() as usize % 64;
                untested &= untested.wrapping_sub(1);
                link
            });
            let (a, b) = (
                four(|lane| firsts[links[lane]]),
                four(|lane| seconds[links[lane]]),
            );
            let (a_bits, b_bits) = (L::bits(a), L::bits(b));
            let [a, b] = [four(|lane| indices(a[lane])), four(|lane| indices(b[lane]))];
            let mut bridged = L::splat(0);
            for axis in 0..2 {
                let lines = &board.lines[axis];
                let crossing = Crossing {
                    lines: [
                        L::new(four(|lane| lines[a[lane][axis]])),
                        L::new(four(|lane| lines[b[lane][axis]])),
                    ],
                    ends: [a_bits[1 - axis], b_bits[1 - axis]],
                    between: L::new(four(|lane| between[axis].get(a[lane][axis], b[lane][axis]))),
                };
                bridged = bridged | crossing.bridged(board.turns);
            }
            let answers = u64::from(bridged.nonzero());
            for (lane, link) in links.into_iter().enumerate() {
                joined |= (answers >> lane & 1) << link;
            }
        }
        *word &= joined;
    }
}

/// `array::from_fn`, which is not reliably inlined.
#[inline(always)]
fn four<T>(mut lane: impl FnMut(usize) -> T) -> [T; 4] {
    [lane(0), lane(1), lane(2), lane(3)]
}

/// The union of the lines between any two, as a disjoint sparse table. Level `k` cuts the lines into
/// blocks of 2ᵏ, and holds for each line the union of those between it and the edge of its block that
/// faces the other block of its pair.
struct Between([[u32; LINES]; LEVELS]);

const LEVELS: usize = LINES.ilog2() as usize;

impl Between {
    #[inline(always)]
    fn new(lines: &[u32; LINES], count: usize) -> Self {
        let mut table = [[0; LINES]; LEVELS];
        for (level, unions) in table.iter_mut().enumerate().skip(1) {
            let block = 1 << level;
            let mut edge = block;
            while edge < count {
                let (mut before, mut after) = (0, 0);
                for step in 1..block {
                    before |= lines[(edge - step) % LINES];
                    after |= lines[(edge + step - 1) % LINES];
                    unions[(edge - step - 1) % LINES] = before;
                    unions[(edge + step) % LINES] = after;
                }
                edge += 2 * block;
            }
        }
        Self(table)
    }

    #[inline(always)]
    fn get(&self, a: usize, b: usize) -> u32 {
        let unions = &self.0[(a ^ b | 1).ilog2() as usize];
        unions[a] | unions[b]
    }
}
