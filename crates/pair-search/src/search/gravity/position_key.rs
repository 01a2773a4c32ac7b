//! Keys that tell apart all positions which a game with gravity can reach from one start.

use alloc::vec::Vec;

use grid_core::SplitMix64;

use super::dead_positions::DeadPositions;
use crate::connect::connectivity::Connectivity;
use crate::state::SearchState;

/// Under one gravity tiles keep their lines and their order, so it is enough to know which have
/// gone, and a move's key is known before it is played. Under several it takes each tile's cell.
#[derive(Debug)]
pub(super) struct PositionKey {
    words: Vec<u64>,
    hash: u32,
    /// What each tile's going does to the hash. Empty if the key holds cells.
    tile_hashes: Vec<u32>,
    /// The bits for each tile's cell, if those are needed.
    cell_bits: Option<usize>,
}

impl PositionKey {
    pub(super) fn new<T: Connectivity>(state: &SearchState<T>) -> Self {
        let cell_bits = (state.gravity.len() > 1).then(|| state.size().area().ilog2() as usize + 1);
        let (tiles, mut random) = (state.tiles.len(), SplitMix64::new(0));
        let hashed = if cell_bits.is_some() { 0 } else { tiles };
        Self {
            words: alloc::vec![0; tiles.div_ceil(64 / cell_bits.unwrap_or(1))],
            hash: 0,
            tile_hashes: (0..hashed).map(|_| random.next_u64() as u32).collect(),
            cell_bits,
        }
    }

    #[inline]
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(super) fn hash(&self) -> u32 {
        self.hash
    }

    #[inline]
    pub(super) fn holds_cells(&self) -> bool {
        self.cell_bits.is_some()
    }

    /// What it costs to bring the key up to date and store it.
    #[inline]
    pub(super) fn work(&self) -> u64 {
        // Cells are packed afresh, where a set of tiles is only compared and copied.
        let words_per_work = if self.holds_cells() { 4 } else { 16 };
        self.words.len() as u64 / words_per_work
    }

    /// Whether the position is known to be dead once the two `tiles` have gone. Only a key that
    /// holds no cells can tell.
    #[inline]
    pub(super) fn leads_to(&self, dead: &DeadPositions, [a, b]: [usize; 2]) -> bool {
        let hash = self.hash ^ self.tile_hashes[a] ^ self.tile_hashes[b];
        dead.has(hash, |other| {
            let mut differing = 0;
            for (index, (mine, theirs)) in self.words.iter().zip(other).enumerate() {
                let bit = |tile: usize| u64::from(tile / 64 == index) << (tile % 64);
                differing |= (mine | bit(a) | bit(b)) ^ theirs;
            }
            differing == 0
        })
    }

    /// Follows the state, on which `link` has just been played or taken back.
    #[inline]
    pub(super) fn update<T: Connectivity>(&mut self, state: &SearchState<T>, link: usize) {
        if let Some(bits) = self.cell_bits {
            return self.write_cells(state, bits);
        }
        for tile in state.links().tiles_of(link) {
            self.words[tile / 64] ^= 1 << (tile % 64);
            self.hash ^= self.tile_hashes[tile];
        }
    }

    fn write_cells<T: Connectivity>(&mut self, state: &SearchState<T>, bits: usize) {
        let (per_word, mut hash) = (64 / bits, 0);
        let chunks = state.spots().chunks(per_word).enumerate();
        for (word, (index, spots)) in self.words.iter_mut().zip(chunks) {
            *word = (index * per_word..)
                .zip(spots)
                .fold(0, |word, (tile, spot)| {
                    let cell = spot.index(state.size()) as u64 + 1;
                    word << bits | if state.is_gone(tile) { 0 } else { cell }
                });
            hash = SplitMix64::new(hash ^ *word).next_u64();
        }
        self.hash = hash as u32;
    }
}
