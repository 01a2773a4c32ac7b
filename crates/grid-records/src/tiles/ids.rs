//! Follows each tile through falls and shuffles, so that a game can animate it.

use sacheon::{Board, Coord, Size};

use super::view::TileStep;

/// The id at each cell. A cell that is left keeps a stale one, which is how undo finds it again.
#[derive(Debug)]
pub(super) struct Ids {
    size: Size,
    by_cell: Vec<u32>,
}

impl Ids {
    /// Gives the board's tiles these `ids`, in reading order.
    pub(super) fn new(board: &Board, ids: impl IntoIterator<Item = u32>) -> Self {
        let mut all = Self {
            size: board.size(),
            by_cell: vec![0; board.size().area()],
        };
        for ((cell, _), id) in board.tiles().zip(ids) {
            all.set(cell, id);
        }
        all
    }

    pub(super) fn at(&self, cell: Coord) -> u32 {
        self.by_cell[self.index(cell)]
    }

    pub(super) fn play(&mut self, step: &TileStep) {
        match step {
            TileStep::Pair(it) => it.shifts.iter().for_each(|it| self.swap(it.from, it.to)),
            TileStep::Shuffle(it) => self.permute(it.shifts.iter().map(|it| (it.from, it.to))),
        }
    }

    pub(super) fn undo(&mut self, step: &TileStep) {
        match step {
            TileStep::Pair(it) => it
                .shifts
                .iter()
                .rev()
                .for_each(|it| self.swap(it.from, it.to)),
            TileStep::Shuffle(it) => self.permute(it.shifts.iter().map(|it| (it.to, it.from))),
        }
    }

    fn swap(&mut self, a: Coord, b: Coord) {
        let [a, b] = [a, b].map(|cell| self.index(cell));
        self.by_cell.swap(a, b);
    }

    fn permute(&mut self, shifts: impl Iterator<Item = (Coord, Coord)>) {
        let lifted = Vec::from_iter(shifts.map(|(from, to)| (self.at(from), to)));
        for (id, to) in lifted {
            self.set(to, id);
        }
    }

    fn set(&mut self, cell: Coord, id: u32) {
        let index = self.index(cell);
        self.by_cell[index] = id;
    }

    fn index(&self, cell: Coord) -> usize {
        self.size.index(cell).expect("a tile is on the board")
    }
}
