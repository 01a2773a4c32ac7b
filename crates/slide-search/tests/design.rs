//! Rooms, tidy levels, edits and the designer's figures, against the naive rules.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::naive::{Naive, pushes};
use common::{Recipe, SplitMix64, any_rules};
use slide_search::{
    BitGrid, Budget, Coord, GenerateError, Generator, Level, Puzzle, Rules, Setup, Size, Solver,
    Surface, Terrain,
};

fn length(puzzle: &Puzzle) -> (Option<usize>, u128) {
    let (count, first) = Naive(puzzle).solutions(1);
    (first.first().map(Vec::len), count)
}

fn in_room(rows: &[&str], moves: usize) -> Generator {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let cells = |symbol| {
        BitGrid::from_fn(size, |it| {
            rows[it.row as usize].as_bytes()[it.col as usize] == symbol
        })
    };
    let shown = Setup::new()
        .with_robots(cells(b'R').iter())
        .with_goals(cells(b'G').iter())
        .with_gems(cells(b'$').iter());
    Generator::in_room(
        Terrain::from_obstacles(cells(b'#')),
        cells(b'?'),
        shown,
        moves,
    )
}

const DOORS: &[&str] = &[
    "#####G##", "#????.?#", "#??????#", "#??????#", "#??????#", "#?.????#", "##R#####",
];

fn check_tidy(level: &Level, placed: &BTreeSet<Coord>) {
    let naive = Naive(level.puzzle());
    let idle = naive.idle_obstacles(&naive.explore(false));
    assert!(idle.is_disjoint(placed), "{level:?}");
    let is_short = |next: &&slide_search::Move| {
        let cells = |from: Coord, to: Coord| from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        next.slides()
            .iter()
            .all(|it| cells(it.from(), it.to()) == 1)
    };
    let route = level.solution();
    assert!(
        5 * route.iter().filter(is_short).count() <= route.len(),
        "{level:?}"
    );
}

#[test]
fn a_room_under_any_rules_keeps_every_promise() {
    let random = &mut SplitMix64::new(1);
    let mut made = [0; 2];
    for case in 0..240 {
        let template = any_rules(random, 6);
        let room = template.terrain();
        let open = BitGrid::from_fn(room.size(), |_| random.below(5) > 0);
        let mut shown = template.setup();
        if case % 3 == 0 {
            shown = shown.with_robots([]);
        }
        if case % 4 == 0 {
            shown = shown.with_goals([]);
        }
        let moves = 2 + random.below(3);
        let obstacles = random.below(2)..=2 + random.below(4);
        let [is_tidy, is_unique, has_no_traps] = [2, 3, 4].map(|odds| random.below(odds) == 0);
        let generator = Generator::in_room(room.clone(), open.clone(), shown.clone(), moves)
            .with_rules(template.rules().clone())
            .with_robots(template.robots().len())
            .with_most_moves(moves + 2)
            .with_obstacles(obstacles.clone())
            .with_tidy(is_tidy)
            .with_unique(is_unique)
            .with_no_traps(has_no_traps);
        let Ok(level) = generator.level(2, case, &mut Budget::new().with_work_limit(400_000))
        else {
            continue;
        };
        made[usize::from(is_tidy)] += 1;
        let puzzle = level.puzzle();
        let naive = Naive(puzzle);
        let (count, first) = naive.solutions(1);
        assert_eq!(first[0], pushes(level.solution()));
        assert!((moves..=moves + 2).contains(&first[0].len()));
        assert!(!is_unique || count == 1);
        assert!(!has_no_traps || naive.doomed(&naive.explore(false)).is_empty());

        let placed = puzzle
            .terrain()
            .obstacles()
            .iter()
            .filter(|&it| !room.obstacles().contains(it));
        let placed = BTreeSet::from_iter(placed);
        assert!(obstacles.contains(&placed.len()));
        let mut expected = room.clone();
        for &cell in &placed {
            assert!(
                open.contains(cell)
                    && room.surface(cell) == Surface::Ice
                    && room.mirror(cell).is_none()
            );
            expected.set_obstacle(cell, true);
        }
        // This also checks that every piece is on a cell that can hold it.
        let rebuilt = Puzzle::from_setup(expected, &puzzle.setup(), template.rules().clone());
        assert_eq!(rebuilt.as_ref(), Ok(puzzle));
        assert!(shown.robots().is_empty() || puzzle.robots().eq(template.robots()));
        assert!(shown.goals().is_empty() || puzzle.goals().eq(template.goals()));
        if is_tidy {
            check_tidy(&level, &placed);
        }
    }
    assert!(made[0] > 30 && made[1] > 15, "{made:?}");
}

