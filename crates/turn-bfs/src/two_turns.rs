//! Paths of at most two turns, which need no search.
//!
//! A path with two turns leaves both ends along one axis and crosses between their lines on a
//! *bridge*. So its corners lie where the free runs through the two ends overlap, at a place that
//! is clear on every line in between: an AND of those lines finds all bridges at once.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use grid_core::bits::{self, WORD_BITS};
use grid_core::{Axis, Coord};
use smallvec::SmallVec;

use crate::field::Lines;
use crate::run::{Place, Run};
use crate::{Field, Path};

/// The best path between two different cells of the board, if it has at most two turns.
#[inline(always)]
pub(crate) fn best_path(field: &Field, from: Coord, to: Coord, max_turns: u32) -> Option<Path> {
    let points = if is_straight(field, from, to) {
        SmallVec::from_buf_and_len([from, to, to, to], 2)
    } else if max_turns == 0 {
        return None;
    } else if let Some(corner) = best_corner(field, from, to) {
        SmallVec::from_buf_and_len([from, corner, to, to], 3)
    } else if max_turns == 1 {
        return None;
    } else {
        let [near, far] = best_bridge(field, from, to)?;
        SmallVec::from_buf([from, near, far, to])
    };
    Some(Path::new(points))
}

#[inline]
pub(crate) fn fewest_turns(field: &Field, from: Coord, to: Coord, max_turns: u32) -> Option<u32> {
    let has_bridge = |axis| {
        let ends = [from, to].map(|cell| Place::new(cell, axis));
        Bridges::new(field, ends).first(0, usize::MAX).is_some()
    };
    if is_straight(field, from, to) {
        Some(0)
    } else if max_turns >= 1 && best_corner(field, from, to).is_some() {
        Some(1)
    } else {
        (max_turns >= 2 && Axis::BOTH.into_iter().any(has_bridge)).then_some(2)
    }
}

/// Adds the cells that stop the runs through the two ends, and one blocked cell on each bridge.
pub(crate) fn blockers(field: &Field, ends: [Coord; 2], max_turns: u32, out: &mut Vec<Coord>) {
    for axis in Axis::BOTH {
        let [from, to] = ends.map(|cell| Place::new(cell, axis));
        let runs = [from, to].map(|end| field.lines(axis).run_through(end));
        out.extend(runs.into_iter().flat_map(Run::stoppers));
        let near = from.line.min(to.line);
        let crossing = field.lines(axis.other());
        let mut add_blocker = |at| {
            let blocked = bits::next_one(crossing.line(at), near + 1);
            let blocked = blocked.filter(|&line| line < from.line.max(to.line));
            out.extend(blocked.map(|line| Place { axis, line, at }.coord()));
        };
        let shared = overlap(runs).places();
        if max_turns == 2 {
            shared.for_each(add_blocker);
        } else {
            for at in [from.at, to.at]
                .into_iter()
                .filter(|at| shared.contains(at))
            {
                add_blocker(at);
            }
        }
    }
}

#[inline(always)]
fn is_straight(field: &Field, from: Coord, to: Coord) -> bool {
    (from.row == to.row || from.col == to.col) && {
        let axis = Axis::BOTH[usize::from(from.row == to.row)];
        let (from, to) = (Place::new(from, axis), Place::new(to, axis));
        field.lines(axis).is_clear_between(from, to.at)
    }
}

#[inline(always)]
fn best_corner(field: &Field, from: Coord, to: Coord) -> Option<Coord> {
    if from.row == to.row || from.col == to.col {
        return None;
    }
    let across = Coord::new(from.row, to.col);
    let down = Coord::new(to.row, from.col);
    // Both corners are tested in full, since which is clear is too random to branch on.
    let is_across_clear = is_corner_clear(field, from, to, Axis::Horizontal);
    let is_down_clear = is_corner_clear(field, from, to, Axis::Vertical);
    // Both give as many cells, so the first direction decides: up, right, down, left.
    let prefers_across = (to.row > from.row) & (to.col > from.col);
    let goes_across = is_across_clear & (prefers_across | !is_down_clear);
    (is_across_clear | is_down_clear).then_some(select_unpredictable(goes_across, across, down))
}

