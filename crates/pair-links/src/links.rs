use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Limit, Spot};
use itertools::Itertools;
use pair_model::Tiles;

/// Two tile numbers, two spots, two entries of `by_tile`, and a bit in a few sets.
const BYTES_A_LINK: u64 = 25;
/// Its entry of `starts`, and what a search keeps for it.
const BYTES_A_TILE: u64 = 20;

/// Every pair of matching tiles, with where its two tiles now are.
///
/// Links are numbered class by class, and within a class by first tile and then second. A deal
/// plays legal links in that order and a random game draws one by its rank, so the bytes of levels,
/// shuffles and analyses depend on the numbering.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// Each link's tiles, the lower first.
    pub(crate) tiles: Vec<[u32; 2]>,
    /// The spots of all first tiles and of all second tiles, padded to whole words of a set.
    pub(crate) ends: [Vec<Spot>; 2],
    /// For each tile in turn its links, doubled, plus 1 where it is the second tile.
    by_tile: Vec<u32>,
    /// Where each tile's links begin in `by_tile`, and where the last tile's end.
    starts: Vec<u32>,
}

impl Links {
    /// The bytes that the links of `tiles` take. They are numbered in 32 bits, whatever the
    /// budget allows.
    pub fn memory(tiles: &Tiles, budget: &Budget) -> Result<u64, GaveUp> {
        let bytes = BYTES_A_LINK * tiles.pair_count() + BYTES_A_TILE * tiles.len() as u64;
        u32::try_from(bytes).map(u64::from).map_err(|_| {
            match u64::try_from(budget.memory_limit()) {
                Ok(limit) if limit >= bytes => Limit::Positions.into(),
                _ => Limit::Memory.into(),
            }
        })
    }

    /// Numbers every pair of matching `tiles`.
    pub fn load(&mut self, tiles: &Tiles, budget: &mut Budget) -> Result<(), GaveUp> {
        self.tiles.clear();
        self.by_tile.clear();
        self.starts.clear();
        for class in tiles.classes() {
            let first_link = self.tiles.len();
            let size = class.len();
            let pairs = (class.start as u32..class.end as u32).tuple_combinations();
            self.tiles.extend(pairs.map(|(a, b)| [a, b]));
            // The rank of `(a, b)` among the pairs of `size` tiles.
            let link = |a: usize, b: usize| first_link + a * (2 * size - a - 3) / 2 + b - 1;
            for tile in 0..size {
                self.starts.push(self.by_tile.len() as u32);
                let as_second = (0..tile).map(|other| 2 * link(other, tile) + 1);
                let as_first = (tile + 1..size).map(|other| 2 * link(tile, other));
                self.by_tile
                    .extend(as_second.chain(as_first).map(|end| end as u32));
            }
            budget.poll_after(self.tiles.len() - first_link)?;
        }
        self.starts.push(self.by_tile.len() as u32);
        for (side, ends) in self.ends.iter_mut().enumerate() {
            ends.clear();
            ends.extend(
                self.tiles
                    .iter()
                    .map(|link| tiles.spots[link[side] as usize]),
            );
            ends.resize(self.tiles.len().next_multiple_of(64), Spot::default());
            budget.poll_after(ends.len())?;
        }
        Ok(())
    }

    /// The number of links.
    #[inline]
    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Whether there are no links.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The numbers of its two tiles.
    #[inline]
    pub fn tiles_of(&self, link: usize) -> [usize; 2] {
        let [a, b] = self.tiles[link];
        [a as usize, b as usize]
    }

    /// Where its two tiles are now.
    #[inline]
    pub fn spots_of(&self, link: usize) -> [Spot; 2] {
        [self.ends[0][link], self.ends[1][link]]
    }

    /// Each link of `tile`, with the tile at its other end.
    #[inline]
    pub fn of_tile(&self, tile: usize) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        let ends = &self.by_tile[self.starts[tile] as usize..self.starts[tile + 1] as usize];
        ends.iter().map(|&end| {
            let other = self.tiles.as_flattened()[end as usize ^ 1];
            (end as usize / 2, other as usize)
        })
    }

    #[inline(always)]
    pub(crate) fn move_tile(&mut self, tile: usize, to: Spot) {
        let mut move_end = |end: u32| self.ends[end as usize % 2][end as usize / 2] = to;
        match self.by_tile[self.starts[tile] as usize..self.starts[tile + 1] as usize] {
            // Most classes have four tiles, and this is the inner loop of gravity.
            [a, b, c] => {
                move_end(a);
                move_end(b);
                move_end(c);
            }
            ref ends => ends.iter().copied().for_each(move_end),
        }
    }
}
