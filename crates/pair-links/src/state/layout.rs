//! Where the tiles of a [`SearchState`](super::SearchState) are: everything that changes when one slides.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, Size, Spot};
use pair_model::{Cell, Position, Pull, TileGrid, Tiles};

use crate::connectivity::Connectivity;
use crate::links::Links;

const EMPTY: u32 = 0;
const OBSTACLE: u32 = 1;
/// Added to a tile's number to make its mark in `occupants`.
const FIRST_TILE: u32 = 2;

#[derive(Debug)]
pub struct TileLayout<T> {
    pub(crate) size: Size,
    pub paths: T,
    pub(crate) links: Links,
    /// Where each tile is, or was when it went.
    pub spots: Vec<Spot>,
    occupants: Vec<u32>,
}

impl<T: Connectivity> TileLayout<T> {
    /// `tiles` must cover the cells that hold tiles in `position`.
    pub(crate) fn new(
        position: &Position,
        tiles: &Tiles,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = position.size();
        let mut occupants = alloc::vec![EMPTY; size.area()];
        let blocked = position.field().blocked_cells();
        blocked.for_each(|cell| occupants[Spot::of(cell).index(size)] = OBSTACLE);
        budget.poll_after(size.area())?;
        for (spot, mark) in tiles.spots.iter().zip(FIRST_TILE..) {
            occupants[spot.index(size)] = mark;
            budget.poll_after(1)?;
        }
        let mut links = Links::default();
        links.load(tiles, budget)?;
        let paths = T::new(position);
        let spots = tiles.spots.clone();
        Ok(Self {
            size,
            paths,
            links,
            spots,
            occupants,
        })
    }

    /// Removes a tile, and returns the gap.
    #[inline]
    pub(crate) fn take(&mut self, tile: usize) -> Spot {
        let gap = self.spots[tile];
        self.paths.free(gap);
        self.occupants[gap.index(self.size)] = EMPTY;
        gap
    }

    /// Undoes [`take`](Self::take).
    #[inline]
    pub(crate) fn put_back(&mut self, tile: usize) {
        let spot = self.spots[tile];
        self.paths.block(spot);
        self.occupants[spot.index(self.size)] = tile as u32 + FIRST_TILE;
    }

    /// The order in which to pull two tiles out so that neither moves the other.
    #[inline]
    pub(crate) fn upper_first(&self, [a, b]: [usize; 2], pull: &Pull) -> [usize; 2] {
        let is_upper = pull.depth(self.spots[a]) <= pull.depth(self.spots[b]);
        core::hint::select_unpredictable(is_upper, [a, b], [b, a])
    }

    /// Removes a tile from a board at rest, and lowers the stack on it by one cell. Only the top
    /// cell changes for paths. Returns the number of tiles lowered.
    #[inline]
    pub(crate) fn pull_out(&mut self, tile: usize, pull: &Pull) -> u16 {
        let mut gap = self.spots[tile];
        let up = pull.upwards(gap);
        let room = pull.depth(gap);
        let mut height = 0;
        while height < room {
            let mark = self.occupants[gap.offset(up).index(self.size)];
            if mark < FIRST_TILE {
                break;
            }
            self.place(mark, gap);
            gap = gap.offset(up);
            height += 1;
        }
        self.occupants[gap.index(self.size)] = EMPTY;
        self.paths.free(gap);
        height as u16
    }

    /// Undoes [`pull_out`](Self::pull_out).
    #[inline]
    pub(crate) fn push_in(&mut self, tile: usize, height: u16, pull: &Pull) {
        let mut spot = self.spots[tile];
        let up = pull.upwards(spot);
        let mut raised = core::mem::replace(
            &mut self.occupants[spot.index(self.size)],
            tile as u32 + FIRST_TILE,
        );
        for _ in 0..height {
            spot = spot.offset(up);
            let next = self.occupants[spot.index(self.size)];
            self.place(raised, spot);
            raised = next;
        }
        self.paths.block(spot);
    }

    /// Makes two tiles on the board change places.
    pub fn swap(&mut self, a: usize, b: usize) {
        for (tile, spot) in [(a, self.spots[b]), (b, self.spots[a])] {
            self.place(tile as u32 + FIRST_TILE, spot);
        }
    }

    #[inline(always)]
    fn place(&mut self, mark: u32, spot: Spot) {
        let tile = (mark - FIRST_TILE) as usize;
        self.occupants[spot.index(self.size)] = mark;
        self.spots[tile] = spot;
        self.links.move_tile(tile, spot);
    }
}

/// A tile's number stands in place of its kind.
impl<T: Connectivity> TileGrid for TileLayout<T> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn at(&self, spot: Spot) -> Cell {
        match self.occupants[spot.index(self.size)] {
            EMPTY => Cell::Empty,
            OBSTACLE => Cell::Obstacle,
            mark => Cell::Tile(mark - FIRST_TILE),
        }
    }

    #[inline]
    fn slide(&mut self, from: Spot, to: Spot) {
        let mark = core::mem::replace(&mut self.occupants[from.index(self.size)], EMPTY);
        self.place(mark, to);
        self.paths.free(from);
        self.paths.block(to);
    }
}
