use grid_core::{Axis, Coord, Dir};

use crate::Field;
use crate::wave::Wave;

/// The cells that a path from one cell can end on, from [`Router::reach`](crate::Router::reach).
///
/// The cell itself is not among them. Cells of the outside ring are. The iterators give each cell
/// once, in no stated order.
#[derive(Clone, Copy, Debug)]
pub struct Reach<'a> {
    pub(crate) field: &'a Field,
    pub(crate) wave: &'a Wave,
    pub(crate) source: Coord,
}

impl<'a> Reach<'a> {
    /// Whether a path can end on `cell`, be it free or blocked.
    pub fn contains(&self, cell: Coord) -> bool {
        if cell == self.source || !self.field.covers(cell) {
            false
        } else if self.field.is_blocked(cell) {
            self.first_approach(cell).is_some()
        } else {
            Axis::BOTH.iter().any(|&axis| self.wave.covers(cell, axis))
        }
    }

    /// The free cells in reach.
    pub fn free_cells(&self) -> impl Iterator<Item = Coord> + use<'a> {
        let Self { wave, source, .. } = *self;
        wave.runs().iter().flat_map(move |&run| {
            let cells = run.places().map(move |at| run.place(at).coord());
            cells.filter(move |&cell| {
                cell != source
                    && (run.axis == Axis::Horizontal || !wave.covers(cell, Axis::Horizontal))
            })
        })
    }

    /// The blocked cells that a path can run into.
    pub fn blocked_cells(&self) -> impl Iterator<Item = Coord> + use<'a> {
        let reach = *self;
        self.wave.runs().iter().flat_map(move |&run| {
            let [before, after] = run.stoppers();
            let sides = [(before, run.axis.dir(0, 1)), (after, run.axis.dir(1, 0))];
            sides.into_iter().filter_map(move |(cell, side)| {
                let is_new =
                    reach.field.size().contains(cell) && reach.first_approach(cell) == Some(side);
                is_new.then_some(cell)
            })
        })
    }

    /// The first side of the blocked `cell` from which a run meets it.
    fn first_approach(&self, cell: Coord) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&side| {
            let axis = Axis::of(side);
            self.wave.covers(cell.step(side), axis)
        })
    }
}
