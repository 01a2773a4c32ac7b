//! Hints within a budget.

use grid_core::{Budget, Size, SplitMix64};
use pair_search::{Game, Generator, Gravity, Hinter, Move, Outlook, Position, Rules, Solver};

const GRAVITIES: [&[Gravity]; 4] = [
    &[],
    &[Gravity::Down],
    &[Gravity::Left],
    &[Gravity::ToMiddleCol, Gravity::ToMiddleRow],
];

fn generator(case: u64, rows: usize, cols: usize) -> Generator {
    let rules = Rules::shisen_sho().with_gravity(GRAVITIES[case as usize % 4].iter().copied());
    Generator::new(Size::new(rows, cols).unwrap()).with_rules(rules)
}

fn shuffle(case: u64, rows: usize, cols: usize) -> Position {
    let level = generator(case, rows, cols)
        .with_any(true)
        .level(1, case, &mut Budget::new());
    level.unwrap().into_parts().0
}

fn work(units: u64) -> Budget<'static> {
    Budget::new().with_work_limit(units)
}

#[test]
fn any_budget_gives_a_legal_line_and_a_true_outlook() {
    let (random, mut hinter, mut seen) = (&mut SplitMix64::new(1), Hinter::new(), [0; 3]);
    for case in 0..300 {
        // The wide boards have no compact form.
        let (rows, cols) = if case % 5 == 0 { (1, 32) } else { (4, 7) };
        let mut game = Game::new(shuffle(case, rows, cols));
        while !game.is_won() {
            let mut budget = match random.below(4) {
                0 => Budget::new().with_memory_limit(random.below(8000)),
                _ => work(1 << random.below(12) >> 1),
            };
            let advice = hinter.hint(game.position(), &mut budget);
            let mut ahead = game.clone();
            for pair in advice.line() {
                ahead.play(pair.from, pair.to).unwrap();
            }
            let is_solvable = Solver::new()
                .solve(game.position(), &mut Budget::new())
                .solved()
                .is_some();
            let kind = match advice.outlook() {
                Outlook::Winnable => ahead.is_won().then_some(0),
                Outlook::Lost => (!is_solvable).then_some(1),
                Outlook::Unproven(_) => Some(2),
            };
            seen[kind.expect("a wrong outlook")] += 1;
            let legal = game.legal_pairs().to_vec();
            assert_eq!(
                advice.next_move().map(Move::pair),
                advice.line().first().copied()
            );
            assert_eq!(advice.line().is_empty(), legal.is_empty());
            match random.below(4) {
                _ if legal.is_empty() => break,
                0 => drop(game.undo()),
                1 => {}
                _ => {
                    let pair = legal[random.below(legal.len())];
                    game.play(pair.from, pair.to).unwrap();
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn following_a_solution_costs_no_search() {
    for case in 0..8 {
        let (position, moves) = generator(case, 9, 16)
            .level(2, case, &mut Budget::new())
            .unwrap()
            .into_parts();
        let pairs = moves.unwrap().iter().map(Move::pair).collect::<Vec<_>>();
        let unfinished = Hinter::new()
            .with_solution(&position, pairs[1..].iter().copied())
            .hint(&position, &mut work(0));
        assert_ne!(unfinished.outlook(), Outlook::Winnable);

        let (mut hinter, mut game) = (
            Hinter::new().with_solution(&position, pairs),
            Game::new(position),
        );
        for step in 0.. {
            let advice = hinter.hint(game.position(), &mut work(0));
            assert_eq!(advice.outlook(), Outlook::Winnable);
            let Some(next) = advice.next_move() else {
                break;
            };
            game.play(next.from(), next.to()).unwrap();
            if step % 5 == 0 {
                game.undo();
            }
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_search_goes_on_where_it_stopped() {
    let mut resumed = [0; 4];
    for case in (0..80).chain((80..800).step_by(4)) {
        let (rows, cols) = [(10, 22), (10, 12), (7, 12), (7, 12)][case as usize % 4];
        let (position, budget) = (shuffle(case, rows, cols), &mut work(300_000));
        let whole = Hinter::new().hint(&position, budget).outlook();
        let needed = budget.progress().work;
        if needed > 2500 && !matches!(whole, Outlook::Unproven(_)) {
            let mut hinter = Hinter::new();
            let mut outlooks =
                (0..20).map(|_| hinter.hint(&position, &mut work(needed / 2)).outlook());
            assert!(
                outlooks.position(|outlook| outlook == whole) > Some(0),
                "case {case}"
            );
            resumed[case as usize % 4] += 1;
        }
    }
    assert!(resumed.iter().all(|&count| count > 2), "{resumed:?}");
}

#[test]
fn a_huge_board_with_no_legal_move_is_not_searched_past_the_budget() {
    // Each tile's partner is beyond a wall, so each test of a pair floods half the board.
    let cell = |at: pair_search::Coord| match (at.row, at.row.min(400 - at.row) * 200 + at.col) {
        (200, _) => pair_search::Cell::Obstacle,
        (_, place) if place % 7 == 0 => pair_search::Cell::Tile(place as u32),
        _ => pair_search::Cell::Empty,
    };
    let rules = Rules::default().with_turns(8);
    let position = Position::from_fn(Size::new(401, 200).unwrap(), cell, rules);
    let advice = Hinter::new().hint(&position, &mut work(0));
    // Only a look at every pair could prove that it is lost.
    assert!(matches!(advice.outlook(), Outlook::Unproven(_)));
    assert_eq!(advice.next_move(), None);
}
