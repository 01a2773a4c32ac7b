//! Four lanes on ARM.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::gather::Quad;
use crate::compact::bridge::Lanes;

/// The module's `cfg` guarantees NEON, which is what makes each use of an instruction here safe.
#[derive(Clone, Copy)]
pub(super) struct Vector(uint32x4_t);

vector_operators!(Vector, vandq_u32, vorrq_u32, veorq_u32, vsubq_u32);

impl Lanes for Vector {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 4])
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { vmaxq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        // SAFETY: see the type.
        unsafe { vaddvq_u32((Self(vtstq_u32(self.0, self.0)) & Self::new([1, 2, 4, 8])).0) }
    }
}

impl Quad for Vector {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        // SAFETY: any bits are a vector.
        Self(unsafe { transmute::<[u32; 4], uint32x4_t>(words) })
    }
}
