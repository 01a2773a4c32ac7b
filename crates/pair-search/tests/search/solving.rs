use grid_core::SplitMix64;
use itertools::Itertools;
use pair_search::{
    Budget, Cell, Coord, Gravity, Move, Outcome, Pair, Position, Rules, Size, Solver,
};

use crate::boards::{drawn, full, pick, scatter, small_boards};
use crate::naive::{self, Ends, Oracle};

fn ends(moves: &[Move]) -> Vec<Ends> {
    moves.iter().map(|next| (next.from(), next.to())).collect()
}

/// Whether the board is solvable, with the solution replayed.
fn decide(solver: &mut Solver, position: &Position) -> bool {
    let budget = &mut Budget::new().with_work_limit(20_000_000);
    let moves = solver.solve(position, budget).decided().unwrap();
    moves
        .inspect(|moves| naive::replay(position, moves))
        .is_some()
}

#[test]
fn verdicts_agree_with_an_exhaustive_search() {
    let (mut solver, mut solvable) = (Solver::new(), 0);
    for position in small_boards(1, 4000) {
        let expected = Oracle::default().is_solvable(&position);
        assert_eq!(decide(&mut solver, &position), expected, "{position:?}");
        solvable += usize::from(expected);
    }
    assert!((1000..3500).contains(&solvable), "{solvable}");
}

