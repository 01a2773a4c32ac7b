use alloc::collections::VecDeque;
use alloc::vec::Vec;

use grid_core::{Axis, Budget, Dir, GaveUp, Spot};
use slide_model::{BOTH_AXES, MAX_ROBOTS, Position, Puzzle, Rays};
use smallvec::SmallVec;

const UNREACHABLE: u8 = u8::MAX;
/// While a table is made: the distance, the axes that are done, and a place in the queue.
const BYTES_A_CELL: usize = 2 + size_of::<Spot>();

/// A lower bound on the moves left: what a target would need if it could stop anywhere.
#[derive(Debug, Default)]
pub(super) struct RelaxedDistance {
    tables: Vec<Vec<u8>>,
    /// Each target, and which table is its own.
    targets: SmallVec<[(usize, usize); MAX_ROBOTS]>,
}

impl RelaxedDistance {
    pub(super) fn new(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut bound = Self::default();
        let interchangeable = puzzle.interchangeable();
        let mut shared_table = None;
        for robot in puzzle.targets() {
            let mut table = bound.tables.len();
            if interchangeable >> robot & 1 == 1 {
                table = *shared_table.get_or_insert(table);
            }
            if table == bound.tables.len() {
                let building = BYTES_A_CELL * puzzle.terrain.size().area();
                budget.allow_memory(bound.bytes() + building)?;
                bound.tables.push(distances(puzzle, robot, budget)?);
            }
            bound.targets.push((robot, table));
        }
        Ok(bound)
    }

    pub(super) fn bytes(&self) -> usize {
        self.tables.iter().map(Vec::len).sum()
    }

    /// `None` if no target can ever reach the goal.
    #[inline]
    pub(super) fn moves_left(&self, puzzle: &Puzzle, position: &Position) -> Option<usize> {
        let size = puzzle.terrain.size();
        let distance = |&(robot, table): &(usize, usize)| {
            let piece = position.pieces()[robot];
            self.tables[table][piece.spot().index(size)].max(u8::from(piece.axes_left() != 0))
        };
        let least = self.targets.iter().map(distance).min().unwrap_or(0);
        (least != UNREACHABLE).then_some(least.into())
    }
}

/// Such a robot's paths can be run backwards, so this searches outwards from the goal.
fn distances(puzzle: &Puzzle, robot: usize, budget: &mut Budget) -> Result<Vec<u8>, GaveUp> {
    let movement = puzzle.movement();
    let rays = Rays::of(puzzle);
    let goal = Spot::of(puzzle.goal());
    let size = puzzle.terrain.size();
    let mut distances = alloc::vec![UNREACHABLE; size.area()];
    let mut done_axes = alloc::vec![0u8; size.area()];
    let bit = |dir| 1 << Axis::of(dir) as u8;
    distances[goal.index(size)] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(from) = queue.pop_front() {
        budget.spend(1)?;
        let further = (distances[from.index(size)] + 1).min(UNREACHABLE - 1);
        let done = core::mem::replace(&mut done_axes[from.index(size)], BOTH_AXES);
        for dir in Dir::ALL.into_iter().filter(|&dir| done & bit(dir) == 0) {
            for (cell, heading) in rays.ray(robot, from.coord(), dir) {
                let spot = Spot::of(cell);
                // The line goes on past ground, but this ray does not.
                if !movement.is_ground(cell) {
                    done_axes[spot.index(size)] |= bit(heading);
                }
                if distances[spot.index(size)] == UNREACHABLE {
                    distances[spot.index(size)] = further;
                    queue.push_back(spot);
                }
            }
        }
    }
    Ok(distances)
}
