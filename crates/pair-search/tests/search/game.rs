use grid_core::SplitMix64;
use itertools::Itertools;
use pair_search::{Cell, Coord, Game, Gravity, IllegalMove, Rules};

use crate::boards::{self, drawn, full, pick, small_boards};
use crate::naive;

#[test]
fn random_play_follows_the_naive_rules() {
    let mut random = SplitMix64::new(1);
    let larger = [([8, 18], 4), ([2, 65], 10), ([33, 4], 66)]
        .repeat(4)
        .into_iter()
        .map(|(sides, copies)| {
            let rules = boards::rules(&mut random);
            full(&mut random, sides, copies, rules)
        });
    for start in larger.collect_vec().into_iter().chain(small_boards(2, 800)) {
        let (mut game, mut history) = (Game::new(start.clone()), vec![start]);
        for _ in 0..30 {
            let position = history.last().unwrap().clone();
            assert_eq!(game.position(), &position);
            assert_eq!(game.moves_played(), history.len() - 1);
            let pairs = naive::legal_pairs(&position);
            assert_eq!(
                game.legal_pairs()
                    .iter()
                    .map(|pair| (pair.from, pair.to))
                    .collect_vec(),
                pairs
            );
            assert_eq!(game.is_won(), position.tile_count() == 0);
            assert_eq!(
                game.is_stuck(),
                pairs.is_empty() && position.tile_count() > 0
            );
            let [a, b] =
                [(); 2].map(|()| position.size().coord(random.below(position.size().area())));
            assert_eq!(
                game.check(a, b).is_ok(),
                pairs.contains(&(a.min(b), a.max(b)))
            );

            if pairs.is_empty() || random.below(5) == 0 {
                assert_eq!(game.undo().is_some(), history.len() > 1);
                history.truncate((history.len() - 1).max(1));
                continue;
            }
            let (a, b) = pick(&mut random, &pairs);
            let mut animated = position.clone();
            animated.set(a, Cell::Empty);
            animated.set(b, Cell::Empty);
            for shift in game.play(b, a).unwrap() {
                assert_eq!(animated.cell(shift.to), Cell::Empty);
                animated.set(shift.to, animated.cell(shift.from));
                animated.set(shift.from, Cell::Empty);
            }
            assert_eq!(animated, naive::after(&position, (a, b)));
            history.push(animated);
        }
    }
}

#[test]
fn an_illegal_move_names_its_fault_and_changes_nothing() {
    let start = drawn(&["AB#BA"], Rules::default());
    let (mut game, at) = (Game::new(start.clone()), |col| Coord::new(0, col));
    for (a, b, fault) in [
        (0, 2, IllegalMove::NoTile(at(2))),
        (i32::MIN, 0, IllegalMove::NoTile(at(i32::MIN))),
        (0, 0, IllegalMove::SameCell),
        (0, 1, IllegalMove::NoMatch),
        (1, 3, IllegalMove::NoPath),
    ] {
        assert_eq!(game.check(at(a), at(b)), Err(fault));
        assert_eq!(game.play(at(a), at(b)), Err(fault));
    }
    assert_eq!(game.into_position(), start);
}

#[test]
fn a_warm_game_allocates_nothing() {
    for gravity in [&[][..], &[Gravity::Down], &[Gravity::Down, Gravity::Left]] {
        let rules = Rules::shisen_sho().with_gravity(gravity.iter().copied());
        let mut game = Game::new(full(&mut SplitMix64::new(3), [8, 18], 4, rules));
        let mut play_and_take_back = || {
            while let Some(&pair) = game.legal_pairs().first() {
                assert!(!game.is_stuck() && game.check(pair.from, pair.to).is_ok());
                game.play(pair.from, pair.to).unwrap();
            }
            assert!(game.moves_played() > 5);
            while game.undo().is_some() {}
        };
        play_and_take_back();
        assert_eq!(
            allocation_counter::measure(play_and_take_back).count_total,
            0
        );
    }
}
