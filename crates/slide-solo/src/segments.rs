//! One robot among obstacles and walls, with no turn to make.
//!
//! A *segment* is a stretch of a line between two barriers. Every slide along it stops at one of
//! its two ends, so the search expands each segment once, and from an end tries only the segment
//! that crosses it. The loop has no branch that depends on the board but for very long segments.

use alloc::vec::Vec;

use grid_core::Axis;
use grid_core::bits::{self, WORD_BITS};
use slide_model::{Feature, Puzzle};

use crate::{Arrival, Graph, NO_PARENT, Node, windows};

#[derive(Debug, Default)]
pub(crate) struct Segments {
    /// The barriers of both axes, with a spare word at each end.
    barriers: Vec<usize>,
    /// Laid out like `barriers`: the first cell of each segment that has been expanded.
    expanded: Vec<usize>,
    /// For each axis, the bit at which its lines start and the bits in a line.
    layout: [(usize, usize); 2],
}

impl Graph for Segments {
    const HANDLES: &[Feature] = &[Feature::AnyTarget, Feature::MaxMoves];
    const BRANCHING: usize = 2;
    const BITSETS: usize = 2;

    fn begin(&mut self, puzzle: &Puzzle, out: &mut [Node]) -> usize {
        self.barriers.clear();
        self.barriers.push(0);
        for axis in Axis::BOTH {
            let lines = puzzle.terrain.barriers(axis);
            self.layout[axis as usize] =
                (self.barriers.len() * WORD_BITS, lines.stride() * WORD_BITS);
            self.barriers.extend_from_slice(lines.words());
        }
        self.barriers.push(0);
        self.expanded.clear();
        self.expanded.resize(self.barriers.len(), 0);

        for (axis, out) in Axis::BOTH.into_iter().zip(out.chunks_mut(2)) {
            self.expand(
                puzzle,
                Arrival::new(puzzle.start.spot(0), axis),
                NO_PARENT,
                out,
            );
        }
        // From up, down, right, left into tie-break order.
        out.swap(1, 2);
        4
    }

    /// An end may be `from` itself. That does no harm: its other segment is already expanded.
    #[inline(always)]
    fn expand(&mut self, _: &Puzzle, from: Arrival, parent: u32, out: &mut [Node]) -> usize {
        let axis = from.lane % 2;
        let bit = from.bit(&self.layout);
        let (behind, ahead) = distances_to_barriers(&self.barriers, bit);

        let first = bit - behind;
        let word = &mut self.expanded[first / WORD_BITS];
        let is_new = !*word >> (first % WORD_BITS) & 1;
        *word |= 1 << (first % WORD_BITS);

        let ends = [from.at - behind as u16, from.at + ahead as u16].map(|end| {
            let state = from.crossing_at(end);
            Node { state, parent }
        });
        // Up comes before down, but right before left.
        out[usize::from(axis)] = ends[0];
        out[usize::from(1 - axis)] = ends[1];
        2 * is_new
    }
}

/// The free cells behind and ahead of the cell at `bit`.
#[inline(always)]
fn distances_to_barriers(barriers: &[usize], bit: usize) -> (usize, usize) {
    let near = &barriers[bit / WORD_BITS - 1..][..3];
    let (below, above) = windows([near[0], near[1], near[2]], bit % WORD_BITS);
    if below != 0 && above != 0 {
        return (
            below.leading_zeros() as usize,
            above.trailing_zeros() as usize,
        );
    }
    let behind = bits::previous_one(barriers, bit).map_or(0, |barrier| bit - barrier);
    let ahead = bits::next_one(barriers, bit + 1).map_or(0, |barrier| barrier - bit - 1);
    (behind, ahead)
}
