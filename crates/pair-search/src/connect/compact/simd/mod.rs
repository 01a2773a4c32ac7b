//! The bridge test on a vector of links at a time, which is where a search spends its time.
//!
//! This is the crate's one module with `unsafe`, for calling code that needs instructions chosen
//! at run time and for moving vectors to and from memory. Every version gives the same answers.
//!
//! Both versions pack the members of the set together, test them, and spread the answers back. A
//! lane holds the bytes `[a.col, b.col, a.row, b.row]`. Tables live in registers and are read by
//! permuting: the lines themselves, and for each few lines the union of every subset of them.
#![allow(unsafe_code)]

mod avx2;
mod avx512;

use grid_core::Spot;

use super::Compact;

/// The words of a set that are packed at one time.
const BATCH: usize = 8;

#[cfg(feature = "std")]
macro_rules! has {
    ($($feature:tt),+) => { $(std::is_x86_feature_detected!($feature))&&+ };
}
#[cfg(not(feature = "std"))]
macro_rules! has {
    ($($feature:tt),+) => { cfg!(all($(target_feature = $feature),+)) };
}

/// Drops from `set` the links that no path joins, or returns false if the processor cannot.
#[inline]
pub(super) fn keep_joined(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) -> bool {
    with_avx512(board, ends, set) || with_avx2(board, ends, set)
}

#[inline]
pub(super) fn with_avx512(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) -> bool {
    let is_supported = has!("avx512f", "avx512cd", "bmi2", "popcnt");
    if is_supported {
        // SAFETY: the processor has the features that the function enables.
        unsafe { avx512::keep_joined(board, ends, set) }
    }
    is_supported
}

#[inline]
pub(super) fn with_avx2(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) -> bool {
    let is_supported = has!("avx2", "bmi2", "popcnt");
    if is_supported {
        // SAFETY: the processor has the features that the function enables.
        unsafe { avx2::keep_joined(board, ends, set) }
    }
    is_supported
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
        *word = core::arch::x86_64::_pdep_u64(answers, *word);
    }
}
