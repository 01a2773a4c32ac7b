//! The table of all positions, against a naive search from each.

mod common;

use std::collections::{BTreeSet, HashMap};

use common::naive::{Naive, State};
use common::{Recipe, SplitMix64};
use slide_search::{
    Budget, Coord, Dir, Limit, Outcome, Puzzle, Rules, Size, Solver, Surface, TableError, Target,
    Terrain,
};

fn open_cells(terrain: &Terrain) -> Vec<Coord> {
    let is_floor = |cell| terrain.size().contains(cell) && !terrain.obstacles().contains(cell);
    let is_open = |&cell: &Coord| {
        let has_way = |side| is_floor(cell.step(side)) && !terrain.has_wall(cell, side);
        is_floor(cell) && terrain.surface(cell) != Surface::Pit && Dir::ALL.into_iter().any(has_way)
    };
    terrain.size().cells().filter(is_open).collect()
}

/// Every placement of the robots, with its distance.
fn naive_distances(puzzle: &Puzzle) -> HashMap<State, Option<usize>> {
    let (naive, cells, mut states) = (
        Naive(puzzle),
        open_cells(puzzle.terrain()),
        vec![State::of([])],
    );
    for _ in puzzle.robots() {
        let with_one_more = |state: &State| {
            let free = cells
                .iter()
                .filter(|&&cell| state.iter().all(|other| other.0 != cell));
            let placed = || state.iter().map(|&(cell, _)| cell);
            Vec::from_iter(free.map(|&cell| State::of(placed().chain([cell]))))
        };
        states = states.iter().flat_map(with_one_more).collect();
    }
    let mut parents: HashMap<State, Vec<&State>> = HashMap::new();
    for state in &states {
        for (_, child) in naive.successors(state) {
            parents.entry(child).or_default().push(state);
        }
    }
    let mut distances: HashMap<_, _> = states.iter().map(|state| (state.clone(), None)).collect();
    let mut layer = Vec::from_iter(states.iter().filter(|state| naive.is_won(state)));
    for distance in 0..=puzzle.rules().max_moves().unwrap_or(usize::MAX) {
        layer.retain(|&state| {
            distances
                .get_mut(state)
                .is_some_and(|known| known.is_none() && known.replace(distance).is_none())
        });
        if layer.is_empty() {
            break;
        }
        layer = layer
            .iter()
            .filter_map(|&state| parents.get(state))
            .flatten()
            .copied()
            .collect();
    }
    distances
}

/// The cells of a state, with those of robots that can swap places sorted.
fn canonical(puzzle: &Puzzle, mut cells: Vec<Coord>) -> Vec<Coord> {
    let target = match puzzle.rules().target() {
        Target::Robot(robot) => Some(cells.remove(robot)),
        _ => None,
    };
    cells.sort();
    cells.extend(target);
    cells
}

fn covered(random: &mut SplitMix64, case: usize) -> Puzzle {
    let (robots, rows, cols) = [
        (1, 9, 9),
        (1, 3, 70),
        (2, 5, 6),
        (2, 9, 9),
        (2, 2, 40),
        (3, 4, 4),
        (3, 2, 9),
        (4, 3, 3),
        (5, 2, 3),
        (6, 1, 7),
    ][case % 10];
    let mut recipe = Recipe {
        rows,
        cols,
        ..Recipe::small(random, 2, robots).mixed(random)
    };
    if random.below(2) == 0 {
        (recipe.rows, recipe.cols) = (cols, rows);
    }
    recipe.mirrors = 0;
    recipe.rules = recipe
        .rules
        .with_must_turn(false)
        .with_strict_turn(false)
        .with_no_rebound(false)
        .with_max_moves(case.is_multiple_of(7).then_some(3));
    recipe.draw(random)
}

fn check(puzzle: &Puzzle, solver: &mut Solver) -> usize {
    let (expected, budget) = (naive_distances(puzzle), &mut Budget::new());
    let (naive, table) = (
        Naive(puzzle),
        solver.position_table(puzzle, budget).unwrap(),
    );
    let cells = |state: &State| Vec::from_iter(state.iter().map(|&(cell, _)| cell));
    for (state, &distance) in &expected {
        assert_eq!(
            table.distance(&cells(state)),
            distance,
            "{state:?} in {puzzle:?}"
        );
        let closer = distance.and_then(|distance| distance.checked_sub(1));
        let mut moves = naive
            .successors(state)
            .into_iter()
            .filter(|_| closer.is_some());
        let first = moves
            .find(|(_, child)| expected[child] == closer)
            .map(|(push, _)| push);
        assert_eq!(
            table
                .best_move(&cells(state))
                .map(|next| (next.robot(), next.dir())),
            first
        );
    }

    let most = expected.values().copied().max().flatten();
    for moves in [
        None,
        most.map(|most| most / 2),
        Some(most.map_or(0, |most| most + 1)),
    ] {
        let at_that = expected
            .iter()
            .filter(|&(_, &distance)| distance.is_some() && distance == moves.or(most));
        let wanted: BTreeSet<_> = at_that
            .map(|(state, _)| canonical(puzzle, cells(state)))
            .collect();
        let Some(hardest) = solver.hardest(puzzle, moves, budget).unwrap() else {
            assert!(wanted.is_empty());
            continue;
        };
        assert_eq!(
            (Some(hardest.moves()), hardest.positions()),
            (moves.or(most), wanted.len() as u64)
        );
        let drawn = hardest
            .puzzles(7)
            .take(200)
            .map(|it| canonical(puzzle, it.robots().collect()));
        let drawn = BTreeSet::from_iter(drawn);
        assert!(drawn.len() == wanted.len().min(200) && drawn.is_subset(&wanted));
    }
    most.unwrap_or(0)
}

