//! Each processor's vectors as [`Lanes`](super::bridge::Lanes).
//!
//! This is the crate's one module with `unsafe`, for calling code that needs instructions chosen
//! at run time and for moving vectors to and from memory. Every version gives the same answers.
#![allow(unsafe_code)]

use grid_core::Spot;

use super::Compact;
use super::bridge::Words;

/// Gives a vector its operators, each of which is one instruction.
#[allow(unused_macros)]
macro_rules! vector_operators {
    ($lanes:ty, $($instruction:ident),+) => {
        operators!([] $lanes, |a, b| $({
            #[allow(unused_unsafe)]
            // SAFETY: see the type. WebAssembly's instructions need no such promise.
            let vector = unsafe { $instruction(a.0, b.0) };
            Self(vector)
        }),+);
    };
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
pub(super) mod gather;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

/// Drops from `set` the links that no path joins.
#[inline]
#[allow(unreachable_code)]
pub(super) fn keep_joined(board: &Compact, ends: [&[Spot]; 2], set: &mut [u64]) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if avx2::is_supported() {
        // SAFETY: the processor has the features that the function enables.
        return unsafe { avx2::keep_joined(board, ends, set) };
    }
    #[cfg(all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ))]
    return gather::keep_joined::<neon::Vector>(board, ends, set);
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return gather::keep_joined::<wasm::Vector>(board, ends, set);
    gather::keep_joined::<Words<4>>(board, ends, set);
}
