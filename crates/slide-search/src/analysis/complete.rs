//! The analysis of several robots by sweeps over all their positions.

use grid_core::{BitGrid, Budget, GaveUp, Limit, bits};
use slide_model::{DistanceTable, Puzzle};
use slide_sweep::{Mode, Sweep};

use super::Map;

/// Fails unless the sweeps cover `puzzle`, and two of them fit the budget.
pub(super) fn check_fits(puzzle: &Puzzle, budget: &Budget) -> Result<(), GaveUp> {
    let bytes = Sweep::bytes_for(puzzle, 0).filter(|&bytes| bytes < usize::MAX);
    budget.allow_memory(bytes.ok_or(Limit::Positions)?.saturating_mul(2))
}

pub(super) fn map(puzzle: &Puzzle, threads: usize, budget: &mut Budget) -> Result<Map, GaveUp> {
    let size = puzzle.terrain.size();
    let mut distances = DistanceTable::empty(size);
    let mut touched = BitGrid::new(size);
    let mut sweep = Sweep::new(puzzle, Mode::FromStart, budget)?;
    // Once the target has stood on every cell, more play shows nothing new.
    let mut cells_left = sweep.layout.open_cells();
    while cells_left > 0 && sweep.advance(puzzle, threads, budget)? {
        let spots = |cells| bits::ones(cells).map(|bit| sweep.layout.spot(bit));
        for spot in spots(&sweep.cells.stops) {
            cells_left -= usize::from(distances.record(spot, sweep.layers() - 1));
            touched.set(spot.coord(), true);
        }
        spots(&sweep.cells.entered).for_each(|spot| touched.set(spot.coord(), true));
    }
    let entered_last = bits::ones(&sweep.cells.entered);
    entered_last.for_each(|bit| touched.set(sweep.layout.spot(bit).coord(), true));
    drop(sweep);

    let winnable = Sweep::whole(puzzle, Mode::ToGoal, threads, budget)?;
    let mut traps = BitGrid::new(size);
    if !winnable.is_full() {
        let in_play = Sweep::whole(puzzle, Mode::InPlay, threads, budget)?;
        for bit in bits::ones(&in_play.cells_beyond(&winnable)) {
            traps.set(in_play.layout.spot(bit).coord(), true);
        }
    }
    Ok(Map {
        traps: Some(traps),
        ..Map::partial(distances, touched, None)
    })
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use grid_core::{Dir, Size, SplitMix64};
    use slide_model::{Rules, Surface, Target, Terrain};

    use super::*;

    /// The tests of the crate compare the state graph with a naive search.
    #[test]
    fn the_sweeps_agree_with_the_state_graph() {
        let random = &mut SplitMix64::new(1);
        let mut with_traps = 0;
        for case in 0..400 {
            let (most_robots, side) = [(4, 4), (3, 6), (2, 12), (2, 20)][case % 4];
            let size = Size::new(2 + random.below(side - 1), 3 + random.below(side - 2)).unwrap();
            let mut terrain = Terrain::new(size);
            let mut cells = Vec::from_iter(size.cells());
            random.shuffle(&mut cells);
            let (robots, others) = cells.split_at(2 + random.below(most_robots - 1));
            for &cell in &others[1..] {
                match random.below(20) {
                    0 | 1 => terrain.set_obstacle(cell, true),
                    2 | 3 => terrain.set_wall(cell, Dir::ALL[random.below(4)], true),
                    4 if case % 3 == 0 => terrain.set_surface(cell, Surface::Ground),
                    5 if case % 5 == 0 => terrain.set_surface(cell, Surface::Pit),
                    _ => {}
                }
            }
            let target = [Target::Any, Target::Robot(0), Target::Robot(1)][random.below(3)];
            let rules = Rules::default()
                .with_target(target)
                .with_goal_stops(case % 7 == 0);
            let puzzle = Puzzle::new(
                terrain,
                robots,
                others[0],
                rules.with_open_edges(case % 11 == 0),
            )
            .unwrap();
            let budget = &mut Budget::new();
            if check_fits(&puzzle, budget).is_ok() {
                let expected = Map {
                    goal_distances: None,
                    idle_obstacles: None,
                    ..Map::explored(&puzzle, usize::MAX, budget).unwrap()
                };
                with_traps += usize::from(expected.traps.as_ref().unwrap().count() > 0);
                assert_eq!(map(&puzzle, 1, budget), Ok(expected), "{puzzle:?}");
            }
        }
        assert!(with_traps > 50);
    }
}
