//! A position laid out for searching: tiles have numbers, moves are links, and undoing is cheap.

mod layout;

use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Size, Spot};
use pair_model::{Cell, Gravity, Order, Position, Pull, Slide, TileGrid, Tiles, allow, fall};

use self::layout::TileLayout;
use crate::connectivity::Connectivity;
use crate::link_set::LinkSet;
use crate::links::Links;

/// Its occupant, and a few bits.
const BYTES_A_CELL: u64 = 5;
/// What a unit of work lays out.
const LINKS_PER_WORK: u64 = 8;
const CELLS_PER_WORK: u64 = 64;
/// A slide moves one end of each link of its tile, and costs as much as this many more.
const SLIDE_OVERHEAD: u64 = 5;
const LINK_ENDS_PER_WORK: u64 = 32;

/// Runs `$body` on a [`SearchState`] with the fastest [`Connectivity`] for the position.
#[macro_export]
macro_rules! with_state {
    ($position:expr, $tiles:expr, $budget:expr, |$state:ident| $body:expr) => {
        if $crate::Compact::fits($position) {
            let $state =
                &mut $crate::SearchState::<$crate::Compact>::new($position, $tiles, $budget)?;
            $body
        } else {
            let $state =
                &mut $crate::SearchState::<$crate::Routed>::new($position, $tiles, $budget)?;
            $body
        }
    };
}

/// A position with its links, on which a search plays moves and takes them back.
#[derive(Debug)]
pub struct SearchState<'a, T> {
    /// The tiles at the start.
    pub tiles: &'a Tiles,
    /// The gravities, in order.
    pub gravity: &'a [Gravity],
    /// The gravity that acts last.
    pub pull: Pull,
    /// Where the tiles are now.
    pub layout: TileLayout<T>,
    /// The links whose tiles are both on the board.
    pub live: LinkSet,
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

