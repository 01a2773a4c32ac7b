use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};
use hashbrown::HashTable;
use pair_model::allow;

const FIRST_CAPACITY: usize = 256;
/// An entry and its control byte, in a table that is at most seven eighths full.
const BYTES_AN_ENTRY: u64 = 11;

/// A set of positions, each stored whole: a proof never rests on a hash.
#[derive(Debug)]
pub(super) struct DeadPositions {
    key_words: usize,
    keys: Vec<u64>,
    /// Each key's hash and number.
    table: HashTable<(u32, u32)>,
}

impl DeadPositions {
    pub(super) fn new(key_words: usize) -> Self {
        let keys = Vec::new();
        let table = HashTable::with_capacity(FIRST_CAPACITY);
        Self {
            key_words,
            keys,
            table,
        }
    }

    #[inline]
    pub(super) fn memory(&self) -> u64 {
        BYTES_AN_ENTRY * self.table.capacity() as u64 + size_of_val(&self.keys[..]) as u64
    }

    /// Whether a key with this hash `is_it`.
    #[inline]
    pub(super) fn has(&self, hash: u32, is_it: impl Fn(&[u64]) -> bool) -> bool {
        let key = |number: u32| &self.keys[number as usize * self.key_words..][..self.key_words];
        let is_match = |&(other, number): &_| other == hash && is_it(key(number));
        self.table.find(widened(hash), is_match).is_some()
    }

    /// Adds a key that is not in the set. `beside` is what the search holds besides.
    #[inline]
    pub(super) fn insert(
        &mut self,
        hash: u32,
        key: &[u64],
        beside: u64,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let len = self.table.len();
        let is_full = self.table.len() == self.table.capacity();
        let doubled = u64::from(is_full) * 2 * BYTES_AN_ENTRY * len as u64;
        allow(budget, self.memory() + doubled + beside)?;
        if self.keys.len() + key.len() > self.keys.capacity() {
            // Doubling could reserve far more than the limit allows.
            let more = self.keys.len() / 4 + FIRST_CAPACITY + key.len();
            (self.keys.try_reserve_exact(more)).map_err(|_| Limit::Allocation)?;
        }
        self.keys.extend_from_slice(key);
        let entry = (hash, u32::try_from(len).map_err(|_| Limit::Positions)?);
        (self.table).insert_unique(widened(hash), entry, |&(hash, _)| widened(hash));
        Ok(())
    }
}

/// hashbrown uses both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
