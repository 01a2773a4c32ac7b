//! The step function: where a slide stops, and whether it is legal. Every rule of a robot's movement
//! is here, and [`tilt`] has those of marbles.

use alloc::boxed::Box;

use grid_core::{Axis, BitGrid, Coord, Dir, Spot};

use super::position::Position;
use super::terrain::ascends;
use crate::run::Run;
use crate::tilt::tilt;
use crate::win::Win;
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
        if let Win::RedsDrop { reds, holes } = &self.win {
            return tilt(&self.terrain, (*reds, holes), position, dir);
        } else if piece.last_axis() == Some(Axis::of(dir)) {
            return Err(IllegalMove::SameAxis);
        }
        let others = position.others(robot);
        let slide = self.movement().slide(robot, piece.spot(), dir, others)?;
        if self.rules.strict_turn()
            && self.win.goals().contains(&slide.to)
            && piece.after(slide).axes_left() != 0
        {
            return Err(IllegalMove::GoalBeforeTurn);
        }
        Ok(Move::of_robot(slide))
    }

    /// The position that a legal move leads to.
    #[inline(always)]
    #[doc(hidden)]
    pub fn after(&self, position: &Position, next: &Move) -> Position {
        let mut after = position.without_gems();
        for &slide in next.slides() {
            let piece = &mut after.pieces_mut()[slide.robot()];
            *piece = piece.after(slide);
        }
        let slide = next.first_slide();
        after.set_last_move(slide.robot(), slide.last_axis(), &self.rules);
        if !position.gems_left().is_empty() {
            after.gems_left = gems_after(self, slide, position);
        }
        after
    }

    #[inline]
    #[doc(hidden)]
    pub fn movement(&self) -> Movement<'_> {
        Movement {
            terrain: &self.terrain,
            stopping_goals: match self.rules.goal_stops() {
                true => self.win.goals(),
                false => &[],
            },
            has_open_edges: self.rules.open_edges(),
            wraps: self.rules.wrap(),
        }
    }
}

/// Apart, so that the searches without gems do not carry its code.
#[inline(never)]
fn gems_after(puzzle: &Puzzle, slide: Slide, position: &Position) -> Box<[usize]> {
    let mut position = position.clone();
    gems_entered(puzzle, slide).for_each(|gem| position.take_gem(gem));
    position.gems_left
}

/// The number of each gem of `puzzle` whose cell `slide` starts on or enters, taken or not.
pub fn gems_entered(puzzle: &Puzzle, slide: Slide) -> impl Iterator<Item = usize> {
    let legs = move |gems| puzzle.terrain.legs(slide).map(move |leg| (gems, leg));
    let legs = puzzle.gems.as_deref().into_iter().flat_map(legs);
    legs.flat_map(|(gems, leg)| gems.between(leg))
}

/// The obstacle that ends `slide`, unless something else does, or would without it.
#[inline]
pub fn obstacle_hit(puzzle: &Puzzle, slide: Slide) -> Option<Coord> {
    let terrain = &puzzle.terrain;
    let heading = terrain.last_heading(slide);
    let mut ahead = slide.to().step(heading);
    if puzzle.rules.wrap() && !terrain.size().contains(ahead) {
        ahead = terrain.last_cell(slide.to(), heading.opposite());
    }
    let has_dropped = || puzzle.rules.tilt() && puzzle.win.goals().contains(&slide.to);
    let is_hit = terrain.obstacles().contains(ahead)
        && !puzzle.movement().is_ground(slide.to())
        && !has_dropped();
    is_hit.then_some(ahead)
}

