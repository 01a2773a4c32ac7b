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
    /// The table for `terrain`, made in time proportional to its cells.
    pub fn new(terrain: &Terrain) -> Self {
        let size = terrain.size();
        let movement = terrain.movement();
        let mut stops: Vec<_> = size.cells().map(|cell| [Spot::of(cell); 4]).collect();
        // Paths can be run backwards: all that make one stop lie on the one that leaves it.
        for end in size.cells().filter(|&cell| terrain.can_hold(cell)) {
            for side in Dir::ALL
                .into_iter()
                .filter(|&side| movement.ends_on(end, side))
            {
                for (cell, heading) in movement.ray(0, end, side.opposite()) {
                    stops[Spot::of(cell).index(size)][heading.opposite() as usize] = Spot::of(end);
                }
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
