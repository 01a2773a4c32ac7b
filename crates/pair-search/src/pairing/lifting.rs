use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use crate::link_set::{LinkSet, members};
use crate::links::Links;
use crate::terrain::Terrain;
use crate::tiles::Tiles;

/// Tiles taken off a terrain, newest last, so that they can be put back.
#[derive(Debug, Default)]
pub(super) struct Lifting {
    is_lifted: Vec<bool>,
    /// The first `count` are lifted. There is one slot to spare.
    stack: Vec<u32>,
    count: usize,
    opened: LinkSet,
}

impl Lifting {
    pub(super) fn reset(&mut self, tiles: &Tiles) {
        self.is_lifted.clear();
        self.is_lifted.resize(tiles.len(), false);
        self.stack.resize(tiles.len() + 1, 0);
        self.count = 0;
    }

    /// The lifted tiles, oldest first.
    #[inline]
    pub(super) fn tiles(&self) -> &[u32] {
        &self.stack[..self.count]
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn left(&self) -> usize {
        self.is_lifted.len() - self.count
    }

    #[inline]
    pub(super) fn has_both(&self, links: &Links, link: usize) -> bool {
        let [a, b] = links.tiles_of(link);
        self.is_lifted[a] & self.is_lifted[b]
    }

    /// Lifts whichever of the link's tiles are still there. Which they are is too random to branch on.
    #[inline(always)]
    pub(super) fn lift(&mut self, terrain: &mut impl Terrain, links: &Links, link: usize) {
        let mut count = self.count;
        for (tile, spot) in links.tiles_of(link).into_iter().zip(links.spots_of(link)) {
            self.stack[count] = tile as u32;
            count += usize::from(!core::mem::replace(&mut self.is_lifted[tile], true));
            terrain.free(spot);
        }
        self.count = count;
    }

    /// Lifts the tiles of every link in `waiting` that a path joins, and drops those links from
    /// it. Returns whether any tile went.
    #[inline]
    pub(super) fn lift_joined(
        &mut self,
        terrain: &mut impl Terrain,
        links: &Links,
        waiting: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let before = self.count;
        self.opened.clone_from(waiting);
        terrain.keep_joined(links, &mut self.opened, budget)?;
        for (index, word) in waiting.words.iter_mut().enumerate() {
            let opened = self.opened.words[index];
            *word &= !opened;
            members(index, opened).for_each(|link| self.lift(terrain, links, link));
        }
        Ok(self.count > before)
    }

    /// Puts tiles back until only `count` are lifted.
    #[inline]
    pub(super) fn put_back(&mut self, terrain: &mut impl Terrain, tiles: &Tiles, count: usize) {
        for &tile in &self.stack[count..self.count] {
            self.is_lifted[tile as usize] = false;
            terrain.block(tiles.spots[tile as usize]);
        }
        self.count = count;
    }
}