impl<'a, T: Connectivity> SearchState<'a, T> {
    /// `tiles` must cover the cells that hold tiles in `position`.
    pub fn new(
        position: &'a Position,
        tiles: &'a Tiles,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = position.size();
        let link_count = tiles.pair_count();
        let memory = Links::memory(tiles, budget)? + BYTES_A_CELL * size.area() as u64;
        allow(budget, memory)?;
        budget.spend(link_count / LINKS_PER_WORK + size.area() as u64 / CELLS_PER_WORK)?;

        let layout = TileLayout::new(position, tiles, budget)?;
        let mut live = LinkSet::default();
        live.fill(layout.links.len());
        let gravity = position.rules().gravity();
        let mut class_of = Vec::with_capacity(tiles.len());
        for (class, index) in tiles.classes().zip(0..) {
            class_of.resize(class.end, index);
        }
        Ok(Self {
            tiles,
            gravity,
            pull: Pull::new(gravity.last().copied().unwrap_or_default(), size),
            layout,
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

    /// Every link, live or not.
    #[inline]
    pub fn links(&self) -> &Links {
        &self.layout.links
    }

    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.layout.size
    }

    /// Where each tile is, or was when it went.
    #[inline]
    pub fn spots(&self) -> &[Spot] {
        &self.layout.spots
    }

    /// Whether no other tile matches the two of this live link.
    #[inline]
    pub fn is_last_of_its_class(&self, link: usize) -> bool {
        self.pairs_left[self.class_of[self.links().tiles_of(link)[0]] as usize] == 1
    }

    /// Whether `tile` has been removed.
    #[inline]
    pub fn is_gone(&self, tile: usize) -> bool {
        self.is_gone[tile]
    }

    /// The moves that have been played and not taken back.
    #[inline]
    pub fn moves_made(&self) -> usize {
        self.played.len()
    }

    /// The tiles on the board.
    #[inline]
    pub fn tiles_left(&self) -> usize {
        self.tiles.len() - 2 * self.played.len()
    }

    /// What `cell` holds, with a tile's number in place of its kind.
    #[inline]
    pub fn occupant(&self, cell: Coord) -> Option<Cell> {
        self.size()
            .contains(cell)
            .then(|| self.layout.at(Spot::of(cell)))
    }

    /// Makes `legal` the links that can be played now.
    #[inline]
    pub fn list_legal(&mut self, legal: &mut LinkSet, budget: &mut Budget) -> Result<(), GaveUp> {
        legal.clone_from(&self.live);
        (self.layout.paths).keep_joined(&self.layout.links, legal, budget)
    }

    /// Returns the work done.
    #[inline]
    pub fn play(&mut self, link: usize) -> u64 {
        let (layout, first_slide) = (&mut self.layout, self.slides.len());
        let tiles = layout.links.tiles_of(link);
        self.pairs_left[self.class_of[tiles[0]] as usize] -= 1;
        for tile in tiles {
            self.is_gone[tile] = true;
            layout
                .links
                .of_tile(tile)
                .for_each(|(link, _)| self.live.remove(link));
        }
        let last_move = self.played.last().map(|played| played.first_slide);
        let mut stacks = None;
        let mut slides = 0;
        if self.gravity.len() == 1 && last_move.is_some() {
            let pair = layout.upper_first(tiles, &self.pull);
            let heights = [
                layout.pull_out(pair[0], &self.pull),
                layout.pull_out(pair[1], &self.pull),
            ];
            stacks = Some(heights);
            slides = usize::from(heights[0] + heights[1]);
        } else {
            let gaps = tiles.map(|tile| layout.take(tile));
            fall(layout, self.gravity, gaps, last_move, &mut self.slides);
            slides += self.slides.len() - first_slide;
            slides += self.gravity.len() * (layout.size.rows() + layout.size.cols()) / 2;
        }
        self.played.push(Played {
            link,
            first_slide,
            stacks,
        });
        let rivals = layout.links.of_tile(tiles[0]).len();
        1 + (slides as u64 + 1) * (rivals as u64 + SLIDE_OVERHEAD) / LINK_ENDS_PER_WORK
    }

    /// The tiles that the last move made slide under a list of gravities, and where they are. One may
    /// come more than once.
    #[inline]
    pub fn last_moved(&self) -> impl Iterator<Item = (usize, Spot)> {
        let first = self.played.last().map_or(0, |played| played.first_slide);
        self.slides[first..]
            .iter()
            .filter_map(|&[_, to]| match self.layout.at(to) {
                Cell::Tile(tile) => Some((tile as usize, to)),
                Cell::Empty | Cell::Obstacle => None,
            })
    }

    /// Whether the last move was under one gravity, and its tiles bore none.
    #[inline]
    pub fn lowered_nothing(&self) -> bool {
        self.played
            .last()
            .is_some_and(|played| played.stacks == Some([0, 0]))
    }

    /// Takes back the last move and returns its link.
    #[inline]
    pub fn undo(&mut self) -> Option<usize> {
        let Played {
            link,
            first_slide,
            stacks,
        } = self.played.pop()?;
        let layout = &mut self.layout;
        let tiles = layout.links.tiles_of(link);
        if let Some([upper_stack, lower_stack]) = stacks {
            let [upper, lower] = layout.upper_first(tiles, &self.pull);
            layout.push_in(lower, lower_stack, &self.pull);
            layout.push_in(upper, upper_stack, &self.pull);
        } else {
            for [from, to] in self.slides.drain(first_slide..).rev() {
                layout.slide(to, from);
            }
            tiles.into_iter().for_each(|tile| layout.put_back(tile));
        }
        self.pairs_left[self.class_of[tiles[0]] as usize] += 1;
        for tile in tiles {
            self.is_gone[tile] = false;
            for (link, other) in layout.links.of_tile(tile) {
                self.live.set(link, !self.is_gone[other]);
            }
        }
        Some(link)
    }

    /// Takes moves back until only `moves` remain.
    pub fn rewind(&mut self, moves: usize) {
        while self.played.len() > moves {
            self.undo();
        }
    }

    /// Plays a move that will never be undone, and keeps no more than the next one needs.
    pub fn play_for_good(&mut self, link: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        budget.spend(self.play(link))?;
        if let Some(last) = self.played.last_mut() {
            self.slides.drain(..core::mem::take(&mut last.first_slide));
        }
        allow(budget, self.memory())
    }

    /// Whether `cell` is on the board or at most one step outside it.
    pub fn is_on_ring(&self, cell: Coord) -> bool {
        let size = self.layout.size;
        (-1..=size.rows() as i32).contains(&cell.row)
            && (-1..=size.cols() as i32).contains(&cell.col)
    }

    /// The bytes that all this takes.
    #[inline]
    pub fn memory(&self) -> u64 {
        self.fixed_memory + size_of_val(&self.slides[..]) as u64
    }

    /// The links played so far.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.played.iter().map(|played| played.link)
    }

    /// The moves made so far.
    pub fn order(&self) -> Order {
        self.played()
            .map(|link| self.links().spots_of(link))
            .collect()
    }
}