#[test]
fn tidy_levels_need_no_room() {
    let size = Size::new(7, 8).unwrap();
    let rules = Rules::default();
    for generator in [
        Generator::new(size, 10),
        Generator::new(size, 7).with_robots(2),
        Generator::new(size, 8).with_gems(2),
        Generator::new(size, 8).with_ground(true).with_pits(true),
        Generator::new(size, 7).with_rules(rules.clone().with_tilt(true)),
        Generator::new(size, 7).with_rules(rules.clone().with_wrap(true)),
        Generator::new(Size::new(4, 4).unwrap(), 8).with_rules(rules.with_paint(true)),
    ] {
        let generator = generator.with_tidy(true);
        let level = generator.level(3, 0, &mut Budget::new()).unwrap();
        check_tidy(
            &level,
            &level.puzzle().terrain().obstacles().iter().collect(),
        );
        assert_eq!(generator.level(3, 0, &mut Budget::new()), Ok(level));
    }
}

#[test]
fn a_series_takes_turns_among_the_lengths_that_are_possible() {
    let lengths = |generator: Generator| {
        let level = |index| generator.level(1, index, &mut Budget::new()).unwrap();
        BTreeSet::from_iter((0..4).map(|index| level(index).solution().len()))
    };
    assert_eq!(
        lengths(in_room(DOORS, 4).with_most_moves(11)),
        [5, 7, 9, 11].into()
    );
    assert_eq!(
        lengths(Generator::classic(3).with_most_moves(6)),
        [3, 4, 5, 6].into()
    );
}

#[test]
fn an_impossible_room_says_why() {
    let reasons = [
        in_room(DOORS, 8),
        in_room(DOORS, 1).with_most_moves(2),
        in_room(DOORS, 9).with_obstacles(29..=40),
        in_room(&["R?#G"], 1),
        in_room(&["R.G."], 1),
        in_room(&["R.G"], 2),
        in_room(&["R#", "##"], 1),
        in_room(&["R??#", "??#$", "??G#"], 5),
        in_room(&["R??", "??G"], 4).with_obstacles(0..=0),
        in_room(DOORS, 9).with_most_moves(7),
    ];
    let reasons = reasons.map(|it| it.level(1, 0, &mut Budget::new()).unwrap_err().to_string());
    insta::assert_snapshot!(reasons.join("\n"));

    let mut reached = BTreeSet::new();
    let budget = &mut Budget::new().with_work_limit(300_000);
    let few = in_room(DOORS, 21).with_obstacles(1..=1);
    let level = few.level_with(1, 0, budget, |length| _ = reached.insert(length));
    assert!(matches!(level, Err(GenerateError::GaveUp(_))));
    assert!(reached.contains(&Some(3)) && !reached.contains(&Some(21)));
}

