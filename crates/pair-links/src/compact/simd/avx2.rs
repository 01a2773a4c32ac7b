//! Tests eight links at a time on x86-64.
//!
//! The members of the set are packed together, tested, and their answers spread back. A lane holds the
//! bytes `[a.col, b.col, a.row, b.row]`. Gathers are slow, so tables live in registers and are read by
//! permuting: the lines themselves, and for each three lines the union of every subset of them.

use core::arch::x86_64::*;
use core::mem::{MaybeUninit, transmute};

use grid_core::Spot;

use crate::compact::Compact;
use crate::compact::bridge::{Crossing, Lanes};

/// The words of a set that are packed at one time.
const BATCH: usize = 8;

#[inline]
pub(super) fn is_supported() -> bool {
    #[cfg(feature = "std")]
    {
        use std::is_x86_feature_detected as has;
        has!("avx2") && has!("bmi2") && has!("popcnt")
    }
    #[cfg(not(feature = "std"))]
    cfg!(all(
        target_feature = "avx2",
        target_feature = "bmi2",
        target_feature = "popcnt"
    ))
}

/// Only functions that enable AVX2 make one, which is what makes each use of an instruction safe.
#[derive(Clone, Copy)]
struct Vector(__m256i);

vector_operators!(
    Vector,
    _mm256_and_si256,
    _mm256_or_si256,
    _mm256_xor_si256,
    _mm256_sub_epi32
);

impl Lanes for Vector {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        // SAFETY: see the type.
        let zeros = unsafe {
            let is_zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(is_zero))
        };
        u32::from(!zeros as u8)
    }
}

/// For each set of eight lanes, its members a byte each: the permutation that packs them.
const MEMBERS: [i64; 256] = {
    let (mut table, mut set) = ([0; 256], 1usize);
    while set < 256 {
        table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as i64;
        set += 1;
    }
    table
};

