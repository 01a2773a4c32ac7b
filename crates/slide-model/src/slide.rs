//! The step function: where a slide stops, and whether it is legal. Every rule of movement is here.

use grid_core::{Axis, BitGrid, Coord, Dir, Spot};

use super::position::Position;
use super::terrain::ascends;
use crate::{IllegalMove, Move, Puzzle, Slide, Surface, Terrain};

impl Puzzle {
    /// The move that pushing `robot` towards `dir` makes from `position`.
    #[inline]
    pub(super) fn step(
        &self,
        position: &Position,
        robot: usize,
        dir: Dir,
    ) -> Result<Move, IllegalMove> {
        let piece = position.pieces()[robot];
        if self.rules.tilt() {
            return self.tilt(position, dir);
        } else if piece.last_axis() == Some(Axis::of(dir)) {
            return Err(IllegalMove::SameAxis);
        }
        let others = position.others(robot);
        let slide = self.movement().slide(robot, piece.spot(), dir, others)?;
        if self.rules.strict_turn() && slide.to == self.goal && piece.after(slide).axes_left() != 0
        {
            return Err(IllegalMove::GoalBeforeTurn);
        }
        Ok(Move::of_robot(slide))
    }

    /// The position that a legal move leads to.
    #[inline]
    #[doc(hidden)]
    pub fn after(&self, mut position: Position, next: &Move) -> Position {
        for &slide in next.slides() {
            let piece = &mut position.pieces_mut()[slide.robot()];
            *piece = piece.after(slide);
        }
        position.set_last_move(next.robot(), next.slides()[0].last_axis(), &self.rules);
        position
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

    #[inline]
    #[doc(hidden)]
    pub fn movement(&self) -> Movement<'_> {
        Movement {
            terrain: &self.terrain,
            stopping_goal: self.rules.goal_stops().then_some(self.goal),
            has_open_edges: self.rules.open_edges(),
        }
    }
}

/// A terrain, with the rules that change where a slide on it ends.
#[derive(Clone, Copy, Debug)]
pub struct Movement<'a> {
    terrain: &'a Terrain,
    stopping_goal: Option<Spot>,
    has_open_edges: bool,
}

impl Movement<'_> {
    /// The slide of `robot` among `others`.
    #[inline]
    fn slide(
        self,
        robot: usize,
        from: Spot,
        dir: Dir,
        others: impl Iterator<Item = Spot> + Clone,
    ) -> Result<Slide, IllegalMove> {
        let terrain = self.terrain;
        let mut at = from;
        let mut heading = dir;
        let mut turns = 0;
        let stop = loop {
            let end = terrain.run(at, heading, others.clone());
            let not_ice = self.first_not_ice(at, end, heading);
            // Paths never merge, so an endless one must come back the way that it started.
            if at != from && heading == dir && is_on_run(from, at, not_ice.unwrap_or(end), heading)
            {
                return Err(IllegalMove::NoStop);
            }
            let Some(cell) = not_ice else {
                if self.is_open_edge(end.coord(), heading) {
                    return Err(IllegalMove::OverEdge);
                }
                break end;
            };
            let deflected = match terrain.mirror(cell.coord()) {
                Some(mirror) => mirror.deflect(robot, heading),
                None if self.is_ground(cell.coord()) => break cell,
                None => return Err(IllegalMove::IntoPit),
            };
            turns += u32::from(deflected != heading);
            at = cell;
            heading = deflected;
        };
        // `at` is the start, or else a mirror.
        let is_legal = stop != at && stop != from;
        let slide = is_legal.then(|| Slide::new(robot, from, dir, stop, turns));
        slide.ok_or(IllegalMove::NoStop)
    }

    /// The first mirror, ground or pit that a run from `from` to `end` enters.
    #[inline]
    fn first_not_ice(self, from: Spot, end: Spot, dir: Dir) -> Option<Spot> {
        let mut first = self
            .stopping_goal
            .filter(|&goal| is_on_run(goal, from, end, dir));
        for cells in self.terrain.cells_not_ice() {
            let next = next_of(cells, from.coord(), dir).map(Spot::of);
            let is_nearer = |&next: &Spot| is_on_run(next, from, first.unwrap_or(end), dir);
            first = next.filter(is_nearer).or(first);
        }
        first
    }

    /// Each cell that `robot` enters and could rest on, with its heading there, until it meets a
    /// barrier or a pit, is on ground, or has gone round a loop. Other robots are ignored.
    ///
    /// Rays run both ways: these are also the cells from which a slide can get to `from`.
    pub fn ray(self, robot: usize, from: Coord, dir: Dir) -> impl Iterator<Item = (Coord, Dir)> {
        let terrain = self.terrain;
        let mut cell = from;
        let mut heading = dir;
        let mut has_ended = false;
        core::iter::from_fn(move || {
            while !has_ended && !terrain.is_barred(cell, heading) {
                cell = cell.step(heading);
                if let Some(mirror) = terrain.mirror(cell) {
                    heading = mirror.deflect(robot, heading);
                    continue;
                }
                has_ended = self.is_ground(cell);
                let is_new = (cell, heading) != (from, dir);
                return (is_new && terrain.surface(cell) != Surface::Pit)
                    .then_some((cell, heading));
            }
            None
        })
    }

    /// The cells from which robot 0, alone on the board, stops on `to` in one slide.
    pub(crate) fn origins(self, to: Coord) -> impl Iterator<Item = Coord> {
        let ways_in = (Dir::ALL.into_iter()).filter(move |&side| self.ends_on(to, side));
        ways_in.flat_map(move |side| self.ray(0, to, side.opposite()).map(|(cell, _)| cell))
    }

    /// Whether a slide that enters `cell` going `dir` ends there, with no robot in its way.
    #[inline]
    pub fn ends_on(self, cell: Coord, dir: Dir) -> bool {
        self.is_ground(cell) || self.terrain.is_barred(cell, dir) && !self.is_open_edge(cell, dir)
    }

    /// Whether `cell` ends any slide that enters it.
    #[inline]
    pub fn is_ground(self, cell: Coord) -> bool {
        self.stopping_goal == Some(Spot::of(cell)) || self.terrain.surface(cell) == Surface::Ground
    }

    /// Whether a slide towards `side` would leave the board from `cell`.
    #[inline]
    pub fn is_open_edge(self, cell: Coord, side: Dir) -> bool {
        self.has_open_edges && !self.terrain.size().contains(cell.step(side))
    }
}

