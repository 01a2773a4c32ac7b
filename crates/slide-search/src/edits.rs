//! What each single obstacle does to a puzzle.

use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp};
use slide_model::{CellKind, Puzzle};

use crate::Solver;

/// What adding or removing one obstacle would do, from [`Solver::edits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// The obstacle's cell.
    pub at: Coord,
    /// Whether it is taken away, and not added.
    pub is_removal: bool,
    /// The moves in a shortest solution afterwards, if there is one.
    pub length: Option<usize>,
    /// How many shortest solutions there are afterwards. `u128::MAX` means at least that many.
    pub solution_count: u128,
}

pub(crate) fn all(
    solver: &mut Solver,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Edit>, GaveUp> {
    let size = puzzle.terrain.size();
    budget.allow_memory(size_of::<Edit>().saturating_mul(size.area()))?;
    let mut edits = Vec::new();
    for at in size.cells() {
        budget.poll_after(size.area())?;
        let Some(edited) = edited(puzzle, at) else {
            continue;
        };
        let routes = solver.solve_all(&edited, budget).decided();
        let routes = routes.map_err(|gave_up| gave_up.with_lower_bound(None))?;
        edits.push(Edit {
            at,
            is_removal: puzzle.terrain.obstacles().contains(at),
            length: routes.as_ref().map(|routes| routes.length()),
            solution_count: routes.map_or(0, |routes| routes.count()),
        });
    }
    Ok(edits)
}

/// `puzzle` without its obstacle on `cell`, or with a new one if that is bare ice.
fn edited(puzzle: &Puzzle, cell: Coord) -> Option<Puzzle> {
    let is_added = match CellKind::at(&puzzle.terrain, cell) {
        CellKind::Ice if puzzle.terrain.mirror(cell).is_none() => true,
        CellKind::Obstacle => false,
        CellKind::Ice | CellKind::Ground | CellKind::Pit | CellKind::Gem | CellKind::Portal(_) => {
            return None;
        }
    };
    let mut terrain = puzzle.terrain.clone();
    terrain.set_obstacle(cell, is_added);
    // This refuses an obstacle on a piece, a goal, a gem or a portal.
    let mut edited = Puzzle::from_setup(terrain, &puzzle.setup(), puzzle.rules.clone()).ok()?;

    // A game in mid-play keeps its turns and its paint.
    (edited.start.pieces_mut()).copy_from_slice(puzzle.start.pieces());
    let left = Vec::from_iter(puzzle.gems());
    let is_taken = |gem: &Coord| *gem != cell && left.binary_search(gem).is_err();
    edited.take_gems(Vec::from_iter(edited.gems().filter(is_taken)));
    Some(edited)
}
