//! Breadth-first search whose nodes are whole runs of free cells.
//!
//! Every (cell, direction) on one run takes the same number of turns to reach, so a run is queued
//! once, and layer `t` holds the runs that take `t` turns. The next layer is the runs that cross
//! them. A queued run marks its cells in the bitsets of the *crossing* axis, so that a word scan
//! along another run yields exactly the crossings that are new.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Axis, BitMatrix, Coord};

use crate::Field;
use crate::run::{Place, Run};

/// Marking this many cells of a run takes a unit of work.
const CELLS_PER_WORK: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wave {
    runs: Vec<Run>,
    /// Where each layer begins in `runs`.
    layer_starts: Vec<usize>,
    /// For each axis, the cells of its lines that a run on the other axis covers.
    crossed: [BitMatrix; 2],
    /// The summed length of the runs.
    cells: usize,
}

impl Wave {
    /// Becomes empty and ready for `field`.
    pub(crate) fn clear(&mut self, field: &Field) {
        if field.has_shape(&self.crossed) && self.cells < self.crossed[0].words().len() / 2 {
            // A small search on a large board must not pay for the whole board.
            for run in &self.runs {
                let marks = &mut self.crossed[run.axis.other() as usize];
                crossing_words(marks, *run).for_each(|word| *word = 0);
            }
        } else {
            field.shape(&mut self.crossed);
        }
        self.runs.clear();
        self.layer_starts.clear();
        self.cells = 0;
    }

    /// Starts again with the two runs through `source` as layer 0.
    pub(crate) fn start(&mut self, field: &Field, source: Coord) {
        self.clear(field);
        self.begin_layer();
        for axis in [Axis::Horizontal, Axis::Vertical] {
            self.push(field.lines(axis).run_through(Place::new(source, axis)));
        }
    }

    pub(crate) fn begin_layer(&mut self) {
        self.layer_starts.push(self.runs.len());
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, run: Run) {
        let marks = &mut self.crossed[run.axis.other() as usize];
        let bit = 1 << (run.line() % WORD_BITS);
        crossing_words(marks, run).for_each(|word| *word |= bit);
        self.cells += run.places().len();
        self.runs.push(run);
    }

    /// Adds the next layer, showing each new run to `visit`, which may cut the layer short.
    #[inline]
    pub(crate) fn advance<B>(
        &mut self,
        field: &Field,
        mut visit: impl FnMut(Run) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let front = self.runs.len() - self.front().len()..self.runs.len();
        self.begin_layer();
        let lines = Axis::BOTH.map(|axis| field.lines(axis));
        for queued in front {
            let run = self.runs[queued];
            let crossing_lines = lines[run.axis.other() as usize];
            for (index, mask) in run.words() {
                let uncrossed = mask & !self.crossed_line(run)[index];
                for bit in bits::word_ones(uncrossed) {
                    let corner = run.place(index * WORD_BITS + bit).turned();
                    let crossing = crossing_lines.run_through(corner);
                    self.push(crossing);
                    visit(crossing)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds the whole of the next layer.
    pub(crate) fn advance_fully(&mut self, field: &Field) {
        let _: ControlFlow<()> = self.advance(field, |_| ControlFlow::Continue(()));
    }

    /// Whether one of this wave's runs crosses `run`.
    #[inline]
    pub(crate) fn crosses(&self, run: Run) -> bool {
        run.meets(self.crossed_line(run))
    }

    /// The cells of `run`'s line where this wave crosses it.
    #[inline]
    pub(crate) fn crossed_line(&self, run: Run) -> &[usize] {
        self.crossed[run.axis as usize].line(run.line())
    }

    /// Whether a run along `axis` covers `cell`, which is on the board or the ring.
    #[inline]
    pub(crate) fn covers(&self, cell: Coord, axis: Axis) -> bool {
        let place = Place::new(cell, axis.other());
        self.crossed[place.axis as usize].get(place.line, place.at)
    }

    pub(crate) fn layers(&self) -> usize {
        self.layer_starts.len()
    }

    pub(crate) fn layer(&self, turns: usize) -> &[Run] {
        let end = self.layer_starts.get(turns + 1);
        &self.runs[self.layer_starts[turns]..end.copied().unwrap_or(self.runs.len())]
    }

    /// The last layer.
    pub(crate) fn front(&self) -> &[Run] {
        self.layer(self.layers() - 1)
    }

    pub(crate) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// About how many tens of nanoseconds the wave took.
    pub(crate) fn work(&self) -> u64 {
        (self.runs.len() + self.cells / CELLS_PER_WORK) as u64
    }
}

/// The word that holds `run`'s cell on each line that it crosses.
#[inline(always)]
fn crossing_words(marks: &mut BitMatrix, run: Run) -> impl Iterator<Item = &mut usize> {
    let stride = marks.stride();
    let index = run.line() / WORD_BITS;
    let (first, last) = (run.first() * stride + index, run.last() * stride + index);
    marks.words_mut()[first..last + 1]
        .iter_mut()
        .step_by(stride)
}
