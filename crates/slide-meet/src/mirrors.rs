//! Moves into and out of a group on a board with mirrors, a cell at a time.
//!
//! A robot that some mirror lets pass is not like the others, so it has a *class* of its own. A
//! helper's number in a placement is then its cell plus its class times the cells of the board.

use alloc::vec::Vec;

use grid_core::{Axis, Coord, Dir, Spot};
use slide_model::{Axes, BOTH_AXES, MAX_ROBOTS, Puzzle, Rays, axes_left_after};
use smallvec::SmallVec;

use super::bitboard::{Bitboard, Cell};
use super::group::{Batch, Group, Placement};
use super::ray_tables::{RayTables, opposite};

/// Each robot's class. Class 0 is for those that no mirror lets pass.
pub(super) fn classes(puzzle: &Puzzle) -> [u8; MAX_ROBOTS] {
    let mut classes = [0; MAX_ROBOTS];
    puzzle
        .terrain
        .mirrors()
        .filter_map(|(_, mirror)| mirror.passes)
        .for_each(|robot| classes[robot] = 1);
    let passed = classes.iter_mut().filter(|class| **class != 0);
    passed.zip(1..).for_each(|(class, number)| *class = number);
    classes
}

/// How many different numbers a helper can have.
pub(super) fn helper_numbers(puzzle: &Puzzle) -> usize {
    let last_class = classes(puzzle).into_iter().max().unwrap_or(0);
    (usize::from(last_class) + 1) * puzzle.terrain.size().area()
}

/// What lies between a cell and the next one that a robot could rest on.
#[derive(Clone, Copy, Debug)]
enum Link {
    Barrier,
    /// A pit, an open edge, or mirrors that lead to those, to a barrier or round to the start.
    DeadEnd,
    Next {
        cell: Cell,
        heading: u8,
        has_mirrors: bool,
        turns: bool,
    },
}

/// Where a slide is, and whether a mirror has turned it.
type Stop = (Cell, bool);

#[derive(Debug, Default)]
pub(super) struct Mirrors {
    /// By class and cell, then by direction. Empty if the board has no mirrors.
    links: Vec<[Link; 4]>,
    /// By cell.
    is_ground: Vec<bool>,
    area: Cell,
    /// Each robot's class times the area.
    pub(super) bases: [Cell; MAX_ROBOTS],
    target: usize,
    robots: usize,
}

impl Mirrors {
    pub(super) fn build(&mut self, puzzle: &Puzzle) {
        let terrain = &puzzle.terrain;
        let classes = classes(puzzle);
        self.area = terrain.size().area() as Cell;
        self.bases = classes.map(|class| Cell::from(class) * self.area);
        self.target = puzzle.targets().start;
        self.robots = puzzle.robot_count();
        self.links.clear();
        for class in (0..=classes.into_iter().max().unwrap_or(0))
            .filter(|_| terrain.mirror_cells().is_some())
        {
            let robot = classes
                .iter()
                .position(|&other| other == class)
                .unwrap_or(MAX_ROBOTS);
            let cells = terrain.size().cells();
            self.links
                .extend(cells.map(|cell| Dir::ALL.map(|dir| link(puzzle, robot, cell, dir))));
        }
        self.is_ground.clear();
        let cells = terrain.size().cells().take(self.links.len());
        (self.is_ground).extend(cells.map(|cell| puzzle.movement().is_ground(cell)));
    }

    #[inline(always)]
    pub(super) fn are_present(&self) -> bool {
        !self.links.is_empty()
    }

