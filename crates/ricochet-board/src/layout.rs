//! Which symbols each cell of a board shows.

use grid_core::Coord;
use slide_model::{CellKind, Terrain};
use smallvec::SmallVec;

use crate::Board;
use crate::symbol::{cell_symbol, goal_symbol};

/// Something that stands on a cell, in the order that a cell shows them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Robot(usize),
    Goal,
    Gem,
}

/// A board with its marks sorted by cell.
pub(crate) struct Layout<'a> {
    pub(crate) board: &'a Board,
    marks: SmallVec<[(Coord, Mark); 8]>,
}

impl<'a> Layout<'a> {
    /// All that it takes to read the board back, but its rules and what they remember.
    pub(crate) fn of(board: &'a Board) -> Self {
        let puzzle = &board.puzzle;
        let has_dropped = |&(robot, cell): &(usize, Coord)| {
            robot < puzzle.red_marbles() && puzzle.goals().any(|hole| hole == cell)
        };
        // A board needs a red marble, so the first stays on its hole once all have dropped.
        let is_shown =
            |piece: &(usize, Coord)| !has_dropped(piece) || piece.0 == 0 && puzzle.is_won();
        let robots = puzzle.robots().enumerate().filter(is_shown);
        let mut marks = SmallVec::from_iter(robots.map(|(robot, cell)| (cell, Mark::Robot(robot))));
        marks.extend(puzzle.goals().map(|cell| (cell, Mark::Goal)));
        if !board.rules().paint() {
            marks.extend(puzzle.gems().map(|cell| (cell, Mark::Gem)));
            if puzzle.goals().len() == 0 && puzzle.is_won() {
                // It needs a goal or a gem too, and one under a robot counts as taken.
                marks.extend(puzzle.robots().next().map(|cell| (cell, Mark::Gem)));
            }
        }
        marks.sort_unstable();
        Self { board, marks }
    }

    /// The same with only some of the marks.
    #[cfg(feature = "serde")]
    pub(crate) fn keeping(mut self, is_kept: impl Fn(Mark) -> bool) -> Self {
        self.marks.retain(|&mut (_, mark)| is_kept(mark));
        self
    }

    /// The cells that have a mark, some of them more than once.
    pub(crate) fn marked_cells(&self) -> impl Iterator<Item = Coord> {
        self.marks.iter().map(|&(cell, _)| cell)
    }

    /// Whether each mark is alone on its cell, and that is ice.
    pub(crate) fn has_one_symbol_a_cell(&self) -> bool {
        let is_ice = |cell| CellKind::at(self.board.terrain(), cell) == CellKind::Ice;
        self.marked_cells().all(is_ice) && self.marks.is_sorted_by(|one, next| one.0 < next.0)
    }

    /// Whether one character a cell says everything.
    pub(crate) fn is_plain(&self) -> bool {
        let terrain = self.board.terrain();
        terrain.mirrors().len() == 0
            && self.has_one_symbol_a_cell()
            && terrain.walls().next().is_none()
    }

    /// One row, with one symbol a cell.
    pub(crate) fn row(&self, row: i32) -> String {
        let cells = (0..self.board.size().cols() as i32).map(|col| Coord::new(row, col));
        let mut symbols =
            Vec::from_iter(cells.map(|cell| terrain_symbol(self.board.terrain(), cell)));
        for (cell, mark) in self
            .marks_from(Coord::new(row, 0))
            .take_while(|it| it.0.row == row)
        {
            symbols[cell.col as usize] = self.symbol(mark);
        }
        symbols.into_iter().collect()
    }

    /// The symbols of the marks on `cell`.
    pub(crate) fn marks_on(&self, cell: Coord) -> impl Iterator<Item = char> {
        let marks = self.marks_from(cell).take_while(move |it| it.0 == cell);
        marks.map(|(_, mark)| self.symbol(mark))
    }

    fn marks_from(&self, first: Coord) -> impl Iterator<Item = (Coord, Mark)> {
        let before = self.marks.partition_point(|&(cell, _)| cell < first);
        self.marks[before..].iter().copied()
    }

    fn symbol(&self, mark: Mark) -> char {
        match mark {
            Mark::Robot(robot) => self.board.names.of(robot),
            Mark::Goal => goal_symbol(self.board.rules()),
            Mark::Gem => cell_symbol(CellKind::Gem),
        }
    }
}

/// What `cell` is, whatever is on it.
#[inline]
pub(crate) fn terrain_symbol(terrain: &Terrain, cell: Coord) -> char {
    cell_symbol(CellKind::at(terrain, cell))
}
