//! The moves into a group.

use grid_core::bits::word_ones;
use slide_model::Axes;

use super::bitboard::{Bitboard, Cell};
use super::group::{Batch, Group, Placement};
use super::ray_tables::{RayTables, axis_of, opposite};
use super::side::fill_batch;
use super::start_bound::StartBound;
use super::store::Store;

/// A helper's way back from where it stopped.
#[derive(Clone, Copy)]
struct Run {
    helper: usize,
    step: Cell,
    farthest: Cell,
}

impl<const W: usize> RayTables<W> {
    /// An [`Expand`](super::side::Expand) that undoes one move.
    #[inline(never)]
    pub(super) fn expand_backward(
        &self,
        store: &Store<W>,
        first: usize,
        axes_at_start: Axes,
        bound: &StartBound<W>,
        out: &mut Batch<W>,
    ) -> usize {
        fill_batch(
            store,
            first,
            out,
            #[inline(always)]
            |group, out| {
                if !group.targets.is_empty() {
                    self.predecessors(group, axes_at_start, bound, out);
                }
            },
        )
    }

    /// Adds every position in `bound` that is one move before `group`.
    ///
    /// Where a stop needs a blocker and a helper has not been placed yet, it is placed there. Before
    /// its move the target may have any of `axes_at_start` left.
    #[inline(always)]
    fn predecessors(
        &self,
        group: &Group<W>,
        axes_at_start: Axes,
        bound: &StartBound<W>,
        out: &mut Batch<W>,
    ) {
        if self.mirrors.are_present() {
            return out.lend(|out| self.predecessors_by_mirrors(group, axes_at_start, out));
        }
        let Group { targets, placement } = group;
        let has_spare = placement.helpers().len() < self.helpers;
        let taken = self.cells_of(placement.helpers());
        let cost: usize = placement
            .helpers()
            .iter()
            .map(|&helper| bound.cost(helper))
            .sum();
        if !bound.targets(cost).is_empty() {
            self.undo_target(group, (taken, cost), axes_at_start, bound, out);
        }

        for (helper, &at) in placement.helpers().iter().enumerate() {
            let others_cost = cost - bound.cost(at);
            let allowed = *targets & bound.targets(others_cost);
            if allowed.is_empty() {
                continue;
            }
            let ends = self.reach(at, taken).ends;
            for dir in 0..4 {
                let run = Run {
                    helper,
                    step: self.steps[opposite(dir)],
                    farthest: ends[opposite(dir)],
                };
                let ahead = at.wrapping_add(self.steps[dir]);
                if self.at(at).is_stopped(at, dir, ends[dir]) {
                    self.back_up(placement, run, (allowed, others_cost), bound, out);
                    continue;
                } else if ends[dir] == at {
                    // No blocker can stand in a pit or off the board.
                    continue;
                }
                if allowed.contains(ahead) {
                    self.back_up(
                        placement,
                        run,
                        (self.single(ahead), others_cost),
                        bound,
                        out,
                    );
                }
                if has_spare {
                    let cost = others_cost + bound.cost(ahead);
                    let allowed = (allowed & bound.targets(cost)) - self.single(ahead);
                    if !allowed.is_empty() {
                        let blocked = placement.with_helper(ahead, self.code(ahead));
                        self.back_up(&blocked, run, (allowed, cost), bound, out);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn undo_target(
        &self,
        Group { targets, placement }: &Group<W>,
        (taken, cost): (Bitboard<W>, usize),
        axes_at_start: Axes,
        bound: &StartBound<W>,
        out: &mut Batch<W>,
    ) {
        let has_spare = placement.helpers().len() < self.helpers;
        let mut origins = [Bitboard::EMPTY; 2];
        for target in targets.iter() {
            let entry = self.at(target);
            if (entry.cross & bound.targets(cost)).is_empty() {
                continue;
            }
            let mut ends = entry.ends;
            let mut rays = entry.rays;
            if !(entry.cross & taken).is_empty() {
                ends = self.reach(target, taken).ends;
                for (ray, (dir, &end)) in rays.iter_mut().zip(ends.iter().enumerate()) {
                    *ray = *ray - self.at(end).rays[dir];
                }
            }
            let mut blockable = 0;
            for dir in 0..4 {
                let is_stopped = entry.is_stopped(target, dir, ends[dir]);
                let behind = &rays[opposite(dir)];
                let has_room = ends[dir] != target;
                origins[axis_of(dir)] |=
                    *core::hint::select_unpredictable(is_stopped, behind, &Bitboard::EMPTY);
                let allowed =
                    bound.targets(cost + bound.cost(target.wrapping_add(self.steps[dir])));
                blockable |=
                    usize::from(!is_stopped & has_room & !(*behind & allowed).is_empty()) << dir;
            }
            // `% 4` changes nothing, and spares the bounds checks.
            for dir in word_ones(if has_spare { blockable } else { 0 }) {
                let ahead = target.wrapping_add(self.steps[dir % 4]);
                let behind = rays[opposite(dir % 4)] & bound.targets(cost + bound.cost(ahead));
                out.push(placement, behind)
                    .add_helper(ahead, self.at(ahead).code);
            }
        }
        if axes_at_start == 0 {
            let origins = (origins[0] | origins[1]) & bound.targets(cost);
            out.push_if(!origins.is_empty(), placement, origins);
            return;
        }
        // A slide takes its own axis off those left.
        for axis in (0..2).filter(|axis| placement.axes_left() >> axis & 1 == 0) {
            out.push(placement, origins[axis]);
            out.push(
                &placement.with_axes_left(placement.axes_left() | axes_at_start & 1 << axis),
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
        (mut targets, cost): (Bitboard<W>, usize),
        bound: &StartBound<W>,
        out: &mut Batch<W>,
    ) {
        let mut origin = placement.helpers()[helper];
        let code = self.code(origin);
        while origin != farthest {
            origin = origin.wrapping_add(step);
            let entry = self.at(origin);
            targets = targets - entry.only;
            let allowed = targets & bound.targets(cost + bound.cost(origin));
            let earlier = out.push_if(!allowed.is_empty(), placement, allowed);
            earlier.move_helper(helper, origin, code ^ entry.code);
        }
    }
}
