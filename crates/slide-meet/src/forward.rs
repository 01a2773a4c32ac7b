//! The moves out of a group.

use grid_core::{Axis, Dir};
use slide_model::axes_left_after;

use super::bitboard::Bitboard;
use super::group::{Batch, Group, cell_of};
use super::ray_tables::{RayTables, Reach, nearer};
use super::side::fill_batch;
use super::store::Store;

impl<const W: usize> RayTables<W> {
    /// An [`Expand`](super::side::Expand) that plays one move.
    #[inline(never)]
    pub(super) fn expand_forward(
        &self,
        store: &Store<W>,
        first: usize,
        out: &mut Batch<W>,
    ) -> usize {
        fill_batch(
            store,
            first,
            out,
            #[inline(always)]
            |group, out| self.successors(group, out),
        )
    }

    /// Adds every position one move on from `group`, and perhaps some that are in it.
    #[inline(always)]
    fn successors(&self, group: &Group<W>, out: &mut Batch<W>) {
        let Group { targets, placement } = group;
        let taken = self.cells_of(placement.helpers());
        if !((taken | *targets) & self.mirrors.in_sight).is_empty() {
            out.lend(|out| self.successors_by_mirrors(group, out));
        }
        for (helper, &number) in placement.helpers().iter().enumerate() {
            let from = cell_of::<W>(number);
            let class = number - from;
            let code = self.code(number);
            let entry = self.at(from);
            let Reach { ends, stops } = self.reach(from, taken);
            // One slide serves every target that is out of its way.
            out.push_each_way(
                #[inline(always)]
                |dir, moved| {
                    moved.targets = *targets - entry.rays[dir];
                    moved.placement = *placement;
                    let to = class + stops[dir];
                    moved
                        .placement
                        .move_helper(helper, to, code ^ self.code(to));
                    stops[dir] != from
                },
            );
            let in_the_way = *targets & entry.cross;
            if in_the_way.is_empty() {
                continue;
            }
            for target in in_the_way.iter() {
                let dir = self.dir_to(from, target);
                let to = nearer(from, ends[dir], target.wrapping_sub(self.steps[dir]));
                let blocked = out.push_if(to != from, placement, self.single(target));
                blocked.move_helper(helper, class + to, code ^ self.code(class + to));
            }
        }

        if placement.axes_left() != 0 {
            return out.lend(|out| self.moves_before_turning(group, taken, out));
        }
        let mut moved = Bitboard::EMPTY;
        for target in targets.iter() {
            let entry = self.at(target);
            moved |= match (entry.cross & taken).is_empty() {
                true => entry.stop_set,
                false => self.cells_of(&self.reach(target, taken).stops),
            };
        }
        out.push(placement, moved);
    }

    /// The moves of a target that has yet to turn.
    #[inline(never)]
    fn moves_before_turning(
        &self,
        Group { targets, placement }: &Group<W>,
        taken: Bitboard<W>,
        out: &mut Batch<W>,
    ) {
        for target in targets.iter() {
            for (dir, to) in Dir::ALL.into_iter().zip(self.reach(target, taken).stops) {
                let turned =
                    placement.with_axes_left(axes_left_after(placement.axes_left(), Axis::of(dir)));
                out.push_if(to != target, &turned, self.single(to));
            }
        }
    }
}
