//! Sixteen links at a time.

use core::arch::x86_64::*;
use core::mem::{MaybeUninit, transmute};

use super::{BATCH, Compact, Spot, spread};

/// For each of four lines, the subsets of the four that hold it.
const SUBSETS_WITH: [u16; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];

#[target_feature(enable = "avx512f,avx512cd,bmi2,popcnt")]
pub(super) fn keep_joined(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    // With the table sizes known the tables stay in registers.
    match board.counts {
        [..=8, ..=20] => sized::<2, 5>(board, ends, set),
        [..=20, ..=8] => sized::<5, 2>(board, ends, set),
        [..=12, ..=24] => sized::<3, 6>(board, ends, set),
        [..=24, ..=12] => sized::<6, 3>(board, ends, set),
        _ => sized::<8, 8>(board, ends, set),
    }
}

#[target_feature(enable = "avx512f,avx512cd,bmi2,popcnt")]
fn sized<const R: usize, const C: usize>(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    let rows = Axis::<R>::new(&board.lines[0], board.turns);
    let cols = Axis::<C>::new(&board.lines[1], board.turns);
    let mut packed = [MaybeUninit::<u32>::uninit(); 64 * BATCH + 16];
    for (batch, words) in set.chunks_mut(BATCH).enumerate() {
        let mut count = 0;
        let firsts = ends[0][64 * BATCH * batch..].as_chunks().0;
        let seconds = ends[1][64 * BATCH * batch..].as_chunks().0;
        for ((word, firsts), seconds) in words.iter().zip(firsts).zip(seconds) {
            // SAFETY: spots are plain 32-bit numbers, and any bits are a vector.
            let [a, b] =
                unsafe { transmute::<[[Spot; 64]; 2], [[__m512i; 4]; 2]>([*firsts, *seconds]) };
            for part in 0..4 {
                let members = (word >> (16 * part)) as u16;
                let lanes = _mm512_or_si512(a[part], _mm512_slli_epi32::<8>(b[part]));
                store(
                    &mut packed[count..],
                    _mm512_maskz_compress_epi32(members, lanes),
                );
                count += members.count_ones() as usize;
            }
        }
        store(&mut packed[count..], _mm512_setzero_si512());
        let mut joined = [0; BATCH + 1];
        for index in 0..count.div_ceil(16) {
            // SAFETY: the stores above wrote the first `count + 16` lanes.
            let lanes = unsafe { _mm512_loadu_si512(packed[16 * index..][..16].as_ptr().cast()) };
            let col = [lanes, _mm512_srli_epi32::<8>(lanes)];
            let row = [
                _mm512_srli_epi32::<16>(lanes),
                _mm512_srli_epi32::<24>(lanes),
            ];
            let bridges = _mm512_or_si512(rows.bridges(row, col), cols.bridges(col, row));
            let answers = _mm512_test_epi32_mask(bridges, bridges);
            joined[index / 4] |= u64::from(answers) << (index % 4 * 16);
        }
        spread(&joined, words);
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store(lanes: &mut [MaybeUninit<u32>], vector: __m512i) {
    // SAFETY: the slice has room for the sixteen lanes, and the store needs no alignment.
    unsafe { _mm512_storeu_si512(lanes[..16].as_mut_ptr().cast(), vector) }
}

/// The rows or the columns, of which there are at most `4 * N`.
struct Axis<const N: usize> {
    lines: [__m512i; 2],
    unions: [__m512i; N],
    turns: u32,
}

impl<const N: usize> Axis<N> {
    #[inline]
    #[target_feature(enable = "avx512f")]
    fn new(lines: &[u32; 32], turns: u32) -> Self {
        let mut unions = [_mm512_setzero_si512(); N];
        for (union, four) in unions.iter_mut().zip(lines.as_chunks::<4>().0) {
            for (&line, subsets) in four.iter().zip(SUBSETS_WITH) {
                *union =
                    _mm512_mask_or_epi32(*union, subsets, *union, _mm512_set1_epi32(line as i32));
            }
        }
        // SAFETY: any bits are a vector.
        let lines = unsafe { transmute::<[u32; 32], [__m512i; 2]>(*lines) };
        Self {
            lines,
            unions,
            turns,
        }
    }

    /// The places of all bridges between two ends. Only the low five bits of an index count.
    #[inline]
    #[target_feature(enable = "avx512f,avx512cd")]
    fn bridges(&self, line: [__m512i; 2], place: [__m512i; 2]) -> __m512i {
        let (a, b) = (bit(place[0]), bit(place[1]));
        let mut places = _mm512_and_si512(self.run(line[0], a), self.run(line[1], b));
        match self.turns {
            0 => places = _mm512_and_si512(places, _mm512_and_si512(a, b)),
            1 => places = _mm512_and_si512(places, _mm512_or_si512(a, b)),
            _ => {}
        }
        let (a, b) = (bit(line[0]), bit(line[1]));
        let span = _mm512_xor_si512(bits_before(a), bits_before(b));
        let mut between = _mm512_srli_epi32::<1>(_mm512_andnot_si512(_mm512_or_si512(a, b), span));
        for union in self.unions {
            places = _mm512_andnot_si512(_mm512_permutexvar_epi32(between, union), places);
            between = _mm512_srli_epi32::<4>(between);
        }
        places
    }

    /// The one bit `own` with the free places on either side of it.
    #[inline]
    #[target_feature(enable = "avx512f,avx512cd")]
    fn run(&self, line: __m512i, own: __m512i) -> __m512i {
        let line = _mm512_permutex2var_epi32(self.lines[0], line, self.lines[1]);
        let (others, before) = (_mm512_andnot_si512(own, line), bits_before(own));
        let onwards = _mm512_andnot_si512(others, _mm512_sub_epi32(others, own));
        let past_blocker = _mm512_lzcnt_epi32(_mm512_and_si512(line, before));
        let cut_off = _mm512_srlv_epi32(_mm512_set1_epi32(-1), past_blocker);
        _mm512_andnot_si512(cut_off, _mm512_or_si512(onwards, before))
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn bit(index: __m512i) -> __m512i {
    _mm512_rolv_epi32(_mm512_set1_epi32(2), index)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn bits_before(bit: __m512i) -> __m512i {
    _mm512_sub_epi32(bit, _mm512_set1_epi32(1))
}
