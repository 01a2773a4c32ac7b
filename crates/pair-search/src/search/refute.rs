//! Proofs of unsolvability that need no search.

use alloc::vec::Vec;

use grid_core::{BitGrid, Budget, Coord, Dir, GaveUp, Spot};
use itertools::Itertools;
use pair_links::is_enclosed;
use pair_model::{LARGE_CLASS, Position, Pull, Tiles};
use turn_bfs::Router;

/// A scan passes over this many tiles that have gone in a unit of work.
const TILES_PER_WORK: u64 = 8;

/// Whether one scan shows that some tile can never leave.
pub(crate) fn has_stuck_tiles(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if position.rules().moves_commute() {
        Ok(!stuck_tiles(position, tiles, router, budget)?.is_empty())
    } else {
        has_frozen_tiles(position, tiles, router, budget)
    }
}

/// The tiles that stay even under a relaxed rule, in reading order, where moves commute.
///
/// The rule lets a tile go alone, as soon as a path leads to the cell of any matching tile, even
/// one that has gone. Every real move is allowed by it, so what it cannot remove nothing can.
pub(crate) fn stuck_tiles(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<Vec<Coord>, GaveUp> {
    let mut field = position.field().clone();
    let turns = position.rules().turns();
    let mut unfinished = tiles.classes().collect_vec();
    let mut has_changed = true;
    while core::mem::take(&mut has_changed) {
        for class in &unfinished {
            budget.spend(class.len() as u64 / TILES_PER_WORK)?;
            let cells = tiles.spots[class.clone()].iter().map(|spot| spot.coord());
            for cell in cells.clone() {
                if !field.is_blocked(cell) {
                    continue;
                }
                let before = router.work();
                let is_match = |other| position.class_at(other) == position.class_at(cell);
                let can_go = if is_enclosed(&field, Spot::of(cell)) {
                    Dir::ALL.iter().any(|&dir| is_match(cell.step(dir)))
                } else if class.len() <= LARGE_CLASS {
                    (cells.clone()).any(|other| router.connects(&field, cell, other, turns))
                } else {
                    [0, turns].into_iter().any(|turns| {
                        let reach = router.reach(&field, cell, turns);
                        (reach.blocked_cells().chain(reach.free_cells())).any(is_match)
                    })
                };
                budget.spend(1 + router.work() - before)?;
                field.set_blocked(cell, !can_go);
                has_changed |= can_go;
            }
        }
        unfinished.retain(|class| {
            let spots = &tiles.spots[class.clone()];
            spots.iter().any(|spot| field.is_blocked(spot.coord()))
        });
    }
    let cells = position.spots().map(Spot::coord);
    Ok(cells.filter(|&cell| field.is_blocked(cell)).collect())
}

/// Whether some tiles can neither fall nor go, on a board with gravity. A search would try every
/// order of the other moves before it believed that.
///
/// A tile thaws once it could fall, joins a frozen match, or has an open side and a thawed match,
/// which is allowed to be anywhere. Only frozen tiles block, so the first of those left at the end
/// to move or go would have thawed.
fn has_frozen_tiles(
    position: &Position,
    tiles: &Tiles,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let mut field = position.field().clone();
    let rules = position.rules();
    let pull = |&gravity| Pull::new(gravity, position.size());
    let pulls = rules.gravity().iter().map(pull).collect_vec();
    let mut frozen = tiles.len();
    let mut has_changed = true;
    while core::mem::take(&mut has_changed) {
        budget.spend(tiles.len() as u64 / TILES_PER_WORK)?;
        for class in tiles.classes() {
            let spots = &tiles.spots[class];
            // A large class is sure to have a thawed match soon, and too large to try pair by pair.
            let mut has_thawed_match = spots.len() > LARGE_CLASS
                || spots.iter().any(|spot| !field.is_blocked(spot.coord()));
            for &spot in spots {
                let cell = spot.coord();
                let before = router.work();
                if !field.is_blocked(cell) {
                    continue;
                }
                let mut cells_below = pulls.iter().filter_map(|pull| pull.below(spot));
                let is_open_or_matched = |&dir| {
                    field.free_steps(cell, dir) > 0
                        || position.class_at(cell.step(dir)) == position.class_at(cell)
                };
                let thaws = if cells_below.any(|below| !field.is_blocked(below.coord())) {
                    true
                } else if has_thawed_match {
                    Dir::ALL.iter().any(is_open_or_matched)
                } else {
                    let mut matches = spots.iter().map(|other| other.coord());
                    matches.any(|other| router.connects(&field, cell, other, rules.turns()))
                };
                budget.spend(pulls.len() as u64 + router.work() - before)?;
                if thaws {
                    field.set_blocked(cell, false);
                    frozen -= 1;
                    has_changed = true;
                    has_thawed_match = true;
                }
            }
        }
    }
    Ok(frozen > 0)
}

/// Whether obstacles seal off a room with an odd number of some class. Neither paths nor falling
/// tiles leave a room, and a search over pairings is slow to notice a parity.
pub(crate) fn has_odd_room(
    position: &Position,
    router: &mut Router,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if position.field().blocked_cells().count() == position.tile_count() {
        return Ok(false);
    }
    let mut walls = position.field().clone();
    for spot in position.spots() {
        walls.set_blocked(spot.coord(), false);
    }
    let mut seen = BitGrid::new(position.size());
    let mut classes = Vec::new();
    for start in position.spots().map(Spot::coord) {
        if seen.contains(start) {
            continue;
        }
        let before = router.work();
        for cell in router
            .reach(&walls, start, u32::MAX)
            .free_cells()
            .chain([start])
        {
            if let Some(class) = position.class_at(cell) {
                classes.push(class);
                seen.set(cell, true);
            }
        }
        budget.spend(router.work() - before)?;
        classes.sort_unstable();
        if classes
            .drain(..)
            .dedup_with_count()
            .any(|(count, _)| count % 2 == 1)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use grid_core::{Size, SplitMix64};
    use pair_model::{Gravity, Rules};

    use super::*;
    use crate::Generator;

    /// A search runs the scan only when it is slow, which on boards this small it never is.
    #[test]
    fn no_solvable_board_has_stuck_tiles() {
        let mut random = SplitMix64::new(1);
        let mut tiles = Tiles::default();
        let mut refuted = 0;
        for index in 0..4000 {
            let rules = Rules::default()
                .with_turns(random.below(4) as u32)
                .with_outside(random.below(2) == 0)
                .with_gravity(
                    (0..random.below(3)).map(|_| Gravity::ALL[random.below(Gravity::ALL.len())]),
                );
            let (rows, cols, copies) =
                [(2, 3, 2), (4, 4, 2), (3, 4, 4), (8, 9, 36)][random.below(4)];
            let generator = Generator::new(Size::new(rows, cols).unwrap())
                .with_rules(rules)
                .with_copies(copies);
            for is_any in [false, true] {
                let budget = &mut Budget::new();
                let level = generator
                    .clone()
                    .with_any(is_any)
                    .level(0, index, budget)
                    .unwrap();
                tiles.load(level.position());
                let is_stuck =
                    has_stuck_tiles(level.position(), &tiles, &mut Router::new(), budget).unwrap();
                assert!(is_any || !is_stuck, "{level:?}");
                refuted += usize::from(is_stuck && !level.position().rules().moves_commute());
            }
        }
        assert!(refuted > 200, "{refuted}");
    }
}
