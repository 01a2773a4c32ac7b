//! The positions that are nearer to the start than the goal is.

use grid_core::{Budget, GaveUp};
use slide_model::{Move, Puzzle};

use crate::tables::position_set::{PositionSet, Swaps};

/// The difficulty of a puzzle that has this many or more.
pub(crate) const MOST_DIFFICULTY: usize = 1_000_000;

/// How many positions can be reached in fewer than `length` moves, up to `most`.
///
/// It shows `visit` the moves from each, breadth-first in move order, with their depths. The bytes
/// of a level in a room depend on that order.
pub(crate) fn count_near(
    positions: &mut PositionSet,
    puzzle: &Puzzle,
    (length, most): (usize, usize),
    budget: &mut Budget,
    mut visit: impl FnMut(usize, &Move),
) -> Result<usize, GaveUp> {
    positions.reset(puzzle, Swaps::Merged);
    if length > 0 {
        positions.insert(&puzzle.start, budget)?;
    }
    let mut layer = 0..positions.len();
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        for parent in layer.clone() {
            if positions.len() >= most {
                return Ok(most);
            }
            budget.spend(2 * puzzle.expansion_work())?;
            let position = positions.get(parent);
            for next in puzzle.moves(&position) {
                visit(depth, &next);
                if depth < length {
                    positions.insert(&puzzle.after(&position, &next), budget)?;
                }
            }
        }
        layer = layer.end..positions.len();
    }
    Ok(positions.len())
}

/// The difficulty of a puzzle whose shortest solution has `length` moves.
pub(crate) fn difficulty(
    puzzle: &Puzzle,
    length: usize,
    budget: &mut Budget,
) -> Result<usize, GaveUp> {
    let positions = &mut PositionSet::default();
    count_near(
        positions,
        puzzle,
        (length, MOST_DIFFICULTY),
        budget,
        |_, _| (),
    )
}
