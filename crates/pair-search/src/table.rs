//! A position laid out for searching: tiles have numbers, moves are links, and undoing is cheap.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Limit, Size};

use crate::fall::{Cells, Slide, fall};
use crate::link_set::LinkSet;
use crate::links::Links;
use crate::spot::{Order, Spot};
use crate::terrain::Terrain;
use crate::tiles::Tiles;
use crate::{Cell, Gravity, Position};

const EMPTY: u32 = 0;
const OBSTACLE: u32 = 1;
/// Added to a tile's number to make its mark in `occupants`.
const FIRST_TILE: u32 = 2;

/// Runs `$body` on a [`Table`] with the fastest terrain for the position.
macro_rules! with_table {
    ($position:expr, $tiles:expr, $budget:expr, |$table:ident| $body:expr) => {
        if $crate::compact::Compact::fits($position) {
            let $table = &mut $crate::table::Table::<$crate::compact::Compact>::new(
                $position, $tiles, $budget,
            )?;
            $body
        } else {
            let $table = &mut $crate::table::Table::<$crate::terrain::Wide>::new(
                $position, $tiles, $budget,
            )?;
            $body
        }
    };
}
pub(crate) use with_table;

#[derive(Debug)]
pub(crate) struct Table<'a, T> {
    pub(crate) tiles: &'a Tiles,
    pub(crate) gravity: &'a [Gravity],
    pub(crate) cloth: Cloth<T>,
    /// The links whose tiles are both on the board.
    pub(crate) live: LinkSet,
    is_gone: Vec<bool>,
    played: Vec<Played>,
    slides: Vec<Slide>,
    /// The bytes that all this takes.
    pub(crate) memory: usize,
}

/// Everything that changes when a tile slides.
#[derive(Debug)]
pub(crate) struct Cloth<T> {
    size: Size,
    pub(crate) terrain: T,
    pub(crate) links: Links,
    /// Where each tile is, or was when it went.
    pub(crate) spots: Vec<Spot>,
    occupants: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    link: usize,
    first_slide: usize,
}

impl<'a, T: Terrain> Table<'a, T> {
    /// `tiles` must cover the cells that hold tiles in `position`.
    pub(crate) fn new(
        position: &'a Position,
        tiles: &'a Tiles,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (size, link_count) = (position.size(), tiles.pair_count());
        let memory =
            Links::BYTES_PER_LINK * link_count + (5 * size.area() + 20 * tiles.len()) as u64;
        // Links are numbered in 32 bits, whatever the budget allows.
        let memory = u32::try_from(memory).map_err(|_| Limit::Memory)? as usize;
        budget.allow_memory(memory)?;
        budget.spend(link_count / 8 + size.area() as u64 / 64)?;

        let mut occupants = alloc::vec![EMPTY; size.area()];
        let blocked = position.field().blocked_cells();
        blocked.for_each(|cell| occupants[Spot::of(cell).index(size)] = OBSTACLE);
        for (spot, mark) in tiles.spots.iter().zip(FIRST_TILE..) {
            occupants[spot.index(size)] = mark;
        }
        let (mut links, mut live) = (Links::default(), LinkSet::default());
        links.load(tiles);
        live.fill(links.len());
        Ok(Self {
            tiles,
            gravity: position.rules().gravity(),
            cloth: Cloth {
                size,
                terrain: T::new(position),
                links,
                spots: tiles.spots.clone(),
                occupants,
            },
            live,
            is_gone: alloc::vec![false; tiles.len()],
            played: Vec::with_capacity(tiles.len() / 2),
            slides: Vec::new(),
            memory,
        })
    }

    #[inline]
    pub(crate) fn links(&self) -> &Links {
        &self.cloth.links
    }

    #[inline]
    pub(crate) fn is_gone(&self, tile: usize) -> bool {
        self.is_gone[tile]
    }

    #[inline]
    pub(crate) fn moves_made(&self) -> usize {
        self.played.len()
    }

    #[inline]
    pub(crate) fn tiles_left(&self) -> usize {
        self.tiles.len() - 2 * self.played.len()
    }

