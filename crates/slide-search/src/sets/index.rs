use alloc::vec::Vec;

const WAYS: usize = 6;
const FIRST_BUCKETS: usize = 64;
const LOW_BITS: u64 = 0x0000_0101_0101_0101;

/// Half a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Bucket {
    /// A byte of each member's hash, never 0. The top byte counts the members.
    tags: u64,
    members: [u32; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn len(&self) -> usize {
        (self.tags >> 56) as usize
    }

    /// The top bit of each byte that may be `tag`. The lowest one is certain.
    #[inline(always)]
    fn matches(&self, tag: u64) -> u64 {
        let differences = self.tags ^ (tag * LOW_BITS);
        differences.wrapping_sub(LOW_BITS) & !differences & LOW_BITS << 7
    }
}

/// A hash table from keys to member numbers, which start at 1. The caller keeps the keys.
///
/// A mispredicted branch costs as much as several lookups, so [`guess`](Self::guess) has none.
#[derive(Debug, Default)]
pub(super) struct Index {
    buckets: Vec<Bucket>,
}

impl Index {
    /// Empties the index, and makes room for at least twice `members`.
    pub(super) fn reset(&mut self, members: usize) {
        self.buckets.clear();
        self.buckets.resize(
            members.next_power_of_two().max(FIRST_BUCKETS),
            Bucket::default(),
        );
    }

    /// The most members that it should hold.
    #[inline(always)]
    pub(super) fn capacity(&self) -> usize {
        self.buckets.len() * WAYS / 2
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    /// The member that most likely has `key`, or 0; and whether a 0 is certain.
    #[inline(always)]
    pub(super) fn guess(&self, key: u64) -> (usize, bool) {
        let (home, tag) = self.place(key);
        let bucket = &self.buckets[home];
        let matches = bucket.matches(tag);
        let member = bucket.members[(matches.trailing_zeros() as usize / 8).min(WAYS - 1)];
        let member = core::hint::select_unpredictable(matches == 0, 0, member as usize);
        (member, (matches == 0) & (bucket.len() < WAYS))
    }

    /// The member for which `has_key` holds, or 0.
    #[inline]
    pub(super) fn find(&self, key: u64, has_key: impl Fn(usize) -> bool) -> usize {
        let (mut home, tag) = self.place(key);
        loop {
            let bucket = &self.buckets[home];
            let mut matches = bucket.matches(tag);
            while matches != 0 {
                let member = bucket.members[matches.trailing_zeros() as usize / 8] as usize;
                if has_key(member) {
                    return member;
                }
                matches &= matches - 1;
            }
            if bucket.len() < WAYS {
                return 0;
            }
            home = (home + 1) & (self.buckets.len() - 1);
        }
    }

    /// `key` must be new.
    #[inline(always)]
    pub(super) fn insert(&mut self, key: u64, member: usize) {
        let (mut home, tag) = self.place(key);
        while self.buckets[home].len() >= WAYS {
            home = (home + 1) & (self.buckets.len() - 1);
        }
        let bucket = &mut self.buckets[home];
        let way = bucket.len();
        bucket.members[way] = member as u32;
        bucket.tags += 1 << 56 | tag << (8 * way);
    }

    #[inline(always)]
    fn place(&self, key: u64) -> (usize, u64) {
        let hash = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (
            (hash >> 28) as usize & (self.buckets.len() - 1),
            hash >> 56 | 1,
        )
    }
}
