//! Work that is shared among rayon's threads, if the `parallel` feature is on.

/// Gives the first part to `own` on this thread, which may hold the budget, and the rest to `other`
/// beside it.
pub(crate) fn beside<T: Send>(
    parts: &mut [T],
    own: impl FnOnce(&mut T),
    other: impl Fn(&mut T) + Sync,
) {
    let Some((first, rest)) = parts.split_first_mut() else {
        return;
    };
    #[cfg(feature = "parallel")]
    if !rest.is_empty() {
        return rayon::in_place_scope(|scope| {
            rest.iter_mut()
                .for_each(|part| scope.spawn(|_| other(part)));
            own(first);
        });
    }
    own(first);
    rest.iter_mut().for_each(other);
}
