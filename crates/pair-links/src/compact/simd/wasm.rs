//! Four lanes in WebAssembly.

use core::arch::wasm32::*;

use grid_core::Spot;

use super::gather::{self, Quad};
use crate::compact::LINES;
use crate::compact::bridge::Lanes;

const POWERS: v128 = u8x16(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0);
/// With fewer links in a word, testing them one by one is faster than testing all 64.
const FEWEST_FOR_BYTES: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Vector(v128);

vector_operators!(Vector, v128_and, v128_or, v128_xor, u32x4_sub);

impl Lanes for Vector {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(u32x4_max(self.0, other.0))
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        u32::from(u32x4_bitmask(u32x4_ne(self.0, u32x4_splat(0))))
    }
}

impl Quad for Vector {
    #[inline(always)]
    fn new([a, b, c, d]: [u32; 4]) -> Self {
        Self(u32x4(a, b, c, d))
    }

    /// There is no shift by lane, so each byte of a result is looked up. An index past the table gives 0.
    #[inline(always)]
    fn bits([a, b, c, d]: [Spot; 4]) -> [Self; 2] {
        /// The place that each byte's lowest bit stands for.
        const FIRST_PLACES: v128 =
            i8x16(-1, 7, 15, 23, -1, 7, 15, 23, -1, 7, 15, 23, -1, 7, 15, 23);
        let spots = u32x4(a.0, b.0, c.0, d.0);
        let rows =
            u8x16_shuffle::<2, 2, 2, 2, 6, 6, 6, 6, 10, 10, 10, 10, 14, 14, 14, 14>(spots, spots);
        let cols =
            u8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(spots, spots);
        let bits = |places| Self(u8x16_swizzle(POWERS, u8x16_sub(places, FIRST_PLACES)));
        [bits(rows), bits(cols)]
    }

    /// Sixteen links at a time, a byte each. A vector holds four rows of `exposed` to look bytes up in.
    #[inline(always)]
    fn not_enclosed(exposed: &[u32; LINES], rows: usize, ends: [&[Spot; 64]; 2], word: u64) -> u64 {
        if word.count_ones() < FEWEST_FOR_BYTES {
            return gather::not_enclosed(exposed, ends, word);
        }
        let tables = &exposed.as_chunks::<4>().0[..rows.div_ceil(4)];
        let firsts = ends[0].as_chunks().0;
        let seconds = ends[1].as_chunks().0;
        let mut kept = 0;
        for part in 0..4 {
            let (a, b) = (bit_indices(&firsts[part]), bit_indices(&seconds[part]));
            let mut a_index = byte_indices(a);
            let mut b_index = byte_indices(b);
            let mut a_byte = u8x16_splat(0);
            let mut b_byte = u8x16_splat(0);
            for &table in tables {
                let table = Self::new(table).0;
                a_byte = v128_or(a_byte, u8x16_swizzle(table, a_index));
                b_byte = v128_or(b_byte, u8x16_swizzle(table, b_index));
                a_index = u8x16_sub(a_index, u8x16_splat(16));
                b_index = u8x16_sub(b_index, u8x16_splat(16));
            }
            let both = u8x16_min(bit_in(a_byte, a), bit_in(b_byte, b));
            let touch = i8x16_narrow_i16x8(may_touch(a[0], b[0]), may_touch(a[1], b[1]));
            let dropped = u8x16_bitmask(u8x16_eq(v128_or(both, touch), u8x16_splat(0)));
            kept |= u64::from(!dropped) << (16 * part);
        }
        kept & word
    }
}

/// `row * LINES + col` of each spot, in 16 bits.
#[inline(always)]
fn bit_indices(spots: &[Spot; 16]) -> [v128; 2] {
    let weights = u32x4_splat((LINES as u32) << 16 | 1);
    let four = |at: usize| {
        let spots = u32x4(
            spots[at].0,
            spots[at + 1].0,
            spots[at + 2].0,
            spots[at + 3].0,
        );
        i32x4_dot_i16x8(spots, weights)
    };
    [
        i16x8_narrow_i32x4(four(0), four(4)),
        i16x8_narrow_i32x4(four(8), four(12)),
    ]
}

#[inline(always)]
fn byte_indices([low, high]: [v128; 2]) -> v128 {
    u8x16_narrow_i16x8(u16x8_shr(low, 3), u16x8_shr(high, 3))
}

/// Keeps of each byte the bit that its index names.
#[inline(always)]
fn bit_in(bytes: v128, [low, high]: [v128; 2]) -> v128 {
    let places = u8x16_narrow_i16x8(
        v128_and(low, u16x8_splat(7)),
        v128_and(high, u16x8_splat(7)),
    );
    v128_and(bytes, u8x16_swizzle(POWERS, places))
}

#[inline(always)]
fn may_touch(a: v128, b: v128) -> v128 {
    let apart = i16x8_abs(i16x8_sub(a, b));
    v128_or(
        u16x8_eq(apart, u16x8_splat(1)),
        u16x8_eq(apart, u16x8_splat(LINES as u16)),
    )
}
