use std::hash::{BuildHasher, RandomState};

use grid_core::{Size, SplitMix64};
use pair_search::{Cell, Coord, Position, Rules};

/// A large board keeps its first tiles in another form than a crowd of them.
#[test]
fn a_position_holds_what_was_set_however_it_got_there() {
    let (mut random, hasher) = (SplitMix64::new(1), RandomState::new());
    for (rows, cols) in [(5, 7), (33, 33), (9, 130)] {
        let size = Size::new(rows, cols).unwrap();
        let mut cells = vec![Cell::Empty; size.area()];
        let mut position = Position::new(size, Rules::default());
        let places: Vec<_> = (0..150).map(|_| random.below(size.area())).collect();
        for step in 0..900 {
            let place = places[random.below(places.len())];
            // The board fills up and then empties.
            cells[place] = match random.below(4) {
                0 => Cell::Obstacle,
                kind if step < 450 => Cell::Tile([0, 7, u32::MAX][kind - 1]),
                _ => Cell::Empty,
            };
            let coord = |index| Coord::new((index / cols) as i32, (index % cols) as i32);
            position.set(coord(place), cells[place]);
            let held = |cell| cells[size.index(cell).unwrap()];
            let fresh = Position::from_fn(size, held, Rules::default());
            assert_eq!(position, fresh);
            assert_eq!(hasher.hash_one(&position), hasher.hash_one(&fresh));
            let tiles = cells
                .iter()
                .enumerate()
                .filter_map(|(index, cell)| match cell {
                    Cell::Tile(kind) => Some((coord(index), *kind)),
                    _ => None,
                });
            assert_eq!(position.tile_count(), tiles.clone().count());
            assert!(position.tiles().eq(tiles));
        }
    }
}
