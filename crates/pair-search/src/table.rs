//! A position laid out for searching: tiles have numbers, moves are links, and undoing is cheap.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Size};

use crate::cloth::Cloth;
use crate::fall::{Cells, Pull, Slide, fall};
use crate::link_set::LinkSet;
use crate::links::Links;
use crate::memory::allow;
use crate::spot::{Order, Spot};
use crate::terrain::Terrain;
use crate::tiles::Tiles;
use crate::{Cell, Gravity, Position};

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
    /// The gravity that acts last.
    pub(crate) pull: Pull,
    pub(crate) cloth: Cloth<T>,
    /// The links whose tiles are both on the board.
    pub(crate) live: LinkSet,
    is_gone: Vec<bool>,
    /// For each tile, the index of its class in `pairs_left`.
    class_of: Vec<u32>,
    pairs_left: Vec<u32>,
    played: Vec<Played>,
    slides: Vec<Slide>,
    fixed_memory: u64,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    link: usize,
    first_slide: usize,
    /// If the move only lowered a stack on each of its tiles, how many tiles those held.
    stacks: Option<[u16; 2]>,
}

impl<'a, T: Terrain> Table<'a, T> {
    /// `tiles` must cover the cells that hold tiles in `position`.
    pub(crate) fn new(
        position: &'a Position,
        tiles: &'a Tiles,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (size, link_count) = (position.size(), tiles.pair_count());
        let memory = Links::memory(tiles)? + 5 * size.area() as u64;
        allow(budget, memory)?;
        budget.spend(link_count / 8 + size.area() as u64 / 64)?;

        let (cloth, mut live) = (Cloth::new(position, tiles), LinkSet::default());
        live.fill(cloth.links.len());
        let gravity = position.rules().gravity();
        let mut class_of = Vec::with_capacity(tiles.len());
        for (class, index) in tiles.classes().zip(0..) {
            class_of.resize(class.end, index);
        }
        Ok(Self {
            tiles,
            gravity,
            pull: Pull::new(gravity.last().copied().unwrap_or_default(), size),
            cloth,
            live,
            is_gone: alloc::vec![false; tiles.len()],
            class_of,
            pairs_left: tiles
                .classes()
                .map(|class| class.len() as u32 / 2)
                .collect(),
            played: Vec::with_capacity(tiles.len() / 2),
            slides: Vec::new(),
            fixed_memory: memory,
        })
    }

    #[inline]
    pub(crate) fn links(&self) -> &Links {
        &self.cloth.links
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.cloth.size
    }

    /// Where each tile is, or was when it went.
    #[inline]
    pub(crate) fn spots(&self) -> &[Spot] {
        &self.cloth.spots
    }

    /// Whether no other tile matches the two of this live link.
    #[inline]
    pub(crate) fn is_last_of_its_class(&self, link: usize) -> bool {
        self.pairs_left[self.class_of[self.links().tiles_of(link)[0]] as usize] == 1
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
        self.size()
            .contains(cell)
            .then(|| self.cloth.at(Spot::of(cell)))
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

    /// Returns the work done.
    #[inline]
    pub(crate) fn play(&mut self, link: usize) -> u64 {
        let (cloth, first_slide) = (&mut self.cloth, self.slides.len());
        let tiles = cloth.links.tiles_of(link);
        self.pairs_left[self.class_of[tiles[0]] as usize] -= 1;
        for tile in tiles {
            self.is_gone[tile] = true;
            cloth
                .links
                .of_tile(tile)
                .for_each(|(link, _)| self.live.remove(link));
        }
        let last_move = self.played.last().map(|played| played.first_slide);
        let (mut stacks, mut slides) = (None, 0);
        if self.gravity.len() == 1 && last_move.is_some() {
            let pair = cloth.upper_first(tiles, &self.pull);
            let heights = [
                cloth.pull_out(pair[0], &self.pull),
                cloth.pull_out(pair[1], &self.pull),
            ];
            (stacks, slides) = (Some(heights), usize::from(heights[0] + heights[1]));
        } else {
            let gaps = tiles.map(|tile| cloth.take(tile));
            fall(cloth, self.gravity, gaps, last_move, &mut self.slides);
            slides += self.slides.len() - first_slide;
            slides += self.gravity.len() * (cloth.size.rows() + cloth.size.cols()) / 2;
        }
        self.played.push(Played {
            link,
            first_slide,
            stacks,
        });
        let rivals = cloth.links.of_tile(tiles[0]).len();
        1 + (slides as u64 + 1) * (rivals as u64 + 5) / 32
    }

    /// Whether the last move was under one gravity, and its tiles bore none.
    #[inline]
    pub(crate) fn lowered_nothing(&self) -> bool {
        self.played
            .last()
            .is_some_and(|played| played.stacks == Some([0, 0]))
    }

    /// Takes back the last move and returns its link.
    #[inline]
    pub(crate) fn undo(&mut self) -> Option<usize> {
        let Played {
            link,
            first_slide,
            stacks,
        } = self.played.pop()?;
        let cloth = &mut self.cloth;
        let tiles = cloth.links.tiles_of(link);
        if let Some([upper_stack, lower_stack]) = stacks {
            let [upper, lower] = cloth.upper_first(tiles, &self.pull);
            cloth.push_in(lower, lower_stack, &self.pull);
            cloth.push_in(upper, upper_stack, &self.pull);
        } else {
            for [from, to] in self.slides.drain(first_slide..).rev() {
                cloth.slide(to, from);
            }
            tiles.into_iter().for_each(|tile| cloth.put_back(tile));
        }
        self.pairs_left[self.class_of[tiles[0]] as usize] += 1;
        for tile in tiles {
            self.is_gone[tile] = false;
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

    /// Plays a move that will never be undone, and keeps no more than the next one needs.
    pub(crate) fn play_for_good(&mut self, link: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        budget.spend(self.play(link))?;
        if let Some(last) = self.played.last_mut() {
            self.slides.drain(..core::mem::take(&mut last.first_slide));
        }
        allow(budget, self.memory())
    }

    /// Whether `cell` is on the board or at most one step outside it.
    pub(crate) fn is_on_ring(&self, cell: Coord) -> bool {
        let size = self.cloth.size;
        (-1..=size.rows() as i32).contains(&cell.row)
            && (-1..=size.cols() as i32).contains(&cell.col)
    }

    /// The bytes that all this takes.
    #[inline]
    pub(crate) fn memory(&self) -> u64 {
        self.fixed_memory + 8 * self.slides.len() as u64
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
