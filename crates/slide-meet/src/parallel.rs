/// Does `work` on each part, side by side if `is_worth_threads` and the `parallel` feature is on.
///
/// `work` is large, so it is not inlined at each of the three places that call it.
pub(super) fn for_each<T: Send>(
    parts: impl Iterator<Item = T>,
    is_worth_threads: bool,
    work: &(dyn Fn(T) + Sync),
) {
    #[cfg(feature = "parallel")]
    if is_worth_threads {
        // The caller takes a part too, and keeps the budget, whose callback cannot leave its thread.
        let mut parts = parts;
        return rayon::in_place_scope(|scope| {
            let own = parts.next();
            parts.for_each(|part| scope.spawn(|_| work(part)));
            own.map(work);
        });
    }
    let _ = is_worth_threads;
    parts.for_each(work);
}