impl Terrain {
    /// Where robot 0, alone on the board, stops when it slides from `from` under the default rules.
    ///
    /// It is `None` if no robot can stand on `from`, or the move is not legal: it would end where
    /// it began, end on a mirror, enter a pit, or never end.
    #[inline]
    pub fn stop(&self, from: Coord, dir: Dir) -> Option<Coord> {
        let from = self.can_hold(from).then(|| Spot::of(from))?;
        let slide = self.movement().slide(0, from, dir, [].into_iter());
        slide.ok().map(Slide::to)
    }

    /// Under the default rules.
    #[inline]
    pub(crate) fn movement(&self) -> Movement<'_> {
        Movement {
            terrain: self,
            stopping_goal: None,
            has_open_edges: false,
        }
    }

    /// The end of a straight run that stops only at a barrier or before one of `others`.
    #[inline]
    #[doc(hidden)]
    pub fn run(&self, from: Spot, dir: Dir, others: impl Iterator<Item = Spot>) -> Spot {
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

    /// Where a slide on this terrain starts, each mirror that turns it, and where it ends.
    pub fn path(&self, slide: Slide) -> impl Iterator<Item = Coord> + Clone {
        let mut at = slide.from();
        let mut heading = slide.dir();
        let corners = core::iter::from_fn(move || {
            let entered = heading;
            while heading == entered {
                at = next_of(self.mirror_cells()?, at, heading)?;
                heading = self.mirror(at)?.deflect(slide.robot(), heading);
            }
            Some(at)
        });
        let start = core::iter::once(slide.from());
        start.chain(corners.take(slide.turns())).chain([slide.to()])
    }
}

/// The nearest of `cells` towards `dir`, whatever stands between.
fn next_of(cells: &BitGrid, from: Coord, dir: Dir) -> Option<Coord> {
    let next = from.steps(dir, cells.free_steps(from, dir) as i32 + 1);
    cells.size().contains(next).then_some(next)
}

/// Whether a run from `from` to `end` enters `cell`.
#[inline]
fn is_on_run(cell: Spot, from: Spot, end: Spot, dir: Dir) -> bool {
    let [(line, at), (run_line, first), (_, last)] =
        [cell, from, end].map(|spot| spot.along(Axis::of(dir)));
    line == run_line && at != first && (first.min(last)..=first.max(last)).contains(&at)
}
