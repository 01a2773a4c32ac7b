use alloc::vec::Vec;

use grid_core::{Coord, Size, Spot};
use turn_bfs::Field;

use super::kinds::Kinds;
use crate::Rules;
use crate::fall::{Slide, TileGrid, fall};
use crate::tiles::Tiles;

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
            kinds: Kinds::new(size),
            tile_count: 0,
        }
    }

    /// Asks `cell` what each cell holds, in reading order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Coord) -> Cell, rules: Rules) -> Self {
        let mut kinds = Kinds::new(size);
        let mut tile_count = 0;
        let field = Field::from_fn(size, |at| {
            let held = cell(at);
            if let Cell::Tile(kind) = held {
                kinds.set(Spot::of(at), Some(kind));
                tile_count += 1;
            }
            held != Cell::Empty
        });
        Self {
            field: field.with_outside(rules.outside()),
            rules,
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
        if !self.size().contains(cell) {
            return;
        }
        let kind = match held {
            Cell::Tile(kind) => Some(kind),
            Cell::Empty | Cell::Obstacle => None,
        };
        self.tile_count -= usize::from(self.kinds.set(Spot::of(cell), kind));
        self.tile_count += usize::from(kind.is_some());
        self.field.set_blocked(cell, held != Cell::Empty);
    }

    /// The number of tiles.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// Each tile's cell and kind, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Coord, u32)> + Clone {
        self.kinds.iter().map(|(spot, kind)| (spot.coord(), kind))
    }

    /// A tile that would be left over because it and its matches are odd in number: the last, in
    /// reading order, of the lowest such kind.
    pub fn unpaired_tile(&self) -> Option<Coord> {
        let mut tiles = Tiles::default();
        tiles.load(self);
        tiles.unpaired().map(Spot::coord)
    }

    /// Whether the last gravity would move no tile, as after any removal. Tiles that start in mid-air
    /// stay there until the first.
    pub fn is_settled(&self) -> bool {
        let Some(&gravity) = self.rules.gravity().last() else {
            return true;
        };
        let mut slides = Vec::new();
        fall(
            &mut self.clone(),
            &[gravity],
            Default::default(),
            None,
            &mut slides,
        );
        slides.is_empty()
    }

    #[inline]
    #[doc(hidden)]
    pub fn field(&self) -> &Field {
        &self.field
    }

    #[inline]
    #[doc(hidden)]
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.kinds.iter().map(|(spot, _)| spot)
    }

    /// Each tile's class and spot, in reading order.
    #[inline]
    pub(crate) fn classes(&self) -> impl Iterator<Item = (u32, Spot)> + Clone {
        (self.kinds.iter()).map(|(spot, kind)| (self.rules.class(kind), spot))
    }

    /// The kind of the tile at `spot`.
    #[inline]
    #[doc(hidden)]
    pub fn kind(&self, spot: Spot) -> u32 {
        self.kinds.get(spot).unwrap_or(0)
    }

    /// Changes the kind of the tile at `spot`.
    #[inline]
    #[doc(hidden)]
    pub fn set_kind(&mut self, spot: Spot, kind: u32) {
        self.kinds.set(spot, Some(kind));
    }

    /// The class of the tile at `cell`, if there is one.
    #[inline]
    #[doc(hidden)]
    pub fn class_at(&self, cell: Coord) -> Option<u32> {
        match self.cell(cell) {
            Cell::Tile(kind) => Some(self.rules.class(kind)),
            Cell::Empty | Cell::Obstacle => None,
        }
    }

    /// Takes two tiles off and lets the rest [`fall`].
    #[doc(hidden)]
    pub fn remove(&mut self, pair: [Spot; 2], last_move: Option<usize>, log: &mut Vec<Slide>) {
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

impl TileGrid for Position {
    #[inline]
    fn size(&self) -> Size {
        self.field.size()
    }

    #[inline]
    fn at(&self, spot: Spot) -> Cell {
        match self.field.is_blocked(spot.coord()) {
            true => self.kinds.get(spot).map_or(Cell::Obstacle, Cell::Tile),
            false => Cell::Empty,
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
pub struct Playout {
    /// As it is now.
    pub position: Position,
    last_slides: Vec<Slide>,
    has_moved: bool,
}

impl Playout {
    /// Starts from a copy of `position`.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            last_slides: Vec::new(),
            has_moved: false,
        }
    }

    /// Returns the work done.
    pub fn remove(&mut self, pair: [Spot; 2]) -> u64 {
        let older = self.last_slides.len();
        let last_move = self.has_moved.then_some(0);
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
