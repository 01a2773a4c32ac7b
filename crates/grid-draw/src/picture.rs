use std::collections::BTreeMap;

use grid_core::{BitGrid, Coord, Dir, Size};

use crate::{Color, Step, label};

/// A board, the pieces on it, and the steps that they take.
///
/// Anything added off the board is left out. A second piece on a cell replaces the first, and so
/// does a second goal, hole or mirror.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) size: Size,
    pub(crate) caption: String,
    pub(crate) obstacles: BitGrid,
    /// Some of the obstacles.
    pub(crate) idle: BitGrid,
    pub(crate) ground: BitGrid,
    pub(crate) pits: BitGrid,
    /// By [`Dir`], the cells with a wall on that side.
    walls: [BitGrid; 4],
    pub(crate) fixtures: BTreeMap<Coord, Fixture>,
    pub(crate) pickups: BTreeMap<Coord, Pickup>,
    /// Where each portal leads.
    pub(crate) portals: BTreeMap<Coord, Coord>,
    pub(crate) pieces: BTreeMap<Coord, Piece>,
    pub(crate) heat: BTreeMap<Coord, u32>,
    pub(crate) highlights: BitGrid,
    pub(crate) marks: BitGrid,
    pub(crate) steps: Vec<Step>,
}

/// Which way a mirror leans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    /// `/`
    Rising,
    /// `\`
    Falling,
}

/// Something that pieces move over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixture {
    Goal(Option<Color>),
    Hole,
    Mirror(Slant, Option<Color>),
}

/// Something that vanishes when a slide enters its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pickup {
    Gem,
    Dot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) shape: Shape,
    pub(crate) label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Tile,
    Robot(Color),
    Marble(Color),
}

impl Piece {
    pub(crate) fn color(&self) -> Option<Color> {
        match self.shape {
            Shape::Tile => None,
            Shape::Robot(color) | Shape::Marble(color) => Some(color),
        }
    }
}

