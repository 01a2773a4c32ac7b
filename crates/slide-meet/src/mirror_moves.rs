//! The moves into and out of a group that meet a mirror. The rays give all the others.

use grid_core::{Axis, Dir};
use grid_cpu::accelerated;
use slide_model::{Axes, BOTH_AXES, axes_left_after};

use super::bitboard::{Bitboard, Cell};
use super::group::{Batch, Group, Placement, cell_of};
use super::pair_bound::Pairs;
use super::ray_tables::{RayTables, opposite};

fn axes_left_after_slide(axes_left: Axes, dir: usize, has_turned: bool) -> Axes {
    if has_turned {
        0
    } else {
        axes_left_after(axes_left, Axis::of(Dir::ALL[dir]))
    }
}

impl<const W: usize> RayTables<W> {
    #[inline(never)]
    pub(super) fn successors_by_mirrors(&self, group: &Group<W>, out: &mut Batch<W>) {
        accelerated(
            #[inline(always)]
            || {
                let taken = self.cells_of(group.placement.helpers());
                self.move_helpers_by_mirrors(group, taken, out);
                self.move_target_by_mirrors(group, taken, out);
            },
        );
    }

    #[inline(never)]
    pub(super) fn predecessors_by_mirrors(
        &self,
        group: &Group<W>,
        axes_at_start: Axes,
        pairs: Pairs<W>,
        out: &mut Batch<W>,
    ) {
        accelerated(
            #[inline(always)]
            || {
                self.undo_helpers_by_mirrors(group, pairs, out);
                if !pairs.targets(self, &group.placement).is_empty() {
                    self.undo_target_by_mirrors(group, axes_at_start, pairs, out);
                }
            },
        );
    }

    #[inline(always)]
    fn move_helpers_by_mirrors(
        &self,
        Group { targets, placement }: &Group<W>,
        taken: Bitboard<W>,
        out: &mut Batch<W>,
    ) {
        for (helper, &number) in placement.helpers().iter().enumerate() {
            let from = cell_of::<W>(number);
            for (dir, class) in self.ways_into_mirrors(from, self.mirrors.classes_of(number)) {
                let mut unmet = *targets - self.at(from).rays[dir];
                let stop = self.slide_on(
                    class,
                    from,
                    dir,
                    taken,
                    #[inline(always)]
                    |(cell, _), if_blocked| {
                        if unmet.contains(cell) {
                            unmet = unmet - self.single(cell);
                            if let Some((to, _)) = if_blocked {
                                self.add_moved(placement, (helper, to), self.single(cell), out);
                            }
                        }
                    },
                );
                if let Some((to, _)) = stop {
                    self.add_moved(placement, (helper, to), unmet, out);
                }
            }
        }
    }

    #[inline(always)]
    fn move_target_by_mirrors(
        &self,
        Group { targets, placement }: &Group<W>,
        taken: Bitboard<W>,
        out: &mut Batch<W>,
    ) {
        for from in (*targets & self.mirrors.in_sight).iter() {
            let classes = self.mirrors.classes_beside(placement);
            for (dir, class) in self.ways_into_mirrors(from, classes) {
                if let Some((to, has_turned)) = self.slide_on(class, from, dir, taken, |_, _| ()) {
                    let axes_left = axes_left_after_slide(placement.axes_left(), dir, has_turned);
                    out.push(&placement.with_axes_left(axes_left), self.single(to));
                }
            }
        }
    }

