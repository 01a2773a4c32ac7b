use alloc::vec::Vec;

use grid_core::{Coord, Dir, Size, Spot};

use crate::Terrain;

/// [`Terrain::stop`] for every cell and direction, worked out once, at 16 bytes a cell.
///
/// It pays when a board is asked about many times over. A single search is faster without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StopTable {
    size: Size,
    /// The cell itself where there is no legal move.
    stops: Vec<[Spot; 4]>,
}

impl StopTable {
    /// The table for `terrain`. Without portals it is made in time proportional to the cells.
    pub fn new(terrain: &Terrain) -> Self {
        let size = terrain.size();
        let mut stops: Vec<_> = size.cells().map(|cell| [Spot::of(cell); 4]).collect();
        let mut set =
            |from, dir, to| stops[Spot::of(from).index(size)][dir as usize] = Spot::of(to);
        let rays = terrain.movement().reversible();
        for cell in size.cells().filter(|&cell| terrain.can_hold(cell)) {
            match rays {
                Some(rays) => rays
                    .origins(cell)
                    .for_each(|(from, dir)| set(from, dir, cell)),
                None => (Dir::ALL.into_iter())
                    .for_each(|dir| set(cell, dir, terrain.stop(cell, dir).unwrap_or(cell))),
            }
        }
        Self { size, stops }
    }

    /// The size of the terrain.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What [`Terrain::stop`] gives.
    #[inline]
    pub fn stop(&self, from: Coord, dir: Dir) -> Option<Coord> {
        let stop = self.stops[self.size.index(from)?][dir as usize].coord();
        (stop != from).then_some(stop)
    }
}
