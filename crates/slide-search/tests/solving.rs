//! Every method of the solver, against the naive search.

mod common;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use common::naive::{Naive, pushes};
use common::{Recipe, SplitMix64};
use slide_search::{
    BitGrid, Budget, ClassicBoard, Coord, Engine, Limit, Outcome, PortalPair, Puzzle, Routes,
    Rules, Size, Solver, Surface, Target, Terrain,
};

/// Checks `cases` puzzles, and that a fair share of them took at least `long` moves. Returns the engines
/// that solved them.
fn check(
    seed: u64,
    cases: usize,
    long: usize,
    mut recipe: impl FnMut(&mut SplitMix64) -> Recipe,
) -> BTreeSet<Engine> {
    let mut engines = BTreeSet::new();
    let (random, mut solver, mut long_ones) = (&mut SplitMix64::new(seed), Solver::new(), 0);
    for case in 0..cases {
        let puzzle = recipe(random).draw(random);
        let (count, expected) = Naive(&puzzle).solutions(20);
        // The size of a board chooses the method.
        let puzzle = padded(puzzle, [1, 65, 1, 20, 65, 32, 1, 33][case % 8]);
        long_ones += usize::from(expected.first().is_some_and(|route| route.len() >= long));

        let first = solver.solve(&puzzle, &mut Budget::new()).decided().unwrap();
        assert_eq!(
            first.as_deref().map(pushes).as_ref(),
            expected.first(),
            "{puzzle:?}"
        );
        engines.extend(solver.last_engine());
        let mut state = Naive(&puzzle).start();
        for (next, push) in first.iter().flatten().zip(expected.iter().flatten()) {
            let after = Naive(&puzzle).push(&state, *push).unwrap().0;
            let moved = (0..state.len()).filter(|&robot| state[robot].0 != after[robot].0);
            let slides = next
                .slides()
                .iter()
                .map(|slide| (slide.robot(), slide.from(), slide.to()));
            assert!(slides.eq(moved.map(|robot| (robot, state[robot].0, after[robot].0))));
            state = after;
        }

        let all = solver
            .solve_all(&puzzle, &mut Budget::new())
            .decided()
            .unwrap();
        assert_eq!(
            all.as_ref().map_or(0, |all| all.count()),
            count,
            "{puzzle:?}"
        );
        let listed = all.iter().flat_map(|all| all.iter().take(20));
        assert_eq!(
            listed.map(|route| pushes(&route)).collect::<Vec<_>>(),
            expected
        );
    }
    assert!(long_ones * 25 >= cases, "only {long_ones} long puzzles");
    engines
}

/// The search for several robots with each width of set, and the one for any board.
const FOR_SEVERAL: [Engine; 5] = [
    Engine::Bidirectional(4),
    Engine::Bidirectional(8),
    Engine::Bidirectional(16),
    Engine::Bidirectional(64),
    Engine::General,
];

#[track_caller]
fn assert_used(used: &BTreeSet<Engine>, wanted: &[Engine]) {
    assert!(
        wanted.iter().all(|engine| used.contains(engine)),
        "{used:?}"
    );
}

/// The same puzzle in the corner of a board of at least `side` by `side`, unless it wraps.
fn padded(puzzle: Puzzle, side: usize) -> Puzzle {
    let inner = puzzle.terrain();
    if puzzle.rules().wrap() {
        return puzzle;
    }
    let size = Size::new(inner.size().rows().max(side), inner.size().cols().max(side)).unwrap();
    let is_obstacle = |cell| !inner.size().contains(cell) || inner.obstacles().contains(cell);
    let mut terrain = Terrain::from_obstacles(BitGrid::from_fn(size, is_obstacle));
    for cell in size.cells() {
        let is_drop = puzzle.rules().open_edges() && !inner.size().contains(cell);
        terrain.set_surface(
            cell,
            if is_drop {
                Surface::Pit
            } else {
                inner.surface(cell)
            },
        );
    }
    inner
        .walls()
        .for_each(|(cell, side)| terrain.set_wall(cell, side, true));
    inner
        .mirrors()
        .for_each(|(cell, mirror)| terrain.set_mirror(cell, Some(mirror)));
    let pair = PortalPair::Second;
    terrain.set_portal_pair(pair, inner.portal_pair(pair));
    Puzzle::from_setup(terrain, &puzzle.setup(), puzzle.rules().clone()).unwrap()
}

