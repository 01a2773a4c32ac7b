//! Four lanes in WebAssembly.

use core::arch::wasm32::*;

use grid_core::Spot;

use super::gather::Quad;
use crate::connect::compact::bridge::Lanes;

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
        const POWERS: v128 = u8x16(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0);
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
}
