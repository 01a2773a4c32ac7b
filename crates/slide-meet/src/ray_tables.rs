use alloc::vec::Vec;

use grid_core::{Axis, Dir, Size, Spot, bits};
use slide_model::{Position, Puzzle, Surface, Terrain};

use super::bitboard::{Bitboard, Cell};
use super::codes::{Sharding, codes};
use super::group::{Group, Placement, cell_of, helper_number};
use super::mirrors::{Mirrors, class_count};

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

/// What a lone robot can do from one cell, up to the first mirror. Arrays go by `Dir::ALL`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct CellRays<const W: usize> {
    /// The cells that it enters.
    pub(super) rays: [Bitboard<W>; 4],
    /// All four rays together.
    pub(super) cross: Bitboard<W>,
    /// The four stops together.
    pub(super) stop_set: Bitboard<W>,
    /// The cell itself.
    pub(super) only: Bitboard<W>,
    /// The last cell of each ray, or the cell itself.
    pub(super) ends: [Cell; 4],
    /// Where it stops: that end, or the cell itself if it would go on into a pit, a mirror or off the board.
    pub(super) stops: [Cell; 4],
    /// Whether a slide that enters the cell going this way ends there.
    pub(super) ends_slide: [bool; 4],
    /// A bit for each direction in which the ray ends at a mirror.
    pub(super) into_mirror: u8,
}

impl<const W: usize> CellRays<W> {
    /// Whether a slide that enters the cell going `dir` ends there, if its ray then ends on `end`.
    #[inline(always)]
    pub(super) fn is_stopped(&self, cell: Cell, dir: usize, end: Cell) -> bool {
        let is_robot_ahead = (end == cell) & (self.ends[dir] != cell);
        self.ends_slide[dir] | is_robot_ahead
    }
}

/// [`CellRays::ends`] and [`CellRays::stops`] among other robots.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) ends: [Cell; 4],
    pub(super) stops: [Cell; 4],
}

/// A terrain as tables.
#[derive(Debug, Default)]
pub(super) struct RayTables<const W: usize> {
    pub(super) by_cell: Vec<CellRays<W>>,
    /// What a step in each direction adds to a cell, wrapping.
    pub(super) steps: [Cell; 4],
    pub(super) mirrors: Mirrors<W>,
    /// By a helper's number.
    codes: Vec<u64>,
    /// How many helpers the puzzle has.
    pub(super) helpers: usize,
    pub(super) goal: Cell,
    /// The cells that a target could reach the goal from if it could stop anywhere.
    near_goal: Bitboard<W>,
    /// What the codes were made for. They are kept from puzzle to puzzle.
    shape: Option<(Size, usize, usize, Sharding)>,
}

impl<const W: usize> RayTables<W> {
    pub(super) const BYTES_A_CELL: usize = size_of::<CellRays<W>>() + size_of::<u64>();

    pub(super) fn bytes(&self) -> usize {
        self.by_cell.len() * Self::BYTES_A_CELL
    }

    pub(super) fn build(&mut self, puzzle: &Puzzle, threads: usize) -> Sharding {
        let size = puzzle.terrain.size();
        let helpers = puzzle.robot_count() - 1;
        let classes = class_count(puzzle);
        let sharding = Sharding::new(classes * size.area(), helpers, threads);
        if self.shape.replace((size, classes, helpers, sharding)) != self.shape {
            self.helpers = helpers;
            self.codes.clear();
            let codes = codes(classes * size.area(), helpers);
            // No search has helpers of both class 0 and class 1, so those can share their codes.
            let by_class = codes.chunks(size.area());
            for codes in by_class.clone().take(1).chain(by_class) {
                let codes = codes.iter().zip(size.cells());
                (self.codes).extend(codes.map(|(code, cell)| code | sharding.region(size, cell)));
                (self.codes).resize(self.codes.len().next_multiple_of(64 * W), 0);
            }
            let entry = |cell| CellRays {
                only: Bitboard::only(cell),
                ..CellRays::default()
            };
            self.by_cell = (0..size.area() as Cell).map(entry).collect();
        }
        let cols = size.cols() as Cell;
        self.steps = [cols.wrapping_neg(), 1, cols, Cell::MAX];
        self.goal = Spot::of(puzzle.goal()).index(size) as Cell;
        self.mirrors.build(puzzle);
        let rules = &puzzle.rules;
        grid_cpu::accelerated(
            #[inline(always)]
            || {
                self.build_rays(&puzzle.terrain);
                let is_plain = puzzle.terrain.is_all_ice() && puzzle.terrain.mirrors().len() == 0;
                if !is_plain || rules.goal_stops() || rules.open_edges() {
                    self.cut_rays(puzzle);
                }
                self.near_goal = self.flood(self.goal);
            },
        );
        sharding
    }

