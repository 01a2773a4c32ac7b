//! Where a slide goes once its ray has ended at a mirror.
//!
//! A robot that some mirror lets pass is not like the others, so on a board with mirrors each has a
//! *class*, from 1. A placement holds the helpers' classes, and the target's is the one left over.
//!
//! The backward search places helpers of class 0, which may slide as any helper could. Its depths
//! stay lower bounds, and it does not grow by each way of handing out the classes.

use alloc::vec::Vec;

use grid_core::bits::word_ones;
use grid_core::{Coord, Dir, Spot};
use slide_model::{MAX_ROBOTS, Puzzle, Rays};

use super::bitboard::{Bitboard, Cell};
use super::group::{Placement, class_of, helper_number};
use super::ray_tables::RayTables;

/// Each robot's class. Class 1 is for those that no mirror lets pass.
fn classes(puzzle: &Puzzle) -> [usize; MAX_ROBOTS] {
    let mirrors = puzzle.terrain.mirrors();
    let mut classes = [usize::from(mirrors.len() > 0); MAX_ROBOTS];
    for robot in mirrors.filter_map(|(_, mirror)| mirror.passes) {
        classes[robot] = 2;
    }
    let passed = classes.iter_mut().filter(|class| **class == 2);
    passed.zip(2..).for_each(|(class, number)| *class = number);
    classes
}

/// How many classes a helper of the forward search can have.
pub(super) fn class_count(puzzle: &Puzzle) -> usize {
    classes(puzzle).into_iter().fold(1, usize::max)
}

/// Where a slide comes out of the mirrors that it has entered.
#[derive(Clone, Copy, Debug)]
struct Exit {
    cell: Cell,
    heading: u8,
    has_turned: bool,
}

/// Where a slide is, and whether a mirror has turned it.
type Stop = (Cell, bool);

#[derive(Debug, Default)]
pub(super) struct Mirrors<const W: usize> {
    /// By a helper's number and a direction, where the next cell is a mirror. There is none if the
    /// mirrors lead to a barrier, a pit, an open edge or back to the start.
    exits: Vec<[Option<Exit>; 4]>,
    /// The cells with a ray that ends at a mirror.
    pub(super) in_sight: Bitboard<W>,
    pub(super) ground: Bitboard<W>,
    /// By robot.
    pub(super) classes: [usize; MAX_ROBOTS],
    class_sum: usize,
    /// A bit for each class that a helper, and a target, may have.
    pub(super) helper_classes: usize,
    pub(super) target_classes: usize,
}

impl<const W: usize> Mirrors<W> {
    /// Everything but the sets of cells, which come with the rays.
    pub(super) fn build(&mut self, puzzle: &Puzzle) {
        let terrain = &puzzle.terrain;
        let robots = 0..puzzle.robot_count();
        let targets = puzzle.targets();
        let classes = classes(puzzle);
        let with_class = |bits: usize, robot: usize| bits | 1 << classes[robot];
        let helpers = robots
            .clone()
            .filter(|&robot| targets != (robot..robot + 1));
        self.helper_classes = helpers.fold(0, with_class);
        self.target_classes = targets.fold(0, with_class);
        self.class_sum = classes[robots.clone()].iter().sum();
        self.classes = classes;
        self.in_sight = Bitboard::EMPTY;
        for (mirror, _) in terrain.mirrors() {
            self.exits.resize((MAX_ROBOTS + 2) * 64 * W, [None; 4]);
            for dir in Dir::ALL {
                let from = mirror.step(dir.opposite());
                for robot in robots.clone().filter(|_| terrain.can_hold(from)) {
                    let cell = Spot::of(from).index(terrain.size()) as Cell;
                    let number = helper_number::<W>(classes[robot], cell);
                    self.exits[usize::from(number)][dir as usize] = exit(puzzle, robot, from, dir);
                }
            }
        }
    }

    /// A bit for each class that `helper` may have.
    pub(super) fn classes_of(&self, helper: Cell) -> usize {
        match class_of::<W>(helper) {
            0 => self.helper_classes,
            class => 1 << class,
        }
    }

    /// A bit for each class that the target may have beside `placement`.
    pub(super) fn classes_beside(&self, placement: &Placement) -> usize {
        let helpers = placement.helpers().iter();
        match helpers.map(|&helper| class_of::<W>(helper)).sum() {
            0 => self.target_classes,
            sum => 1 << (self.class_sum - sum),
        }
    }
}

fn exit(puzzle: &Puzzle, robot: usize, from: Coord, dir: Dir) -> Option<Exit> {
    let terrain = &puzzle.terrain;
    let (cell, heading) = Rays::of(puzzle).ray(robot, from, dir).next()?;
    let mut in_line = (1..).map_while(|steps| terrain.mirror(from.steps(dir, steps)));
    Some(Exit {
        cell: Spot::of(cell).index(terrain.size()) as Cell,
        heading: heading as u8,
        has_turned: in_line.any(|mirror| mirror.passes != Some(robot)),
    })
}

impl<const W: usize> RayTables<W> {
    /// Follows a slide whose ray ends at a mirror, and returns its stop if it gets there and is legal.
    /// `enter` is shown each cell beyond the mirror, and the stop if that cell were taken.
    #[inline(always)]
    pub(super) fn slide_on(
        &self,
        class: usize,
        start: Cell,
        dir: usize,
        taken: Bitboard<W>,
        mut enter: impl FnMut(Stop, Option<Stop>),
    ) -> Option<Stop> {
        if !(self.at(start).rays[dir] & taken).is_empty() {
            return None;
        }
        let mut at = self.at(start).ends[dir];
        let mut going = dir;
        let mut has_turned = false;
        loop {
            let number = helper_number::<W>(class, at);
            let exit = self.mirrors.exits[usize::from(number)][going]?;
            at = exit.cell;
            going = usize::from(exit.heading) % 4;
            has_turned |= exit.has_turned;
            let is_ground = self.mirrors.ground.contains(at);
            let end = if is_ground {
                at
            } else {
                self.at(at).ends[going]
            };
            let meets_another = !is_ground && self.at(at).into_mirror >> going & 1 == 1;
            // No robot can stop on a mirror, nor where it started.
            let mut stop = None;
            loop {
                if at == start && going == dir {
                    return None;
                } else if at == start {
                    stop = None;
                } else if taken.contains(at) {
                    return stop;
                } else {
                    enter((at, has_turned), stop);
                    stop = Some((at, has_turned));
                }
                if at == end {
                    break;
                }
                at = at.wrapping_add(self.steps[going]);
            }
            if !meets_another {
                return stop.filter(|_| self.at(end).ends_slide[going]);
            }
        }
    }

    /// Each direction in which the ray of `cell` ends at a mirror, with each of `classes`.
    #[inline(always)]
    pub(super) fn ways_into_mirrors(
        &self,
        cell: Cell,
        classes: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let dirs = word_ones(self.at(cell).into_mirror.into());
        dirs.flat_map(move |dir| word_ones(classes).map(move |class| (dir % 4, class)))
    }
}