/// Whether the path of one turn that leaves `from` along `axis` is free.
#[inline(always)]
fn is_corner_clear(field: &Field, from: Coord, to: Coord, axis: Axis) -> bool {
    let (from, to) = (Place::new(from, axis), Place::new(to, axis));
    let lines = field.lines(axis);
    let corner = from.moved_to(to.at);
    lines.is_clear_between(from, to.at)
        & !bits::get(lines.line(corner.line), corner.at)
        & (field.lines(axis.other())).is_clear_between(corner.turned(), to.line)
}

/// The corners of the best two-turn path, given that none has fewer turns.
fn best_bridge(field: &Field, from: Coord, to: Coord) -> Option<[Coord; 2]> {
    let mut best = None;
    for axis in Axis::BOTH {
        let (from, to) = (Place::new(from, axis), Place::new(to, axis));
        let across = axis.other().dir(from.line, to.line);
        let low = from.at.min(to.at);
        let high = from.at.max(to.at);
        let mut offer = |at: usize| {
            let first_leg = from.at.abs_diff(at);
            let along = axis.dir(from.at, at);
            let steps = first_leg + from.line.abs_diff(to.line) + at.abs_diff(to.at);
            // Turning early comes first in direction order only if the new direction does.
            let lateness = if across < along {
                first_leg
            } else {
                !first_leg
            };
            let rank = (steps, along, lateness);
            if best.is_none_or(|(best_rank, _)| rank < best_rank) {
                best = Some((rank, [from.moved_to(at).coord(), to.moved_to(at).coord()]));
            }
        };
        // Only the outermost bridges between the ends can be best, or the nearest beyond them.
        let bridges = Bridges::new(field, [from, to]);
        if let Some(first) = bridges.first(low, high) {
            offer(first);
            bridges.last(first + 1, high).into_iter().for_each(offer);
        } else {
            bridges.last(0, low).into_iter().for_each(&mut offer);
            bridges.first(high, usize::MAX).into_iter().for_each(offer);
        }
    }
    best.map(|(_, corners)| corners)
}

/// The places where a path can cross from one end's line to the other's.
struct Bridges<'a> {
    lines: Lines<'a>,
    shared: Run,
    between: Range<usize>,
}

impl<'a> Bridges<'a> {
    #[inline(always)]
    fn new(field: &'a Field, [from, to]: [Place; 2]) -> Self {
        let lines = field.lines(from.axis);
        Self {
            lines,
            shared: overlap([lines.run_through(from), lines.run_through(to)]),
            between: from.line.min(to.line) + 1..from.line.max(to.line),
        }
    }

    /// The first bridge from `low` to `high`, both included.
    #[inline(always)]
    fn first(&self, low: usize, high: usize) -> Option<usize> {
        let (index, places) = self.words(low, high).find(|&(_, places)| places != 0)?;
        Some(index * WORD_BITS + places.trailing_zeros() as usize)
    }

    #[inline(always)]
    fn last(&self, low: usize, high: usize) -> Option<usize> {
        let (index, places) = self.words(low, high).rfind(|&(_, places)| places != 0)?;
        Some(index * WORD_BITS + places.ilog2() as usize)
    }

    #[inline(always)]
    fn words(&self, low: usize, high: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let Self { shared, lines, .. } = *self;
        let part = Run::new(
            shared.place(0),
            low.max(shared.first()),
            high.min(shared.last()),
        );
        part.words().map(move |(index, mut places)| {
            for line in self.between.clone() {
                if places == 0 {
                    break;
                }
                places &= !lines.word(line, index);
            }
            (index, places)
        })
    }
}

#[inline]
fn overlap([a, b]: [Run; 2]) -> Run {
    Run::new(a.place(0), a.first().max(b.first()), a.last().min(b.last()))
}
