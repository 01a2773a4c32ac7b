use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use pair_links::{Connectivity, LinkSet, Links, members};
use pair_model::Tiles;

/// Tiles taken off the board, newest last, so that they can be put back.
#[derive(Debug, Default)]
pub(super) struct Removed {
    is_removed: Vec<bool>,
    /// The first `count` are removed. There is one slot to spare.
    stack: Vec<u32>,
    count: usize,
    opened: LinkSet,
}

impl Removed {
    pub(super) fn reset(&mut self, tiles: &Tiles) {
        self.is_removed.clear();
        self.is_removed.resize(tiles.len(), false);
        self.stack.resize(tiles.len() + 1, 0);
        self.count = 0;
    }

    /// The removed tiles, oldest first.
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
        self.is_removed.len() - self.count
    }

    #[inline]
    pub(super) fn has_both(&self, links: &Links, link: usize) -> bool {
        let [a, b] = links.tiles_of(link);
        self.is_removed[a] & self.is_removed[b]
    }

    /// Removes whichever of the link's tiles are still there. Which they are is too random to branch on.
    #[inline(always)]
    pub(super) fn remove(&mut self, paths: &mut impl Connectivity, links: &Links, link: usize) {
        let mut count = self.count;
        for (tile, spot) in links.tiles_of(link).into_iter().zip(links.spots_of(link)) {
            self.stack[count] = tile as u32;
            count += usize::from(!core::mem::replace(&mut self.is_removed[tile], true));
            paths.free(spot);
        }
        self.count = count;
    }

    /// Removes the tiles of every link in `waiting` that a path joins, and drops those links from
    /// it. Returns whether any tile went.
    #[inline]
    pub(super) fn remove_joined(
        &mut self,
        paths: &mut impl Connectivity,
        links: &Links,
        waiting: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let before = self.count;
        self.opened.clone_from(waiting);
        paths.keep_joined(links, &mut self.opened, budget)?;
        for (index, word) in waiting.words.iter_mut().enumerate() {
            let opened = self.opened.words[index];
            *word &= !opened;
            members(index, opened).for_each(|link| self.remove(paths, links, link));
        }
        Ok(self.count > before)
    }

    /// Puts tiles back until only `count` are removed.
    #[inline]
    pub(super) fn put_back(&mut self, paths: &mut impl Connectivity, tiles: &Tiles, count: usize) {
        for &tile in &self.stack[count..self.count] {
            self.is_removed[tile as usize] = false;
            paths.block(tiles.spots[tile as usize]);
        }
        self.count = count;
    }
}
