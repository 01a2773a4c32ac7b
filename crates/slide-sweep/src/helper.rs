//! A helper's slides along its line, for whole sets of the target's cells at once.
//!
//! A *segment* is a stretch of the line between two walls. Wherever a helper starts in it, it stops at
//! an end of the segment or beside the target. Here `H` is the helper and `T` the target:
//!
//! ```text
//!   cell     0 1 2 3 4 5
//!           |. H . . T .|     T is further along:  left stops on 0, right on 3, beside T
//!           |T . . H . .|     T is behind:         left stops on 1, beside T, right on 5
//!           |. . H . . .|     T is on another line: left stops on 0, right on 5
//! ```
//!
//! The stops depend on where the target is and on which side of the helper, but not on where the helper
//! started. So two sets of the target's cells sum up every move in the segment:
//!
//! 1. **Add.** For each cell of the helper, its set of targets goes into `further` if they are further
//!    along the line than the helper, and otherwise into `others`. The first row adds cell 4 to
//!    `further`, and the second adds cell 0 to `others`.
//! 2. **Take.** Each cell takes the targets with which a slide stops on it. Cell 3 takes target 4 from
//!    `further`, cell 1 takes target 0 from `others`, and the two ends take all that were not in the way.
//!
//! That is two steps for each cell, in place of one for each start and stop. Each step is an `and` with
//! a pair of masks: `as_start` to add, and `as_stop` to take. Following moves backwards swaps the pairs.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Axis, Spot};

use super::cell_set::CellSet;
use super::layout::{Layout, dirs};

/// Something for the other targets, and for those further along.
pub(super) type ByTarget<S> = [S; 2];

/// A cell's part in a segment.
pub(super) struct Masks<'a, S> {
    as_start: &'a ByTarget<S>,
    as_stop: &'a ByTarget<S>,
}

impl<S: CellSet> Masks<'_, S> {
    #[inline(always)]
    pub(super) fn add_each<const IS_BACKWARD: bool>(&self, layer: &[S], sums: &mut [ByTarget<S>]) {
        // A copy of fixed sets can stay in registers.
        let copy = S::SIDE.map(|_| (self.as_start.clone(), self.as_stop.clone()));
        let copy = copy
            .as_ref()
            .map(|(as_start, as_stop)| Masks { as_start, as_stop });
        for (layer, sum) in layer.iter().zip(sums) {
            copy.as_ref().unwrap_or(self).add::<IS_BACKWARD>(layer, sum);
        }
    }

    #[inline(always)]
    pub(super) fn add<const IS_BACKWARD: bool>(
        &self,
        layer: &S,
        [others, further]: &mut ByTarget<S>,
    ) {
        let masks = if IS_BACKWARD {
            self.as_stop
        } else {
            self.as_start
        };
        others.update(|i, lane| lane | layer.lane(i) & masks[0].lane(i));
        further.update(|i, lane| lane | layer.lane(i) & masks[1].lane(i));
    }

    #[inline(always)]
    pub(super) fn take<const IS_BACKWARD: bool>(
        &self,
        [others, further]: &ByTarget<S>,
        next: &mut S,
    ) {
        let masks = if IS_BACKWARD {
            self.as_start
        } else {
            self.as_stop
        };
        next.update(|i, lane| {
            lane | others.lane(i) & masks[0].lane(i) | further.lane(i) & masks[1].lane(i)
        });
    }
}

/// A cell of a segment. Ground is the end of one and the start of the next.
#[derive(Clone)]
pub(super) struct Member<S> {
    pub(super) at: usize,
    pub(super) segment: usize,
    as_start: ByTarget<S>,
    as_stop: ByTarget<S>,
    /// With another helper just behind it, and just ahead.
    as_blocked: [ByTarget<S>; 2],
}

impl<S> Member<S> {
    #[inline(always)]
    pub(super) fn masks(&self) -> Masks<'_, S> {
        Masks {
            as_start: &self.as_start,
            as_stop: &self.as_stop,
        }
    }

    /// What another helper adds that is next to it, behind or ahead.
    #[inline(always)]
    pub(super) fn masks_beside(&self, side: usize) -> Masks<'_, S> {
        Masks {
            as_start: &self.as_start,
            as_stop: &self.as_blocked[side],
        }
    }
}

#[derive(Clone)]
pub(super) struct Line<S> {
    /// Each cell alone. A closed one has every cell, which leaves the target none.
    pub(super) cells: Vec<S>,
    members: Vec<Member<S>>,
    /// The members of each cell, and of each segment.
    by_cell: Vec<Range<usize>>,
    by_segment: Vec<Range<usize>>,
}