#[target_feature(enable = "avx2,bmi2,popcnt")]
pub(super) fn keep_joined(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    // With the table sizes known the loops over them are unrolled.
    match board.counts {
        [..=8, ..=20] => sized::<2, 6>(board, ends, set),
        [..=20, ..=8] => sized::<6, 2>(board, ends, set),
        [..=14, ..=26] => sized::<4, 8>(board, ends, set),
        [..=26, ..=14] => sized::<8, 4>(board, ends, set),
        _ => sized::<10, 10>(board, ends, set),
    }
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn sized<const R: usize, const C: usize>(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    let rows = Axis::<R>::new(&board.lines[0]);
    let cols = Axis::<C>::new(&board.lines[1]);
    let mut packed = [MaybeUninit::<u32>::uninit(); 64 * BATCH + 8];
    for (batch, words) in set.chunks_mut(BATCH).enumerate() {
        let mut count = 0;
        let firsts = ends[0][64 * BATCH * batch..].as_chunks().0;
        let seconds = ends[1][64 * BATCH * batch..].as_chunks().0;
        for ((word, firsts), seconds) in words.iter().zip(firsts).zip(seconds) {
            // SAFETY: spots are plain 32-bit numbers, and any bits are a vector.
            let [a, b] =
                unsafe { transmute::<[[Spot; 64]; 2], [[__m256i; 8]; 2]>([*firsts, *seconds]) };
            for (part, members) in word.to_le_bytes().into_iter().enumerate() {
                let lanes = _mm256_or_si256(a[part], _mm256_slli_epi32::<8>(b[part]));
                let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(MEMBERS[usize::from(members)]));
                store(
                    &mut packed[count..],
                    _mm256_permutevar8x32_epi32(lanes, order),
                );
                count += members.count_ones() as usize;
            }
        }
        store(&mut packed[count..], _mm256_setzero_si256());
        let (mut joined, byte) = ([0; BATCH + 1], _mm256_set1_epi32(0xff));
        for index in 0..count.div_ceil(8) {
            // SAFETY: the stores above wrote the first `count + 8` lanes.
            let lanes = unsafe { _mm256_loadu_si256(packed[8 * index..][..8].as_ptr().cast()) };
            let col = [
                _mm256_and_si256(lanes, byte),
                _mm256_and_si256(_mm256_srli_epi32::<8>(lanes), byte),
            ];
            let row = [
                _mm256_and_si256(_mm256_srli_epi32::<16>(lanes), byte),
                _mm256_srli_epi32::<24>(lanes),
            ];
            let bridged = rows.crossing(row, col).bridged(board.turns)
                | cols.crossing(col, row).bridged(board.turns);
            let answers = bridged.nonzero();
            joined[index / 8] |= u64::from(answers) << (index % 8 * 8);
        }
        spread(&joined, words);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(lanes: &mut [MaybeUninit<u32>], vector: __m256i) {
    // SAFETY: the slice has room for the eight lanes, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(lanes[..8].as_mut_ptr().cast(), vector) }
}

/// The rows or the columns, of which there are at most `3 * N + 2`: the first and the last are
/// never between two others.
struct Axis<const N: usize> {
    lines: [__m256i; 4],
    unions: [__m256i; N],
}

impl<const N: usize> Axis<N> {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(lines: &[u32; 32]) -> Self {
        let subsets_with = [
            _mm256_setr_epi32(0, -1, 0, -1, 0, -1, 0, -1),
            _mm256_setr_epi32(0, 0, -1, -1, 0, 0, -1, -1),
            _mm256_setr_epi32(0, 0, 0, 0, -1, -1, -1, -1),
        ];
        let mut unions = [_mm256_setzero_si256(); N];
        for (union, three) in unions.iter_mut().zip(lines[1..].as_chunks::<3>().0) {
            for (&line, subsets) in three.iter().zip(subsets_with) {
                let line = _mm256_and_si256(_mm256_set1_epi32(line as i32), subsets);
                *union = _mm256_or_si256(*union, line);
            }
        }
        // SAFETY: any bits are a vector.
        let lines = unsafe { transmute::<[u32; 32], [__m256i; 4]>(*lines) };
        Self { lines, unions }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn crossing(&self, line: [__m256i; 2], place: [__m256i; 2]) -> Crossing<Vector> {
        let a = bit(line[0]);
        let b = bit(line[1]);
        let one = Vector::splat(1);
        let mut crossed = _mm256_srli_epi32::<2>((((a - one) ^ (b - one)) & !(a | b)).0);
        let mut between = Vector::splat(0);
        for union in self.unions {
            between = between | Vector(_mm256_permutevar8x32_epi32(union, crossed));
            crossed = _mm256_srli_epi32::<3>(crossed);
        }
        Crossing {
            lines: [Vector(self.line(line[0])), Vector(self.line(line[1]))],
            ends: [bit(place[0]), bit(place[1])],
            between,
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn line(&self, index: __m256i) -> __m256i {
        let mut line = _mm256_permutevar8x32_epi32(self.lines[0], index);
        for part in 1..(3 * N + 2).div_ceil(8) {
            let is_here = _mm256_cmpgt_epi32(index, _mm256_set1_epi32(8 * part as i32 - 1));
            let here = _mm256_permutevar8x32_epi32(self.lines[part], index);
            line = _mm256_blendv_epi8(line, here, is_here);
        }
        line
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn bit(index: __m256i) -> Vector {
    Vector(_mm256_sllv_epi32(_mm256_set1_epi32(2), index))
}

/// Turns the members of `words` into the answers for them, which lie packed in `joined`.
#[inline]
#[target_feature(enable = "bmi2,popcnt")]
fn spread(joined: &[u64; BATCH + 1], words: &mut [u64]) {
    let mut taken = 0;
    for word in words {
        let both = u128::from(joined[taken / 64 + 1]) << 64 | u128::from(joined[taken / 64]);
        let answers = (both >> (taken % 64)) as u64;
        taken += word.count_ones() as usize;
        *word = _pdep_u64(answers, *word);
    }
}