#[test]
fn no_length_is_ruled_out_that_some_layout_has() {
    let random = &mut SplitMix64::new(2);
    let mut refused = 0;
    for case in 0..600 {
        let template = match case % 2 {
            0 => Recipe::small(random, 5, 1).draw(random),
            _ => any_rules(random, 5),
        };
        let size = template.terrain().size();
        let is_ice = |&cell: &Coord| {
            template.terrain().surface(cell) == Surface::Ice
                && template.terrain().mirror(cell).is_none()
        };
        let mut cells = Vec::from_iter(size.cells().filter(is_ice));
        random.shuffle(&mut cells);
        cells.truncate(4);
        let layouts = (0..1 << cells.len()).filter_map(|set: usize| {
            let mut terrain = template.terrain().clone();
            let chosen = cells
                .iter()
                .enumerate()
                .filter(|(index, _)| set >> index & 1 == 1);
            chosen.for_each(|(_, &cell)| terrain.set_obstacle(cell, true));
            Puzzle::from_setup(terrain, &template.setup(), template.rules().clone()).ok()
        });
        let solver = &mut Solver::new();
        let lengths =
            layouts.filter_map(|it| Some(solver.solve(&it, &mut Budget::new()).solved()?.len()));
        let lengths = BTreeSet::from_iter(lengths);
        let open = BitGrid::from_fn(size, |cell| cells.contains(&cell));
        for moves in (1..7).filter(|_| template.goals().len() > 0) {
            let generator = Generator::in_room(
                template.terrain().clone(),
                open.clone(),
                template.setup(),
                moves,
            );
            let budget = &mut Budget::new().with_work_limit(1000);
            let level = generator
                .with_rules(template.rules().clone())
                .level(1, 0, budget);
            if level
                .as_ref()
                .is_err_and(|error| !matches!(error, GenerateError::GaveUp(_)))
            {
                assert!(
                    !lengths.contains(&moves),
                    "{moves} {level:?} {template:?} {cells:?}"
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn the_analysis_has_the_distances_to_the_goal_the_idle_obstacles_and_the_difficulty() {
    let random = &mut SplitMix64::new(3);
    let mut with_idle = 0;
    for _ in 0..500 {
        let puzzle = any_rules(random, 6);
        let analysis = Solver::new().analyze(&puzzle, &mut Budget::new()).unwrap();
        let naive = Naive(&puzzle);
        let graph = naive.explore(false);
        let Some(idle) = analysis.idle_obstacles() else {
            continue;
        };
        assert_eq!(
            BTreeSet::from_iter(idle.iter()),
            naive.idle_obstacles(&graph),
            "{puzzle:?}"
        );
        with_idle += usize::from(idle.count() > 0 && idle != puzzle.terrain().obstacles());

        let mut left = Vec::from_iter(graph.states.iter().map(|it| naive.is_won(it).then_some(0)));
        for moves in 1.. {
            let is_next = |&from: &usize| {
                left[from].is_none()
                    && graph.edges[from]
                        .iter()
                        .any(|&(_, to)| left[to] == Some(moves - 1))
            };
            let next = Vec::from_iter((0..left.len()).filter(is_next));
            next.iter().for_each(|&from| left[from] = Some(moves));
            if next.is_empty() {
                break;
            }
        }
        let mut expected = BTreeMap::new();
        for (state, moves) in naive
            .in_play(&graph)
            .into_iter()
            .filter_map(|it| Some((&graph.states[it], left[it]?)))
        {
            let counts = |cell| {
                moves > 0 || puzzle.goals().len() == 0 || puzzle.goals().any(|it| it == cell)
            };
            for robot in
                (0..state.len()).filter(|&robot| naive.is_target(robot) && counts(state[robot].0))
            {
                let best = expected.entry(state[robot].0).or_insert(moves);
                *best = moves.min(*best);
            }
        }
        assert_eq!(
            BTreeMap::from_iter(analysis.goal_distances().unwrap().iter()),
            expected
        );

        let near = analysis
            .length()
            .map(|length| graph.depths.iter().filter(|&&it| it < length).count());
        // Pieces that can swap places make one position of several states.
        assert!(
            analysis.difficulty() == near
                || puzzle.robots().len() > 1 && analysis.difficulty() < near
        );
        assert_eq!(
            Solver::new()
                .difficulty(&puzzle, &mut Budget::new())
                .solved(),
            analysis.difficulty()
        );
    }
    assert!(with_idle > 20, "{with_idle}");
}

#[test]
fn each_edit_gives_what_the_edited_puzzle_does() {
    let random = &mut SplitMix64::new(4);
    let mut changes = 0;
    for _ in 0..150 {
        let puzzle = any_rules(random, 5);
        let terrain = puzzle.terrain();
        let edit = |cell| {
            let mut edited = terrain.clone();
            let is_removal = terrain.obstacles().contains(cell);
            edited.set_obstacle(cell, !is_removal);
            let edited =
                Puzzle::from_setup(edited, &puzzle.setup(), puzzle.rules().clone()).ok()?;
            let is_bare = terrain.surface(cell) == Surface::Ice && terrain.mirror(cell).is_none();
            is_bare.then(|| (cell, is_removal, length(&edited)))
        };
        let expected = Vec::from_iter(terrain.size().cells().filter_map(edit));
        let edits = Solver::new().edits(&puzzle, &mut Budget::new()).unwrap();
        let found = edits
            .iter()
            .map(|it| (it.at, it.is_removal, (it.length, it.solution_count)));
        assert_eq!(Vec::from_iter(found), expected, "{puzzle:?}");
        let now = length(&puzzle);
        changes += expected.iter().filter(|it| it.2 != now).count();
    }
    assert!(changes > 100);
}
