use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit};

/// A set of positions, each stored whole: a proof never rests on a hash.
#[derive(Debug)]
pub(crate) struct DeadEnds {
    key_words: usize,
    keys: Vec<u64>,
    /// Open addressing. A slot is 0, or the high half of a key's hash above its number from 1.
    slots: Vec<u64>,
    len: usize,
}

impl DeadEnds {
    pub(crate) fn new(key_words: usize) -> Self {
        Self {
            key_words,
            keys: Vec::new(),
            slots: alloc::vec![0; 256],
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn contains(&self, key: &[u64]) -> bool {
        let tag = tag(key);
        let mut index = tag as usize & (self.slots.len() - 1);
        loop {
            let slot = self.slots[index];
            if slot == 0 {
                return false;
            } else if (slot >> 32) as u32 == tag {
                let start = (slot as u32 - 1) as usize * self.key_words;
                if self.keys[start..].iter().zip(key).all(|(a, b)| a == b) {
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
        key: &[u64],
        other_memory: usize,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let must_grow = 2 * self.len >= self.slots.len();
        let slots = self.slots.len() as u64 * if must_grow { 3 } else { 1 };
        let memory = 8 * (slots + (self.keys.len() + key.len()) as u64) + other_memory as u64;
        budget.allow_memory(usize::try_from(memory).map_err(|_| Limit::Memory)?)?;
        self.keys
            .try_reserve(key.len())
            .map_err(|_| Limit::Memory)?;
        if must_grow {
            let doubled = alloc::vec![0; 2 * self.slots.len()];
            let slots = core::mem::replace(&mut self.slots, doubled);
            (slots.into_iter().filter(|&slot| slot != 0)).for_each(|slot| self.place(slot));
        }
        self.keys.extend_from_slice(key);
        self.len += 1;
        let number = u32::try_from(self.len).map_err(|_| Limit::Memory)?;
        self.place(u64::from(tag(key)) << 32 | u64::from(number));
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

#[inline]
fn tag(key: &[u64]) -> u32 {
    let hash = key.iter().fold(0, |hash: u64, &word| {
        let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    });
    (hash >> 32) as u32
}
