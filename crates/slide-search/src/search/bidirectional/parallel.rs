use crate::cpu::accelerated;

/// Does `work` on each part, side by side if `is_worth_threads` and the `parallel` feature is on.
#[inline(always)]
pub(super) fn for_each<T: Send>(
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
        return threads::for_each(parts, work);
    }
    let _ = is_worth_threads;
    parts.for_each(work);
}

/// Parts take about a millisecond, and so can waking a thread. So threads wait awake for a while.
#[cfg(feature = "parallel")]
mod threads {
    use core::sync::atomic::AtomicUsize;
    use core::sync::atomic::Ordering::Relaxed;

    /// A few milliseconds.
    const YIELDS: usize = 1 << 14;

    /// The caller takes a part too, and keeps the budget, whose callback cannot leave its thread.
    pub(super) fn for_each<T: Send>(mut parts: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        let busy = AtomicUsize::new(0);
        rayon::in_place_scope(|scope| {
            let own = parts.next();
            for part in parts {
                busy.fetch_add(1, Relaxed);
                scope.spawn(|_| {
                    work(part);
                    rayon::spawn(await_next_job);
                    busy.fetch_sub(1, Relaxed);
                });
            }
            own.map(&work);
            // In a pool, the caller may have to do the other parts itself.
            if rayon::current_thread_index().is_none() {
                wait_while(|| busy.load(Relaxed) > 0);
            }
        });
    }

    fn await_next_job() {
        wait_while(|| rayon::yield_now() == Some(rayon::Yield::Idle));
    }

    fn wait_while(is_waiting: impl Fn() -> bool) {
        (0..YIELDS)
            .take_while(|_| is_waiting())
            .for_each(|_| std::thread::yield_now());
    }
}
