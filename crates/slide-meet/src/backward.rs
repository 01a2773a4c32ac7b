//! The moves into a group.

use grid_core::bits::word_ones;
use slide_model::Axes;

use super::bitboard::Bitboard;
use super::group::{Batch, Group, Placement, cell_of};
use super::pair_bound::{Pairs, Partners};
use super::ray_tables::{RayTables, axis_of, opposite};
use super::side::fill_batch;
use super::store::Store;

/// A helper's way back from where it stopped.
#[derive(Clone, Copy)]
struct Run<const W: usize> {
    helper: usize,
    dir: usize,
    /// The cells up to the next wall or helper.
    ray: Bitboard<W>,
}

impl<const W: usize> RayTables<W> {
    /// An [`Expand`](super::side::Expand) that undoes one move.
    #[inline(never)]
    pub(super) fn expand_backward(
        &self,
        store: &Store<W>,
        first: usize,
        axes_at_start: Axes,
        pairs: Pairs<W>,
        out: &mut Batch<W>,
    ) -> usize {
        fill_batch(
            store,
            first,
            out,
            #[inline(always)]
            |group, out| {
                if !group.targets.is_empty() {
                    self.predecessors(group, axes_at_start, pairs, out);
                }
            },
        )
    }

    /// Adds every position that is one move before `group` and has only `pairs`.
    ///
    /// Where a stop needs a blocker and a helper has not been placed yet, it is placed there. Before
    /// its move the target may have any of `axes_at_start` left.
    #[inline(always)]
    fn predecessors(
        &self,
        group: &Group<W>,
        axes_at_start: Axes,
        pairs: Pairs<W>,
        out: &mut Batch<W>,
    ) {
        let Group { targets, placement } = group;
        let has_spare = placement.helpers().len() < self.helpers;
        let taken = self.cells_of(placement.helpers());
        if !((taken | *targets) & self.mirrors.in_sight).is_empty() {
            out.lend(|out| self.predecessors_by_mirrors(group, axes_at_start, pairs, out));
        }
        let partners = pairs.of_all(placement.helpers());
        if partners.helpers.includes(taken) && !partners.targets.is_empty() {
            self.undo_target(group, taken, axes_at_start, (pairs, partners), out);
        }

        for (helper, &number) in placement.helpers().iter().enumerate() {
            let at = cell_of::<W>(number);
            let entry = self.at(at);
            let mut allowed = pairs.of_all(placement.others(helper));
            allowed.targets = allowed.targets & *targets;
            if allowed.targets.is_empty() || !allowed.helpers.includes(taken - entry.only) {
                continue;
            }
            let ends = self.reach(at, taken).ends;
            for dir in 0..4 {
                let back = opposite(dir);
                let ray = entry.rays[back] - self.at(ends[back]).rays[back];
                if (ray & allowed.helpers).is_empty() {
                    continue;
                }
                let run = Run {
                    helper,
                    dir: back,
                    ray,
                };
                let ahead = at.wrapping_add(self.steps[dir]);
                if entry.is_stopped(at, dir, ends[dir]) {
                    self.back_up(placement, run, allowed, pairs, out);
                    continue;
                } else if ends[dir] == at {
                    // No blocker can stand in a pit, on a mirror or off the board.
                    continue;
                }
                if allowed.targets.contains(ahead) {
                    let targets = self.single(ahead);
                    self.back_up(placement, run, Partners { targets, ..allowed }, pairs, out);
                }
                if has_spare && allowed.helpers.contains(ahead) {
                    let mut allowed = allowed & *pairs.of(ahead);
                    allowed.targets = allowed.targets - self.single(ahead);
                    if !allowed.targets.is_empty() {
                        let blocked = placement.with_helper(ahead, self.code(ahead));
                        self.back_up(&blocked, run, allowed, pairs, out);
                    }
                }
            }
        }
    }

    /// `allowed` is what `pairs` lets stand beside the helpers, who are on `taken`.
    #[inline(always)]
    fn undo_target(
        &self,
        Group { targets, placement }: &Group<W>,
        taken: Bitboard<W>,
        axes_at_start: Axes,
        (pairs, allowed): (Pairs<W>, Partners<W>),
        out: &mut Batch<W>,
    ) {
        let has_spare = placement.helpers().len() < self.helpers;
        let mut origins = [Bitboard::EMPTY; 2];
        for target in targets.iter() {
            let entry = self.at(target);
            if (entry.cross & allowed.targets).is_empty() {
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
                let may_block = allowed
                    .helpers
                    .contains(target.wrapping_add(self.steps[dir]));
                blockable |= usize::from(!is_stopped & has_room & may_block) << dir;
            }
            // `% 4` changes nothing, and spares the bounds checks.
            for dir in word_ones(if has_spare { blockable } else { 0 }) {
                let ahead = target.wrapping_add(self.steps[dir % 4]);
                let behind = rays[opposite(dir % 4)] & allowed.targets & pairs.of(ahead).targets;
                out.push_if(!behind.is_empty(), placement, behind)
                    .add_helper(ahead, self.code(ahead));
            }
        }
        if axes_at_start == 0 {
            let origins = (origins[0] | origins[1]) & allowed.targets;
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

    /// Adds the helper on each cell of `allowed` that it could have come from, with those of the
    /// targets of `allowed` that were not in its way.
    #[inline(always)]
    fn back_up(
        &self,
        placement: &Placement,
        Run { helper, dir, ray }: Run<W>,
        allowed: Partners<W>,
        pairs: Pairs<W>,
        out: &mut Batch<W>,
    ) {
        let number = placement.helpers()[helper];
        let class = number - cell_of::<W>(number);
        let code = self.code(number);
        for origin in (ray & allowed.helpers).iter() {
            let path = ray - self.at(origin).rays[dir];
            let targets = (allowed.targets & pairs.of(origin).targets) - path;
            let earlier = out.push_if(!targets.is_empty(), placement, targets);
            earlier.move_helper(helper, class + origin, code ^ self.code(class + origin));
        }
    }
}
