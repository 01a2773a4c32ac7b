//! The moves into a group.

use super::cells::{Cell, Cells};
use super::floor::Floor;
use super::group::{Batch, Group, Placement};
use crate::position::Owed;

impl<const W: usize> Floor<W> {
    /// Adds every position one move before `group`. Where a stop needs a blocker and a helper has
    /// not been placed yet, it is placed there. Before its move the target may owe any of `debts`.
    #[inline(always)]
    pub(super) fn predecessors(&self, group: &Group<W>, debts: Owed, out: &mut Batch<W>) {
        if self.mirrors.are_present() {
            return self.predecessors_by_mirrors(group, debts, out);
        }
        let Group { targets, placement } = group;
        let has_spare = placement.helpers().len() < self.helpers;

        let mut origins = [Cells::EMPTY; 2];
        for target in targets.iter() {
            let stops = self.stops_among(target, placement.helpers());
            for dir in 0..4 {
                let (back, farthest) = (dir ^ 2, stops[dir ^ 2]);
                let behind =
                    self.rays[usize::from(target)][back] - self.rays[usize::from(farthest)][back];
                if stops[dir] == target {
                    origins[dir % 2] |= behind;
                } else if has_spare {
                    let ahead = target.wrapping_add(self.steps[dir]);
                    out.push_if(
                        farthest != target,
                        &placement.with_helper(ahead, self.code(ahead)),
                        behind,
                    );
                }
            }
        }
        if debts == 0 {
            out.push(placement, origins[0] | origins[1]);
        } else {
            // A slide leaves nothing owed along its own axis.
            for axis in (0..2).filter(|axis| placement.owed() >> axis & 1 == 0) {
                out.push(placement, origins[axis]);
                out.push(
                    &placement.owing(placement.owed() | debts & 1 << axis),
                    origins[axis],
                );
            }
        }

        for (helper, &at) in placement.helpers().iter().enumerate() {
            let stops = self.stops_among(at, placement.helpers());
            for dir in 0..4 {
                let run = (helper, self.steps[dir ^ 2], stops[dir ^ 2]);
                let ahead = at.wrapping_add(self.steps[dir]);
                if stops[dir] == at {
                    self.back_up(placement, run, *targets, out);
                    continue;
                }
                if targets.contains(ahead) {
                    self.back_up(placement, run, self.single(ahead), out);
                }
                if has_spare {
                    let blocked = placement.with_helper(ahead, self.code(ahead));
                    self.back_up(&blocked, run, *targets - self.single(ahead), out);
                }
            }
        }
    }

    /// Adds the helper on each cell that it could have come from, by `step` as far as `farthest`.
    #[inline(always)]
    fn back_up(
        &self,
        placement: &Placement,
        (helper, step, farthest): (usize, Cell, Cell),
        mut targets: Cells<W>,
        out: &mut Batch<W>,
    ) {
        let mut origin = placement.helpers()[helper];
        let code = self.code(origin);
        while origin != farthest {
            origin = origin.wrapping_add(step);
            targets = targets - self.single(origin);
            let earlier = out.push_if(!targets.is_empty(), placement, targets);
            earlier.move_helper(helper, origin, code ^ self.code(origin));
        }
    }
}
