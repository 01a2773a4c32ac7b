//! Finds levels that repeat an earlier one.
//!
//! Only a 64-bit digest of each is kept: the least over the ways to turn and mirror it. Among ten million
//! levels, two share one by chance once in some 400,000 runs.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use grid_core::{Coord, Size};
use ricochet::parts::CellKind;
use ricochet::{Move, Portal, Slant, Target};
use sacheon::{Cell, Gravity};
use serde::Serialize;
use serde_json::json;

use super::{Board, Checked, Verdict};

/// The levels so far, each with a name.
#[derive(Debug)]
pub struct Repeats<Name> {
    first_with: HashMap<(Likeness, u64), Name>,
}

/// How one level repeats another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
    /// It is the same board under the same rules, perhaps turned or mirrored, or with its kinds of tile renamed.
    Board,
    /// Its first solution has the same slides on a board of the same size, perhaps turned or mirrored.
    Route,
}

impl<Name> Default for Repeats<Name> {
    fn default() -> Self {
        Self {
            first_with: HashMap::new(),
        }
    }
}

impl<Name: Clone> Repeats<Name> {
    /// Adds a level, with its first solution if it is a slide puzzle. Returns the first level that it repeats.
    pub fn add(&mut self, name: Name, board: &Board, route: &[Move]) -> Option<(Name, Likeness)> {
        let digests = match board {
            Board::Tiles(board) => [Some(of_tiles(board)), None],
            Board::Slides(board) => [
                Some(of_slides(board)),
                (!route.is_empty()).then(|| of_route(board.size(), route)),
            ],
        };
        let mut repeated = None;
        for (likeness, digest) in [Likeness::Board, Likeness::Route].into_iter().zip(digests) {
            let Some(digest) = digest else { continue };
            match self.first_with.get(&(likeness, digest)) {
                Some(first) => repeated = repeated.or(Some((first.clone(), likeness))),
                None => _ = self.first_with.insert((likeness, digest), name.clone()),
            }
        }
        repeated
    }

