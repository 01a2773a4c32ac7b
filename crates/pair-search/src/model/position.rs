use alloc::vec::Vec;

use grid_core::bits::WORD_BITS;
use grid_core::{BitMatrix, Coord, Size, Spot};
use turn_bfs::Field;

use super::kinds::Kinds;
use crate::Rules;
use crate::model::fall::{Cells, Slide, fall};
use crate::model::tiles::Tiles;

/// Gravity scans this many cells in a unit of work.
const CELLS_PER_WORK: usize = 16;

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing: paths cross it.
    #[default]
    Empty,
    /// Something that never moves or leaves.
    Obstacle,
    /// A tile of this kind. Any number is a kind, and a lower one comes first in an order.
    Tile(u32),
}

/// Tiles and obstacles on a board, with the rules that they are played by.
///
/// Any arrangement is a position; one with a tile left over is just unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "board")]
pub struct Position {
    rules: Rules,
    /// Tiles and obstacles alike.
    field: Field,
    is_tile: BitMatrix,
    /// In reading order; 0 where there is no tile.
    kinds: Kinds,
    tile_count: usize,
}

impl Position {
    /// An empty board.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::from_obstacles(Field::new(size), rules)
    }

    /// A board with no tiles yet, whose obstacles are the blocked cells of `field`. The rules, not
    /// the field, say whether there is an outside ring.
    pub fn from_obstacles(field: Field, rules: Rules) -> Self {
        let size = field.size();
        Self {
            field: field.with_outside(rules.outside()),
            rules,
            is_tile: BitMatrix::new(size.rows(), size.cols()),
            kinds: Kinds::new(size.area()),
            tile_count: 0,
        }
    }

    /// Asks `cell` what each cell holds, in reading order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Coord) -> Cell, rules: Rules) -> Self {
        let mut is_tile = BitMatrix::new(size.rows(), size.cols());
        let (mut kinds, mut tile_count) = (Kinds::new(size.area()), 0);
        let field = Field::from_row_words(size, |row, blocked| {
            let tiles = is_tile.line_mut(row);
            for col in 0..size.cols() {
                let held = cell(Coord::new(row as i32, col as i32));
                blocked[col / WORD_BITS] |= usize::from(held != Cell::Empty) << (col % WORD_BITS);
                if let Cell::Tile(kind) = held {
                    tiles[col / WORD_BITS] |= 1 << (col % WORD_BITS);
                    kinds.set(row * size.cols() + col, kind);
                    tile_count += 1;
                }
            }
        });
        Self {
            field: field.with_outside(rules.outside()),
            rules,
            is_tile,
            kinds,
            tile_count,
        }
    }

    /// The same cells under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self {
            field: self.field.with_outside(rules.outside()),
            rules,
            ..self
        }
    }

    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.field.size()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What `cell` holds. Everything off the board is empty.
    #[inline]
    pub fn cell(&self, cell: Coord) -> Cell {
        if self.size().contains(cell) {
            self.at(Spot::of(cell))
        } else {
            Cell::Empty
        }
    }

    /// Replaces what `cell` holds. A cell off the board changes nothing.
    #[inline(always)]
    pub fn set(&mut self, cell: Coord, held: Cell) {
        let Some(index) = self.size().index(cell) else {
            return;
        };
        let (row, col) = (cell.row as usize, cell.col as usize);
        let (is_tile, kind) = match held {
            Cell::Tile(kind) => (true, kind),
            Cell::Empty | Cell::Obstacle => (false, 0),
        };
        self.tile_count -= usize::from(self.is_tile.get(row, col));
        self.tile_count += usize::from(is_tile);
        self.is_tile.set(row, col, is_tile);
        self.field.set_blocked(cell, held != Cell::Empty);
        self.kinds.set(index, kind);
    }

    /// The number of tiles.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// Each tile's cell and kind, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Coord, u32)> + Clone {
        self.spots().map(|spot| (spot.coord(), self.kind(spot)))
    }

    /// A tile that would be left over because it and its matches are odd in number: the last, in
    /// reading order, of the lowest such kind.
    pub fn unpaired_tile(&self) -> Option<Coord> {
        let mut tiles = Tiles::default();
        tiles.load(self);
        tiles.unpaired().map(Spot::coord)
    }

    #[inline]
    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    #[inline]
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.is_tile.ones().map(|(row, col)| Spot::new(row, col))
    }

    /// The kind of the tile at `spot`.
    #[inline]
    pub(crate) fn kind(&self, spot: Spot) -> u32 {
        self.kinds.get(spot.index(self.size()))
    }

    /// Changes the kind of the tile at `spot`.
    #[inline]
    pub(crate) fn set_kind(&mut self, spot: Spot, kind: u32) {
        let index = spot.index(self.size());
        self.kinds.set(index, kind);
    }

    /// The class of the tile at `cell`, if there is one.
    #[inline]
    pub(crate) fn class_at(&self, cell: Coord) -> Option<u32> {
        match self.cell(cell) {
            Cell::Tile(kind) => Some(self.rules.class(kind)),
            Cell::Empty | Cell::Obstacle => None,
        }
    }

    /// Takes two tiles off and lets the rest [`fall`].
    pub(crate) fn remove(
        &mut self,
        pair: [Spot; 2],
        last_move: Option<usize>,
        log: &mut Vec<Slide>,
    ) {
        for spot in pair {
            self.set(spot.coord(), Cell::Empty);
        }
        if !self.rules.gravity().is_empty() {
            let rules = core::mem::take(&mut self.rules);
            fall(self, rules.gravity(), pair, last_move, log);
            self.rules = rules;
        }
    }
}

impl Cells for Position {
    #[inline]
    fn size(&self) -> Size {
        self.field.size()
    }

    #[inline]
    fn at(&self, spot: Spot) -> Cell {
        if !self.field.is_blocked(spot.coord()) {
            Cell::Empty
        } else if self.is_tile.get(spot.row(), spot.col()) {
            Cell::Tile(self.kind(spot))
        } else {
            Cell::Obstacle
        }
    }

    #[inline]
    fn slide(&mut self, from: Spot, to: Spot) {
        self.set(to.coord(), Cell::Tile(self.kind(from)));
        self.set(from.coord(), Cell::Empty);
    }
}

/// A copy of a position to play forwards on, which remembers no more than gravity needs.
#[derive(Debug)]
pub(crate) struct Playout {
    pub(crate) position: Position,
    last_slides: Vec<Slide>,
    has_moved: bool,
}

impl Playout {
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            last_slides: Vec::new(),
            has_moved: false,
        }
    }

    /// Returns the work done.
    pub(crate) fn remove(&mut self, pair: [Spot; 2]) -> u64 {
        let (older, last_move) = (self.last_slides.len(), self.has_moved.then_some(0));
        self.position.remove(pair, last_move, &mut self.last_slides);
        self.last_slides.drain(..older);
        self.has_moved = true;
        let size = self.position.size();
        // One gravity only lowers what stood on the pair; a list scans whole lines.
        let scanned = match self.position.rules.gravity().len() {
            0 | 1 => 0,
            gravities => gravities * (size.rows() + size.cols()),
        };
        (1 + self.last_slides.len() + scanned / CELLS_PER_WORK) as u64
    }
}
