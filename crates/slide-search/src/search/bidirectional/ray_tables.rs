use alloc::vec::Vec;

use grid_core::{Axis, Dir, Size, bits};

use super::cells::{Cell, Cells};
use super::codes::{Sharding, codes};
use super::group::{Group, Placement};
use super::mirrors::{Mirrors, helper_numbers};
use crate::model::position::Position;
use crate::{Puzzle, Terrain};

const UP: usize = Dir::Up as usize;
const RIGHT: usize = Dir::Right as usize;
const DOWN: usize = Dir::Down as usize;
const LEFT: usize = Dir::Left as usize;

/// [`Dir::opposite`] for an index into [`Dir::ALL`], in which opposites lie two apart.
#[inline(always)]
pub(super) const fn opposite(dir: usize) -> usize {
    dir ^ 2
}

/// [`Axis::of`] for indices: the axes alternate in [`Dir::ALL`].
#[inline(always)]
pub(super) const fn axis_of(dir: usize) -> usize {
    dir % 2
}

/// What a lone robot can do from one cell, if mirrors are ignored. Arrays go by `Dir::ALL`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct CellRays<const W: usize> {
    /// The cells that it enters.
    pub(super) rays: [Cells<W>; 4],
    /// All four rays together.
    pub(super) cross: Cells<W>,
    /// The four stops together.
    pub(super) stop_set: Cells<W>,
    /// The cell itself.
    pub(super) only: Cells<W>,
    /// Where it stops, which may be where it is.
    pub(super) stops: [Cell; 4],
    /// The code of a helper here, on a board without mirrors.
    pub(super) code: u64,
}

/// A terrain as tables.
#[derive(Debug, Default)]
pub(super) struct RayTables<const W: usize> {
    pub(super) by_cell: Vec<CellRays<W>>,
    /// What a step in each direction adds to a cell, wrapping.
    pub(super) steps: [Cell; 4],
    pub(super) mirrors: Mirrors,
    /// By a helper's number, which is its cell on a board without mirrors.
    pub(super) codes: Vec<u64>,
    /// How many helpers the puzzle has.
    pub(super) helpers: usize,
    pub(super) goal: Cell,
    /// The cells that a target could reach the goal from if it could stop anywhere.
    near_goal: Cells<W>,
    /// What the codes were made for. They are kept from puzzle to puzzle.
    shape: Option<(Size, usize, usize, Sharding)>,
}

impl<const W: usize> RayTables<W> {
    pub(super) const BYTES_A_CELL: usize = size_of::<CellRays<W>>() + size_of::<u64>();

    pub(super) fn bytes(&self) -> usize {
        self.by_cell.len() * Self::BYTES_A_CELL
    }

    pub(super) fn build(&mut self, puzzle: &Puzzle, threads: usize) -> Sharding {
        let (size, helpers) = (puzzle.terrain.size(), puzzle.robot_count() - 1);
        let numbers = helper_numbers(puzzle);
        let sharding = Sharding::new(numbers, helpers, threads);
        if self.shape.replace((size, numbers, helpers, sharding)) != self.shape {
            (self.codes, self.helpers) = (codes(numbers, helpers), helpers);
            for (code, cell) in self.codes.iter_mut().zip(size.cells().cycle()) {
                *code |= sharding.region(size, cell);
            }
            let entry = |(cell, &code)| CellRays {
                only: Cells::only(cell),
                code,
                ..CellRays::default()
            };
            self.by_cell = (0..size.area() as Cell)
                .zip(&self.codes)
                .map(entry)
                .collect();
        }
        let cols = size.cols() as Cell;
        self.steps = [cols.wrapping_neg(), 1, cols, Cell::MAX];
        self.goal = puzzle.goal.index(size) as Cell;
        self.mirrors.build(puzzle);
        super::cpu::accelerated(
            #[inline(always)]
            || {
                self.build_rays(&puzzle.terrain);
                self.near_goal = self.flood(self.single(self.goal), |_| ());
            },
        );
        sharding
    }