    /// The rays between barriers.
    #[inline(always)]
    fn build_rays(&mut self, terrain: &Terrain) {
        let cols = terrain.size().cols();
        let by_cell = &mut self.by_cell[..];
        for (axis, [back, on], [line_step, step]) in [
            (Axis::Vertical, [UP, DOWN], [1, cols]),
            (Axis::Horizontal, [LEFT, RIGHT], [cols, 1]),
        ] {
            let barriers = terrain.barriers(axis);
            for line in 0..barriers.lines() {
                let mut first = line * line_step;
                for barrier in bits::ones(barriers.line(line)).skip(1) {
                    let end = line * line_step + barrier * step;
                    let last = end - step;
                    let cells = (first..end).step_by(step);
                    let stretch = cells
                        .clone()
                        .fold(Bitboard::EMPTY, |all, cell| all | by_cell[cell].only);
                    let ends = by_cell[first].only | by_cell[last].only;
                    let mut behind = Bitboard::EMPTY;
                    for cell in cells {
                        let entry = &mut by_cell[cell];
                        let is_second = axis == Axis::Horizontal;
                        entry.ends[back] = first as Cell;
                        entry.ends[on] = last as Cell;
                        entry.stops[back] = first as Cell;
                        entry.stops[on] = last as Cell;
                        entry.ends_slide[back] = cell == first;
                        entry.ends_slide[on] = cell == last;
                        entry.rays[back] = behind;
                        entry.rays[on] = stretch - behind - entry.only;
                        entry.cross = entry.cross.kept_if(is_second) | (stretch - entry.only);
                        entry.stop_set = entry.stop_set.kept_if(is_second) | ends;
                        entry.into_mirror = 0;
                        behind |= entry.only;
                    }
                    first = end;
                }
            }
        }
    }

    /// Ends the rays on ground and before pits and mirrors, and drops the stops that are not legal.
    #[inline(always)]
    fn cut_rays(&mut self, puzzle: &Puzzle) {
        let terrain = &puzzle.terrain;
        let movement = puzzle.movement();
        let mut ground = Bitboard::<W>::EMPTY;
        let mut pits = Bitboard::<W>::EMPTY;
        let mut mirrors = Bitboard::<W>::EMPTY;
        for (cell, _) in terrain.mirrors() {
            mirrors |= self.single(Spot::of(cell).index(terrain.size()) as Cell);
        }
        for (entry, cell) in self.by_cell.iter_mut().zip(terrain.size().cells()) {
            if movement.is_ground(cell) {
                ground |= entry.only;
                entry.ends_slide = [true; 4];
            } else if terrain.surface(cell) == Surface::Pit {
                pits |= entry.only;
            } else if puzzle.rules.open_edges() {
                entry.ends_slide = Dir::ALL.map(|dir| movement.ends_on(cell, dir));
            }
            entry.cross = Bitboard::EMPTY;
            entry.stop_set = Bitboard::EMPTY;
        }
        let area = self.by_cell.len() as Cell;
        for dir in 0..4 {
            // A ray is the next cell and that cell's ray, so the next cell goes first.
            let order = |index| {
                if dir == UP || dir == LEFT {
                    index
                } else {
                    area - 1 - index
                }
            };
            for cell in (0..area).map(order) {
                let next = cell.wrapping_add(self.steps[dir]);
                let is_shut = self.at(cell).ends[dir] == cell || pits.contains(next);
                let (ray, end, into_mirror) = if is_shut || mirrors.contains(next) {
                    (Bitboard::EMPTY, cell, u8::from(!is_shut) << dir)
                } else if ground.contains(next) {
                    (self.single(next), next, 0)
                } else {
                    let beyond = self.at(next);
                    let into_mirror = beyond.into_mirror & 1 << dir;
                    (
                        beyond.only | beyond.rays[dir],
                        beyond.ends[dir],
                        into_mirror,
                    )
                };
                let stop = if self.at(end).ends_slide[dir] {
                    end
                } else {
                    cell
                };
                let stop_set = self.single(stop);
                let entry = &mut self.by_cell[usize::from(cell)];
                entry.rays[dir] = ray;
                entry.ends[dir] = end;
                entry.stops[dir] = stop;
                entry.cross |= ray;
                entry.stop_set |= stop_set;
                entry.into_mirror |= into_mirror;
                self.mirrors.in_sight |= entry.only.kept_if(into_mirror != 0);
            }
        }
        self.mirrors.ground = ground;
    }

