//! Keys that tell apart all positions which a game with gravity can reach from one start.

use alloc::vec::Vec;

use grid_core::SplitMix64;
use pair_links::{Connectivity, SearchState};

use super::dead_positions::DeadPositions;

/// Under one gravity tiles keep their lines and their order, so it is enough to know which have
/// gone, and a move's key is known before it is played. Under several it takes each tile's cell.
///
/// Each tile has a field, which is 0 at the start. The hash is the sum of the fields, each times a
/// random number.
#[derive(Debug)]
pub(super) struct PositionKey {
    words: Vec<u64>,
    sum: u64,
    factors: Vec<u64>,
    /// A field has 2 to this power of bits.
    field_log: u32,
    /// Each tile's cell at the start plus 1, if the key holds cells. Its field is that XOR the same for
    /// its cell now, or XOR 0 once it has gone.
    homes: Vec<u32>,
    /// The fields that moves have changed, with the XOR of the change, and where each move's begin.
    changes: Vec<(u32, u32)>,
    moves: Vec<usize>,
}

impl PositionKey {
    /// No move may have been made.
    pub(super) fn new<T: Connectivity>(state: &SearchState<T>) -> Self {
        let size = state.size();
        let tiles = state.tiles.len();
        let mut random = SplitMix64::new(0);
        let (field_bits, homes) = match state.gravity.len() {
            ..=1 => (1, Vec::new()),
            _ => (
                size.area().ilog2() + 1,
                state
                    .spots()
                    .iter()
                    .map(|spot| spot.index(size) as u32 + 1)
                    .collect(),
            ),
        };
        let field_log = field_bits.next_power_of_two().ilog2();
        Self {
            words: alloc::vec![0; (tiles << field_log).div_ceil(64)],
            sum: 0,
            factors: (0..tiles).map(|_| random.next_u64()).collect(),
            field_log,
            homes,
            changes: Vec::new(),
            moves: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(super) fn hash(&self) -> u32 {
        (self.sum >> 32) as u32
    }

    #[inline]
    pub(super) fn holds_cells(&self) -> bool {
        self.field_log > 0
    }

    /// What it costs to compare the key and store it.
    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.words.len() as u64 / 16
    }

    #[inline]
    pub(super) fn memory(&self) -> u64 {
        (size_of_val(&self.factors[..]) + size_of_val(&self.changes[..])) as u64
    }

    /// Whether the position is known to be dead once the two `tiles` have gone. Only a key that
    /// holds no cells can tell.
    #[inline]
    pub(super) fn leads_to(&self, dead: &DeadPositions, [a, b]: [usize; 2]) -> bool {
        let sum = self
            .sum
            .wrapping_add(self.factors[a])
            .wrapping_add(self.factors[b]);
        dead.has((sum >> 32) as u32, |other| {
            let mut differing = 0;
            for (index, (mine, theirs)) in self.words.iter().zip(other).enumerate() {
                let bit = |tile: usize| u64::from(tile / 64 == index) << (tile % 64);
                differing |= (mine | bit(a) | bit(b)) ^ theirs;
            }
            differing == 0
        })
    }

    /// Follows the state, on which `link` has just been played.
    #[inline]
    pub(super) fn play<T: Connectivity>(&mut self, state: &SearchState<T>, link: usize) {
        self.moves.push(self.changes.len());
        for tile in state.links().tiles_of(link) {
            self.set(tile, self.homes.get(tile).copied().unwrap_or(1));
        }
        if self.holds_cells() {
            for (tile, spot) in state.last_moved() {
                self.set(
                    tile,
                    self.homes[tile] ^ (spot.index(state.size()) as u32 + 1),
                );
            }
        }
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        let first = self.moves.pop().unwrap_or(0);
        for index in first..self.changes.len() {
            let (tile, change) = self.changes[index];
            self.change(tile as usize, |_| change);
        }
        self.changes.truncate(first);
    }

    #[inline]
    fn set(&mut self, tile: usize, value: u32) {
        let change = self.change(tile, |old| old ^ value);
        self.changes.push((tile as u32, change));
    }

    /// XORs a field with what `change` makes of it, and returns that.
    #[inline]
    fn change(&mut self, tile: usize, change: impl Fn(u32) -> u32) -> u32 {
        let bit = tile << self.field_log;
        let word = &mut self.words[bit / 64];
        let old = *word >> (bit % 64) & u64::MAX >> (64 - (1 << self.field_log));
        let change = u64::from(change(old as u32));
        *word ^= change << (bit % 64);
        let added = (old ^ change)
            .wrapping_sub(old)
            .wrapping_mul(self.factors[tile]);
        self.sum = self.sum.wrapping_add(added);
        change as u32
    }
}
