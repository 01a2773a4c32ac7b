//! The moves into a group.

use grid_core::bits::word_ones;

use super::cells::{Cell, Cells};
use super::floor::Floor;
use super::group::{Batch, Group, Placement};
use super::range::Range;
use crate::position::Owed;

/// A helper's way back from where it stopped.
#[derive(Clone, Copy)]
struct Run {
    helper: usize,
    step: Cell,
    farthest: Cell,
}

impl<const W: usize> Floor<W> {
    /// Adds every position in `range` that is one move before `group`.
    ///
    /// Where a stop needs a blocker and a helper has not been placed yet, it is placed there. Before
    /// its move the target may owe any of `debts`.
    #[inline(always)]
    pub(super) fn predecessors(
        &self,
        group: &Group<W>,
        debts: Owed,
        range: &Range<W>,
        out: &mut Batch<W>,
    ) {
        if self.mirrors.are_present() {
            return out.lend(|out| self.predecessors_by_mirrors(group, debts, out));
        }
        let Group { targets, placement } = group;
        let has_spare = placement.helpers().len() < self.helpers;
        let taken = self.cells_of(placement.helpers());
        let cost: usize = placement
            .helpers()
            .iter()
            .map(|&helper| range.cost(helper))
            .sum();
        if !range.targets(cost).is_empty() {
            self.undo_target(group, (taken, cost), debts, range, out);
        }

        for (helper, &at) in placement.helpers().iter().enumerate() {
            let others_cost = cost - range.cost(at);
            let allowed = *targets & range.targets(others_cost);
            if allowed.is_empty() {
                continue;
            }
            let stops = self.stops_among(at, taken);
            for dir in 0..4 {
                let run = Run {
                    helper,
                    step: self.steps[dir ^ 2],
                    farthest: stops[dir ^ 2],
                };
                let ahead = at.wrapping_add(self.steps[dir]);
                if stops[dir] == at {
                    self.back_up(placement, run, (allowed, others_cost), range, out);
                    continue;
                }
                if allowed.contains(ahead) {
                    self.back_up(
                        placement,
                        run,
                        (self.single(ahead), others_cost),
                        range,
                        out,
                    );
                }
                if has_spare {
                    let cost = others_cost + range.cost(ahead);
                    let allowed = (allowed & range.targets(cost)) - self.single(ahead);
                    if !allowed.is_empty() {
                        let blocked = placement.with_helper(ahead, self.code(ahead));
                        self.back_up(&blocked, run, (allowed, cost), range, out);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn undo_target(
        &self,
        Group { targets, placement }: &Group<W>,
        (taken, cost): (Cells<W>, usize),
        debts: Owed,
        range: &Range<W>,
        out: &mut Batch<W>,
    ) {
        let has_spare = placement.helpers().len() < self.helpers;
        let mut origins = [Cells::EMPTY; 2];
        for target in targets.iter() {
            let tile = self.tile(target);
            if (tile.cross & range.targets(cost)).is_empty() {
                continue;
            }
            let (mut stops, mut rays) = (tile.stops, tile.rays);
            if !(tile.cross & taken).is_empty() {
                stops = self.stops_among(target, taken);
                for (ray, (dir, &stop)) in rays.iter_mut().zip(stops.iter().enumerate()) {
                    *ray = *ray - self.tile(stop).rays[dir];
                }
            }
            let mut blockable = 0;
            for dir in 0..4 {
                let (is_stopped, behind) = (stops[dir] == target, &rays[dir ^ 2]);
                origins[dir % 2] |=
                    *core::hint::select_unpredictable(is_stopped, behind, &Cells::EMPTY);
                let allowed =
                    range.targets(cost + range.cost(target.wrapping_add(self.steps[dir])));
                blockable |= usize::from(!is_stopped & !(*behind & allowed).is_empty()) << dir;
            }
            for dir in word_ones(if has_spare { blockable } else { 0 }) {
                let ahead = target.wrapping_add(self.steps[dir % 4]);
                let behind = rays[(dir % 4) ^ 2] & range.targets(cost + range.cost(ahead));
                out.push(placement, behind)
                    .add_helper(ahead, self.tile(ahead).code);
            }
        }
        if debts == 0 {
            let origins = (origins[0] | origins[1]) & range.targets(cost);
            out.push_if(!origins.is_empty(), placement, origins);
            return;
        }
        // A slide leaves nothing owed along its own axis.
        for axis in (0..2).filter(|axis| placement.owed() >> axis & 1 == 0) {
            out.push(placement, origins[axis]);
            out.push(
                &placement.owing(placement.owed() | debts & 1 << axis),
                origins[axis],
            );
        }
    }

    /// Adds the helper on each cell that it could have come from. `cost` is that of the others.
    #[inline(always)]
    fn back_up(
        &self,
        placement: &Placement,
        Run {
            helper,
            step,
            farthest,
        }: Run,
        (mut targets, cost): (Cells<W>, usize),
        range: &Range<W>,
        out: &mut Batch<W>,
    ) {
        let mut origin = placement.helpers()[helper];
        let code = self.code(origin);
        while origin != farthest {
            origin = origin.wrapping_add(step);
            let tile = self.tile(origin);
            targets = targets - tile.only;
            let allowed = targets & range.targets(cost + range.cost(origin));
            let earlier = out.push_if(!allowed.is_empty(), placement, allowed);
            earlier.move_helper(helper, origin, code ^ tile.code);
        }
    }
}