impl Picture {
    /// An empty board with no wall round it.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            caption: String::new(),
            obstacles: BitGrid::new(size),
            idle: BitGrid::new(size),
            ground: BitGrid::new(size),
            pits: BitGrid::new(size),
            walls: std::array::from_fn(|_| BitGrid::new(size)),
            fixtures: BTreeMap::new(),
            pickups: BTreeMap::new(),
            portals: BTreeMap::new(),
            pieces: BTreeMap::new(),
            heat: BTreeMap::new(),
            highlights: BitGrid::new(size),
            marks: BitGrid::new(size),
            steps: Vec::new(),
        }
    }

    /// Sets the line under an SVG picture, which is also its title.
    pub fn set_caption(&mut self, caption: &str) {
        self.caption = label::escape(caption);
    }

    /// Fills a cell.
    pub fn add_obstacle(&mut self, cell: Coord) {
        insert(&mut self.obstacles, cell);
    }

    /// Makes a cell an obstacle that is drawn hollow, such as one that stops nothing.
    pub fn add_idle_obstacle(&mut self, cell: Coord) {
        insert(&mut self.obstacles, cell);
        insert(&mut self.idle, cell);
    }

    /// Gives a cell a rough floor, on which slides end.
    pub fn add_ground(&mut self, cell: Coord) {
        insert(&mut self.ground, cell);
    }

    /// Crosses out a cell that no slide may enter.
    pub fn add_pit(&mut self, cell: Coord) {
        insert(&mut self.pits, cell);
    }

    /// Puts a wall on one side of a cell.
    pub fn add_wall(&mut self, cell: Coord, side: Dir) {
        if self.size.contains(cell) {
            insert(&mut self.walls[side as usize], cell);
            insert(&mut self.walls[side.opposite() as usize], cell.step(side));
        }
    }

    /// Puts a wall all round the board.
    pub fn add_border(&mut self) {
        let (rows, cols) = (self.size.rows() as i32, self.size.cols() as i32);
        for row in 0..rows {
            self.add_wall(Coord::new(row, 0), Dir::Left);
            self.add_wall(Coord::new(row, cols - 1), Dir::Right);
        }
        for col in 0..cols {
            self.add_wall(Coord::new(0, col), Dir::Up);
            self.add_wall(Coord::new(rows - 1, col), Dir::Down);
        }
    }

    /// Adds a diagonal mirror, in the colour of the robot that `passes` straight through it.
    pub fn add_mirror(&mut self, cell: Coord, slant: Slant, passes: Option<Color>) {
        self.add_fixture(cell, Fixture::Mirror(slant, passes));
    }

    /// Adds a goal for the robot of one colour, or for any.
    pub fn add_goal(&mut self, cell: Coord, color: Option<Color>) {
        self.add_fixture(cell, Fixture::Goal(color));
    }

    /// Adds a hole, which swallows a piece whose slide ends on it.
    pub fn add_hole(&mut self, cell: Coord) {
        self.add_fixture(cell, Fixture::Hole);
    }

    /// Adds a gem, which vanishes when a slide enters its cell.
    pub fn add_gem(&mut self, cell: Coord) {
        self.add_pickup(cell, Pickup::Gem);
    }

    /// Adds a dot that vanishes as a gem does. It is small enough to have on every cell that must be
    /// painted.
    #[doc(alias = "paint")]
    pub fn add_dot(&mut self, cell: Coord) {
        self.add_pickup(cell, Pickup::Dot);
    }

    /// Adds a one-way portal. Two that lead to each other are drawn as a pair.
    pub fn add_portal(&mut self, from: Coord, to: Coord) {
        if self.size.contains(from) && self.size.contains(to) {
            self.portals.insert(from, to);
        }
    }

    /// Adds a tile. Tiles with the same label get the same colour.
    pub fn add_tile(&mut self, cell: Coord, label: &str) {
        self.add_piece(cell, Shape::Tile, label);
    }

    /// Adds a robot. Its paths have its colour.
    pub fn add_robot(&mut self, cell: Coord, label: &str, color: Color) {
        self.add_piece(cell, Shape::Robot(color), label);
    }

    /// Adds a marble. Its paths have its colour.
    pub fn add_marble(&mut self, cell: Coord, label: &str, color: Color) {
        self.add_piece(cell, Shape::Marble(color), label);
    }

    /// Writes a number in a cell, and shades the cell by it as a heat map does. An obstacle stays visible.
    #[doc(alias = "distance")]
    pub fn add_heat(&mut self, cell: Coord, value: u32) {
        if self.size.contains(cell) {
            self.heat.insert(cell, value);
        }
    }

    /// Tints the floor of a cell, such as one that a piece can pass over.
    pub fn add_highlight(&mut self, cell: Coord) {
        insert(&mut self.highlights, cell);
    }

    /// Marks a cell as trouble, such as a trap or a tile that can never leave.
    #[doc(alias = "trap")]
    pub fn add_mark(&mut self, cell: Coord) {
        insert(&mut self.marks, cell);
    }

    /// Adds the next step. Steps are numbered from 1.
    pub fn add_step(&mut self, mut step: Step) {
        step.fit(self.size);
        self.steps.push(step);
    }

    /// The cells that have a wall on `side`, in reading order.
    pub(crate) fn walls(&self, side: Dir) -> impl Iterator<Item = Coord> {
        self.walls[side as usize].iter()
    }

    /// Whether a path leaves the board on `side`.
    pub(crate) fn uses_ring(&self, side: Dir) -> bool {
        let paths = self.steps.iter().flat_map(|step| &step.paths);
        let mut points = paths.flat_map(|path| &path.0).flatten();
        points.any(|point| match side {
            Dir::Up => point.row < 0,
            Dir::Right => point.col >= self.size.cols() as i32,
            Dir::Down => point.row >= self.size.rows() as i32,
            Dir::Left => point.col < 0,
        })
    }

    /// A number for each label of a tile, counted in reading order.
    pub(crate) fn kinds(&self) -> BTreeMap<&str, usize> {
        let mut kinds = BTreeMap::new();
        for tile in self
            .pieces
            .values()
            .filter(|piece| piece.shape == Shape::Tile)
        {
            let next = kinds.len();
            kinds.entry(&*tile.label).or_insert(next);
        }
        kinds
    }

    /// The label of the first piece of `color`, which stands for it where there are no colours.
    pub(crate) fn label_of(&self, color: Option<Color>) -> Option<&str> {
        let color = Some(color?);
        let piece = self.pieces.values().find(|piece| piece.color() == color);
        piece.map(|piece| &*piece.label)
    }

    fn add_fixture(&mut self, cell: Coord, fixture: Fixture) {
        if self.size.contains(cell) {
            self.fixtures.insert(cell, fixture);
        }
    }

    fn add_pickup(&mut self, cell: Coord, pickup: Pickup) {
        if self.size.contains(cell) {
            self.pickups.insert(cell, pickup);
        }
    }

    fn add_piece(&mut self, cell: Coord, shape: Shape, label: &str) {
        if self.size.contains(cell) {
            let label = label::for_piece(label);
            self.pieces.insert(cell, Piece { shape, label });
        }
    }
}

fn insert(cells: &mut BitGrid, cell: Coord) {
    if cells.size().contains(cell) {
        cells.set(cell, true);
    }
}
