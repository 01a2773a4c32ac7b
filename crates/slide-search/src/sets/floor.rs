use alloc::vec::Vec;

use grid_core::{Coord, Dir, Size};

use super::cells::{Cell, Cells};
use super::codes::{Sharding, codes};
use super::group::{Group, Placement};
use super::mirrors::{Mirrors, helper_numbers};
use crate::position::Position;
use crate::{Puzzle, Terrain};

pub(super) const UP: usize = Dir::Up as usize;
pub(super) const RIGHT: usize = Dir::Right as usize;
pub(super) const DOWN: usize = Dir::Down as usize;
pub(super) const LEFT: usize = Dir::Left as usize;

/// A terrain as tables indexed by cell. Only `mirrors` knows of mirrors. Directions are indices into `Dir::ALL`.
#[derive(Debug, Default)]
pub(super) struct Floor<const W: usize> {
    /// What a step in each direction adds to a cell, wrapping.
    pub(super) steps: [Cell; 4],
    /// Where a lone robot stops, which may be where it is.
    pub(super) stops: Vec<[Cell; 4]>,
    /// The same, as a set.
    pub(super) stop_sets: Vec<Cells<W>>,
    /// The cells that a lone robot enters.
    pub(super) rays: Vec<[Cells<W>; 4]>,
    /// All four rays together.
    pub(super) crosses: Vec<Cells<W>>,
    pub(super) singles: Vec<Cells<W>>,
    pub(super) codes: Vec<u64>,
    /// How many helpers the puzzle has.
    pub(super) helpers: usize,
    pub(super) goal: Cell,
    pub(super) mirrors: Mirrors,
    /// The cells that a target could reach the goal from if it could stop anywhere.
    near_goal: Cells<W>,
    /// What `codes` and `singles` were made for. They are kept from puzzle to puzzle.
    shape: Option<(Size, usize, usize, Sharding)>,
}

impl<const W: usize> Floor<W> {
    pub(super) const BYTES_A_CELL: usize = 7 * size_of::<Cells<W>>() + 16;

    pub(super) fn bytes(&self) -> usize {
        self.stops.len() * Self::BYTES_A_CELL
    }

    pub(super) fn lay(&mut self, puzzle: &Puzzle, threads: usize) -> Sharding {
        let (size, helpers) = (puzzle.terrain.size(), puzzle.robot_count() - 1);
        let numbers = helper_numbers(puzzle);
        let sharding = Sharding::new(numbers, helpers, threads);
        if self.shape.replace((size, numbers, helpers, sharding)) != self.shape {
            (self.codes, self.helpers) = (codes(numbers, helpers), helpers);
            for (code, cell) in self.codes.iter_mut().zip(size.cells().cycle()) {
                *code |= sharding.region(size, cell);
            }
            self.singles = (0..size.area() as Cell).map(Cells::only).collect();
        }
        self.goal = puzzle.goal.index(size) as Cell;
        self.lay_rays(&puzzle.terrain);
        self.mirrors.lay(puzzle);

        let mut newest = self.single(self.goal);
        self.near_goal = newest;
        while !newest.is_empty() {
            newest = newest.iter().fold(newest, |cells, cell| {
                cells | self.crosses[usize::from(cell)]
            }) - self.near_goal;
            self.near_goal |= newest;
        }
        sharding
    }

    /// A position, with the robot `target` as the one that is to finish.
    pub(super) fn group(&self, puzzle: &Puzzle, position: &Position, target: usize) -> Group<W> {
        let cell = |robot| position.spot(robot).index(puzzle.terrain.size()) as Cell;
        let helpers = (0..=self.helpers)
            .filter(|&robot| robot != target)
            .map(|robot| self.mirrors.bases[robot] + cell(robot));
        let placement = helpers.fold(Placement::default(), |placement, at| {
            placement.with_helper(at, self.code(at))
        });
        let at = cell(target);
        // A debt counts only while the goal is on the line that the target has kept to.
        let rays = &self.rays[usize::from(at)];
        let in_line = |dir: usize| {
            u8::from(at == self.goal || (rays[dir] | rays[dir ^ 2]).contains(self.goal))
        };
        let owed = position.pieces()[target].owed() & (in_line(RIGHT) | in_line(UP) << 1);
        Group {
            targets: self.single(at),
            placement: placement.owing(owed),
        }
    }

