//! The step function: where a slide stops, and whether it is legal. Every rule of movement is here.

use core::fmt;

use grid_core::{Axis, Coord, Dir, Spot};

use super::position::Position;
use super::terrain::ascends;
use crate::{Move, Puzzle, Slide, Terrain};

impl Puzzle {
    /// The move that pushing `robot` towards `dir` makes from `position`.
    #[inline]
    pub(super) fn step(
        &self,
        position: &Position,
        robot: usize,
        dir: Dir,
    ) -> Result<Move, IllegalMove> {
        if self.rules.tilt() {
            return self.tilt(position, dir);
        }
        let (from, others) = (position.spot(robot), position.others(robot));
        let slide = self.terrain.slide(robot, from, dir, others);
        slide.map(Move::of_robot).ok_or(IllegalMove::NoStop)
    }

    fn tilt(&self, position: &Position, dir: Dir) -> Result<Move, IllegalMove> {
        let from = [position.spot(0), position.spot(1)];
        let red_leads = from[1].coord().dir_to(from[0].coord()) == Some(dir);
        let mut to = from;
        for marble in if red_leads { [0, 1] } else { [1, 0] } {
            let other = Some(to[1 - marble]).filter(|&other| other != self.goal);
            let end = self.terrain.run(from[marble], dir, other.into_iter());
            let drops = is_on_run(self.goal, from[marble], end, dir);
            if drops && marble == 1 {
                return Err(IllegalMove::BlueDrops);
            }
            to[marble] = if drops { self.goal } else { end };
        }
        let [red, blue] = [0, 1].map(|marble| {
            (to[marble] != from[marble])
                .then(|| Slide::new(marble, from[marble], dir, to[marble], 0))
        });
        Move::of_marbles(red, blue).ok_or(IllegalMove::NoStop)
    }
}

impl Terrain {
    /// Where robot 0, alone on the board, stops when it slides from `from`.
    ///
    /// It is `None` if no robot can stand on `from`, or the move is not legal: it would end where
    /// it began, end on a mirror, or never end.
    #[inline]
    pub fn stop(&self, from: Coord, dir: Dir) -> Option<Coord> {
        let from = self.can_hold(from).then(|| Spot::of(from))?;
        Some(self.slide(0, from, dir, [].into_iter())?.to())
    }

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
    fn slide(
        &self,
        robot: usize,
        from: Spot,
        dir: Dir,
        others: impl Iterator<Item = Spot> + Clone,
    ) -> Option<Slide> {
        let (mut at, mut heading, mut turns) = (from, dir, 0);
        loop {
            let end = self.run(at, heading, others.clone());
            let mirror = self.next_mirror(at.coord(), heading).map(Spot::of);
            let mirror = mirror.filter(|&mirror| is_on_run(mirror, at, end, heading));
            // Paths never merge, so an endless one must come back the way that it started.
            if at != from && heading == dir && is_on_run(from, at, mirror.unwrap_or(end), heading) {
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
    pub(crate) fn ray(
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
fn is_on_run(cell: Spot, from: Spot, end: Spot, dir: Dir) -> bool {
    let [(line, at), (run_line, first), (_, last)] =
        [cell, from, end].map(|spot| spot.along(Axis::of(dir)));
    line == run_line && at != first && (first.min(last)..=first.max(last)).contains(&at)
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No robot has that index.
    NoSuchRobot,
    /// The move would end where it began, end on a mirror, or never end.
    NoStop,
    /// The blue marble would drop into the hole.
    BlueDrops,
    /// The goal has been reached.
    AlreadyWon,
    /// The cap on moves has been reached.
    NoMovesLeft,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchRobot => "there is no such robot",
            Self::NoStop => "there is nowhere new to stop in that direction",
            Self::BlueDrops => "the blue marble would drop",
            Self::AlreadyWon => "the game is already won",
            Self::NoMovesLeft => "no moves are left",
        })
    }
}

impl core::error::Error for IllegalMove {}