    #[inline(always)]
    fn undo_helpers_by_mirrors(&self, group: &Group<W>, pairs: Pairs<W>, out: &mut Batch<W>) {
        for (helper, &number) in group.placement.helpers().iter().enumerate() {
            let at = cell_of::<W>(number);
            for (back, class) in self.ways_into_mirrors(at, self.mirrors.classes_of(number)) {
                self.each_way_to_stop(
                    at,
                    opposite(back),
                    group,
                    #[inline(always)]
                    |placement, targets| {
                        let taken = self.cells_of(placement.helpers());
                        let allowed = pairs.of_all(placement.others(helper));
                        let mut targets = (targets & allowed.targets) - self.at(at).rays[back];
                        if targets.is_empty() || !allowed.helpers.includes(taken - self.single(at))
                        {
                            return;
                        }
                        self.slide_on(
                            class,
                            at,
                            back,
                            taken,
                            #[inline(always)]
                            |(origin, _), _| {
                                targets = targets - self.single(origin);
                                let beside = pairs
                                    .of(origin)
                                    .targets
                                    .kept_if(allowed.helpers.contains(origin));
                                self.add_moved(placement, (helper, origin), targets & beside, out);
                            },
                        );
                    },
                );
            }
        }
    }

    #[inline(always)]
    fn undo_target_by_mirrors(
        &self,
        group: &Group<W>,
        axes_at_start: Axes,
        pairs: Pairs<W>,
        out: &mut Batch<W>,
    ) {
        let classes = self.mirrors.classes_beside(&group.placement);
        // The target cannot be its own blocker.
        let helpers = Group {
            targets: Bitboard::EMPTY,
            ..*group
        };
        for at in (group.targets & self.mirrors.in_sight).iter() {
            for (back, class) in self.ways_into_mirrors(at, classes) {
                let dir = opposite(back);
                self.each_way_to_stop(
                    at,
                    dir,
                    &helpers,
                    #[inline(always)]
                    |placement, _| {
                        let mut origins = [Bitboard::EMPTY; 2];
                        let taken = self.cells_of(placement.helpers());
                        self.slide_on(
                            class,
                            at,
                            back,
                            taken,
                            #[inline(always)]
                            |(origin, has_turned), _| {
                                origins[usize::from(has_turned)] |= self.single(origin);
                            },
                        );
                        let allowed = pairs.targets(self, placement);
                        for axes_left in (0..=BOTH_AXES).filter(|axes| axes & !axes_at_start == 0) {
                            let [straight, turned] = [false, true].map(|has_turned| {
                                let after = axes_left_after_slide(axes_left, dir, has_turned);
                                origins[usize::from(has_turned)]
                                    .kept_if(after == placement.axes_left())
                            });
                            let origins = (straight | turned) & allowed;
                            out.push_if(
                                !origins.is_empty(),
                                &placement.with_axes_left(axes_left),
                                origins,
                            );
                        }
                    },
                );
            }
        }
    }

    /// Shows `visit` each placement in which a robot going `dir` stops on `at`, with the part of the
    /// group's targets that it takes.
    #[inline(always)]
    fn each_way_to_stop(
        &self,
        at: Cell,
        dir: usize,
        Group { targets, placement }: &Group<W>,
        mut visit: impl FnMut(&Placement, Bitboard<W>),
    ) {
        let entry = self.at(at);
        let ahead = at.wrapping_add(self.steps[dir]);
        let has_room = entry.ends[dir] != at;
        if entry.ends_slide[dir] || has_room && self.cells_of(placement.helpers()).contains(ahead) {
            visit(placement, *targets);
        } else if has_room {
            if targets.contains(ahead) {
                visit(placement, self.single(ahead));
            }
            if placement.helpers().len() < self.helpers {
                let blocked = placement.with_helper(ahead, self.code(ahead));
                visit(&blocked, *targets - self.single(ahead));
            }
        }
    }

    #[inline(always)]
    fn add_moved(
        &self,
        placement: &Placement,
        (helper, cell): (usize, Cell),
        targets: Bitboard<W>,
        out: &mut Batch<W>,
    ) {
        let from = placement.helpers()[helper];
        let to = from - cell_of::<W>(from) + cell;
        let moved = out.push_if(!targets.is_empty(), placement, targets);
        moved.move_helper(helper, to, self.code(from) ^ self.code(to));
    }
}
