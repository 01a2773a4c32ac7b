use grid_core::{Axis, Dir, Spot};

use crate::terrain::ascends;

/// The cells that a straight run enters: not its start, but its end.
///
/// With the row and the column swapped for a vertical run, those are a range of numbers.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    axis: Axis,
    first: u32,
    len: u32,
}

impl Run {
    #[inline(always)]
    pub(crate) fn new(from: Spot, end: Spot, dir: Dir) -> Self {
        let axis = Axis::of(dir);
        let [from, end] = [key(from, axis), key(end, axis)];
        Self {
            axis,
            first: if ascends(dir) { from + 1 } else { end },
            len: from.abs_diff(end),
        }
    }

    #[inline(always)]
    pub(crate) fn enters(self, cell: Spot) -> bool {
        key(cell, self.axis).wrapping_sub(self.first) < self.len
    }
}

/// Sorts cells by their line of `axis`, and then along it.
#[inline(always)]
pub(crate) fn key(cell: Spot, axis: Axis) -> u32 {
    let (line, at) = cell.along(axis);
    Spot::new(line, at).0
}