    /// As [`add`](Self::add), for a level that has been solved.
    pub fn add_checked(&mut self, name: Name, level: &Checked) -> Option<(Name, Likeness)> {
        let route = match &level.verdict {
            Verdict::Slides(verdict) => verdict.solution().map(|it| it.moves()),
            Verdict::Tiles(_) => None,
        };
        self.add(name, level.board, route.unwrap_or_default())
    }
}

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy)]
struct Symmetry {
    size: Size,
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Symmetry {
    fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..8).map(move |bits| Self {
            size,
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn apply(self, Coord { row, col }: Coord) -> Coord {
        let flipped = |at, side: usize, flips| if flips { side as i32 - 1 - at } else { at };
        let row = flipped(row, self.size.rows(), self.flips_rows);
        let col = flipped(col, self.size.cols(), self.flips_cols);
        if self.transposes {
            Coord::new(col, row)
        } else {
            Coord::new(row, col)
        }
    }

    /// The rows and columns afterwards.
    fn sides(self) -> [usize; 2] {
        let mut sides = [self.size.rows(), self.size.cols()];
        sides.rotate_left(self.transposes.into());
        sides
    }

    /// Whether tiles surely fall as they did.
    fn keeps(self, gravity: Gravity) -> bool {
        use Gravity::*;
        match gravity {
            None => true,
            _ if self.transposes => false,
            Down | Up | ToMiddleRow | FromMiddleRow => !self.flips_rows,
            Left | Right | ToMiddleCol | FromMiddleCol => !self.flips_cols,
            _ => !self.flips_rows && !self.flips_cols,
        }
    }
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn least(digests: impl Iterator<Item = u64>) -> u64 {
    digests.min().unwrap_or_default()
}

fn of_route(size: Size, route: &[Move]) -> u64 {
    least(Symmetry::all(size).map(|symmetry| {
        // Turning a board changes the order of the marbles of one tilt.
        let of_move = |next: &Move| {
            let slides = next.slides().iter().map(|it| [it.from(), it.to()]);
            (slides.map(|ends| digest(ends.map(|cell| symmetry.apply(cell)))))
                .fold(0, u64::wrapping_add)
        };
        digest((symmetry.sides(), Vec::from_iter(route.iter().map(of_move))))
    }))
}

fn of_slides(board: &ricochet::Board) -> u64 {
    let terrain = board.terrain();
    let mut rules = json!(board.rules());
    // These are among the things on the board.
    rules["portals"].take();
    rules["target"].take();
    let rules = rules.to_string();
    let has_passers = terrain.mirrors().any(|(_, mirror)| mirror.passes.is_some());
    // Robots that nothing singles out can swap places.
    let role = |robot| {
        let is_target = board.goals().len() == 1 && board.rules().target() == Target::Robot(robot);
        let is_special = if board.rules().tilt() {
            robot < board.red_marbles()
        } else {
            is_target
        };
        (is_special, has_passers.then_some(robot))
    };
    least(Symmetry::all(board.size()).map(|symmetry| {
        let moved = |cell| symmetry.apply(cell);
        let cells = board
            .size()
            .cells()
            .filter_map(|cell| match CellKind::at(terrain, cell) {
                CellKind::Ground => Some(digest(("ground", moved(cell)))),
                CellKind::Pit => Some(digest(("pit", moved(cell)))),
                CellKind::Obstacle => Some(digest(("obstacle", moved(cell)))),
                CellKind::Ice | CellKind::Gem | CellKind::Portal(_) => None,
            });
        let walls = terrain.walls().map(|(cell, side)| {
            let [one, other] = [cell, cell.step(side)].map(moved);
            digest(("wall", one.min(other), one.max(other)))
        });
        let mirrors = terrain.mirrors().map(|(cell, mirror)| {
            let rises = (mirror.slant == Slant::Rising) ^ symmetry.flips_rows ^ symmetry.flips_cols;
            digest(("mirror", moved(cell), rises, mirror.passes))
        });
        let portals = (terrain.portals())
            .map(|Portal { from, to }| digest(("portal", moved(from), moved(to))));
        let robots = (board.robots().enumerate())
            .map(|(robot, cell)| digest(("robot", moved(cell), role(robot))));
        let goals = board.goals().map(|cell| digest(("goal", moved(cell))));
        let gems = board.gems().map(|cell| digest(("gem", moved(cell))));
        let things = cells
            .chain(walls)
            .chain(mirrors)
            .chain(portals)
            .chain(robots)
            .chain(goals)
            .chain(gems);
        digest((&rules, symmetry.sides(), things.fold(0, u64::wrapping_add)))
    }))
}

fn of_tiles(board: &sacheon::Board) -> u64 {
    let rules = json!(board.rules()).to_string();
    let is_grouped = |name: &str| board.rules().groups().flatten().any(|it| it == name);
    let keeps_gravity = |it: &Symmetry| {
        board
            .rules()
            .gravity()
            .iter()
            .all(|&gravity| it.keeps(gravity))
    };
    least(
        Symmetry::all(board.size())
            .filter(keeps_gravity)
            .map(|symmetry| {
                // A kind is known by the cells that it has, unless the rules name it.
                let mut kinds = HashMap::new();
                for cell in board.size().cells() {
                    let kind = match board.cell(cell) {
                        Cell::Empty => continue,
                        Cell::Obstacle => None,
                        Cell::Tile(kind) => Some(kind),
                    };
                    let cells: &mut u64 = kinds.entry(kind).or_default();
                    *cells = cells.wrapping_add(digest(symmetry.apply(cell)));
                }
                let kinds = kinds.into_iter().map(|(kind, cells)| {
                    digest((
                        kind.map(|it| Some(it.text()).filter(|name| is_grouped(name))),
                        cells,
                    ))
                });
                digest((&rules, symmetry.sides(), kinds.fold(0, u64::wrapping_add)))
            }),
    )
}
