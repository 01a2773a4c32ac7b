//! Puts gems where play can take them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use grid_core::{Coord, SplitMix64};
use slide_model::{CellKind, Move, Puzzle};

use super::Generator;
use super::candidate::pick;

/// `puzzle` with its gems along a random route of at most the moves asked for, and its goal at the end
/// of that. Gems that the route has no room for go anywhere, in place of whatever is there.
pub(super) fn scattered(settings: &Generator, puzzle: &Puzzle, random: &mut SplitMix64) -> Puzzle {
    let mut route = random_route(puzzle, settings.moves, random);
    let may_be_goal =
        |next: &Move| puzzle.targets().contains(&next.robot()) && is_free(puzzle, next.to());
    route.truncate(
        route
            .iter()
            .rposition(may_be_goal)
            .map_or(0, |last| last + 1),
    );
    let goal = route.last().map_or(puzzle.goal(), Move::to);

    let mut on_route = Vec::from_iter(BTreeSet::from_iter(free_cells(puzzle, &route)));
    on_route.retain(|&cell| cell != goal);
    random.shuffle(&mut on_route);
    let mut gems = BTreeSet::from_iter(on_route.into_iter().take(settings.gems));
    let mut terrain = puzzle.terrain.clone();
    while gems.len() < settings.gems {
        let cell = settings.size.coord(random.below(settings.size.area()));
        if cell != goal && puzzle.robots().all(|robot| robot != cell) {
            super::candidate::fill(&mut terrain, cell, CellKind::Ice);
            gems.insert(cell);
        }
    }
    let setup = puzzle.setup().with_goals([goal]).with_gems(gems);
    Puzzle::unchecked(terrain, &setup, puzzle.rules.clone())
}

/// `puzzle` with one gem moved to a cell that random play enters, if it enters a free one.
pub(super) fn with_one_moved(
    puzzle: &Puzzle,
    most_moves: usize,
    random: &mut SplitMix64,
) -> Puzzle {
    let route = random_route(puzzle, 1 + random.below(most_moves), random);
    let last = &route[route.len().saturating_sub(1)..];
    let mut gems = Vec::from_iter(puzzle.gems());
    let cells = Vec::from_iter(free_cells(puzzle, last).filter(|cell| !gems.contains(cell)));
    if let Some(cell) = pick(&cells, random) {
        let moved = random.below(gems.len());
        gems[moved] = cell;
    }
    let setup = puzzle.setup().with_gems(gems);
    Puzzle::unchecked(puzzle.terrain.clone(), &setup, puzzle.rules.clone())
}

/// It goes to a new cell whenever it can.
fn random_route(puzzle: &Puzzle, moves: usize, random: &mut SplitMix64) -> Vec<Move> {
    let mut position = puzzle.start.clone();
    let mut seen = BTreeSet::from_iter(puzzle.robots());
    let next_move = || {
        let (new, old): (Vec<_>, _) = puzzle
            .moves(&position)
            .partition(|it| !seen.contains(&it.to()));
        let next = pick(if new.is_empty() { &old } else { &new }, random)?;
        seen.insert(next.to());
        position = puzzle.after(&position, &next);
        Some(next)
    };
    core::iter::from_fn(next_move).take(moves).collect()
}

fn free_cells(puzzle: &Puzzle, route: &[Move]) -> impl Iterator<Item = Coord> {
    let legs = route
        .iter()
        .flat_map(|next| puzzle.terrain.legs(next.slides()[0]));
    let cells = legs.flat_map(|[from, to]| {
        core::iter::successors(Some(from), move |at| Some(at.step(at.dir_to(to)?)))
    });
    cells.filter(|&cell| is_free(puzzle, cell))
}

/// Whether `cell` is ice with no robot and no goal.
fn is_free(puzzle: &Puzzle, cell: Coord) -> bool {
    CellKind::at(&puzzle.terrain, cell) == CellKind::Ice
        && puzzle
            .robots()
            .chain(puzzle.goals())
            .all(|taken| taken != cell)
}
