//! The moves out of a group.

use grid_core::Dir;

use super::cells::Cells;
use super::floor::Floor;
use super::group::{Batch, Group};
use crate::position::owed_after;
use crate::spot::Axis;

impl<const W: usize> Floor<W> {
    /// Adds every position one move on from `group`, and perhaps some that are in it.
    #[inline(always)]
    pub(super) fn successors(&self, group: &Group<W>, out: &mut Batch<W>) {
        if self.mirrors.are_present() {
            return self.successors_by_mirrors(group, out);
        }
        let Group { targets, placement } = group;
        let mut near_helpers = Cells::EMPTY;
        for (helper, &from) in placement.helpers().iter().enumerate() {
            let stops = self.stops_among(from, placement.helpers());
            let (rays, code) = (&self.rays[usize::from(from)], self.code(from));
            // One slide serves every target that is out of its way.
            for (&to, &ray) in stops.iter().zip(rays) {
                let moved = out.push_if(to != from, placement, *targets - ray);
                moved.move_helper(helper, to, code ^ self.code(to));
            }
            near_helpers |= self.crosses[usize::from(from)];
        }

        let mut moved = Cells::EMPTY;
        for target in (*targets & near_helpers).iter() {
            let mut stops = self.stops[usize::from(target)];
            for (helper, &from) in placement.helpers().iter().enumerate() {
                if !self.crosses[usize::from(from)].contains(target) {
                    continue;
                }
                let (dir, step) = (
                    self.dir_to(from, target),
                    self.steps[self.dir_to(from, target)],
                );
                stops[dir ^ 2] = self.nearer(target, stops[dir ^ 2], from.wrapping_add(step));
                let unhindered = self.stops_among(from, placement.helpers())[dir];
                let to = self.nearer(from, unhindered, target.wrapping_sub(step));
                let blocked = out.push_if(to != from, placement, self.single(target));
                blocked.move_helper(helper, to, self.code(from) ^ self.code(to));
            }
            stops.iter().for_each(|&stop| moved |= self.single(stop));
        }
        if placement.owed() != 0 {
            return self.paying_moves(group, out);
        }
        for target in (*targets - near_helpers).iter() {
            moved |= self.stop_sets[usize::from(target)];
        }
        out.push(placement, moved);
    }

    /// The moves of a target that has yet to turn.
    fn paying_moves(&self, Group { targets, placement }: &Group<W>, out: &mut Batch<W>) {
        for target in targets.iter() {
            for (dir, to) in Dir::ALL
                .into_iter()
                .zip(self.stops_among(target, placement.helpers()))
            {
                let paid = placement.owing(owed_after(placement.owed(), Axis::of(dir)));
                out.push_if(to != target, &paid, self.single(to));
            }
        }
    }
}
