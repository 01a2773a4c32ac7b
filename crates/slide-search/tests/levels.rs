//! Every promise of the generator, against the naive search.

mod common;

use common::naive::{Naive, pushes};
use slide_search::{
    Budget, ClassicBoard, Coord, GenerateError, Generator, Limit, Portal, Rules, Size, Surface,
    Target,
};

fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

/// Checks a few levels with each mix of the two optional promises.
fn check(generator: Generator, moves: usize) {
    for index in 0..12 {
        let (is_unique, has_no_traps) = (index & 1 == 1, index & 2 == 2);
        let generator = generator
            .clone()
            .with_unique(is_unique)
            .with_no_traps(has_no_traps);
        let level = generator.level(5, index, &mut Budget::new()).unwrap();
        let naive = Naive(level.puzzle());
        let (count, first) = naive.solutions(1);
        assert_eq!(
            (first[0].len(), &first[0]),
            (moves, &pushes(level.solution()))
        );
        assert!(!is_unique || count == 1);
        assert!(!has_no_traps || naive.doomed(&naive.explore(false)).is_empty());
        assert_eq!(generator.level(5, index, &mut Budget::new()), Ok(level));
    }
}

#[test]
fn one_robot() {
    for (rows, cols, moves) in [(1, 2, 1), (2, 2, 2), (6, 9, 9), (16, 16, 25), (12, 70, 40)] {
        check(Generator::new(size(rows, cols), moves), moves);
    }
}

#[test]
fn gems_and_paint() {
    let paint = Rules::default().with_paint(true);
    let portal = Portal {
        from: Coord::new(1, 1),
        to: Coord::new(4, 3),
    };
    let jumps = Rules::default().with_wrap(true).with_portals([portal]);
    check(Generator::new(size(7, 8), 11).with_gems(3), 11);
    check(Generator::new(size(1, 5), 2).with_gems(1), 2);
    check(
        Generator::new(size(6, 6), 7).with_gems(2).with_rules(jumps),
        7,
    );
    check(Generator::new(size(4, 5), 6).with_gems(2).with_robots(2), 6);
    check(Generator::new(size(6, 7), 10).with_rules(paint.clone()), 10);
    check(
        Generator::new(size(130, 130), 2).with_rules(paint.clone()),
        2,
    );
    let rough = Generator::new(size(5, 5), 7)
        .with_ground(true)
        .with_pits(true);
    check(rough.with_rules(paint), 7);

    for gems in [1, 12, 30] {
        let generator = Generator::new(size(10, 10), 16).with_gems(gems);
        let level = generator.level(1, 0, &mut Budget::new()).unwrap();
        assert_eq!(
            (level.puzzle().gems().count(), level.solution().len()),
            (gems, 16)
        );
    }
}

#[test]
fn several_robots() {
    check(Generator::new(size(7, 7), 11).with_robots(2), 11);
    let rules = Rules::default().with_target(Target::Robot(2));
    check(
        Generator::new(size(5, 5), 7)
            .with_robots(3)
            .with_rules(rules),
        7,
    );
}

#[test]
fn other_rules() {
    let must_turn = Rules::default().with_must_turn(true);
    check(
        Generator::new(size(8, 8), 10).with_rules(must_turn.clone()),
        10,
    );
    check(
        Generator::new(size(6, 6), 6)
            .with_robots(2)
            .with_rules(must_turn.with_target(Target::Any)),
        6,
    );
    check(
        Generator::new(size(8, 8), 12).with_rules(Rules::default().with_tilt(true)),
        12,
    );
}

#[test]
fn ground_pits_and_the_rules_of_ice() {
    let rules = Rules::default;
    let room = |moves| Generator::new(size(9, 9), moves);
    check(room(12).with_ground(true).with_pits(true), 12);
    check(room(10).with_rules(rules().with_goal_stops(true)), 10);
    check(room(8).with_rules(rules().with_open_edges(true)), 8);
    check(
        room(9)
            .with_ground(true)
            .with_rules(rules().with_strict_turn(true)),
        9,
    );
    check(Generator::new(size(1, 9), 4).with_ground(true), 4);
    check(
        Generator::new(size(5, 5), 7).with_robots(2).with_pits(true),
        7,
    );

    for index in 0..20 {
        let generator = Generator::new(size(3, 3), 2)
            .with_ground(true)
            .with_pits(true);
        let level = generator.level(1, index, &mut Budget::new()).unwrap();
        let terrain = level.puzzle().terrain();
        let has = |surface| {
            terrain
                .size()
                .cells()
                .any(|cell| terrain.surface(cell) == surface)
        };
        assert!(has(Surface::Ground) && has(Surface::Pit));
    }
}

#[test]
fn classic_levels_use_one_quarter_of_each_colour_and_a_printed_goal() {
    for (index, target) in (0..).zip([Target::Robot(0), Target::Robot(3), Target::Any]) {
        let generator = Generator::classic(6).with_rules(Rules::default().with_target(target));
        let level = generator.level(1, index, &mut Budget::new()).unwrap();
        let board = ClassicBoard::recognize(level.puzzle().terrain()).unwrap();
        assert_eq!(
            board
                .quarters()
                .iter()
                .map(|quarter| 1 << (quarter % 4))
                .sum::<u8>(),
            0b1111
        );
        assert!(
            board
                .goals()
                .any(|goal| goal == (level.puzzle().goal(), target))
        );
        assert_eq!(level.puzzle().robots().len(), 4);
        assert_eq!(Naive(level.puzzle()).solutions(1).1[0].len(), 6);
    }
}

#[test]
fn levels_for_several_robots_need_more_than_one() {
    let generator = Generator::new(size(10, 10), 8).with_robots(3);
    let needs_help = |&index: &u64| {
        let level = generator.level(2, index, &mut Budget::new()).unwrap();
        level.solution().iter().any(|next| next.robot() != 0)
    };
    assert!((0..20).filter(needs_help).count() >= 18);
}

#[test]
fn impossible_requests_are_refused() {
    let must_turn = Rules::default().with_must_turn(true);
    let messages = [
        Generator::new(size(5, 5), 0),
        Generator::new(size(3, 3), 9),
        Generator::new(size(1, 9), 2),
        Generator::new(size(2, 2), 1).with_robots(4),
        Generator::new(size(5, 5), 3).with_robots(9),
        Generator::new(size(5, 5), 1).with_rules(must_turn),
        Generator::new(size(5, 5), 4).with_rules(Rules::default().with_max_moves(3)),
        Generator::new(size(5, 5), 4).with_rules(Rules::default().with_target(Target::Robot(1))),
        Generator::classic(4).with_rules(Rules::default().with_tilt(true)),
        Generator::classic(4).with_gems(1),
        Generator::new(size(2, 2), 2).with_gems(3),
        Generator::new(size(2, 2), 2).with_gems(usize::MAX),
        Generator::new(size(5, 5), 4)
            .with_gems(1)
            .with_rules(Rules::default().with_paint(true)),
    ]
    .map(|generator| {
        generator
            .level(0, 0, &mut Budget::new())
            .unwrap_err()
            .to_string()
    });
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_hopeless_request_gives_up() {
    let mut budget = Budget::new().with_work_limit(200_000);
    let error = Generator::new(size(4, 4), 15)
        .level(0, 0, &mut budget)
        .unwrap_err();
    assert!(matches!(error, GenerateError::GaveUp(gave_up) if gave_up.limit == Limit::Work));
}
