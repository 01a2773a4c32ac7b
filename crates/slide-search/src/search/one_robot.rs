//! The shortest route for one robot with no mirrors and no turn to make.
//!
//! A *segment* is a stretch of a line between two barriers. Every slide along it stops at one of
//! its two ends, so the search expands each segment once, and from an end tries only the segment
//! that crosses it. The loop has no branch that depends on the board but for very long segments.

use alloc::vec::Vec;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Axis, Budget, Dir, GaveUp, Spot};

use crate::model::features::Feature;
use crate::{Move, Puzzle, Slide, Terrain};

/// Arrivals taken from the queue between two looks at the budget and at the room left.
const BATCH: usize = 256;
const ARRIVALS_PER_WORK: u64 = 8;
const NO_PARENT: u32 = u32::MAX;

/// A stop, in the terms of the line on which the robot leaves it.
#[derive(Clone, Copy, Debug, Default)]
struct Arrival {
    /// Twice the line, plus the axis.
    lane: u16,
    at: u16,
    parent: u32,
}

impl Arrival {
    #[inline]
    fn new(spot: Spot, leaving: Axis, parent: u32) -> Self {
        let (line, at) = spot.along(leaving);
        Self {
            lane: (2 * line + leaving as usize) as u16,
            at: at as u16,
            parent,
        }
    }

    fn spot(self) -> Spot {
        let lane = usize::from(self.lane);
        Spot::on_line(Axis::BOTH[lane % 2], lane / 2, self.at.into())
    }

    #[inline]
    fn place(self) -> u32 {
        u32::from(self.lane) | u32::from(self.at) << 16
    }
}

#[derive(Debug, Default)]
pub(super) struct OneRobot {
    queue: Vec<Arrival>,
    /// The barriers of both axes, with a spare word at each end.
    barriers: Vec<usize>,
    /// Laid out like `barriers`: the first cell of each segment that has been expanded.
    expanded: Vec<usize>,
    /// For each axis, the bit at which its lines start and the bits in a line.
    layout: [(usize, usize); 2],
}

impl OneRobot {
    pub(super) const HANDLES: &[Feature] = &[Feature::AnyTarget, Feature::MaxMoves];

    /// `puzzle` must not be won already.
    pub(super) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let (terrain, start) = (&puzzle.terrain, puzzle.start.spot(0));
        let max_moves = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let words = Axis::BOTH.map(|axis| terrain.barriers(axis).words().len());
        let table_bytes = 2 * (words[0] + words[1]) * size_of::<usize>();
        budget
            .allow_memory(table_bytes)
            .map_err(|end| end.with_lower_bound(Some(1)))?;
        let mut len = self.begin(terrain, start);
        let goal = Axis::BOTH.map(|axis| Arrival::new(puzzle.goal, axis, 0).place());

        let (mut head, mut moves) = (0, 0);
        while head < len && moves < max_moves {
            moves += 1;
            budget.report_depth(moves);
            let layer_end = len;
            while head < layer_end {
                let batch = head..layer_end.min(head + BATCH);
                let room = len + 2 * batch.len();
                let bytes = table_bytes + room * size_of::<Arrival>();
                let allowed = budget
                    .spend(1 + batch.len() as u64 / ARRIVALS_PER_WORK)
                    .and(budget.allow_memory(bytes));
                allowed.map_err(|gave_up| gave_up.with_lower_bound(Some(moves)))?;
                if self.queue.len() < room {
                    self.queue.resize(room + 2 * BATCH, Arrival::default());
                }
                head = batch.end;
                for index in batch {
                    let arrival = self.queue[index];
                    if goal.contains(&arrival.place()) {
                        return Ok(Some(self.route(start, arrival, moves)));
                    }
                    len += self.expand(arrival, index as u32, len);
                }
            }
        }
        Ok(None)
    }

    /// Queues the first moves, and returns how many there are.
    fn begin(&mut self, terrain: &Terrain, start: Spot) -> usize {
        self.barriers.clear();
        self.barriers.push(0);
        for axis in Axis::BOTH {
            let lines = terrain.barriers(axis);
            self.layout[axis as usize] =
                (self.barriers.len() * WORD_BITS, lines.stride() * WORD_BITS);
            self.barriers.extend_from_slice(lines.words());
        }
        self.barriers.push(0);
        self.expanded.clear();
        self.expanded.resize(self.barriers.len(), 0);
        self.queue
            .resize(self.queue.len().max(4), Arrival::default());

        self.expand(Arrival::new(start, Axis::Vertical, 0), NO_PARENT, 0);
        self.expand(Arrival::new(start, Axis::Horizontal, 0), NO_PARENT, 2);
        // From up, down, right, left into tie-break order.
        self.queue.swap(1, 2);
        4
    }

    /// Writes the ends of the segment that leaves `from` at `len`, and returns how many to keep.
    ///
    /// An end may be `from` itself. That does no harm: its other segment is already expanded.
    #[inline(always)]
    fn expand(&mut self, from: Arrival, parent: u32, len: usize) -> usize {
        let (axis, line) = (from.lane % 2, from.lane / 2);
        let (first_line, line_bits) = self.layout[usize::from(axis)];
        let bit = first_line + usize::from(line) * line_bits + usize::from(from.at);
        let (behind, ahead) = distances_to_barriers(&self.barriers, bit);

        let first = bit - behind;
        let word = &mut self.expanded[first / WORD_BITS];
        let is_new = !*word >> (first % WORD_BITS) & 1;
        *word |= 1 << (first % WORD_BITS);

        let ends = [from.at - behind as u16, from.at + ahead as u16].map(|end| Arrival {
            lane: 2 * end + (1 - axis),
            at: line,
            parent,
        });
        // Up comes before down, but right before left.
        let slots = &mut self.queue[len..len + 2];
        slots[usize::from(axis)] = ends[0];
        slots[usize::from(1 - axis)] = ends[1];
        2 * is_new
    }

    fn route(&self, start: Spot, mut last: Arrival, moves: usize) -> Vec<Move> {
        let mut route = Vec::with_capacity(moves);
        loop {
            let parent = self.queue.get(last.parent as usize).copied();
            let (from, to) = (parent.map_or(start, Arrival::spot), last.spot());
            let dir = from.coord().dir_to(to.coord()).unwrap_or(Dir::Up);
            route.push(Move::of_robot(Slide::new(0, from, dir, to, 0)));
            let Some(parent) = parent else {
                route.reverse();
                return route;
            };
            last = parent;
        }
    }
}

/// The free cells behind and ahead of the cell at `bit`.
#[inline(always)]
fn distances_to_barriers(barriers: &[usize], bit: usize) -> (usize, usize) {
    let (index, shift) = (bit / WORD_BITS, bit % WORD_BITS);
    let near = &barriers[index - 1..index + 2];
    // A word's worth on each side, wherever the words are cut.
    let below = near[1] << (WORD_BITS - 1 - shift) | near[0] >> 1 >> shift;
    let above = near[1] >> 1 >> shift | near[2] << (WORD_BITS - 1 - shift);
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