impl<S: CellSet> Line<S> {
    pub(super) fn new(words: usize, length: usize) -> Self {
        Self {
            cells: alloc::vec![S::empty(words); length],
            members: Vec::new(),
            by_cell: Vec::new(),
            by_segment: Vec::new(),
        }
    }

    pub(super) fn segments(&self) -> usize {
        self.by_segment.len()
    }

    #[inline(always)]
    pub(super) fn members_at(&self, at: usize) -> &[Member<S>] {
        &self.members[self.by_cell[at].clone()]
    }

    /// Becomes that `line` of `axis`.
    #[inline(always)]
    pub(super) fn load(&mut self, layout: &Layout, axis: Axis, line: usize) {
        let bit = |at| layout.bit(Spot::on_line(axis, line, at));
        let [mut further, mut none] = [S::empty(layout.words), S::empty(layout.words)];
        for (at, cell) in self.cells.iter_mut().enumerate() {
            cell.set_only(bit(at));
            further.update(|i, lane| lane | cell.lane(i));
        }
        none.clear();
        self.members.clear();
        self.by_cell.clear();
        self.by_segment.clear();
        for at in 0..self.cells.len() {
            let [back, on] = dirs(axis).map(|dir| layout.steps[bit(at)][dir as usize]);
            let mut not_from_here = further.clone();
            not_from_here.update(|_, lane| !lane);
            further.update(|i, lane| lane & !self.cells[at].lane(i));
            let mut as_start = [further.clone(), further.clone()];
            as_start[0].update(|_, lane| !lane);
            let mut all = none.clone();
            all.update(|_, lane| !lane);
            // With which targets a slide back, and a slide on, ends here: all that were not in its
            // way, or else the one that is next.
            let stopped = [[not_from_here, all.clone()], [all, further.clone()]];
            let beside = |at: usize| self.cells.get(at).unwrap_or(&none).clone();
            let passed = [
                [beside(at.wrapping_sub(1)), none.clone()],
                [none.clone(), beside(at + 1)],
            ];

            let is_ground = back.ends && on.ends;
            let sides: &[[bool; 2]] = match [back.may_pass, on.may_pass] {
                [false, false] => &[],
                [true, true] if is_ground => &[[true, false], [false, true]],
                both => &[both],
            };
            let first = self.members.len();
            for &goes_on in sides {
                let mut member = Member {
                    at,
                    segment: self.by_segment.len() - usize::from(goes_on[0]),
                    as_start: as_start.clone(),
                    as_stop: [none.clone(), none.clone()],
                    as_blocked: [[none.clone(), none.clone()], [none.clone(), none.clone()]],
                };
                for (side, step) in [back, on].into_iter().enumerate() {
                    let ending = match goes_on[side] {
                        true => Some(&passed[side]),
                        false => step.ends.then_some(&stopped[side]),
                    };
                    for (mask, added) in member.as_stop.iter_mut().zip(ending.into_iter().flatten())
                    {
                        mask.update(|i, lane| lane | added.lane(i));
                    }
                    if goes_on[side] {
                        member.as_blocked[side].clone_from(&stopped[side]);
                    }
                }
                let next = self.members.len();
                self.by_segment.resize(member.segment + 1, next..next);
                self.by_segment[member.segment].end = next + 1;
                self.members.push(member);
            }
            self.by_cell.push(first..self.members.len());
        }
        for (at, cell) in self.cells.iter_mut().enumerate() {
            if !layout.is_open_bit(bit(at)) {
                cell.read(|_| usize::MAX);
            }
        }
    }

    /// All the moves of a helper whose cells are those of `layer`. If the line goes on, another helper
    /// is on its next cell.
    #[inline(always)]
    pub(super) fn add_moves<const IS_BACKWARD: bool>(
        &self,
        layer: &[S],
        next: &mut [S],
        sum: &mut ByTarget<S>,
    ) {
        for segment in &self.by_segment {
            let members = &self.members[segment.clone()];
            let first = members[0].at;
            let count = members.len();
            let reach = first.min(layer.len())..(first + count).min(layer.len());
            let blocked = members
                .get(reach.len().wrapping_sub(1))
                .filter(|_| reach.len() < count);
            sum[0].clear();
            sum[1].clear();
            for (member, layer) in members.iter().zip(&layer[reach.clone()]) {
                member.masks().add::<IS_BACKWARD>(layer, sum);
            }
            if let Some(last) = blocked {
                last.masks_beside(1)
                    .add::<IS_BACKWARD>(&layer[last.at], sum);
                last.masks_beside(1)
                    .take::<IS_BACKWARD>(sum, &mut next[last.at]);
            }
            for (member, next) in members.iter().zip(&mut next[reach]) {
                member.masks().take::<IS_BACKWARD>(sum, next);
            }
        }
    }
}
