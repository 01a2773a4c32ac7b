use alloc::vec::Vec;
use core::ops::ControlFlow::{Break, Continue};

use grid_core::Coord;

use crate::best_path::Planner;
use crate::run::Run;
use crate::wave::Wave;
use crate::{Field, Path, Reach, two_turns};

/// How far a unit of work gets along a line, and in the search for a bridge, which reads many lines.
const CELLS_PER_SCAN: usize = 512;
const CELLS_PER_BRIDGE_SCAN: usize = 64;

/// Answers questions about paths on any [`Field`], and keeps its buffers between them.
///
/// The ends of a path are two different cells of the board, free or blocked; any other pair has no
/// path. No answer depends on an earlier query.
#[derive(Clone, Debug, Default)]
pub struct Router {
    forward: Wave,
    backward: Wave,
    planner: Planner,
    blockers: Vec<Coord>,
    work: u64,
}

/// What to do about the layer in which two waves meet.
#[derive(Clone, Copy, PartialEq)]
enum LastLayer {
    CutShort,
    Finish,
}

impl Router {
    /// A router that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a path of at most `max_turns` turns joins the two cells.
    #[inline]
    pub fn connects(&mut self, field: &Field, from: Coord, to: Coord, max_turns: u32) -> bool {
        self.turns_within(field, from, to, max_turns).is_some()
    }

    /// The fewest turns of any path between the two cells.
    pub fn fewest_turns(&mut self, field: &Field, from: Coord, to: Coord) -> Option<u32> {
        self.turns_within(field, from, to, u32::MAX)
    }

    /// The best path of at most `max_turns` turns: it has the fewest turns, then the fewest cells,
    /// then its steps from `from` come first in the order up, right, down, left.
    #[inline(always)]
    pub fn path(&mut self, field: &Field, from: Coord, to: Coord, max_turns: u32) -> Option<Path> {
        if !self.admit(field, from, to, max_turns) {
            return None;
        }
        match two_turns::best_path(field, from, to, max_turns) {
            None if max_turns > 2 => self.long_path(field, [from, to], max_turns),
            short => short,
        }
    }

    /// Everything that a path from `from` with at most `max_turns` turns can end on.
    pub fn reach<'a>(&'a mut self, field: &'a Field, from: Coord, max_turns: u32) -> Reach<'a> {
        let wave = &mut self.forward;
        if field.size().contains(from) {
            wave.start(field, from);
            while wave.layers() as u32 <= max_turns && !wave.front().is_empty() {
                wave.advance_fully(field);
            }
        } else {
            wave.clear(field);
        }
        self.work += wave.work();
        Reach {
            field,
            wave,
            source: from,
        }
    }

    /// A blocked cell that `is_wanted` and takes as few turns to reach as any such cell, at most
    /// `max_turns`. The search stops as soon as it has one, and may ask about a cell again.
    pub fn find(
        &mut self,
        field: &Field,
        from: Coord,
        max_turns: u32,
        mut is_wanted: impl FnMut(Coord) -> bool,
    ) -> Option<Coord> {
        if !field.size().contains(from) {
            return None;
        }
        let mut visit = |run: Run| {
            let mut stoppers = run.stoppers().into_iter();
            let found = stoppers.find(|&cell| field.size().contains(cell) && is_wanted(cell));
            found.map_or(Continue(()), Break)
        };
        let wave = &mut self.forward;
        wave.start(field, from);
        let mut found = wave.front().iter().copied().try_for_each(&mut visit);
        while found.is_continue() && wave.layers() as u32 <= max_turns && !wave.front().is_empty() {
            found = wave.advance(field, &mut visit);
        }
        self.work += wave.work();
        found.break_value()
    }

    /// `None` if the two cells connect. Otherwise blocked cells, perhaps with repeats, at least
    /// one of which must be freed before they can: until then there is no need to ask again.
    pub fn blockers(
        &mut self,
        field: &Field,
        from: Coord,
        to: Coord,
        max_turns: u32,
    ) -> Option<&[Coord]> {
        if self.connects(field, from, to, max_turns) {
            return None;
        }
        self.blockers.clear();
        if !are_ends(field, from, to) {
            return Some(&self.blockers);
        } else if max_turns <= 2 {
            two_turns::blockers(field, [from, to], max_turns, &mut self.blockers);
        } else {
            let runs = self.forward.runs().iter().chain(self.backward.runs());
            self.blockers.extend(runs.flat_map(|run| run.stoppers()));
        }
        self.blockers
            .retain(|&cell| field.size().contains(cell) && cell != from && cell != to);
        self.work += self.blockers.len() as u64;
        Some(&self.blockers)
    }

    /// The work of all queries so far, in the units of a [`grid_core::Budget`]. It is the same on
    /// every platform, so a search that makes many queries can charge its budget with it.
    #[inline]
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Counts a query's fixed work, and tells whether its ends could have a path at all.
    #[inline]
    fn admit(&mut self, field: &Field, from: Coord, to: Coord, max_turns: u32) -> bool {
        let sides = field.size().rows() + field.size().cols();
        let scanned = match max_turns {
            0 | 1 => sides / CELLS_PER_SCAN,
            _ => sides / CELLS_PER_BRIDGE_SCAN,
        };
        self.work += 1 + scanned as u64;
        are_ends(field, from, to)
    }

    #[inline]
    fn turns_within(&mut self, field: &Field, from: Coord, to: Coord, max: u32) -> Option<u32> {
        if !self.admit(field, from, to, max) {
            return None;
        }
        match two_turns::fewest_turns(field, from, to, max) {
            None if max > 2 => self.meet(field, [from, to], max, LastLayer::CutShort),
            short => short,
        }
    }

    /// Grows a wave from each end, always the one with the smaller front, until they cross. The
    /// ends are known to need more than two turns.
    fn meet(
        &mut self,
        field: &Field,
        [from, to]: [Coord; 2],
        max_turns: u32,
        last_layer: LastLayer,
    ) -> Option<u32> {
        self.forward.start(field, from);
        self.backward.start(field, to);
        let mut turns = 1;
        let mut met = false;
        while !met && turns < max_turns {
            let mut near = &mut self.forward;
            let mut far = &mut self.backward;
            if far.front().len() < near.front().len() {
                (near, far) = (far, near);
            }
            if near.front().is_empty() {
                break;
            }
            turns += 1;
            let _ = near.advance(field, |run| {
                met = met || far.crosses(run);
                if met && last_layer == LastLayer::CutShort {
                    Break(())
                } else {
                    Continue(())
                }
            });
        }
        self.work += self.forward.work() + self.backward.work();
        met.then_some(turns)
    }

    fn long_path(&mut self, field: &Field, ends: [Coord; 2], max_turns: u32) -> Option<Path> {
        self.meet(field, ends, max_turns, LastLayer::Finish)?;
        // The forward wave goes on to the end through the runs that the backward one found.
        for turns in (0..self.backward.layers()).rev() {
            self.forward.begin_layer();
            for &run in self.backward.layer(turns) {
                if self.forward.crosses(run) {
                    self.forward.push(run);
                }
            }
        }
        self.work += self.forward.work();
        self.planner
            .best_path(field, &self.forward, &mut self.backward, ends)
    }
}

#[inline]
fn are_ends(field: &Field, from: Coord, to: Coord) -> bool {
    from != to && field.size().contains(from) && field.size().contains(to)
}
