//! Every query against a naive search. One router serves all boards, so stale state would show.

mod naive;

use std::collections::{BTreeMap, BTreeSet};

use grid_core::{BitGrid, SplitMix64};
use naive::{Board, Route};
use turn_bfs::{Coord, Dir, Field, Router, Size};

const TURN_LIMITS: [u32; 7] = [0, 1, 2, 3, 4, 7, u32::MAX];

struct Case {
    board: Board,
    field: Field,
    from: Coord,
    routes: BTreeMap<Coord, Route>,
    /// Some other cells of the board.
    targets: Vec<Coord>,
}

impl Case {
    fn route(&self, to: Coord, max_turns: u32) -> Option<&Route> {
        self.routes.get(&to).filter(|route| route.0 <= max_turns)
    }
}

/// Small boards, and long ones that end on either side of a word, with or without the ring.
fn cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = SplitMix64::new(seed);
    (0..400).map(move |index| {
        let long = [32, 64, 128][random.below(3)] - 3 + random.below(6);
        let (rows, cols) = match index % 8 {
            0 => (1 + random.below(6), long),
            1 => (long, 1 + random.below(6)),
            2 if index % 128 == 2 => (65, 66),
            _ => (1 + random.below(12), 1 + random.below(12)),
        };
        let (size, density) = (
            Size::new(rows, cols).unwrap(),
            [0, 3, 10, 25, 35, 50][random.below(6)],
        );
        let board = Board {
            size,
            outside: random.below(2) == 0,
            blocked: size
                .cells()
                .filter(|_| random.below(100) < density)
                .collect(),
        };
        let field = Field::from_fn(size, |cell| board.blocked.contains(&cell));
        let mut cell = || size.coord(random.below(size.area()));
        let from = cell();
        Case {
            field: field.with_outside(board.outside),
            routes: board.routes(from),
            targets: (0..12).map(|_| cell()).filter(|&to| to != from).collect(),
            board,
            from,
        }
    })
}

#[test]
fn paths_are_the_best_by_turns_cells_and_direction() {
    let (mut router, mut most_turns) = (Router::new(), 0);
    for case in cases(1) {
        let (field, from) = (&case.field, case.from);
        for &to in &case.targets {
            let fewest = case.routes.get(&to).map(|route| route.0);
            assert_eq!(router.fewest_turns(field, from, to), fewest);
            most_turns = most_turns.max(fewest.unwrap_or(0));
            for limit in TURN_LIMITS {
                let expected = case.route(to, limit);
                assert_eq!(router.connects(field, from, to, limit), expected.is_some());
                let found = router.path(field, from, to, limit).map(|path| {
                    assert_eq!((path.start(), path.end()), (from, to));
                    let cells: Vec<_> = path.cells().collect();
                    let steps = cells
                        .windows(2)
                        .map(|step| step[0].dir_to(step[1]).unwrap());
                    (path.turns(), steps.collect::<Vec<_>>())
                });
                assert_eq!(
                    found.as_ref(),
                    expected,
                    "{from} to {to} on {:?}",
                    case.board
                );
            }
        }
    }
    assert!(most_turns > 15);
}

#[test]
fn reach_lists_each_cell_once() {
    let mut router = Router::new();
    for case in cases(2) {
        for limit in TURN_LIMITS {
            let reach = router.reach(&case.field, case.from, limit);
            let within = case
                .routes
                .keys()
                .filter(|&&to| case.route(to, limit).is_some());
            let expected: (Vec<Coord>, Vec<Coord>) =
                within.partition(|to| case.board.blocked.contains(to));
            let mut found = (
                Vec::from_iter(reach.blocked_cells()),
                Vec::from_iter(reach.free_cells()),
            );
            found.0.sort();
            found.1.sort();
            assert_eq!(found, expected);
            let edges = [Coord::new(-1, 0), Coord::new(0, -2), case.from];
            for &to in case.targets.iter().chain(&edges) {
                assert_eq!(reach.contains(to), case.route(to, limit).is_some());
            }
        }
    }
}

