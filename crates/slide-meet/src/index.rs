use alloc::vec::Vec;

const FIRST_SLOTS: usize = 1024;
const SLOTS_PER_MEMBER: usize = 4;
/// 2⁶⁴ over the golden ratio, for Fibonacci hashing.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
/// Set in a slot if a key that belongs there had to go further.
const OVERFLOWED: u32 = 1 << 31;

/// A hash table from keys to member numbers, which start at 1. The caller keeps the keys.
///
/// A mispredicted branch costs as much as several lookups. So the table is kept sparse, and most
/// callers look only in a key's own slot, which takes no branch. With hashbrown in its place the
/// search is about a fifth slower.
#[derive(Debug, Default)]
pub(super) struct Index {
    slots: Vec<u32>,
}

impl Index {
    /// Empties the index, and makes room for at least twice `members`.
    pub(super) fn reset(&mut self, members: usize) {
        self.slots.clear();
        self.slots.resize(
            (2 * SLOTS_PER_MEMBER * members)
                .next_power_of_two()
                .max(FIRST_SLOTS),
            0,
        );
    }

    /// The most members that it should hold.
    #[inline(always)]
    pub(super) fn capacity(&self) -> usize {
        self.slots.len() / SLOTS_PER_MEMBER
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline(always)]
    pub(super) fn view(&self) -> View<'_> {
        View(&self.slots)
    }

    /// The member for which `has_key` holds. If there is none, `key` is given to `new_member`.
    #[inline(always)]
    pub(super) fn find_or_insert(
        &mut self,
        key: u64,
        new_member: usize,
        has_key: impl Fn(usize) -> bool,
    ) -> usize {
        let home = self.view().home(key);
        self.view().probe(home, has_key).unwrap_or_else(
            #[inline(always)]
            |free| {
                self.slots[free] = new_member as u32;
                self.slots[home] |= if free == home { 0 } else { OVERFLOWED };
                new_member
            },
        )
    }
}

/// An index borrowed for a loop, which can then keep it in registers.
#[derive(Clone, Copy)]
pub(super) struct View<'a>(&'a [u32]);

impl View<'_> {
    /// The member in the slot of `key`, or 0; and whether `key` may be in another slot.
    #[inline(always)]
    pub(super) fn guess(self, key: u64) -> (usize, bool) {
        let slot = self.0[self.home(key)];
        ((slot & !OVERFLOWED) as usize, slot & OVERFLOWED != 0)
    }

    /// The member for which `has_key` holds, or 0.
    #[inline(always)]
    pub(super) fn find(self, key: u64, has_key: impl Fn(usize) -> bool) -> usize {
        self.probe(self.home(key), has_key).unwrap_or(0)
    }

    /// The member, or else the first free slot.
    #[inline(always)]
    fn probe(self, mut slot: usize, has_key: impl Fn(usize) -> bool) -> Result<usize, usize> {
        loop {
            match (self.0[slot] & !OVERFLOWED) as usize {
                0 => return Err(slot),
                member if has_key(member) => return Ok(member),
                _ => slot = (slot + 1) & (self.0.len() - 1),
            }
        }
    }

    #[inline(always)]
    fn home(self, key: u64) -> usize {
        let hash = key.wrapping_mul(GOLDEN);
        // A 32-bit target has no instruction for the wider product.
        match usize::BITS {
            64 => ((u128::from(hash) * self.0.len() as u128) >> 64) as usize,
            _ => (((hash >> 32) * self.0.len() as u64) >> 32) as usize,
        }
    }
}
