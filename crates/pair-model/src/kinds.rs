use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use grid_core::{BitMatrix, Size, Spot};

/// A board of more cells than this lists its tiles until there are more than `MOST_LISTED`.
const SMALL_AREA: usize = 1024;
const MOST_LISTED: usize = 64;

/// Where the tiles are, and their kinds: in a list or in tables by cell, whichever is not empty.
/// On a contest board, clearing and scanning the tables would take longer than solving it.
#[derive(Clone, Debug)]
pub(super) struct Kinds {
    size: Size,
    /// In reading order.
    list: Vec<(Spot, u32)>,
    is_tile: BitMatrix,
    by_cell: Vec<u32>,
}

impl Kinds {
    pub(super) fn new(size: Size) -> Self {
        let (list, is_tile, by_cell) = Default::default();
        let mut kinds = Self {
            size,
            list,
            is_tile,
            by_cell,
        };
        match size.area() > SMALL_AREA {
            true => kinds.list.reserve_exact(MOST_LISTED + 1),
            false => kinds.make_tables(),
        }
        kinds
    }

    #[inline]
    pub(super) fn get(&self, spot: Spot) -> Option<u32> {
        match self.by_cell.get(spot.index(self.size)) {
            Some(&kind) => self.is_tile.get(spot.row(), spot.col()).then_some(kind),
            None => self.find(spot).ok().map(|index| self.list[index].1),
        }
    }

    /// Returns whether there was a tile.
    #[inline(always)]
    pub(super) fn set(&mut self, spot: Spot, kind: Option<u32>) -> bool {
        if let Some(entry) = self.by_cell.get_mut(spot.index(self.size)) {
            let was_tile = self.is_tile.get(spot.row(), spot.col());
            self.is_tile.set(spot.row(), spot.col(), kind.is_some());
            *entry = kind.unwrap_or(0);
            return was_tile;
        }
        // Boards are read in reading order.
        let is_last = self.list.last().is_none_or(|&(last, _)| last < spot);
        match kind {
            Some(kind) if is_last && self.list.len() < MOST_LISTED => self.list.push((spot, kind)),
            _ => return self.set_in_list(spot, kind),
        }
        false
    }

    #[cold]
    fn set_in_list(&mut self, spot: Spot, kind: Option<u32>) -> bool {
        let place = self.find(spot);
        match (place, kind) {
            (Ok(index), Some(kind)) => self.list[index].1 = kind,
            (Ok(index), None) => drop(self.list.remove(index)),
            (Err(index), Some(kind)) => self.list.insert(index, (spot, kind)),
            (Err(_), None) => {}
        }
        if self.list.len() > MOST_LISTED {
            self.make_tables();
        }
        place.is_ok()
    }

    /// In reading order.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Spot, u32)> + Clone {
        let spots = self.is_tile.ones().map(|(row, col)| Spot::new(row, col));
        let in_tables = spots.map(|spot| (spot, self.by_cell[spot.index(self.size)]));
        self.list.iter().copied().chain(in_tables)
    }

    #[inline]
    fn find(&self, spot: Spot) -> Result<usize, usize> {
        self.list.binary_search_by_key(&spot, |&(spot, _)| spot)
    }

    fn make_tables(&mut self) {
        self.is_tile = BitMatrix::new(self.size.rows(), self.size.cols());
        self.by_cell = alloc::vec![0; self.size.area()];
        for (spot, kind) in core::mem::take(&mut self.list) {
            self.set(spot, Some(kind));
        }
    }
}

impl PartialEq for Kinds {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Kinds {}

impl Hash for Kinds {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|tile| tile.hash(state));
    }
}