fn with_robots(random: &mut SplitMix64, side: usize, most: usize) -> Recipe {
    let robots = 1 + random.below(most);
    Recipe::small(random, side, robots)
}

#[test]
fn one_robot() {
    let engines = check(1, 1500, 4, |random| Recipe::small(random, 12, 1));
    assert_used(&engines, &[Engine::OneRobot]);
}

#[test]
fn one_robot_across_word_boundaries() {
    let engines = check(2, 400, 4, |random| {
        let long = [31, 32, 33, 62, 63, 64, 65, 126, 127, 128, 129, 200][random.below(12)];
        let mut sides = [long, 2 + random.below(5)];
        random.shuffle(&mut sides);
        Recipe {
            rows: sides[0],
            cols: sides[1],
            obstacles: [1, 5, 15][random.below(3)],
            ..Recipe::small(random, 2, 1)
        }
    });
    assert_used(&engines, &[Engine::OneRobot]);
}

#[test]
fn two_and_three_robots() {
    let engines = check(3, 500, 6, |random| {
        let robots = 2 + random.below(2);
        Recipe::small(random, 8, robots)
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn up_to_eight_robots() {
    let engines = check(4, 250, 4, |random| {
        let robots = 4 + random.below(5);
        let recipe = Recipe::small(random, 5, robots);
        Recipe {
            rules: recipe.rules.with_max_moves(5),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn several_robots_on_boards_of_every_size() {
    let engines = check(5, 200, 6, |random| {
        let (rows, cols) = [
            (16, 16),
            (17, 16),
            (7, 73),
            (16, 32),
            (31, 33),
            (32, 32),
            (9, 130),
        ][random.below(7)];
        let recipe = Recipe::small(random, 2, 2);
        Recipe {
            rows,
            cols,
            obstacles: 12,
            rules: recipe.rules.with_max_moves(12),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

/// Compares the set search with the general one, on puzzles that are too deep for the naive search and
/// deep enough for the set search to prune.
fn check_deeper(seed: u64, cases: usize, vary: impl Fn(Recipe, &mut SplitMix64) -> Recipe) {
    let (random, mut solver, mut long_ones) = (&mut SplitMix64::new(seed), Solver::new(), 0);
    for case in 0..cases {
        let robots = 2 + random.below(4);
        let recipe = vary(Recipe::small(random, 2, robots), random);
        let rules = (recipe.rules.clone())
            .with_must_turn(case % 2 == 0)
            .with_max_moves(12 - robots);
        let puzzle = Recipe {
            rows: 6 + random.below(14),
            cols: 6 + random.below(14),
            rules,
            ..recipe
        }
        .draw(random);
        let by_sets = solver.solve_all(&puzzle, &mut Budget::new());
        let first_engine = solver.last_engine();
        let listed = |all: &Routes| (all.count(), Vec::from_iter(all.iter().take(200)));
        let in_general = solver.solve_all(&padded(puzzle, 65), &mut Budget::new());
        assert_eq!(
            by_sets.clone().map(|all| listed(&all)),
            in_general.map(|all| listed(&all))
        );
        let are_two = first_engine != solver.last_engine();
        let is_long = by_sets.solved().is_some_and(|all| all.length() >= 6);
        long_ones += usize::from(are_two && is_long);
    }
    assert!(long_ones * 16 >= cases, "only {long_ones} long puzzles");
}

#[test]
fn the_methods_agree_on_deeper_puzzles() {
    check_deeper(14, 120, |recipe, _| recipe);
}

#[test]
fn the_methods_agree_on_deeper_puzzles_under_mixed_rules() {
    check_deeper(23, 160, Recipe::mixed);
}

#[test]
fn the_methods_agree_on_deeper_puzzles_with_mirrors() {
    check_deeper(24, 300, |recipe, random| Recipe {
        mirrors: [2, 5, 12][random.below(3)],
        ..recipe
    });
}

#[test]
fn the_set_search_takes_the_vortex_among_printed_barriers() {
    let (random, mut solver) = (&mut SplitMix64::new(25), Solver::new());
    for _ in 0..40 {
        let barred = [0xC, 0xD, 0xE, 0xF].map(|quarter| quarter - 4 * random.below(2) as u8);
        let board = ClassicBoard::new(barred).unwrap();
        let (goal, target) = board.goals().find(|goal| goal.1 == Target::Any).unwrap();
        let terrain = board.terrain_with_barriers(4);
        let is_free = |&cell: &Coord| terrain.can_hold(cell) && !ClassicBoard::is_centre(cell);
        let mut cells: Vec<_> = terrain.size().cells().filter(is_free).collect();
        random.shuffle(&mut cells);
        let rules = Rules::default().with_target(target).with_max_moves(8);
        let puzzle = Puzzle::new(terrain, &cells[..4], goal, rules).unwrap();
        let by_sets = solver.solve_all(&puzzle, &mut Budget::new());
        assert_eq!(solver.last_engine(), Some(Engine::Bidirectional(4)));
        let in_general = solver.solve_all(&padded(puzzle, 65), &mut Budget::new());
        let listed = |all: Routes| Vec::from_iter(all.iter());
        assert_eq!(by_sets.map(listed), in_general.map(listed));
    }
}

#[test]
fn must_turn() {
    let engines = check(6, 700, 5, |random| {
        let recipe = with_robots(random, 6, 3);
        Recipe {
            rules: recipe.rules.with_must_turn(true),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn mirrors() {
    let engines = check(7, 900, 5, |random| {
        let recipe = with_robots(random, 7, 3);
        Recipe {
            mirrors: [6, 15, 35][random.below(3)],
            rules: recipe.rules.with_must_turn(random.below(3) == 0),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn mirrors_with_up_to_six_robots() {
    let engines = check(13, 200, 4, |random| {
        let robots = 4 + random.below(3);
        let recipe = Recipe::small(random, 5, robots);
        Recipe {
            mirrors: 25,
            rules: recipe
                .rules
                .with_must_turn(random.below(3) == 0)
                .with_max_moves(6),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn one_robot_under_mixed_rules() {
    let engines = check(15, 3000, 4, |random| {
        Recipe::small(random, 10, 1).mixed(random)
    });
    assert_used(&engines, &[Engine::OneRobot, Engine::BreadthFirst]);
}

#[test]
fn one_robot_under_mixed_rules_across_word_boundaries() {
    let engines = check(16, 600, 3, |random| {
        let long = [31, 32, 33, 62, 63, 64, 65, 126, 127, 128, 129, 200][random.below(12)];
        let mut sides = [long, 2 + random.below(4)];
        random.shuffle(&mut sides);
        Recipe {
            rows: sides[0],
            cols: sides[1],
            obstacles: random.below(4),
            walls: random.below(4),
            ground: random.below(4),
            pits: random.below(2),
            mirrors: 0,
            ..Recipe::small(random, 2, 1).mixed(random)
        }
    });
    assert_used(&engines, &[Engine::OneRobot]);
}

#[test]
fn two_and_three_robots_under_mixed_rules() {
    let engines = check(17, 1200, 5, |random| {
        let robots = 2 + random.below(2);
        Recipe::small(random, 9 - robots, robots).mixed(random)
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn up_to_six_robots_under_mixed_rules() {
    let engines = check(18, 200, 4, |random| {
        let robots = 4 + random.below(3);
        let recipe = Recipe::small(random, 5, robots).mixed(random);
        Recipe {
            rules: recipe.rules.with_max_moves(5),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn tilt() {
    let engines = check(8, 1500, 4, |random| Recipe {
        rules: Rules::default().with_tilt(true),
        ..Recipe::small(random, 10, 2)
    });
    assert_used(&engines, &[Engine::BreadthFirst]);
}

#[test]
fn up_to_eight_marbles() {
    let engines = check(20, 1500, 5, |random| {
        let marbles = 1 + random.below(8);
        Recipe::marbles(random, if marbles > 4 { 4 } else { 7 }, marbles)
    });
    assert_used(&engines, &[Engine::BreadthFirst]);
}

#[test]
fn one_robot_with_gems_paint_and_portals() {
    let engines = check(21, 2000, 5, |random| {
        Recipe::small(random, 8, 1).extended(random)
    });
    assert_used(&engines, &[Engine::BreadthFirst, Engine::Collect]);
}

#[test]
fn every_rule_together() {
    let engines = check(22, 4000, 4, |random| {
        let robots = 1 + random.below(3);
        Recipe::small(random, 7 - robots, robots)
            .mixed(random)
            .extended(random)
    });
    assert_used(&engines, &[Engine::BreadthFirst]);
}

#[test]
fn max_moves() {
    let engines = check(9, 900, 3, |random| {
        let recipe = with_robots(random, 6, 3);
        Recipe {
            rules: recipe.rules.with_max_moves(random.below(7)),
            ..recipe
        }
    });
    assert_used(&engines, &FOR_SEVERAL);
}

#[test]
fn a_small_budget_gives_the_answer_or_a_true_lower_bound() {
    let (random, mut solver, mut gave_up) = (&mut SplitMix64::new(10), Solver::new(), 0);
    for case in 0..600 {
        let mut recipe = with_robots(random, 9, 3);
        recipe.mirrors = case % 2 * 5;
        let puzzle = recipe.draw(random);
        let exact = solver.solve(&puzzle, &mut Budget::new());
        let mut budget = match case % 3 {
            0 => Budget::new().with_memory_limit(1 << random.below(19)),
            _ => Budget::new().with_work_limit(1 << random.below(12)),
        };
        match solver.solve(&puzzle, &mut budget) {
            Outcome::GaveUp(end) => {
                gave_up += 1;
                assert!(
                    end.lower_bound.unwrap()
                        <= exact.solved().map_or(usize::MAX, |route| route.len())
                );
            }
            decided => assert_eq!(decided, exact),
        }
    }
    assert!(gave_up > 100);
}

/// The centre of an open floor takes four robots many moves.
fn deep_puzzle(side: usize) -> Puzzle {
    let (last, middle) = (side as i32 - 1, side as i32 / 2);
    let robots = [[0, 0], [0, last], [last, 0], [last, last]].map(Coord::from);
    let terrain = Terrain::new(Size::new(side, side).unwrap());
    Puzzle::new(
        terrain,
        &robots,
        Coord::new(middle, middle),
        Rules::default(),
    )
    .unwrap()
}

#[test]
fn each_limit_is_named() {
    for puzzle in [deep_puzzle(16), deep_puzzle(50), deep_puzzle(70)] {
        let cancel = |progress: slide_search::Progress| match progress.depth {
            ..6 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        for (mut budget, limit) in [
            (Budget::new().with_work_limit(20_000), Limit::Work),
            (Budget::new().with_memory_limit(500_000), Limit::Memory),
            (Budget::new().on_progress(cancel), Limit::Cancelled),
        ] {
            let gave_up = Solver::new()
                .solve(&puzzle, &mut budget)
                .decided()
                .unwrap_err();
            assert_eq!(gave_up.limit, limit);
            assert!(gave_up.lower_bound >= Some(5));
        }
    }
}

#[test]
fn a_classic_board_is_recognized_from_its_walls() {
    let random = &mut SplitMix64::new(11);
    for _ in 0..200 {
        let board = ClassicBoard::new([(); 4].map(|()| random.below(16) as u8)).unwrap();
        let mut terrain = board.terrain();
        assert_eq!(ClassicBoard::recognize(&terrain), Some(board));
        terrain.set_obstacle(Coord::new(3, 3), true);
        assert_eq!(ClassicBoard::recognize(&terrain), None);
    }
    assert_eq!(ClassicBoard::new([0, 1, 2, 16]), None);
}

/// Deep enough for every phase to be shared among threads.
#[cfg(feature = "parallel")]
#[test]
fn threads_change_no_answer() {
    let random = &mut SplitMix64::new(12);
    let small = (0..150).map(|case| {
        let robots = 2 + random.below(7);
        let recipe = Recipe::small(random, 7, robots);
        let rules = recipe
            .rules
            .clone()
            .with_must_turn(case % 3 == 0)
            .with_max_moves(7);
        Recipe {
            mirrors: case % 2 * 10,
            rules,
            ..recipe
        }
        .draw(random)
    });
    let mut solvers = [2, 3, 4, 64].map(|threads| Solver::new().with_threads(threads));
    for puzzle in small.chain([deep_puzzle(12)]) {
        let expected = Solver::new().solve_all(&puzzle, &mut Budget::new());
        for solver in &mut solvers {
            assert_eq!(solver.solve_all(&puzzle, &mut Budget::new()), expected);
        }
    }
}

/// Deep enough that the table of the puzzle without the rule becomes the bound.
#[test]
fn several_robots_without_rebounds() {
    let engines = check(19, 300, 7, |random| {
        let robots = 2 + random.below(2);
        let recipe = Recipe::small(random, 9 - robots, robots);
        let rules = recipe.rules.with_no_rebound(true);
        Recipe {
            rules: rules.with_strict_turn(random.below(2) == 0),
            ..recipe
        }
    });
    assert_used(&engines, &[Engine::General, Engine::GeneralWithTable]);
}
