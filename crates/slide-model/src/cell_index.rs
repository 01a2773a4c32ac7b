use alloc::vec::Vec;

use grid_core::{Axis, Coord, Spot};

use crate::run::key;

/// Some cells, numbered in reading order, and sorted both ways to find those on a straight run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellIndex {
    cells: Vec<Spot>,
    /// Each cell's key among the columns, and its number.
    by_cols: Vec<(u32, u32)>,
}

impl CellIndex {
    pub(crate) fn new(cells: impl IntoIterator<Item = Spot>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        let keys = cells.iter().map(|&cell| key(cell, Axis::Vertical));
        let mut by_cols = Vec::from_iter(keys.zip(0..));
        by_cols.sort_unstable();
        Self { cells, by_cols }
    }

    /// The cells, by number.
    #[inline]
    pub(crate) fn cells(&self) -> &[Spot] {
        &self.cells
    }

    #[inline]
    pub(crate) fn number_of(&self, cell: Spot) -> Option<usize> {
        match self.cells[..] {
            [only] => (cell == only).then_some(0),
            _ => self.cells.binary_search(&cell).ok(),
        }
    }

    /// The numbers of the cells from one end of a straight run to the other, in reading order.
    #[inline]
    pub(crate) fn between(&self, ends: [Coord; 2]) -> impl DoubleEndedIterator<Item = usize> {
        let [first, last] = [ends[0].min(ends[1]), ends[0].max(ends[1])].map(Spot::of);
        let axis = Axis::BOTH[usize::from(first.row() == last.row())];
        let places = match axis {
            Axis::Horizontal => {
                self.cells.partition_point(|&cell| cell < first)
                    ..self.cells.partition_point(|&cell| cell <= last)
            }
            Axis::Vertical => {
                let [first, last] = [first, last].map(|end| key(end, axis));
                self.by_cols.partition_point(|&(cell, _)| cell < first)
                    ..self.by_cols.partition_point(|&(cell, _)| cell <= last)
            }
        };
        places.map(move |place| match axis {
            Axis::Horizontal => place,
            Axis::Vertical => self.by_cols[place].1 as usize,
        })
    }
}
