//! Terrains, tables, analysis and play, against the naive rules.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::naive::{Naive, State, pushes};
use common::{Recipe, SplitMix64, any_rules};
use slide_search::{
    BitGrid, Budget, Coord, Dir, DistanceTable, Game, IllegalMove, Puzzle, Rules, Size, Solver,
    StopTable, Surface, Terrain,
};

#[test]
fn obstacles_can_be_set_in_bulk_or_one_by_one() {
    let random = &mut SplitMix64::new(1);
    for cols in [1, 31, 32, 33, 63, 64, 65, 127, 128, 129] {
        let size = Size::new(1 + random.below(70), cols).unwrap();
        let obstacles = BitGrid::from_fn(size, |_| random.below(3) == 0);
        let mut terrain = Terrain::from_obstacles(BitGrid::from_fn(size, |_| random.below(3) == 0));
        size.cells()
            .for_each(|cell| terrain.set_obstacle(cell, obstacles.contains(cell)));
        assert_eq!(terrain.walls().count(), 0);
        assert_eq!(terrain, Terrain::from_obstacles(obstacles));
    }
}

#[test]
fn surfaces_can_be_set_in_bulk_or_one_by_one_and_leave_no_trace() {
    let random = &mut SplitMix64::new(6);
    for case in 0..200 {
        let puzzle = Recipe::small(random, 4, 1).mixed(random).draw(random);
        let (mut bulk, mut single) = (puzzle.terrain().clone(), puzzle.terrain().clone());
        let surface = [Surface::Ice, Surface::Ground, Surface::Pit][case % 3];
        let cells = BitGrid::from_fn(bulk.size(), |_| random.below(5) == 0);
        cells
            .iter()
            .for_each(|cell| single.set_surface(cell, surface));
        bulk.set_surfaces(cells.clone(), surface);
        assert_eq!(bulk, single);
        assert!(cells.iter().all(|cell| bulk.surface(cell) == surface));
        bulk.size()
            .cells()
            .for_each(|cell| bulk.set_obstacle(cell, true));
        assert_eq!(
            bulk,
            Terrain::from_obstacles(BitGrid::from_fn(bulk.size(), |_| true))
        );
    }
}

#[test]
fn stop_and_distance_tables() {
    let random = &mut SplitMix64::new(2);
    for case in 0..200 {
        let puzzle = Recipe {
            mirrors: case % 2 * 20,
            ground: case % 3 * 10,
            pits: case % 5 * 3,
            portals: [0, 0, 0, 0, 1, 2, 3][case % 7],
            ..Recipe::small(random, 8, 1)
        }
        .draw(random);
        let (terrain, goal) = (puzzle.terrain(), puzzle.goal());
        let (stops, to_goal) = (
            StopTable::new(terrain),
            DistanceTable::to_goal(terrain, goal),
        );
        let from_goal = DistanceTable::from_start(terrain, goal);
        let rules = Rules::default().with_portals(puzzle.rules().portals().to_vec());
        let length = |from, to| {
            let puzzle = Puzzle::new(terrain.clone(), &[from], to, rules.clone()).ok()?;
            Naive(&puzzle).solutions(1).1.first().map(Vec::len)
        };
        for cell in terrain
            .size()
            .cells()
            .chain([Coord::new(-1, 0), Coord::new(0, 99)])
        {
            assert_eq!(to_goal.get(cell), length(cell, goal));
            assert_eq!(from_goal.get(cell), length(goal, cell));
            for dir in Dir::ALL {
                let slid = length(cell, cell)
                    .and_then(|_| Naive(&puzzle).push(&State::of([cell]), (0, dir)));
                let expected = slid.map(|(state, _)| state[0].0);
                assert_eq!(
                    (terrain.stop(cell, dir), stops.stop(cell, dir)),
                    (expected, expected)
                );
            }
        }
    }
}