#[test]
fn every_distance_under_every_rule_that_it_covers() {
    let (random, solver) = (&mut SplitMix64::new(1), &mut Solver::new());
    let lengths = (0..200).map(|case| check(&covered(random, case), solver));
    assert!(lengths.filter(|&most| most >= 8).count() > 30);
}

/// Obstacles keep the naive search small, on a board that takes the 16 by 16 sets.
#[test]
fn three_and_four_robots_on_vector_sets() {
    let (random, solver) = (&mut SplitMix64::new(2), &mut Solver::new());
    for case in 0..12 {
        let (robots, mut terrain) = (3 + case % 2, Terrain::new(Size::new(16, 16).unwrap()));
        let (top, left, side) = (
            random.below(12) as i32,
            random.below(12) as i32,
            7 - robots as i32,
        );
        let is_free = |cell: Coord| {
            (top..top + side).contains(&cell.row) && (left..left + 4).contains(&cell.col)
        };
        terrain
            .size()
            .cells()
            .for_each(|cell| terrain.set_obstacle(cell, !is_free(cell)));
        let mut cells = open_cells(&terrain);
        random.shuffle(&mut cells);
        terrain.set_wall(cells[0], Dir::ALL[case % 4], true);
        terrain.set_surface(
            cells[5],
            [Surface::Ice, Surface::Ground, Surface::Pit][case % 3],
        );
        check(
            &Puzzle::new(terrain, &cells[..robots], cells[4], Rules::default()).unwrap(),
            solver,
        );
    }
}

#[cfg(feature = "parallel")]
#[test]
fn threads_draw_the_same_positions() {
    let random = &mut SplitMix64::new(3);
    for case in 0..40 {
        let puzzle = covered(random, case);
        let [one, three] = [1, 3].map(|threads| {
            let hardest =
                Solver::new()
                    .with_threads(threads)
                    .hardest(&puzzle, None, &mut Budget::new());
            hardest
                .unwrap()
                .map(|all| Vec::from_iter(all.puzzles(1).take(20)))
        });
        assert_eq!(one, three);
    }
}

fn open_floor(side: usize, robots: usize, rules: Rules) -> Puzzle {
    let terrain = Terrain::new(Size::new(side, side).unwrap());
    let cells = Vec::from_iter(terrain.size().cells());
    Puzzle::new(terrain, &cells[..robots], cells[side + 1], rules).unwrap()
}

#[test]
fn what_it_cannot_do_is_refused() {
    let limit = |puzzle: &Puzzle, mut budget: Budget| match Solver::new().hardest(
        puzzle,
        None,
        &mut budget,
    ) {
        Err(TableError::GaveUp(gave_up)) => Some(gave_up.limit),
        Err(_) => None,
        Ok(_) => panic!("it was done"),
    };
    let (plain, turning) = (Rules::default(), Rules::default().with_must_turn(true));
    assert_eq!(limit(&open_floor(4, 2, turning), Budget::new()), None);
    assert_eq!(
        limit(&open_floor(200, 8, plain.clone()), Budget::new()),
        Some(Limit::Memory)
    );
    assert_eq!(
        limit(
            &open_floor(16, 3, plain.clone()),
            Budget::new().with_work_limit(50_000)
        ),
        Some(Limit::Work)
    );

    let table = Solver::new()
        .position_table(&open_floor(4, 2, plain), &mut Budget::new())
        .unwrap();
    let (corner, outside) = (Coord::new(0, 0), Coord::new(-1, 4));
    for robots in [&[corner][..], &[corner, corner], &[corner, outside]] {
        assert_eq!(
            (table.distance(robots), table.best_move(robots)),
            (None, None)
        );
    }
}

#[test]
fn a_search_that_outgrows_the_table_switches_to_it() {
    let puzzle = open_floor(16, 3, Rules::default());
    let mut terrain = puzzle.terrain().clone();
    terrain.set_obstacle(Coord::new(3, 12), true);
    let robots = Vec::from_iter(puzzle.robots());
    let mut solved = 0;
    for goal in [[8, 8], [7, 6], [9, 5], [10, 10]].map(Coord::from) {
        let puzzle = Puzzle::new(terrain.clone(), &robots, goal, Rules::default()).unwrap();
        let table = Solver::new()
            .position_table(&puzzle, &mut Budget::new())
            .unwrap();
        let all = Solver::new().solve_all(&puzzle, &mut Budget::new().with_memory_limit(12 << 20));
        assert_eq!(
            all.clone().map(|all| all.length()),
            Outcome::from(Ok(table.distance(&robots)))
        );
        solved += usize::from(all.solved().is_some());
    }
    assert!(solved > 0);
}

#[test]
fn a_lone_robots_table_takes_work_in_proportion_to_the_board() {
    use slide_search::{BitGrid, Rules, Size, Surface, Terrain};

    let size = Size::new(1, 4000).unwrap();
    let mut corridor = Terrain::new(size);
    corridor.set_surfaces(BitGrid::from_fn(size, |_| true), Surface::Ground);
    let [start, goal] = [0, 3999].map(|col| Coord::new(0, col));
    let puzzle = Puzzle::new(corridor, &[start], goal, Rules::default()).unwrap();
    let budget = &mut Budget::new().with_work_limit(2 * 4000);
    let hardest = Solver::new()
        .hardest(&puzzle, None, budget)
        .unwrap()
        .unwrap();
    assert_eq!((hardest.moves(), hardest.positions()), (3999, 1));
    let table = Solver::new().position_table(&puzzle, budget).unwrap();
    assert_eq!(table.distance(&[start]), Some(3999));
}
