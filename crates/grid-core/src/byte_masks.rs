//! Turns a row of text into bits. This is the crate's one module with `unsafe`: comparing 16 bytes
//! at a time is what lets a 100×100 board be read in about a microsecond.
#![allow(unsafe_code)]

use crate::bits::WORD_BITS;

/// For each of `symbols`, the word whose bit `i` says that `bytes[i]` is that symbol.
///
/// Bytes after the first [`WORD_BITS`] are ignored; walk a row with `chunks(WORD_BITS)`.
///
/// ```
/// assert_eq!(grid_core::bits::byte_masks(b"#..#R", [b'#', b'.']), [0b01001, 0b00110]);
/// ```
#[inline]
pub fn byte_masks<const N: usize>(bytes: &[u8], symbols: [u8; N]) -> [usize; N] {
    let bytes = &bytes[..bytes.len().min(WORD_BITS)];
    let Some(last_block) = bytes.last_chunk() else {
        return symbols.map(|symbol| byte_by_byte(bytes, symbol));
    };
    // The last block overlaps the one before it, which is cheaper than a ragged tail.
    let mut masks = symbols.map(|symbol| block_mask(last_block, symbol) << (bytes.len() - 16));
    for (index, block) in bytes[..bytes.len() - 1].as_chunks().0.iter().enumerate() {
        for (mask, symbol) in masks.iter_mut().zip(symbols) {
            *mask |= block_mask(block, symbol) << (16 * index);
        }
    }
    masks
}

#[inline]
fn byte_by_byte(bytes: &[u8], symbol: u8) -> usize {
    bytes
        .iter()
        .rev()
        .fold(0, |mask, &byte| mask << 1 | usize::from(byte == symbol))
}

#[inline]
#[allow(unreachable_code)]
fn block_mask(block: &[u8; 16], symbol: u8) -> usize {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the `cfg` guarantees SSE2, and the unaligned load reads exactly `block`.
    unsafe {
        use core::arch::x86_64::*;
        let bytes = _mm_loadu_si128(block.as_ptr().cast());
        return _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(symbol as i8))) as usize;
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    // SAFETY: the `cfg` guarantees NEON, and each load reads exactly its array.
    unsafe {
        use core::arch::aarch64::*;
        let weights = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];
        let equal = vceqq_u8(vld1q_u8(block.as_ptr()), vdupq_n_u8(symbol));
        let bits = vandq_u8(equal, vld1q_u8(weights.as_ptr()));
        let halves = [vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))];
        return u16::from_le_bytes(halves).into();
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    {
        use core::arch::wasm32::*;
        // SAFETY: the unaligned load reads exactly `block`.
        let bytes = unsafe { v128_load(block.as_ptr().cast()) };
        return u8x16_bitmask(u8x16_eq(bytes, u8x16_splat(symbol))).into();
    }
    byte_by_byte(block, symbol)
}