    /// What `cell` holds, with a tile's number in place of its kind.
    #[inline]
    pub(crate) fn occupant(&self, cell: Coord) -> Option<Cell> {
        (self.cloth.size.contains(cell)).then(|| self.cloth.at(Spot::of(cell)))
    }

    /// Drops from `set` the links whose ends no path joins.
    #[inline]
    pub(crate) fn keep_joined(
        &mut self,
        set: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        (self.cloth.terrain).keep_joined(&self.cloth.links, set, budget)
    }

    /// Makes `legal` the links that can be played now.
    #[inline]
    pub(crate) fn list_legal(
        &mut self,
        legal: &mut LinkSet,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        legal.clone_from(&self.live);
        self.keep_joined(legal, budget)
    }

    #[inline]
    pub(crate) fn play(&mut self, link: usize) {
        let (cloth, gaps) = {
            let gaps = self.cloth.links.spots_of(link);
            (&mut self.cloth, gaps)
        };
        for (tile, gap) in cloth.links.tiles_of(link).into_iter().zip(gaps) {
            self.is_gone[tile] = true;
            cloth.terrain.free(gap);
            cloth.occupants[gap.index(cloth.size)] = EMPTY;
            for (link, _) in cloth.links.of_tile(tile) {
                self.live.set(link, false);
            }
        }
        let last_move = self.played.last().map(|played| played.first_slide);
        let first_slide = self.slides.len();
        self.played.push(Played { link, first_slide });
        if !self.gravity.is_empty() {
            fall(cloth, self.gravity, gaps, last_move, &mut self.slides);
        }
    }

    /// Takes back the last move and returns its link.
    #[inline]
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let Played { link, first_slide } = self.played.pop()?;
        let cloth = &mut self.cloth;
        for [from, to] in self.slides.drain(first_slide..).rev() {
            cloth.slide(to, from);
        }
        for tile in cloth.links.tiles_of(link) {
            let spot = cloth.spots[tile];
            self.is_gone[tile] = false;
            cloth.terrain.block(spot);
            cloth.occupants[spot.index(cloth.size)] = tile as u32 + FIRST_TILE;
            for (link, other) in cloth.links.of_tile(tile) {
                self.live.set(link, !self.is_gone[other]);
            }
        }
        Some(link)
    }

    /// Takes moves back until only `moves` remain.
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.played.len() > moves {
            self.undo();
        }
    }

    /// Makes two tiles on the board change places.
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        let cloth = &mut self.cloth;
        cloth.spots.swap(a, b);
        for tile in [a, b] {
            let spot = cloth.spots[tile];
            cloth.occupants[spot.index(cloth.size)] = tile as u32 + FIRST_TILE;
            cloth.links.move_tile(tile, spot);
        }
    }

    /// Charges for the last move and drops the slides before it. No move can be undone after this.
    pub(crate) fn forget_slides(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        if let Some(last) = self.played.last_mut() {
            self.slides.drain(..core::mem::take(&mut last.first_slide));
        }
        budget.spend(1 + self.slides.len() as u64 / 2)
    }

    /// Whether `cell` is on the board or at most one step outside it.
    pub(crate) fn is_on_ring(&self, cell: Coord) -> bool {
        let size = self.cloth.size;
        (-1..=size.rows() as i32).contains(&cell.row)
            && (-1..=size.cols() as i32).contains(&cell.col)
    }

    /// The bytes that the log of slides has grown to.
    pub(crate) fn log_memory(&self) -> usize {
        8 * self.slides.len()
    }

    /// The links played so far.
    pub(crate) fn played(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.played.iter().map(|played| played.link)
    }

    /// The moves made so far.
    pub(crate) fn order(&self) -> Order {
        self.played()
            .map(|link| self.links().spots_of(link))
            .collect()
    }
}

impl<T: Terrain> Cells for Cloth<T> {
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
        self.occupants[to.index(self.size)] = mark;
        let tile = (mark - FIRST_TILE) as usize;
        self.spots[tile] = to;
        self.links.move_tile(tile, to);
        self.terrain.free(from);
        self.terrain.block(to);
    }
}
