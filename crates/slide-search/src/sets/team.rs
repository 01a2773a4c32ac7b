use super::cpu::accelerated;

/// Does `work` on each part, side by side if `is_worth_threads` and the `parallel` feature is on.
#[inline(always)]
pub(super) fn share<T: Send>(
    parts: impl Iterator<Item = T>,
    is_worth_threads: bool,
    work: impl Fn(T) + Sync,
) {
    let work = |part| {
        accelerated(
            #[inline(always)]
            || work(part),
        )
    };
    #[cfg(feature = "parallel")]
    if is_worth_threads {
        // The caller takes a part too, and keeps the budget, whose callback cannot leave its thread.
        use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        const SPINS: usize = 1 << 14;

        let busy = AtomicUsize::new(0);
        return rayon::in_place_scope(|scope| {
            let mut parts = parts;
            let own = parts.next();
            for part in parts {
                busy.fetch_add(1, Relaxed);
                scope.spawn(|_| {
                    work(part);
                    busy.fetch_sub(1, Relaxed);
                });
            }
            own.map(work);
            // The others are usually about to finish, and being woken would take longer.
            for _ in (0..SPINS).take_while(|_| busy.load(Relaxed) > 0) {
                core::hint::spin_loop();
            }
        });
    }
    let _ = is_worth_threads;
    parts.for_each(work);
}
