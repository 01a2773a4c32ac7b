//! Memory is reckoned in 64 bits, so that a 32-bit target gives up where any other does.

use grid_core::{Budget, GaveUp, Limit};

/// Asks whether a search may hold `bytes` in all.
#[inline]
pub fn allow(budget: &Budget, bytes: u64) -> Result<(), GaveUp> {
    budget.allow_memory(usize::try_from(bytes).map_err(|_| Limit::Memory)?)
}