#[test]
fn find_takes_a_wanted_cell_with_the_fewest_turns() {
    let mut router = Router::new();
    for case in cases(3) {
        let wanted = || {
            case.targets
                .iter()
                .filter(|to| case.board.blocked.contains(to))
        };
        for limit in TURN_LIMITS {
            let found = router.find(&case.field, case.from, limit, |to| {
                case.targets.contains(&to)
            });
            let fewest = wanted()
                .filter_map(|&to| Some(case.route(to, limit)?.0))
                .min();
            assert_eq!(found.map(|to| case.routes[&to].0), fewest);
            assert!(found.is_none_or(|found| wanted().any(|&to| to == found)));
        }
    }
}

#[test]
fn blockers_alone_keep_two_cells_apart() {
    let mut router = Router::new();
    for case in cases(4) {
        for (&to, limit) in case.targets.iter().zip(TURN_LIMITS) {
            let blockers = router.blockers(&case.field, case.from, to, limit);
            assert_eq!(blockers.is_none(), case.route(to, limit).is_some());
            if let Some(blockers) = blockers {
                let blocked = BTreeSet::from_iter(blockers.iter().copied());
                assert!(blocked.is_subset(&case.board.blocked));
                let routes = Board {
                    blocked,
                    ..case.board
                }
                .routes(case.from);
                assert!(routes.get(&to).is_none_or(|route| route.0 > limit));
            }
        }
    }
}

#[test]
fn every_way_to_build_a_field_agrees() {
    for Case {
        board, field, from, ..
    } in cases(5)
    {
        let mut by_cell = Field::from_fn(board.size, |_| true);
        board
            .size
            .cells()
            .for_each(|cell| by_cell.set_blocked(cell, board.blocked.contains(&cell)));
        let from_grid = Field::from(&BitGrid::from_fn(board.size, |cell| field.is_blocked(cell)));
        assert_eq!(by_cell, from_grid);
        assert_eq!(by_cell.with_outside(board.outside), field);
        assert!(field.blocked_cells().eq(board.blocked.iter().copied()));
        for dir in Dir::ALL {
            let ray = (1..).map(|steps| from.steps(dir, steps));
            let free = ray.take_while(|cell| board.covers(*cell) && !board.blocked.contains(cell));
            assert_eq!(field.free_steps(from, dir), free.count());
        }
    }
}

#[test]
fn cells_off_the_board_have_no_paths() {
    let mut field = Field::new(Size::new(3, 3).unwrap()).with_outside(true);
    let (mut router, inside) = (Router::new(), Coord::new(1, 1));
    for (row, col) in [(-1, 0), (0, 3), (i32::MAX, i32::MAX), (i32::MIN, 0)] {
        let off = Coord::new(row, col);
        field.set_blocked(off, true);
        for (from, to) in [(off, inside), (inside, off), (inside, inside)] {
            assert_eq!(router.path(&field, from, to, 9), None);
            assert_eq!(router.fewest_turns(&field, from, to), None);
            assert_eq!(router.blockers(&field, from, to, 9), Some(&[][..]));
        }
        assert_eq!(router.find(&field, off, 9, |_| true), None);
        let reach = router.reach(&field, off, 9);
        assert!(!reach.contains(inside) && reach.free_cells().next().is_none());
    }
    assert_eq!(field.blocked_cells().count(), 0);
}

#[test]
fn a_warm_router_allocates_nothing() {
    let mut router = Router::new();
    for case in cases(6).take(40) {
        let mut ask = || {
            for &to in &case.targets {
                router.fewest_turns(&case.field, case.from, to);
                router.path(&case.field, case.from, to, 2);
                router.blockers(&case.field, case.from, to, 5);
                router.find(&case.field, to, 5, |cell| cell == case.from);
                std::hint::black_box(router.reach(&case.field, to, 9).free_cells().count());
            }
        };
        ask();
        assert_eq!(allocation_counter::measure(ask).count_total, 0);
    }
}