/// A terrain, with the rules that change where a slide on it ends.
#[derive(Clone, Copy, Debug)]
pub struct Movement<'a> {
    pub(crate) terrain: &'a Terrain,
    stopping_goals: &'a [Spot],
    has_open_edges: bool,
    pub(crate) wraps: bool,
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
        let mut is_on_mirror = false;
        let mut cycle = CycleCheck::new((at, heading));
        let stop = loop {
            let end = terrain.run(at, heading, others.clone());
            // The next cell that is more than ice, or is across the edge, and the cell before it.
            let (before, entered) = match self.first_not_ice(at, end, heading) {
                Some(cell) => (
                    Spot::of(cell.coord().step(heading.opposite())),
                    cell.coord(),
                ),
                None if self.is_open_edge(end.coord(), heading) => {
                    return Err(IllegalMove::OverEdge);
                }
                None => match self.across_edge(end.coord(), heading) {
                    Some(cell) => (end, cell),
                    None => break end,
                },
            };
            let arrival = terrain.portal_exit(entered).unwrap_or(entered);
            if (others.clone()).any(|other| [entered, arrival].contains(&other.coord())) {
                break before;
            }
            at = Spot::of(arrival);
            let mirror = terrain.mirror(arrival);
            is_on_mirror = mirror.is_some();
            if let Some(mirror) = mirror {
                let deflected = mirror.deflect(robot, heading);
                turns += u32::from(deflected != heading);
                heading = deflected;
            } else if self.is_ground(arrival) {
                break at;
            } else if terrain.surface(arrival) == Surface::Pit {
                return Err(IllegalMove::IntoPit);
            }
            if cycle.repeats((at, heading)) {
                return Err(IllegalMove::NoStop);
            }
        };
        let is_legal = stop != from && !(is_on_mirror && stop == at);
        let slide = is_legal.then(|| Slide::new(robot, from, dir, stop, turns));
        slide.ok_or(IllegalMove::NoStop)
    }

    /// The first mirror, portal, ground or pit that a run from `from` to `end` enters.
    #[inline]
    fn first_not_ice(self, from: Spot, end: Spot, dir: Dir) -> Option<Spot> {
        if from == end {
            return None;
        }
        let nearer = |first: Option<Spot>, next: Spot| {
            let is_nearer = Run::new(from, first.unwrap_or(end), dir).enters(next);
            if is_nearer { Some(next) } else { first }
        };
        let first = self.stopping_goals.iter().copied().fold(None, nearer);
        let others = self.terrain.cells_not_ice();
        let others = others.filter_map(|cells| next_of(cells, from.coord(), dir));
        others.map(Spot::of).fold(first, nearer)
    }

    /// The cell on the other side of the board, if a slide from `cell` wraps and can enter it.
    #[inline]
    fn across_edge(self, cell: Coord, dir: Dir) -> Option<Coord> {
        if !self.wraps || self.terrain.size().contains(cell.step(dir)) {
            return None;
        }
        let across = self.terrain.last_cell(cell, dir.opposite());
        (!self.terrain.obstacles().contains(across)).then_some(across)
    }

    /// Whether a slide that enters `cell` going `dir` ends there, with no robot in its way. This is
    /// for [reversible](Self::reversible) movement.
    #[inline]
    pub fn ends_on(self, cell: Coord, dir: Dir) -> bool {
        self.is_ground(cell) || self.terrain.is_barred(cell, dir) && !self.is_open_edge(cell, dir)
    }

    /// Whether `cell` ends any slide that arrives on it.
    #[inline]
    pub fn is_ground(self, cell: Coord) -> bool {
        self.stopping_goals.contains(&Spot::of(cell))
            || self.terrain.surface(cell) == Surface::Ground
    }

    /// Whether a slide towards `side` would leave the board from `cell`.
    #[inline]
    pub fn is_open_edge(self, cell: Coord, side: Dir) -> bool {
        self.has_open_edges && !self.terrain.size().contains(cell.step(side))
    }
}

/// Brent's cycle detection. A portal can lead into a loop that the start is not on, so coming back to
/// the start is no test for an endless slide.
struct CycleCheck {
    /// The state after the last number of steps that was a power of two.
    saved: (Spot, Dir),
    steps: u32,
}

impl CycleCheck {
    #[inline]
    fn new(first: (Spot, Dir)) -> Self {
        Self {
            saved: first,
            steps: 0,
        }
    }

    #[inline]
    fn repeats(&mut self, state: (Spot, Dir)) -> bool {
        let is_repeat = state == self.saved;
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.saved = state;
        }
        is_repeat
    }
}

impl Terrain {
    /// Where robot 0, alone on the board, stops when it slides from `from` under the default rules.
    /// The terrain of a puzzle has the portals of its rules too.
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
            stopping_goals: &[],
            has_open_edges: false,
            wraps: false,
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
}

/// The nearest of `cells` towards `dir`, whatever stands between.
pub(crate) fn next_of(cells: &BitGrid, from: Coord, dir: Dir) -> Option<Coord> {
    let next = from.steps(dir, cells.free_steps(from, dir) as i32 + 1);
    cells.size().contains(next).then_some(next)
}