#[test]
fn crowded_boards_agree_with_an_exhaustive_search() {
    let (mut random, mut solver, mut verdicts) = (SplitMix64::new(2), Solver::new(), [0; 2]);
    for _ in 0..150 {
        let gravity = (0..random.below(3))
            .map(|_| pick(&mut random, Gravity::ALL))
            .collect_vec();
        let rules = Rules::default()
            .with_turns(pick(&mut random, &[0, 1, 1]))
            .with_gravity(gravity);
        let copies = pick(&mut random, &[4, 4, 4, 6]);
        let position = full(&mut random, [4, 6], copies, rules);
        let expected = Oracle::default().is_solvable(&position);
        assert_eq!(decide(&mut solver, &position), expected, "{position:?}");
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

/// No naive search can refute these, but each is decided by another route with other choices.
#[test]
fn a_full_size_board_has_one_verdict_however_it_is_laid_out() {
    let (mut random, mut solver, mut verdicts) = (SplitMix64::new(3), Solver::new(), [0; 2]);
    for index in 0..56 {
        let (sides, gravity) = if index < 50 {
            ([10, 18], None)
        } else {
            ([8, 16], Some(Gravity::Down))
        };
        let position = full(
            &mut random,
            sides,
            4,
            Rules::shisen_sho().with_gravity(gravity),
        );
        // Turned on its side, with kinds in the opposite order, on a board too wide for one word.
        let rules = Rules::shisen_sho().with_gravity(gravity.map(|_| Gravity::Left));
        let turned = |cell: Coord| match position
            .cell(Coord::new(sides[0] as i32 - 1 - cell.col, cell.row))
        {
            Cell::Tile(kind) => Cell::Tile(!kind),
            other => other,
        };
        let wide = Position::from_fn(Size::new(sides[1], 40).unwrap(), turned, rules);
        let verdict = decide(&mut solver, &position);
        assert_eq!(decide(&mut solver, &wide), verdict);
        verdicts[usize::from(verdict)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 6), "{verdicts:?}");
}

#[test]
fn solve_first_takes_the_first_pair_that_keeps_the_board_solvable() {
    let mut solver = Solver::new();
    for start in small_boards(4, 1500) {
        let (mut oracle, mut position, mut expected) =
            (Oracle::default(), start.clone(), Vec::new());
        while let Some(pair) = oracle.first_good_pair(&position) {
            position = naive::after(&position, pair);
            expected.push(pair);
        }
        let found = solver
            .solve_first(&start, &mut Budget::new())
            .decided()
            .unwrap();
        assert_eq!(
            found.as_deref().map(ends),
            (position.tile_count() == 0).then_some(expected),
            "{start:?}"
        );
    }
}

#[test]
fn two_tiles_a_kind_go_in_the_first_order() {
    let (mut random, mut solver, mut solved) = (SplitMix64::new(5), Solver::new(), 0);
    for _ in 0..60 {
        let size = Size::new(5 + random.below(4), pick(&mut random, &[24, 63, 66, 129])).unwrap();
        // On both sides of the count where watch lists take over.
        let tiles = (0..2 * (25 + random.below(20))).map(|tile| Cell::Tile(tile as u32 / 2));
        let rules = Rules::default()
            .with_turns(1 + random.below(3) as u32)
            .with_outside(random.below(2) == 0);
        let start = scatter(&mut random, size, tiles.collect(), rules);
        let (mut position, mut expected) = (start.clone(), Vec::new());
        let mut pairs = start
            .tiles()
            .sorted_by_key(|&(cell, kind)| (kind, cell))
            .map(|tile| tile.0)
            .tuples()
            .collect_vec();
        while let Some(index) = pairs
            .iter()
            .position(|&(a, b)| naive::turns(&position, a, b).is_some())
        {
            position = naive::after(&position, pairs[index]);
            expected.push(pairs.remove(index));
        }
        let found = solver.solve(&start, &mut Budget::new()).decided().unwrap();
        assert_eq!(
            found.as_deref().map(ends),
            pairs.is_empty().then_some(expected)
        );
        solved += usize::from(pairs.is_empty());
    }
    assert!((10..55).contains(&solved), "{solved}");
}

#[test]
fn hints_never_lose_the_game() {
    let mut solver = Solver::new();
    for mut position in small_boards(6, 1000) {
        if !Oracle::default().is_solvable(&position) {
            assert_eq!(
                solver.hint(&position, &mut Budget::new()),
                Outcome::Unsolvable
            );
            continue;
        }
        while let Some(next) = solver.hint(&position, &mut Budget::new()).solved().unwrap() {
            let pair = (next.from(), next.to());
            assert!(naive::legal_pairs(&position).contains(&pair));
            position = naive::after(&position, pair);
        }
        assert_eq!(position.tile_count(), 0);
    }
}

#[test]
fn no_game_removes_a_stuck_tile() {
    let (mut solver, mut boards_with_some) = (Solver::new(), 0);
    for start in small_boards(7, 1500) {
        let stuck = solver.stuck_tiles(&start, &mut Budget::new()).unwrap();
        if stuck.is_empty() {
            continue;
        }
        boards_with_some += 1;
        assert!(stuck.is_sorted() && start.rules().gravity().is_empty());
        let (mut seen, mut open) = (std::collections::HashSet::new(), vec![start]);
        while let Some(position) = open.pop() {
            assert!(
                stuck
                    .iter()
                    .all(|&cell| matches!(position.cell(cell), Cell::Tile(_)))
            );
            let next = naive::legal_pairs(&position)
                .into_iter()
                .map(|pair| naive::after(&position, pair));
            open.extend(next.filter(|next| seen.insert(next.clone())));
        }
    }
    assert!(boards_with_some > 100);
}

#[test]
fn an_analysis_agrees_with_naive_play() {
    let (mut solver, mut with_traps) = (Solver::new(), 0);
    for position in small_boards(8, 700).filter(|position| position.tile_count() <= 12) {
        let (analysis, mut oracle) = (
            solver.analyze(&position, &mut Budget::new()).unwrap(),
            Oracle::default(),
        );
        let listed = |pairs: &[Pair]| pairs.iter().map(|pair| (pair.from, pair.to)).collect_vec();
        let mut pairs = naive::legal_pairs(&position);
        assert_eq!(analysis.is_solvable(), oracle.is_solvable(&position));
        assert_eq!(listed(analysis.first_moves()), pairs);
        pairs.retain(|&pair| !oracle.is_solvable(&naive::after(&position, pair)));
        assert_eq!(listed(analysis.losing_moves()), pairs);
        with_traps += usize::from(analysis.is_solvable() && !pairs.is_empty());

        // Four standard deviations of 200 games.
        let chance = chance_of_clearing(&position, &mut Default::default());
        let margin = 4.0 * (chance * (1.0 - chance)).abs().sqrt() / 200f64.sqrt() + 0.011;
        assert!(
            (analysis.clear_share() - chance).abs() < margin,
            "{position:?}"
        );
    }
    assert!(with_traps > 10, "{with_traps}");
}

fn chance_of_clearing(
    position: &Position,
    known: &mut std::collections::HashMap<Position, f64>,
) -> f64 {
    if position.tile_count() == 0 {
        return 1.0;
    } else if let Some(&chance) = known.get(position) {
        return chance;
    }
    let pairs = naive::legal_pairs(position);
    let chances = pairs
        .iter()
        .map(|&pair| chance_of_clearing(&naive::after(position, pair), known));
    let chance = chances.sum::<f64>() / pairs.len().max(1) as f64;
    known.insert(position.clone(), chance);
    chance
}

#[test]
fn boards_of_a_few_kinds_are_decided() {
    let (mut random, mut solver) = (SplitMix64::new(9), Solver::new());
    for (sides, copies) in [([12, 20], 40), ([6, 66], 198), ([8, 18], 8), ([6, 36], 18)] {
        for gravity in [
            &[][..],
            &[Gravity::Down],
            &[Gravity::Left, Gravity::ToMiddleRow],
        ] {
            let rules = Rules::shisen_sho().with_gravity(gravity.iter().copied());
            assert!(decide(
                &mut solver,
                &full(&mut random, sides, copies, rules)
            ));
        }
    }
}

/// Each of these has a tiny flaw and astronomically many ways to clear the rest.
#[test]
fn a_local_flaw_is_found_without_trying_everything_else() {
    let (mut random, mut solver) = (SplitMix64::new(10), Solver::new());
    let flaws: [&[&str]; 2] = [&["AB#", "BA#"], &["###", "A.#", "###"]];
    for (flaw, copies, gravity) in
        itertools::iproduct!(flaws, [6, 12, 60], [None, Some(Gravity::Up)])
    {
        let rest = full(&mut random, [10, 12], copies, Rules::default());
        let flaw = drawn(flaw, Rules::default());
        let cell = |at: Coord| match flaw.cell(at) {
            _ if at.col >= 4 => rest.cell(Coord::new(at.row, at.col - 4)),
            // The walled-in tile's partner.
            _ if at == Coord::new(9, 0) && flaw.tile_count() == 1 => Cell::Tile(b'A'.into()),
            held => held,
        };
        let rules = Rules::default().with_turns(2).with_gravity(gravity);
        assert!(!decide(
            &mut solver,
            &Position::from_fn(Size::new(10, 16).unwrap(), cell, rules)
        ));
    }
}

#[test]
fn an_odd_count_is_unsolvable_and_an_empty_board_solved() {
    let mut solver = Solver::new();
    let odd = drawn(&["AABBB"], Rules::shisen_sho());
    assert_eq!(odd.unpaired_tile(), Some(Coord::new(0, 4)));
    assert!(!decide(&mut solver, &odd));
    assert_eq!(
        solver.shuffle(&odd, 0, &mut Budget::new()),
        Outcome::Unsolvable
    );
    for gravity in [None, Some(Gravity::Down)] {
        assert!(decide(
            &mut solver,
            &drawn(&[".#"], Rules::default().with_gravity(gravity))
        ));
    }
}

#[test]
fn a_solver_remembers_nothing() {
    let (mut random, mut used) = (SplitMix64::new(11), Solver::new());
    for _ in 0..40 {
        let position = full(&mut random, [8, 18], 4, Rules::shisen_sho());
        let _ = used.solve(
            &position,
            &mut Budget::new().with_work_limit(random.below(900) as u64),
        );
        let (mut first, mut second) = (Budget::new(), Budget::new());
        assert_eq!(
            used.solve(&position, &mut first),
            Solver::new().solve(&position, &mut second)
        );
        assert_eq!(first.progress(), second.progress());
    }
}
