const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// Steele, Lea and Flood's SplitMix64 generator.
///
/// Every method gives the same values on every platform and in every release, which is what lets
/// a seed name a level. It is not for secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("rng", "random"))]
pub struct SplitMix64 {
    state: u64,
}

impl SplitMix64 {
    /// The standard sequence for `seed`.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// The `stream`-th of many unrelated sequences for one seed, without drawing those before it.
    pub const fn stream(seed: u64, stream: u64) -> Self {
        Self::new(mix(
            mix(seed.wrapping_add(GOLDEN_GAMMA)) ^ stream.wrapping_mul(GOLDEN_GAMMA)
        ))
    }

    /// The next 64 bits.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GOLDEN_GAMMA);
        mix(self.state)
    }

    /// A number in `0..bound`, or 0 if that is empty: the high half of one draw times `bound`.
    #[inline]
    pub const fn below(&mut self, bound: usize) -> usize {
        ((self.next_u64() as u128 * bound as u128) >> 64) as usize
    }

    /// A Fisher-Yates shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
