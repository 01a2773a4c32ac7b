//! Puzzles with more gems than the naive search can take, and searches for them that give up.

mod common;

use common::naive::{Naive, Push, pushes};
use common::{Recipe, SplitMix64};
use slide_search::{Budget, Game, Generator, Limit, Outcome, Puzzle, Rules, Size, Solver};

fn maze(side: usize, moves: usize, index: u64) -> Puzzle {
    let generator = Generator::new(Size::new(side, side).unwrap(), moves);
    let generator = generator.with_rules(Rules::default().with_paint(true));
    let level = generator.level(3, index, &mut Budget::new()).unwrap();
    level.into_parts().0
}

/// Whether the route is legal, and wins with its last move and not before.
fn wins(puzzle: &Puzzle, route: &[Push]) -> bool {
    let naive = Naive(puzzle);
    let end = route.iter().try_fold(naive.start(), |state, &push| {
        Some(
            naive
                .push(&state, push)
                .filter(|_| !naive.is_won(&state))?
                .0,
        )
    });
    end.is_some_and(|state| naive.is_won(&state))
}

#[test]
fn mazes_agree_with_the_naive_search() {
    for index in 0..40 {
        let puzzle = maze(7, 14, index);
        let (count, first) = Naive(&puzzle).solutions(1);
        let mut solver = Solver::new();
        let route = solver.solve(&puzzle, &mut Budget::new()).solved().unwrap();
        let all = solver
            .solve_all(&puzzle, &mut Budget::new())
            .solved()
            .unwrap();
        assert_eq!((all.count(), &pushes(&route)), (count, &first[0]));
    }
}

#[test]
fn giving_up_leaves_a_route_that_wins_and_a_true_bound() {
    let random = &mut SplitMix64::new(1);
    let mut solver = Solver::new();
    let mut fallbacks = 0;
    for case in 0..1500 {
        let robots = 1 + case % 5 / 4;
        let puzzle = match case % 30 {
            0 => maze(10, 24, case as u64),
            _ => Recipe {
                gems: 4,
                ..Recipe::small(random, 6, robots)
                    .mixed(random)
                    .extended(random)
            }
            .draw(random),
        };
        let exact = solver.solve(&puzzle, &mut Budget::new());
        assert_eq!(solver.fallback(), None);
        let fewest = exact.clone().solved().map(|route| route.len());
        for power in 3..16 {
            let mut budget = match case % 4 {
                3 => Budget::new().with_memory_limit(32 << power),
                _ => Budget::new().with_work_limit(1 << power),
            };
            let outcome = solver.solve(&puzzle, &mut budget);
            let Outcome::GaveUp(end) = outcome else {
                assert_eq!(outcome, exact);
                break;
            };
            assert!(end.lower_bound.unwrap() <= fewest.unwrap_or(usize::MAX));
            if let Some(route) = solver.fallback() {
                assert!(wins(&puzzle, &pushes(route)), "{puzzle:?}");
                fallbacks += 1;
            }
        }
    }
    assert!(fallbacks > 300, "{fallbacks}");
}

#[test]
fn a_fallback_is_within_the_cap_on_moves() {
    for index in 0..10 {
        let puzzle = maze(10, 24, index);
        let mut solver = Solver::new();
        for most in [23, 24] {
            let rules = puzzle.rules().clone().with_max_moves(most);
            let capped = puzzle.clone().with_rules(rules).unwrap();
            let _ = solver.solve(&capped, &mut Budget::new().with_work_limit(600));
            assert!(solver.fallback().is_none_or(|route| route.len() <= most));
            let decided = solver.solve(&capped, &mut Budget::new()).decided().unwrap();
            assert_eq!(decided.map(|route| route.len()), (most == 24).then_some(24));
        }
    }
}

/// With too little memory for either method, each hint comes from the first route alone.
#[test]
fn the_first_moves_of_first_routes_win() {
    let mut solver = Solver::new();
    let mut fallbacks = 0;
    for index in 0..6 {
        let mut game = Game::new(maze(14, 40, index));
        while !game.puzzle().is_won() {
            let route = solver.solve(game.puzzle(), &mut Budget::new().with_memory_limit(60_000));
            fallbacks +=
                usize::from(matches!(route, Outcome::GaveUp(end) if end.limit == Limit::Memory));
            let next = route.solved().as_deref().or(solver.fallback()).unwrap()[0];
            game.play(next.robot(), next.dir()).unwrap();
            assert!(game.moves_played() < 100);
        }
    }
    assert!(fallbacks > 20, "{fallbacks}");
}
