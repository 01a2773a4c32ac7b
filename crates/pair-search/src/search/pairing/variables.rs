use alloc::vec::Vec;

use pair_links::Links;
use pair_model::Tiles;

use super::cdcl::Cdcl;

/// Which variable says that a link is used.
///
/// In a class of four, one pair settles the other, so its six links share three variables.
#[derive(Debug, Default)]
pub(super) struct Variables {
    var_of: Vec<u32>,
    /// The same link twice unless its class has four tiles.
    links_of: Vec<[u32; 2]>,
}

impl Variables {
    /// Numbers the variables, and tells `cdcl` that each tile has exactly one partner.
    pub(super) fn load(&mut self, tiles: &Tiles, links: &Links, cdcl: &mut Cdcl) {
        self.var_of.clear();
        self.links_of.clear();
        for class in tiles.classes() {
            let link = self.var_of.len() as u32;
            let var = self.links_of.len() as u32;
            if class.len() == 4 {
                // The links are 01 02 03 12 13 23, so each goes with its mirror image in that list.
                self.var_of
                    .extend([0, 1, 2, 2, 1, 0].map(|pairing| var + pairing));
                self.links_of
                    .extend([0, 1, 2].map(|pairing| [link + pairing, link + 5 - pairing]));
            } else {
                let count = (class.len() * (class.len() - 1) / 2) as u32;
                self.var_of.extend(var..var + count);
                self.links_of
                    .extend((link..link + count).map(|link| [link; 2]));
            }
        }
        cdcl.reset(self.links_of.len());
        for class in tiles.classes() {
            let choosers = if class.len() <= 4 { 1 } else { class.len() };
            for tile in class.take(choosers) {
                cdcl.add_choice(links.of_tile(tile).map(|(link, _)| self.of_link(link)));
            }
        }
    }

    #[inline]
    pub(super) fn of_link(&self, link: usize) -> usize {
        self.var_of[link] as usize
    }

    #[inline]
    pub(super) fn links(&self, var: usize) -> [usize; 2] {
        let [a, b] = self.links_of[var];
        [a as usize, b as usize]
    }
}