    #[inline(always)]
    fn build_rays(&mut self, terrain: &Terrain) {
        let (cols, by_cell) = (terrain.size().cols(), &mut self.by_cell[..]);
        for (axis, [back, on], [line_step, step]) in [
            (Axis::Vertical, [UP, DOWN], [1, cols]),
            (Axis::Horizontal, [LEFT, RIGHT], [cols, 1]),
        ] {
            let barriers = terrain.barriers(axis);
            for line in 0..barriers.lines() {
                let mut first = line * line_step;
                for barrier in bits::ones(barriers.line(line)).skip(1) {
                    let end = line * line_step + barrier * step;
                    let (last, cells) = (end - step, (first..end).step_by(step));
                    let stretch = cells
                        .clone()
                        .fold(Cells::EMPTY, |all, cell| all | by_cell[cell].only);
                    let (ends, mut behind) =
                        (by_cell[first].only | by_cell[last].only, Cells::EMPTY);
                    for cell in cells {
                        let (entry, is_second) = (&mut by_cell[cell], axis == Axis::Horizontal);
                        (entry.stops[back], entry.stops[on]) = (first as Cell, last as Cell);
                        (entry.rays[back], entry.rays[on]) =
                            (behind, stretch - behind - entry.only);
                        entry.cross = entry.cross.kept_if(is_second) | (stretch - entry.only);
                        entry.stop_set = entry.stop_set.kept_if(is_second) | ends;
                        behind |= entry.only;
                    }
                    first = end;
                }
            }
        }
    }

    /// Shows `visit` the cells within no, one, two… moves of `seeds` for a robot that could stop
    /// anywhere, and returns the last of those sets.
    #[inline(always)]
    pub(super) fn flood(&self, seeds: Cells<W>, mut visit: impl FnMut(Cells<W>)) -> Cells<W> {
        let (mut newest, mut reached) = (seeds, seeds);
        loop {
            visit(reached);
            newest = newest
                .iter()
                .fold(newest, |cells, cell| cells | self.at(cell).cross)
                - reached;
            if newest.is_empty() {
                return reached;
            }
            reached |= newest;
        }
    }

    /// A position, with the robot `target` as the one that is to finish.
    pub(super) fn group(&self, puzzle: &Puzzle, position: &Position, target: usize) -> Group<W> {
        let cell = |robot| position.spot(robot).index(puzzle.terrain.size()) as Cell;
        let mut placement = Placement::default();
        for robot in (0..self.helpers + 1).filter(|&robot| robot != target) {
            let number = self.mirrors.bases[robot] + cell(robot);
            placement = placement.with_helper(number, self.code(number));
        }
        // An axis is worth remembering only while the goal lies on the other one. From anywhere else
        // the target must travel it anyway, and forgetting it merges positions.
        let CellRays { rays, only, .. } = self.at(cell(target));
        let in_line =
            |dir: usize| u8::from((*only | rays[dir] | rays[opposite(dir)]).contains(self.goal));
        let avoidable = in_line(RIGHT) << axis_of(UP) | in_line(UP) << axis_of(RIGHT);
        let axes_left = position.pieces()[target].axes_left() & avoidable;
        Group {
            targets: *only,
            placement: placement.with_axes_left(axes_left),
        }
    }

    /// Without this test, helpers would try everything for a target that is walled off.
    pub(super) fn may_reach_goal(&self, group: &Group<W>) -> bool {
        !(group.targets & self.near_goal).is_empty()
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: Cell) -> &CellRays<W> {
        &self.by_cell[usize::from(cell)]
    }

    #[inline(always)]
    pub(super) fn code(&self, helper: Cell) -> u64 {
        self.codes[usize::from(helper)]
    }

    #[inline(always)]
    pub(super) fn single(&self, cell: Cell) -> Cells<W> {
        self.at(cell).only
    }

    /// The cells of these helpers, on a board without mirrors.
    #[inline(always)]
    pub(super) fn cells_of(&self, helpers: &[Cell]) -> Cells<W> {
        helpers
            .iter()
            .fold(Cells::EMPTY, |cells, &helper| cells | self.single(helper))
    }

    /// Where a robot on `from` stops in each direction. `blockers` may include `from` itself.
    #[inline(always)]
    pub(super) fn stops_among(&self, from: Cell, blockers: Cells<W>) -> [Cell; 4] {
        let entry = self.at(from);
        let (mut stops, in_the_way) = (entry.stops, entry.cross & blockers);
        if !in_the_way.is_empty() {
            for blocker in in_the_way.iter() {
                let dir = self.dir_to(from, blocker);
                stops[dir] = nearer(from, stops[dir], blocker.wrapping_sub(self.steps[dir]));
            }
        }
        stops
    }

    /// The direction of a cell on one of the rays of `from`.
    #[inline(always)]
    pub(super) fn dir_to(&self, from: Cell, to: Cell) -> usize {
        let is_in_row = from.abs_diff(to) < self.steps[DOWN];
        [[UP, DOWN], [LEFT, RIGHT]][usize::from(is_in_row)][usize::from(to > from)] % 4 // No bounds checks.
    }
}

/// Of two cells in one direction from `from`, the nearer.
#[inline(always)]
pub(super) fn nearer(from: Cell, one: Cell, other: Cell) -> Cell {
    core::hint::select_unpredictable(from.abs_diff(one) < from.abs_diff(other), one, other)
}