    /// Without this test, helpers would try everything for a target that is walled off.
    pub(super) fn may_reach_goal(&self, group: &Group<W>) -> bool {
        !(group.targets & self.near_goal).is_empty()
    }

    fn lay_rays(&mut self, terrain: &Terrain) {
        let (size, area) = (terrain.size(), terrain.size().area());
        let cols = size.cols() as Cell;
        self.steps = [cols.wrapping_neg(), 1, cols, Cell::MAX];
        self.stops.resize(area, [0; 4]);
        self.rays.resize(area, [Cells::EMPTY; 4]);
        // Each cell's entry follows from that of the next cell in the same direction.
        let mut lay_cell = |cell: Cell, dir: usize, is_barred: bool| {
            let (at, next) = (
                usize::from(cell),
                usize::from(cell.wrapping_add(self.steps[dir])),
            );
            (self.stops[at][dir], self.rays[at][dir]) = match is_barred {
                true => (cell, Cells::EMPTY),
                false => (
                    self.stops[next][dir],
                    self.rays[next][dir] | self.singles[next],
                ),
            };
        };
        for (coord, cell) in size.cells().zip(0..) {
            lay_cell(cell, UP, terrain.is_barred(coord, Dir::Up));
            lay_cell(cell, LEFT, terrain.is_barred(coord, Dir::Left));
            let opposite = Coord::new(
                size.rows() as i32 - 1 - coord.row,
                i32::from(cols) - 1 - coord.col,
            );
            lay_cell(
                area as Cell - 1 - cell,
                DOWN,
                terrain.is_barred(opposite, Dir::Down),
            );
            lay_cell(
                area as Cell - 1 - cell,
                RIGHT,
                terrain.is_barred(opposite, Dir::Right),
            );
        }
        let union = |sets: [Cells<W>; 4]| sets[0] | sets[1] | sets[2] | sets[3];
        self.crosses.clear();
        self.crosses
            .extend(self.rays.iter().map(|&rays| union(rays)));
        self.stop_sets.clear();
        let single = |cell: Cell| self.singles[usize::from(cell)];
        self.stop_sets
            .extend(self.stops.iter().map(|stops| union(stops.map(single))));
    }

    #[inline(always)]
    pub(super) fn code(&self, cell: Cell) -> u64 {
        self.codes[usize::from(cell)]
    }

    #[inline(always)]
    pub(super) fn single(&self, cell: Cell) -> Cells<W> {
        self.singles[usize::from(cell)]
    }

    /// Where a robot on `from` stops in each direction. `blockers` may include `from` itself.
    #[inline(always)]
    pub(super) fn stops_among(&self, from: Cell, blockers: &[Cell]) -> [Cell; 4] {
        let (mut stops, cross) = (
            self.stops[usize::from(from)],
            &self.crosses[usize::from(from)],
        );
        for &blocker in blockers {
            if cross.contains(blocker) {
                let dir = self.dir_to(from, blocker);
                stops[dir] = self.nearer(from, stops[dir], blocker.wrapping_sub(self.steps[dir]));
            }
        }
        stops
    }

    /// The direction of a cell on one of the rays of `from`.
    #[inline(always)]
    pub(super) fn dir_to(&self, from: Cell, to: Cell) -> usize {
        let is_in_row = from.abs_diff(to) < self.steps[DOWN];
        [[UP, DOWN], [LEFT, RIGHT]][usize::from(is_in_row)][usize::from(to > from)]
    }

    /// Of two cells in one direction from `from`, the nearer.
    #[inline(always)]
    pub(super) fn nearer(&self, from: Cell, one: Cell, other: Cell) -> Cell {
        core::hint::select_unpredictable(from.abs_diff(one) < from.abs_diff(other), one, other)
    }
}