    /// Slides the robot `from` and returns its stop, if the move is legal. `enter` is shown each
    /// cell entered, and where the robot would stop if that cell were taken.
    #[inline]
    fn slide<const W: usize>(
        &self,
        from: Cell,
        dir: usize,
        taken: Bitboard<W>,
        mut enter: impl FnMut(Stop, Option<Stop>),
    ) -> Option<Stop> {
        let start = from % self.area;
        let links = &self.links[usize::from(from - start)..];
        let mut at = start;
        let mut going = dir;
        let mut has_turned = false;
        loop {
            let here = (at != start).then_some((at, has_turned));
            match links[usize::from(at)][going] {
                Link::Barrier => return here,
                Link::DeadEnd => return None,
                Link::Next {
                    cell,
                    heading,
                    has_mirrors,
                    turns,
                } => {
                    let if_blocked = here.filter(|_| !has_mirrors);
                    at = cell;
                    going = heading.into();
                    has_turned |= turns;
                    if at != start && taken.contains(at) {
                        return if_blocked;
                    } else if (at, going) == (start, dir) {
                        return None;
                    } else if at != start {
                        enter((at, has_turned), if_blocked);
                    }
                    if self.is_ground[usize::from(at)] {
                        return (at != start).then_some((at, has_turned));
                    }
                }
            }
        }
    }

    /// The class bases of the helpers that are not placed yet, each once.
    fn spare_bases(&self, placement: &Placement) -> impl Iterator<Item = Cell> {
        let mut spare: SmallVec<[Cell; MAX_ROBOTS]> = self.bases[..self.robots].into();
        spare.remove(self.target);
        for helper in placement.helpers() {
            if let Some(placed) = spare
                .iter()
                .position(|&base| base == helper - helper % self.area)
            {
                spare.remove(placed);
            }
        }
        spare.sort_unstable();
        spare.dedup();
        spare.into_iter()
    }
}

fn link(puzzle: &Puzzle, robot: usize, from: Coord, dir: Dir) -> Link {
    let terrain = &puzzle.terrain;
    let movement = puzzle.movement();
    if !terrain.can_hold(from) || terrain.is_barred(from, dir) && !movement.is_open_edge(from, dir)
    {
        return Link::Barrier;
    }
    let Some((cell, heading)) = Rays::of(puzzle).ray(robot, from, dir).next() else {
        return Link::DeadEnd;
    };
    let mut in_line = (1..).map_while(|steps| terrain.mirror(from.steps(dir, steps)));
    Link::Next {
        cell: Spot::of(cell).index(terrain.size()) as Cell,
        heading: heading as u8,
        has_mirrors: cell != from.step(dir),
        turns: in_line.any(|mirror| mirror.passes != Some(robot)),
    }
}

fn axes_left_after_slide(axes_left: Axes, dir: usize, has_turned: bool) -> Axes {
    if has_turned {
        0
    } else {
        axes_left_after(axes_left, Axis::of(Dir::ALL[dir]))
    }
}

impl<const W: usize> RayTables<W> {
    #[inline(never)]
    pub(super) fn successors_by_mirrors(
        &self,
        Group { targets, placement }: &Group<W>,
        out: &mut Batch<W>,
    ) {
        let mirrors = &self.mirrors;
        let taken = self.taken(placement);
        for (helper, &from) in placement.helpers().iter().enumerate() {
            for dir in 0..4 {
                let mut unmet = *targets;
                let stop = mirrors.slide(from, dir, taken, |(cell, _), if_blocked| {
                    if unmet.contains(cell) {
                        unmet = unmet - self.single(cell);
                        if let Some((to, _)) = if_blocked {
                            self.add_moved(placement, (helper, to), self.single(cell), out);
                        }
                    }
                });
                if let Some((to, _)) = stop {
                    self.add_moved(placement, (helper, to), unmet, out);
                }
            }
        }
        let mut moved = [Bitboard::EMPTY; BOTH_AXES as usize + 1];
        for target in targets.iter() {
            for dir in 0..4 {
                let from = mirrors.bases[mirrors.target] + target;
                if let Some((to, has_turned)) = mirrors.slide(from, dir, taken, |_, _| ()) {
                    moved[usize::from(axes_left_after_slide(
                        placement.axes_left(),
                        dir,
                        has_turned,
                    ))] |= self.single(to);
                }
            }
        }
        for (axes_left, moved) in (0..).zip(moved) {
            out.push_if(
                !moved.is_empty(),
                &placement.with_axes_left(axes_left),
                moved,
            );
        }
    }

