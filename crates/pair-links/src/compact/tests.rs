use alloc::vec::Vec;

use grid_core::{Size, SplitMix64};
use pair_model::{Cell, Rules};
use turn_bfs::Router;

use super::*;

#[test]
fn every_version_agrees_with_the_router() {
    let mut random = SplitMix64::new(1);
    let mut router = Router::new();
    for (rows, cols) in (1..=30).flat_map(|rows| (1..=30).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let turns = [0, 1, 2, 2][random.below(4)];
        let rules = Rules::default()
            .with_turns(turns)
            .with_outside(random.below(2) == 0);
        let density = random.below(10);
        let cell = |_| [Cell::Empty, Cell::Obstacle][usize::from(random.below(10) < density)];
        let position = Position::from_fn(size, cell, rules);
        let board = Compact::new(&position);

        let words = 1 + random.below(18);
        let mut spot = |_| Spot::new(random.below(rows), random.below(cols));
        let ends: [Vec<_>; 2] = [(); 2].map(|()| (0..64 * words).map(&mut spot).collect());
        let mut set = LinkSet::default();
        let mut expected = LinkSet::default();
        set.reset(64 * words);
        expected.reset(64 * words);
        let fullness = 1 + random.below(4);
        for (link, (a, b)) in ends[0].iter().zip(&ends[1]).enumerate() {
            if a != b && random.below(4) < fullness {
                set.set(link, true);
                expected.set(
                    link,
                    router.connects(position.field(), a.coord(), b.coord(), turns),
                );
            }
        }

        let ends = [&ends[0][..], &ends[1][..]];
        for version in [simd::keep_joined, simd::gather::keep_joined::<Words<4>>] {
            let mut kept = set.words.clone();
            version(&board, ends, &mut kept);
            assert_eq!(kept, expected.words, "{size:?}");
        }
        for link in set.iter() {
            assert_eq!(
                board.is_joined(ends.map(|ends| ends[link])),
                expected.contains(link)
            );
        }
    }
}
