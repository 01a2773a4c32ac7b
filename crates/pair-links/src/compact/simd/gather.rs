//! Tests four links at a time, with their lines read from memory: 128-bit vectors are too short to
//! hold a board. Reading is most of the work, so links with an enclosed end are dropped first.

use core::mem::MaybeUninit;

use grid_core::Spot;

use crate::compact::bridge::{Crossing, Lanes, Words};
use crate::compact::{Compact, LINES, bit, indices};
use crate::link_set::members;

/// Four [`Lanes`].
pub(in super::super) trait Quad: Lanes {
    fn new(words: [u32; 4]) -> Self;

    /// The [`bit`] of each spot's row, and of its column.
    #[inline(always)]
    fn bits([a, b, c, d]: [Spot; 4]) -> [Self; 2] {
        let rows = [bit(a.row()), bit(b.row()), bit(c.row()), bit(d.row())];
        let cols = [bit(a.col()), bit(b.col()), bit(c.col()), bit(d.col())];
        [Self::new(rows), Self::new(cols)]
    }

    /// As the function of this name, on a board of so many rows.
    #[inline(always)]
    fn not_enclosed(
        exposed: &[u32; LINES],
        _rows: usize,
        ends: [&[Spot; 64]; 2],
        word: u64,
    ) -> u64 {
        not_enclosed(exposed, ends, word)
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
pub(in super::super) fn keep_joined<L: Quad>(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    let firsts = ends[0].as_chunks::<64>().0;
    let seconds = ends[1].as_chunks::<64>().0;
    let exposed = exposed_cells(board);
    for ((word, firsts), seconds) in set.iter_mut().zip(firsts).zip(seconds) {
        *word = L::not_enclosed(&exposed, board.counts[0], [firsts, seconds], *word);
    }

    let mut tables = [[[MaybeUninit::uninit(); LINES]; LINES]; 2];
    let [rows, cols] = &mut tables;
    let (rows, cols) = (
        Axis::new::<L>(board, 0, rows),
        Axis::new::<L>(board, 1, cols),
    );
    for ((word, firsts), seconds) in set.iter_mut().zip(firsts).zip(seconds) {
        let mut untested = *word;
        while untested != 0 {
            let (mut a, mut b, before) = ([Spot::default(); 4], [Spot::default(); 4], untested);
            for lane in 0..4 {
                // Once the members run out this is the word's first link, whose answer is not used.
                let link = untested.trailing_zeros() as usize % 64;
                a[lane] = firsts[link];
                b[lane] = seconds[link];
                untested &= untested.wrapping_sub(1);
            }
            let [a_rows, a_cols] = L::bits(a);
            let [b_rows, b_cols] = L::bits(b);
            let bridged = rows.crossing(a, b, [a_cols, b_cols]).bridged(board.turns)
                | cols.crossing(a, b, [a_rows, b_rows]).bridged(board.turns);
            let mut answers = bridged.nonzero();
            let mut tested = before ^ untested;
            *word ^= tested;
            while answers != 0 {
                *word |= tested & tested.wrapping_neg() & u64::from(answers & 1).wrapping_neg();
                answers >>= 1;
                tested = tested & tested.wrapping_sub(1);
            }
        }
    }
}

/// The links of `word` whose ends are both exposed, or may be neighbours.
#[inline(always)]
pub(super) fn not_enclosed(
    exposed: &[u32; LINES],
    [firsts, seconds]: [&[Spot; 64]; 2],
    word: u64,
) -> u64 {
    let mut kept = 0;
    for link in members(0, word) {
        let (a, b) = (firsts[link % 64], seconds[link % 64]);
        // A shift takes only the column from a spot.
        let are_exposed = exposed[a.row() % LINES].wrapping_shr(a.0)
            & exposed[b.row() % LINES].wrapping_shr(b.0)
            & 1;
        // Neighbours' spots differ by a power of two.
        let apart = a.0.abs_diff(b.0);
        let may_touch = apart & apart.wrapping_sub(1) == 0;
        kept |= u64::from(are_exposed | u32::from(may_touch)) << link;
    }
    kept
}

/// For each row, bit `col` is set if that cell has a free neighbour or is in an outer row.
#[inline(always)]
fn exposed_cells(board: &Compact) -> [u32; LINES] {
    let (rows, mut exposed) = (&board.lines[0], [u32::MAX; LINES]);
    for row in 1..(board.counts[0] - 1).min(LINES - 1) {
        exposed[row] = !(rows[row] << 1 & rows[row] >> 1 & rows[row - 1] & rows[row + 1]) >> 1;
    }
    exposed
}

/// Clearing one would take as long as the test.
type Table = [[MaybeUninit<u32>; LINES]; LINES];

/// The rows or the columns.
struct Axis<'a> {
    index: usize,
    lines: &'a [u32; LINES],
    /// `between[high][low]` is the union of the lines between those two, if `high` is a line.
    between: &'a Table,
    last: usize,
}

impl<'a> Axis<'a> {
    #[inline(always)]
    fn new<L: Quad>(board: &'a Compact, index: usize, between: &'a mut Table) -> Self {
        const LANES_BEFORE: [[u32; 4]; 5] = [
            [0; 4],
            [!0, 0, 0, 0],
            [!0, !0, 0, 0],
            [!0, !0, !0, 0],
            [!0; 4],
        ];
        let lines = &board.lines[index];
        let last = (board.counts[index] - 1) % LINES;
        for low in (0..last + 1).step_by(4) {
            let mut union = L::splat(0);
            for high in low..last + 1 {
                // SAFETY: the slice has room for the four lanes.
                unsafe {
                    between[high][low..][..4]
                        .as_mut_ptr()
                        .cast::<L>()
                        .write_unaligned(union)
                };
                union = union | L::splat(lines[high]) & L::new(LANES_BEFORE[(high - low).min(4)]);
            }
        }
        Self {
            index,
            lines,
            between,
            last,
        }
    }

    #[inline(always)]
    fn crossing<L: Quad>(&self, a: [Spot; 4], b: [Spot; 4], ends: [L; 2]) -> Crossing<L> {
        let [mut a_lines, mut b_lines, mut between] = [[0; 4]; 3];
        for lane in 0..4 {
            let (a, b) = (indices(a[lane])[self.index], indices(b[lane])[self.index]);
            a_lines[lane] = self.lines[a];
            b_lines[lane] = self.lines[b];
            assert!(a.max(b) <= self.last);
            // SAFETY: `new` has written each entry with `low <= high <= last`.
            between[lane] = unsafe { self.between[a.max(b)][a.min(b)].assume_init() };
        }
        Crossing {
            lines: [L::new(a_lines), L::new(b_lines)],
            ends,
            between: L::new(between),
        }
    }
}
