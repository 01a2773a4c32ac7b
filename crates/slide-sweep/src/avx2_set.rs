//! A 16 by 16 set in one AVX2 register, a row to each 16 bits. The crate's one module with `unsafe`.
#![allow(unsafe_code)]

use core::arch::asm;
use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};
use core::sync::atomic::AtomicUsize;

use crate::cell_set::{CellSet, FIXED_SIDE, FIXED_WORDS};

/// Only [`with_fixed_set`](super::with_fixed_set) can name this type, once it has found AVX2. That is
/// what makes each use of an instruction here safe.
#[derive(Clone, Copy)]
pub(super) struct Avx2Set(__m256i);

macro_rules! operator {
    ($trait:ident, $method:ident, $instruction:ident) => {
        impl $trait for Avx2Set {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: see the type.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Avx2Set {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::from_words([usize::MAX; FIXED_WORDS])
    }
}

impl Avx2Set {
    #[inline(always)]
    fn from_words(words: [usize; FIXED_WORDS]) -> Self {
        // SAFETY: any bits are a vector.
        Self(unsafe { transmute::<[usize; FIXED_WORDS], __m256i>(words) })
    }
}

impl CellSet for Avx2Set {
    type Lane = Self;

    fn empty(_: usize) -> Self {
        Self::from_words([0; FIXED_WORDS])
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> Self {
        *self
    }

    #[inline(always)]
    fn shift_from(&mut self, other: &Self, offset: isize) {
        // Choices of `permute2x128`: one half into the place of the other, and zeros.
        const HIGH_HALF_DOWN: i32 = 0x81;
        const LOW_HALF_UP: i32 = 0x08;
        let set = other.0;
        let rows = offset / FIXED_SIDE as isize;
        // SAFETY: see the type.
        self.0 = unsafe {
            let down = _mm256_permute2x128_si256::<HIGH_HALF_DOWN>(set, set);
            let up = _mm256_permute2x128_si256::<LOW_HALF_UP>(set, set);
            // `alignr` counts bytes, of which a row has 2 and a half 16.
            match rows {
                0 if offset > 0 => _mm256_srl_epi16(set, _mm_cvtsi32_si128(offset as i32)),
                0 => _mm256_sll_epi16(set, _mm_cvtsi32_si128(-offset as i32)),
                1 => _mm256_alignr_epi8::<2>(down, set),
                2 => _mm256_alignr_epi8::<4>(down, set),
                4 => _mm256_alignr_epi8::<8>(down, set),
                -1 => _mm256_alignr_epi8::<14>(set, up),
                -2 => _mm256_alignr_epi8::<12>(set, up),
                -4 => _mm256_alignr_epi8::<8>(set, up),
                8 => down,
                _ => up,
            }
        };
    }

    #[inline(always)]
    fn update(&mut self, new: impl Fn(usize, Self) -> Self) {
        *self = new(0, *self);
    }

    #[inline(always)]
    fn read(&mut self, word: impl Fn(usize) -> usize) {
        let mut words = [0; FIXED_WORDS];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        *self = Self::from_words(words);
    }

    #[inline(always)]
    fn write(&self, mut visit: impl FnMut(usize, usize)) {
        // SAFETY: any bits are words.
        let words = unsafe { transmute::<__m256i, [usize; FIXED_WORDS]>(self.0) };
        for (index, word) in words.into_iter().enumerate() {
            visit(index, word);
        }
    }

    #[inline(always)]
    fn load(&mut self, words: &[AtomicUsize]) {
        // SAFETY: see the type.
        self.0 = unsafe { load(&words.as_chunks().0[0]) };
    }

    #[inline(always)]
    fn store(&self, words: &[AtomicUsize]) {
        // SAFETY: see the type.
        unsafe { store(&words.as_chunks().0[0], self.0) };
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        // SAFETY: see the type.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn with_instructions<T>(work: impl FnOnce() -> T) -> T {
        // SAFETY: see the type.
        unsafe { grid_cpu::with_avx2(work) }
    }
}

/// Assembly, since to the language a plain vector access would not be atomic. To the processor it is a
/// relaxed access of each word. With an atomic access for each word, a classic board's table takes 10%
/// longer (2.75 s for 2.50 s, on an AMD EPYC).
#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[AtomicUsize; FIXED_WORDS]) -> __m256i {
    let set;
    // SAFETY: the words are 32 bytes.
    unsafe {
        asm!("vmovdqu {}, [{}]", out(ymm_reg) set, in(reg) words.as_ptr(), options(pure, readonly, nostack, preserves_flags));
    }
    set
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(words: &[AtomicUsize; FIXED_WORDS], set: __m256i) {
    // SAFETY: the words are 32 bytes, and may be changed through a shared reference.
    unsafe {
        asm!("vmovdqu [{}], {}", in(reg) words.as_ptr(), in(ymm_reg) set, options(nostack, preserves_flags));
    }
}