    #[inline(never)]
    pub(super) fn predecessors_by_mirrors(
        &self,
        Group { targets, placement }: &Group<W>,
        axes_at_start: Axes,
        out: &mut Batch<W>,
    ) {
        let mirrors = &self.mirrors;
        for target in targets.iter() {
            let at = mirrors.bases[mirrors.target] + target;
            self.each_way_to_stop(at, placement, Bitboard::EMPTY, |dir, placement, _| {
                let mut origins = [Bitboard::EMPTY; 2];
                mirrors.slide(
                    at,
                    opposite(dir),
                    self.taken(placement),
                    |(cell, has_turned), _| {
                        origins[usize::from(has_turned)] |= self.single(cell);
                    },
                );
                for axes_left in (0..=BOTH_AXES).filter(|axes_left| axes_left & !axes_at_start == 0)
                {
                    let [straight, turned] = [false, true].map(|has_turned| {
                        origins[usize::from(has_turned)].kept_if(
                            axes_left_after_slide(axes_left, dir, has_turned)
                                == placement.axes_left(),
                        )
                    });
                    out.push_if(
                        !(straight | turned).is_empty(),
                        &placement.with_axes_left(axes_left),
                        straight | turned,
                    );
                }
            });
        }
        for (helper, &at) in placement.helpers().iter().enumerate() {
            self.each_way_to_stop(at, placement, *targets, |dir, placement, mut targets| {
                mirrors.slide(at, opposite(dir), self.taken(placement), |(cell, _), _| {
                    targets = targets - self.single(cell);
                    self.add_moved(placement, (helper, cell), targets, out);
                });
            });
        }
    }

    /// Shows `visit` each heading with which the robot `at` can have stopped, with the placement
    /// and the part of `targets` that it takes.
    fn each_way_to_stop(
        &self,
        at: Cell,
        placement: &Placement,
        targets: Bitboard<W>,
        mut visit: impl FnMut(usize, &Placement, Bitboard<W>),
    ) {
        let taken = self.taken(placement);
        for (dir, link) in self.mirrors.links[usize::from(at)].into_iter().enumerate() {
            match link {
                _ if self.mirrors.is_ground[usize::from(at % self.mirrors.area)] => {
                    visit(dir, placement, targets)
                }
                Link::Barrier => visit(dir, placement, targets),
                Link::DeadEnd
                | Link::Next {
                    has_mirrors: true, ..
                } => {}
                Link::Next { cell, .. } if taken.contains(cell) => visit(dir, placement, targets),
                Link::Next { cell, .. } => {
                    if targets.contains(cell) {
                        visit(dir, placement, self.single(cell));
                    }
                    for blocker in self.mirrors.spare_bases(placement).map(|base| base + cell) {
                        visit(
                            dir,
                            &placement.with_helper(blocker, self.code(blocker)),
                            targets - self.single(cell),
                        );
                    }
                }
            }
        }
    }

    fn taken(&self, placement: &Placement) -> Bitboard<W> {
        let cells = placement
            .helpers()
            .iter()
            .map(|helper| self.single(helper % self.mirrors.area));
        cells.fold(Bitboard::EMPTY, |taken, cell| taken | cell)
    }

    fn add_moved(
        &self,
        placement: &Placement,
        (helper, cell): (usize, Cell),
        targets: Bitboard<W>,
        out: &mut Batch<W>,
    ) {
        let from = placement.helpers()[helper];
        let to = from - from % self.mirrors.area + cell;
        let moved = out.push_if(!targets.is_empty(), placement, targets);
        moved.move_helper(helper, to, self.code(from) ^ self.code(to));
    }
}
