use alloc::vec::Vec;

use grid_core::SplitMix64;

use crate::table::Table;
use crate::terrain::Terrain;

/// Which moves a search under gravity tries first. The weights were measured on random 18×8 deals.
#[derive(Debug)]
pub(crate) struct Taste {
    random: SplitMix64,
    /// How often each link has been on offer.
    offers: Vec<u32>,
    /// Gives each link a bonus that lasts for one dive.
    whim: u32,
    dislike_of_depth: usize,
}

impl Taste {
    pub(crate) fn new(links: usize) -> Self {
        Self {
            random: SplitMix64::new(0),
            offers: alloc::vec![0; links],
            whim: 0,
            dislike_of_depth: 10,
        }
    }

    /// Any fixed taste is fatal on some board, so each new dive has its own.
    pub(crate) fn vary(&mut self) {
        self.whim = self.random.next_u64() as u32;
        self.dislike_of_depth = self.random.below(16);
    }

    /// Higher is better. A class's last pair takes no choice away, tiles near the top disturb few
    /// others, and a pair that is seldom legal may not be so again.
    #[inline]
    pub(crate) fn rate<T: Terrain>(&mut self, table: &Table<T>, link: usize) -> u32 {
        let [a, b] = table.links().spots_of(link);
        let offers = &mut self.offers[link];
        *offers = offers.saturating_add(1);
        let merit = 150 * u32::from(table.is_last_of_its_class(link))
            + 20 * offers.leading_zeros()
            + (self.whim.wrapping_mul(link as u32 + 1) >> 25)
            + self.random.below(128) as u32;
        let depth = table.pull.depth(a) + table.pull.depth(b);
        (1 << 20) + merit - (self.dislike_of_depth * depth) as u32
    }
}
