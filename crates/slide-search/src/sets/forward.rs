//! The moves out of a group.

use grid_core::Dir;

use super::cells::Cells;
use super::floor::{Floor, nearer};
use super::group::{Batch, Group};
use crate::position::owed_after;
use crate::spot::Axis;

impl<const W: usize> Floor<W> {
    /// Adds every position one move on from `group`, and perhaps some that are in it.
    #[inline(always)]
    pub(super) fn successors(&self, group: &Group<W>, out: &mut Batch<W>) {
        if self.mirrors.are_present() {
            return out.lend(|out| self.successors_by_mirrors(group, out));
        }
        let Group { targets, placement } = group;
        let taken = self.cells_of(placement.helpers());
        for (helper, &from) in placement.helpers().iter().enumerate() {
            let (tile, stops) = (self.tile(from), self.stops_among(from, taken));
            // One slide serves every target that is out of its way.
            out.push_each_way(
                #[inline(always)]
                |dir, moved| {
                    moved.targets = *targets - tile.rays[dir];
                    moved.placement = *placement;
                    moved.placement.move_helper(
                        helper,
                        stops[dir],
                        tile.code ^ self.tile(stops[dir]).code,
                    );
                    stops[dir] != from
                },
            );
            let in_the_way = *targets & tile.cross;
            if in_the_way.is_empty() {
                continue;
            }
            for target in in_the_way.iter() {
                let dir = self.dir_to(from, target);
                let to = nearer(from, stops[dir], target.wrapping_sub(self.steps[dir]));
                let blocked = out.push_if(to != from, placement, self.single(target));
                blocked.move_helper(helper, to, tile.code ^ self.code(to));
            }
        }

        if placement.owed() != 0 {
            return out.lend(|out| self.paying_moves(group, taken, out));
        }
        let mut moved = Cells::EMPTY;
        for target in targets.iter() {
            let tile = self.tile(target);
            moved |= match (tile.cross & taken).is_empty() {
                true => tile.stop_set,
                false => self.cells_of(&self.stops_among(target, taken)),
            };
        }
        out.push(placement, moved);
    }

    /// The moves of a target that has yet to turn.
    #[inline(never)]
    fn paying_moves(
        &self,
        Group { targets, placement }: &Group<W>,
        taken: Cells<W>,
        out: &mut Batch<W>,
    ) {
        for target in targets.iter() {
            for (dir, to) in Dir::ALL.into_iter().zip(self.stops_among(target, taken)) {
                let paid = placement.owing(owed_after(placement.owed(), Axis::of(dir)));
                out.push_if(to != target, &paid, self.single(to));
            }
        }
    }
}
