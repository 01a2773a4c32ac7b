use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};

use crate::memory::allow;

/// A set of positions, each stored whole: a proof never rests on a hash.
#[derive(Debug)]
pub(crate) struct DeadPositions {
    key_words: usize,
    keys: Vec<u64>,
    /// Open addressing. A slot is 0, or a key's hash above its number from 1.
    slots: Vec<u64>,
    len: usize,
}

impl DeadPositions {
    pub(crate) fn new(key_words: usize) -> Self {
        Self {
            key_words,
            keys: Vec::new(),
            slots: alloc::vec![0; 1024],
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn memory(&self) -> u64 {
        8 * (self.slots.len() + self.keys.len() + self.key_words) as u64
    }

    /// Whether a key with this hash `is_it`.
    #[inline]
    pub(crate) fn has(&self, hash: u32, is_it: impl Fn(&[u64]) -> bool) -> bool {
        let mut index = hash as usize & (self.slots.len() - 1);
        loop {
            let slot = self.slots[index];
            if slot == 0 {
                return false;
            } else if (slot >> 32) as u32 == hash {
                let start = (slot as u32 - 1) as usize * self.key_words;
                if is_it(&self.keys[start..][..self.key_words]) {
                    return true;
                }
            }
            index = (index + 1) & (self.slots.len() - 1);
        }
    }

    /// Adds a key that is not in the set. `other_memory` is what the search holds besides.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        hash: u32,
        key: &[u64],
        other_memory: u64,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        // Few collisions are worth some room while the table is small.
        let slots_per_key = if self.len < 1 << 16 { 4 } else { 2 };
        let must_grow = slots_per_key * self.len >= self.slots.len();
        let new_slots = if must_grow {
            16 * self.slots.len() as u64
        } else {
            0
        };
        allow(budget, self.memory() + new_slots + other_memory)?;
        if self.keys.len() + key.len() > self.keys.capacity() {
            // Doubling could reserve far more than the limit allows.
            let more = self.keys.len() / 4 + 256 + key.len();
            self.keys
                .try_reserve_exact(more)
                .map_err(|_| Limit::Memory)?;
        }
        if must_grow {
            let doubled = alloc::vec![0; 2 * self.slots.len()];
            let slots = core::mem::replace(&mut self.slots, doubled);
            (slots.into_iter().filter(|&slot| slot != 0)).for_each(|slot| self.place(slot));
        }
        self.keys.extend_from_slice(key);
        self.len += 1;
        let number = u32::try_from(self.len).map_err(|_| Limit::Memory)?;
        self.place(u64::from(hash) << 32 | u64::from(number));
        Ok(())
    }

    #[inline]
    fn place(&mut self, slot: u64) {
        let mut index = (slot >> 32) as usize & (self.slots.len() - 1);
        while self.slots[index] != 0 {
            index = (index + 1) & (self.slots.len() - 1);
        }
        self.slots[index] = slot;
    }
}
