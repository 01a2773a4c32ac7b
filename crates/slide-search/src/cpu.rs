//! The crate's one module with `unsafe`. Deep searches wait on memory and work on 256-bit sets, so
//! they gain from prefetching and from AVX2. Bit scans gain from BMI.
#![allow(unsafe_code)]

/// Asks for `item` to be brought into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(item: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the `cfg` guarantees SSE, and a prefetch neither reads nor writes.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(item.cast());
    }
    let _ = item;
}

/// Runs `work`, and whatever is inlined into it, with the widest instructions that pay.
#[inline(always)]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        use std::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has just been found to have these features.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
