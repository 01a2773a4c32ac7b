//! How one piece travels. Every rule set and the general search move pieces through this file.

use grid_core::{Coord, Dir};

use crate::spot::{Axis, Spot, ascends};
use crate::{Slide, Terrain};

impl Terrain {
    /// The end of a straight run that stops at a barrier or before one of `others`.
    #[inline]
    pub(crate) fn run(&self, from: Spot, dir: Dir, others: impl Iterator<Item = Spot>) -> Spot {
        let axis = Axis::of(dir);
        let (line, at) = from.along(axis);
        let mut end = self.last_before_barrier(line, at, dir);
        for (other_line, other) in others.map(|other| other.along(axis)) {
            if other_line == line && ascends(dir) && other > at {
                end = end.min(other - 1);
            } else if other_line == line && !ascends(dir) && other < at {
                end = end.max(other + 1);
            }
        }
        Spot::on_line(axis, line, end)
    }

    /// The slide of `robot` among `others`, if it is legal.
    #[inline]
    pub(crate) fn slide(
        &self,
        robot: usize,
        from: Spot,
        dir: Dir,
        others: impl Iterator<Item = Spot> + Clone,
    ) -> Option<Slide> {
        if self.mirror_cells().is_some() {
            return self.slide_by_mirrors(robot, from, dir, others);
        }
        let to = self.run(from, dir, others);
        (to != from).then(|| Slide::new(robot, from, dir, to, 0))
    }

    #[inline(never)]
    fn slide_by_mirrors(
        &self,
        robot: usize,
        from: Spot,
        dir: Dir,
        others: impl Iterator<Item = Spot> + Clone,
    ) -> Option<Slide> {
        let (mut at, mut heading, mut turns) = (from, dir, 0);
        loop {
            let end = self.run(at, heading, others.clone());
            let mirror = self.next_mirror(at.coord(), heading).map(Spot::new);
            let mirror = mirror.filter(|&mirror| is_on_run(mirror, at, end, heading));
            // Paths never merge, so an endless one must come back the way that it started.
            if heading == dir && is_on_run(from, at, mirror.unwrap_or(end), heading) {
                return None;
            }
            let Some(mirror) = mirror else {
                let is_legal = end != at && end != from;
                return is_legal.then(|| Slide::new(robot, from, dir, end, turns));
            };
            let deflected = self.mirror(mirror.coord())?.deflect(robot, heading);
            turns += u32::from(deflected != heading);
            (at, heading) = (mirror, deflected);
        }
    }

    /// Each cell that `robot` enters and could rest on, with its heading there, until it meets a
    /// barrier or has gone round a loop. Other robots are ignored.
    pub(crate) fn trail(
        &self,
        robot: usize,
        from: Coord,
        dir: Dir,
    ) -> impl Iterator<Item = (Coord, Dir)> {
        let (mut cell, mut heading) = (from, dir);
        core::iter::from_fn(move || {
            while !self.is_barred(cell, heading) {
                cell = cell.step(heading);
                match self.mirror(cell) {
                    Some(mirror) => heading = mirror.deflect(robot, heading),
                    None => return Some((cell, heading)).filter(|&now| now != (from, dir)),
                }
            }
            None
        })
    }

    /// The nearest mirror towards `dir`, whatever stands between.
    fn next_mirror(&self, from: Coord, dir: Dir) -> Option<Coord> {
        let steps = self.mirror_cells()?.free_steps(from, dir);
        Some(from.steps(dir, steps as i32 + 1)).filter(|&cell| self.size().contains(cell))
    }

    /// Where a slide on this terrain starts, each mirror that turns it, and where it ends.
    pub fn path(&self, slide: Slide) -> impl Iterator<Item = Coord> + Clone {
        let (mut at, mut heading) = (slide.from(), slide.dir());
        let corners = core::iter::from_fn(move || {
            let entered = heading;
            while heading == entered {
                at = self.next_mirror(at, heading)?;
                heading = self.mirror(at)?.deflect(slide.robot(), heading);
            }
            Some(at)
        });
        let start = core::iter::once(slide.from());
        start.chain(corners.take(slide.turns())).chain([slide.to()])
    }
}

/// Whether a run from `from` to `end` enters `cell`.
#[inline]
pub(crate) fn is_on_run(cell: Spot, from: Spot, end: Spot, dir: Dir) -> bool {
    let [(line, at), (run_line, first), (_, last)] =
        [cell, from, end].map(|spot| spot.along(Axis::of(dir)));
    line == run_line && at != first && (first.min(last)..=first.max(last)).contains(&at)
}