    /// The cells that a target could get to from `start` if it could stop anywhere.
    #[inline(always)]
    fn flood(&self, start: Cell) -> Bitboard<W> {
        let mut newest = self.single(start);
        let mut reached = newest;
        while !newest.is_empty() {
            let mut next = Bitboard::EMPTY;
            for cell in newest.iter() {
                next |= self.at(cell).cross;
                for (dir, class) in self.ways_into_mirrors(cell, self.mirrors.target_classes) {
                    let enter = |(cell, _), _| next |= self.single(cell);
                    self.slide_on(class, cell, dir, Bitboard::EMPTY, enter);
                }
            }
            newest = next - reached;
            reached |= newest;
        }
        reached
    }

    /// A position, with the robot `target` as the one that is to finish.
    pub(super) fn group(&self, puzzle: &Puzzle, position: &Position, target: usize) -> Group<W> {
        let cell = |robot| position.spot(robot).index(puzzle.terrain.size()) as Cell;
        let mut placement = Placement::default();
        for robot in (0..self.helpers + 1).filter(|&robot| robot != target) {
            let number = helper_number::<W>(self.mirrors.classes[robot], cell(robot));
            placement = placement.with_helper(number, self.code(number));
        }
        // An axis is worth remembering only while the goal lies on the other one. From anywhere else
        // the target must travel it anyway, and forgetting it merges positions.
        let piece = position.pieces()[target];
        let last_cell = |from, dir| puzzle.terrain.run(from, dir, [].into_iter());
        let in_line =
            |dir| u8::from(last_cell(piece.spot(), dir) == last_cell(Spot::of(puzzle.goal()), dir));
        let axes_left = match piece.axes_left() {
            0 => 0,
            axes => {
                axes & (in_line(Dir::Right) << axis_of(UP) | in_line(Dir::Up) << axis_of(RIGHT))
            }
        };
        Group {
            targets: self.single(cell(target)),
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
    pub(super) fn single(&self, cell: Cell) -> Bitboard<W> {
        self.at(cell).only
    }

    /// The cells of these helpers.
    #[inline(always)]
    pub(super) fn cells_of(&self, helpers: &[Cell]) -> Bitboard<W> {
        helpers.iter().fold(Bitboard::EMPTY, |cells, &helper| {
            cells | self.single(cell_of::<W>(helper))
        })
    }

    /// How far a robot on `from` gets in each direction. `blockers` may include `from` itself.
    #[inline(always)]
    pub(super) fn reach(&self, from: Cell, blockers: Bitboard<W>) -> Reach {
        let entry = self.at(from);
        let mut ends = entry.ends;
        let mut stops = entry.stops;
        let in_the_way = entry.cross & blockers;
        if !in_the_way.is_empty() {
            for blocker in in_the_way.iter() {
                let dir = self.dir_to(from, blocker);
                ends[dir] = nearer(from, ends[dir], blocker.wrapping_sub(self.steps[dir]));
                stops[dir] = ends[dir];
            }
        }
        Reach { ends, stops }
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
