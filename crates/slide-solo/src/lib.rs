#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod segments;
mod stops;

use alloc::vec::Vec;

use grid_core::bits::WORD_BITS;
use grid_core::{Axis, Budget, Dir, GaveUp, Spot};
use slide_model::{Feature, Move, Puzzle, Slide};

use self::segments::Segments;
use self::stops::Stops;

/// Nodes taken from the queue between two looks at the budget and at the room left.
const BATCH: usize = 256;
const NODES_PER_WORK: u64 = 8;
const NO_PARENT: u32 = u32::MAX;

/// The search, with buffers that it keeps between puzzles.
#[derive(Debug, Default)]
pub struct OneRobot {
    segments: Search<Segments>,
    stops: Search<Stops>,
}

impl OneRobot {
    /// The features that a puzzle may use.
    pub const HANDLES: &[Feature] = Stops::HANDLES;

    /// The first of the shortest routes, if there is any. `puzzle` must not be won already.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        if puzzle.uses_only(Segments::HANDLES) {
            self.segments.solve(puzzle, budget)
        } else {
            grid_cpu::accelerated(
                #[inline(always)]
                || self.stops.solve(puzzle, budget),
            )
        }
    }
}

/// A stop, in the terms of the line on which the robot leaves it.
#[derive(Clone, Copy, Debug, Default)]
struct Arrival {
    /// Twice the line, plus the axis.
    lane: u16,
    at: u16,
}

impl Arrival {
    #[inline]
    fn new(spot: Spot, leaving: Axis) -> Self {
        let (line, at) = spot.along(leaving);
        Self {
            lane: (2 * line + leaving as usize) as u16,
            at: at as u16,
        }
    }

    /// The stop at place `at` of this line, which the robot leaves on the other axis.
    #[inline(always)]
    fn crossing_at(self, at: u16) -> Self {
        Self {
            lane: at.wrapping_mul(2) + (1 - self.lane % 2),
            at: self.lane / 2,
        }
    }

    #[inline]
    fn spot(self) -> Spot {
        let lane = usize::from(self.lane);
        Spot::on_line(Axis::BOTH[lane % 2], lane / 2, self.at.into())
    }

    /// Its place in a bitset, given for each axis the bit at which its lines start and the bits in one.
    #[inline(always)]
    fn bit(self, layout: &[(usize, usize); 2]) -> usize {
        let (first_line, line_bits) = layout[usize::from(self.lane % 2)];
        first_line + usize::from(self.lane / 2) * line_bits + usize::from(self.at)
    }

    #[inline]
    fn place(self) -> u32 {
        u32::from(self.lane) | u32::from(self.at) << 16
    }
}

/// Where the robot is after a move, and the place in the queue of where it was before.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    state: Arrival,
    parent: u32,
}

/// The moves of one robot, and a record of those that have been followed.
trait Graph {
    const HANDLES: &[Feature];
    /// The most nodes that [`expand`](Self::expand) writes.
    const BRANCHING: usize;
    /// The bitsets that it holds, each as large as the barriers of both axes.
    const BITSETS: usize;

    /// Starts afresh, writes the first moves in tie-break order, and returns how many to keep.
    fn begin(&mut self, puzzle: &Puzzle, out: &mut [Node]) -> usize;

    /// The same for the moves that lead from `from` to something new.
    fn expand(&mut self, puzzle: &Puzzle, from: Arrival, parent: u32, out: &mut [Node]) -> usize;

    /// A graph may keep flags of its own in an arrival.
    fn without_flags(arrival: Arrival) -> Arrival {
        arrival
    }

    /// Whether it would win to arrive on the goal like this.
    fn may_finish(_: Arrival) -> bool {
        true
    }
}

#[derive(Debug, Default)]
struct Search<G: Graph> {
    graph: G,
    queue: Vec<Node>,
}

impl<G: Graph> Search<G> {
    #[inline(always)]
    fn solve(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Vec<Move>>, GaveUp> {
        let max_moves = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let words = Axis::BOTH.map(|axis| puzzle.terrain.barriers(axis).words().len());
        let table_bytes = G::BITSETS * (words[0] + words[1]) * size_of::<usize>();
        budget
            .allow_memory(table_bytes)
            .map_err(|end| end.with_lower_bound(Some(1)))?;
        self.make_room(Dir::ALL.len());
        let mut len = self.graph.begin(puzzle, &mut self.queue);
        let goals = Axis::BOTH.map(|axis| Arrival::new(Spot::of(puzzle.goal()), axis).place());

        let mut head = 0;
        let mut moves = 0;
        while head < len && moves < max_moves {
            moves += 1;
            budget.report_depth(moves);
            let layer_end = len;
            while head < layer_end {
                let batch = head..layer_end.min(head + BATCH);
                let room = len + G::BRANCHING * batch.len();
                let bytes = table_bytes + room * size_of::<Node>();
                let allowed = budget
                    .spend(1 + batch.len() as u64 / NODES_PER_WORK)
                    .and(budget.allow_memory(bytes));
                allowed.map_err(|gave_up| gave_up.with_lower_bound(Some(moves)))?;
                self.make_room(room);
                head = batch.end;
                for index in batch {
                    let node = self.queue[index];
                    if goals.contains(&G::without_flags(node.state).place())
                        && G::may_finish(node.state)
                    {
                        return Ok(Some(self.route(puzzle.start.spot(0), node, moves)));
                    }
                    let out = &mut self.queue[len..len + G::BRANCHING];
                    len += self.graph.expand(puzzle, node.state, index as u32, out);
                }
            }
        }
        Ok(None)
    }

    #[inline]
    fn make_room(&mut self, nodes: usize) {
        if self.queue.len() < nodes {
            self.queue.resize(nodes + 2 * BATCH, Node::default());
        }
    }

    fn route(&self, start: Spot, mut last: Node, moves: usize) -> Vec<Move> {
        let mut route = Vec::with_capacity(moves);
        loop {
            let parent = self.queue.get(last.parent as usize).copied();
            let from = parent.map_or(start, |parent| G::without_flags(parent.state).spot());
            let to = G::without_flags(last.state).spot();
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

/// A word's worth of bits up to and including bit `shift` of the middle word, and a word's worth
/// after it.
#[inline(always)]
fn windows([before, middle, after]: [usize; 3], shift: usize) -> (usize, usize) {
    (
        middle << (WORD_BITS - 1 - shift) | before >> 1 >> shift,
        middle >> 1 >> shift | after << (WORD_BITS - 1 - shift),
    )
}
