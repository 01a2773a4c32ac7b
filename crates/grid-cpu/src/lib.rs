#![doc = include_str!("../README.md")]
#![no_std]
// This crate is where the searches' `unsafe` is kept.
#![allow(unsafe_code)]

#[cfg(feature = "std")]
extern crate std;

/// Asks for `item` to be brought into the cache.
#[inline(always)]
pub fn prefetch<T>(item: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the `cfg` guarantees SSE, and a prefetch neither reads nor writes.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(item.cast());
    }
    let _ = item;
}

/// Whether the processor has what [`with_avx2`] needs.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline(always)]
pub fn has_avx2() -> bool {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
}

/// Runs `work`, and whatever is inlined into it, with AVX2 and the bit instructions that come with it.
///
/// # Safety
///
/// [`has_avx2`] must be true.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Runs `work`, and whatever is inlined into it, with the widest instructions that pay.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if has_avx2() {
        // SAFETY: the processor has just been found to have these features.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Asks for `memory`, which has not been touched yet, to be mapped in huge pages. Scattered reads of a
/// large table otherwise miss the TLB each time.
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(all(
        feature = "std",
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        not(miri)
    ))]
    {
        use core::ffi::{c_int, c_void};

        const HUGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: c_int = 14;
        unsafe extern "C" {
            fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
        }

        let start = memory.as_mut_ptr().cast::<c_void>();
        let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies within `memory`, and this advice changes no contents.
            unsafe { madvise(start.wrapping_byte_add(skipped), length, MADV_HUGEPAGE) };
        }
    }
    let _ = memory;
}