#[test]
fn analysis() {
    let (random, mut with_traps) = (&mut SplitMix64::new(3), 0);
    for case in 0..400 {
        let puzzle = match case % 10 {
            0 => Recipe {
                cols: 130,
                obstacles: 2,
                ..Recipe::small(random, 5, 1)
            }
            .draw(random),
            _ => any_rules(random, 5),
        };
        let (naive, mut distances, mut touched) =
            (Naive(&puzzle), BTreeMap::new(), BTreeSet::new());
        let graph = naive.explore(false);
        for (state, &depth) in graph.states.iter().zip(&graph.depths) {
            for robot in (0..state.len()).filter(|&robot| naive.is_target(robot)) {
                if state[robot].1 & 3 == 3 {
                    distances.entry(state[robot].0).or_insert(depth);
                }
                touched.insert(state[robot].0);
                let slides = Dir::ALL
                    .into_iter()
                    .filter_map(|dir| naive.push(state, (robot, dir)));
                touched.extend(slides.flat_map(|(_, entered)| entered));
            }
        }
        let (count, first) = naive.solutions(1);
        let analysis = Solver::new().analyze(&puzzle, &mut Budget::new()).unwrap();
        assert_eq!(
            (analysis.length(), analysis.solution_count()),
            (first.first().map(Vec::len), count)
        );
        assert_eq!(
            analysis.distances().iter().collect::<BTreeMap<_, _>>(),
            distances
        );
        assert_eq!(analysis.touched().iter().collect::<BTreeSet<_>>(), touched);
        let traps: BTreeSet<_> = analysis.traps().unwrap().iter().collect();
        assert_eq!(traps, naive.traps(&graph), "{puzzle:?}");
        with_traps += usize::from(count > 0 && !traps.is_empty());
    }
    assert!(with_traps > 15);
}

#[test]
fn random_play_and_undo() {
    let random = &mut SplitMix64::new(4);
    for _ in 0..3000 {
        let puzzle = any_rules(random, 7);
        let (naive, mut game) = (Naive(&puzzle), Game::new(puzzle.clone()));
        let mut state = naive.start();
        while game.moves_played() < 12 && !naive.is_won(&state) {
            let (legal, expected): (Vec<_>, _) = (
                game.puzzle().legal_moves().collect(),
                naive.successors(&state),
            );
            assert!(
                pushes(&legal)
                    .iter()
                    .eq(expected.iter().map(|(push, _)| push))
            );
            let Some((push, after)) = expected.get(random.below(expected.len())) else {
                break;
            };
            let played = game.play(push.0, push.1).unwrap();
            if !played.is_tilt() {
                let slide = played.slides()[0];
                let mut cells = vec![slide.from()];
                for [start, end] in puzzle.terrain().legs(slide) {
                    let onwards = |at: &Coord| Some(at.step(at.dir_to(end)?));
                    cells.extend(std::iter::successors(Some(start), onwards));
                }
                let mut expected =
                    [vec![slide.from()], naive.push(&state, *push).unwrap().1].concat();
                cells.dedup();
                expected.dedup();
                assert_eq!(cells, expected);
                let mut corners = Vec::from_iter(puzzle.terrain().legs(slide).flatten());
                corners.dedup();
                assert!(puzzle.terrain().path(slide).eq(corners));
            }
            state = after.clone();
            assert!(
                game.puzzle()
                    .robots()
                    .eq(state.iter().map(|&(cell, _)| cell))
            );
            assert!(game.puzzle().gems().eq(state.gems.iter().copied()));
            assert_eq!(game.puzzle().is_won(), naive.is_won(&state));
        }
        while game.undo().is_some() {}
        assert_eq!(*game.puzzle(), puzzle);
    }
}

#[test]
fn solving_in_mid_game_keeps_turns_made_and_moves_left() {
    let (random, mut solver) = (&mut SplitMix64::new(5), Solver::new());
    for _ in 0..400 {
        let puzzle = any_rules(random, 7);
        let Some(route) = solver.solve(&puzzle, &mut Budget::new()).solved() else {
            continue;
        };
        let rules = puzzle.rules().clone().with_max_moves(route.len());
        let mut game = Game::new(puzzle.with_rules(rules).unwrap());
        for (played, next) in route.iter().enumerate() {
            assert_eq!(
                game.puzzle().rules().max_moves(),
                Some(route.len() - played)
            );
            let rest = solver.solve(game.puzzle(), &mut Budget::new()).solved();
            assert_eq!(rest.as_deref(), Some(&route[played..]));
            game.play(next.robot(), next.dir()).unwrap();
        }
        assert_eq!(game.play(0, Dir::Up), Err(IllegalMove::AlreadyWon));
    }
}
