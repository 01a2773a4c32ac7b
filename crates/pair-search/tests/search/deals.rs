use grid_core::SplitMix64;
use itertools::Itertools;
use pair_search::{
    Budget, Cell, Difficulty, Game, GenerateError, Generator, Gravity, Limit, Position, Rules,
    Size, Solver,
};

use crate::boards::{self, drawn, pick, small_boards};
use crate::naive::{self, Oracle};

fn shisen_sho(rows: usize, cols: usize, gravity: Option<Gravity>) -> Generator {
    Generator::new(Size::new(rows, cols).unwrap())
        .with_rules(Rules::shisen_sho().with_gravity(gravity))
}

fn with_one_kind(position: &Position) -> Position {
    let mut blank = position.clone();
    position
        .tiles()
        .for_each(|(cell, _)| blank.set(cell, Cell::Tile(0)));
    blank
}

fn kinds(position: &Position) -> Vec<u32> {
    position.tiles().map(|(_, kind)| kind).sorted().collect()
}

#[test]
fn a_shuffle_is_solvable_unless_no_arrangement_is() {
    let (mut solver, mut hopeless) = (Solver::new(), 0);
    for (position, seed) in small_boards(1, 1500).zip(0..) {
        match solver
            .shuffle(&position, seed, &mut Budget::new())
            .decided()
            .unwrap()
        {
            Some(level) => {
                assert_eq!(with_one_kind(level.position()), with_one_kind(&position));
                assert_eq!(kinds(level.position()), kinds(&position));
                naive::replay(level.position(), level.solution().unwrap());
            }
            None => {
                assert!(!Oracle::default().is_solvable(&with_one_kind(&position)));
                hopeless += 1;
            }
        }
    }
    assert!(hopeless > 20);
}

#[test]
fn deals_of_any_shape_and_rules_are_solvable() {
    let (mut random, mut dealt) = (SplitMix64::new(2), 0);
    for index in 0..150 {
        let (rows, cols) = pick(&mut random, &[(4, 6), (8, 18), (12, 24), (3, 65), (34, 5)]);
        let (copies, size) = (
            pick(&mut random, &[2, 4, 4, 6, 12]),
            Size::new(rows, cols).unwrap(),
        );
        let places = size.area() * pick(&mut random, &[2, 3, 4, 4]) / 4 / copies * copies;
        let mut cells = vec![Cell::Tile(0); places];
        cells.extend(vec![Cell::Obstacle; (size.area() - places) / 8]);
        let rules = boards::rules(&mut random);
        let shape = boards::scatter(&mut random, size, cells, rules);
        let generator = Generator::from_shape(shape.clone()).with_copies(copies as u32);
        match generator.level(7, index, &mut Budget::new().with_work_limit(3_000_000)) {
            Ok(level) => {
                assert_eq!(with_one_kind(level.position()), shape);
                assert!(
                    kinds(level.position())
                        .into_iter()
                        .eq((0..places).map(|tile| 1 + (tile / copies) as u32))
                );
                naive::replay(level.position(), level.solution().unwrap());
                dealt += 1;
            }
            // Straight lines alone, or a walled-in corner, may leave a tile that nothing can reach.
            Err(error) => assert!(
                error == GenerateError::UnsolvableShape || shape.rules().turns() == 0,
                "{error} for {shape:?}"
            ),
        }
    }
    assert!(dealt > 130, "{dealt}");
}

/// Over all matching pairs: those side by side, those in one line, their distance; and legal pairs.
fn tidiness(generator: &Generator) -> [f64; 4] {
    let mut sums = [0; 4];
    for index in 0..300 {
        let (position, _) = generator
            .level(3, index, &mut Budget::new())
            .unwrap()
            .into_parts();
        for cells in position
            .tiles()
            .map(|(cell, kind)| (kind, cell))
            .into_group_map()
            .values()
        {
            for (a, b) in cells.iter().tuple_combinations() {
                let distance = a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
                sums[0] += u32::from(distance == 1);
                sums[1] += u32::from(a.row == b.row || a.col == b.col);
                sums[2] += distance;
            }
        }
        sums[3] += Game::new(position).legal_pairs().len() as u32;
    }
    sums.map(f64::from)
}

#[test]
fn deals_look_shuffled() {
    // Next to no random 24×12 board is solvable, so there a deal has to differ more.
    for (rows, cols, margin) in [(6, 14, 0.1), (8, 18, 0.15), (12, 24, 0.6)] {
        for gravity in [None, Some(Gravity::Down)] {
            let generator = shisen_sho(rows, cols, gravity);
            let (dealt, shuffled) = (tidiness(&generator), tidiness(&generator.with_any(true)));
            for (measure, scale) in [1.0, 0.5, 0.2, 1.25].into_iter().enumerate() {
                let ratio = dealt[measure] / shuffled[measure];
                assert!(
                    (ratio - 1.0).abs() < scale * margin,
                    "{rows}x{cols}, {gravity:?}: {dealt:?} and {shuffled:?}"
                );
            }
        }
    }
}

#[test]
fn levels_have_the_difficulty_asked_for() {
    let custom = Difficulty::from_share(0.3..=0.4).unwrap();
    for (difficulty, gravity, is_any) in itertools::iproduct!(
        [
            Difficulty::EASY,
            Difficulty::MEDIUM,
            Difficulty::HARD,
            custom
        ],
        [None, Some(Gravity::Down)],
        [false, true]
    ) {
        let generator = shisen_sho(8, 16, gravity)
            .with_difficulty(difficulty)
            .with_any(is_any);
        let level = generator.level(4, 0, &mut Budget::new()).unwrap();
        let analysis = Solver::new()
            .analyze(level.position(), &mut Budget::new())
            .unwrap();
        assert!(difficulty.share().contains(&analysis.clear_share()));
        assert_eq!(level.solution().is_none(), is_any);
        level
            .solution()
            .inspect(|moves| naive::replay(level.position(), moves));
    }
    assert_eq!(Difficulty::from_share(0.301..=0.302), None);
    assert_eq!(Difficulty::from_share(f64::NAN..=1.0), None);
}

#[test]
fn levels_differ_by_seed_and_index_alone() {
    let generator = shisen_sho(8, 18, None);
    let level = |(seed, index)| {
        generator
            .level(seed, index, &mut Budget::new())
            .unwrap()
            .into_parts()
            .0
    };
    let names = [0, 1, u64::MAX]
        .into_iter()
        .cartesian_product([0, 1, u64::MAX]);
    assert!(names.clone().map(level).all_unique());
    assert!(names.clone().map(level).eq(names.map(level)));
}

#[test]
fn impossible_requests_are_named_and_hopeless_ones_give_up() {
    let error = |generator: Generator| {
        generator
            .level(0, 0, &mut Budget::new().with_work_limit(100_000))
            .unwrap_err()
    };
    let shape = |rows| Generator::from_shape(drawn(rows, Rules::default())).with_copies(2);
    assert!(matches!(
        error(shape(&["xx"]).with_copies(0)),
        GenerateError::OddCopies { copies: 0, .. }
    ));
    assert!(matches!(
        error(shape(&["xxx"]).with_copies(3)),
        GenerateError::OddCopies { copies: 3, .. }
    ));
    assert!(matches!(
        error(shape(&["xxx"])),
        GenerateError::PlacesLeftOver { places: 3, .. }
    ));
    assert_eq!(error(shape(&[".#"])), GenerateError::NoPlaces);
    assert_eq!(error(shape(&["x#x"])), GenerateError::UnsolvableShape);
    assert_eq!(
        error(shape(&["xxxx"]).with_difficulty(Difficulty::HARD)),
        GenerateError::NoChoices
    );
    let hopeless = error(shisen_sho(2, 2, None).with_difficulty(Difficulty::HARD));
    assert_eq!(hopeless, GenerateError::GaveUp(Limit::Work.into()));
}

#[test]
fn kinds_and_bags() {
    let onet = Generator::new(Size::new(9, 16).unwrap()).with_rules(Rules::shisen_sho());
    let deal = |generator: Generator| generator.level(3, 0, &mut Budget::new());
    let kinds =
        |level: &pair_search::Level| level.position().tiles().map(|(_, kind)| kind).collect_vec();

    let level = deal(onet.clone().with_kinds(33)).unwrap();
    let sizes = kinds(&level).into_iter().counts().into_values().counts();
    assert_eq!(sizes, [(4, 27), (6, 6)].into());
    assert_eq!(deal(onet.clone().with_bag(kinds(&level))), Ok(level));
    assert_eq!(deal(onet.clone().with_kinds(36)), deal(onet));

    let row = |cols| Generator::new(Size::new(1, cols).unwrap());
    let flowers = row(4).with_rules(Rules::default().with_group([7, 8]));
    for generator in [
        flowers.with_bag([7, 1, 8, 1]),
        row(10).with_kinds(3),
        row(2).with_kinds(1),
    ] {
        let (position, moves) = deal(generator).unwrap().into_parts();
        let mut game = pair_search::Game::new(position);
        for next in moves.unwrap() {
            game.play(next.from(), next.to()).unwrap();
        }
        assert!(game.is_won());
    }
    for (generator, message) in [
        (row(4).with_kinds(0), "4 places hold 1 to 2 kinds, not 0"),
        (row(4).with_kinds(3), "4 places hold 1 to 2 kinds, not 3"),
        (
            row(5).with_kinds(1),
            "tiles go in pairs, but the number of places for them is 5",
        ),
        (
            row(4).with_bag([1, 1]),
            "the bag has 2 tiles, but there are 4 places for them",
        ),
        (
            row(2).with_bag([0, 0]),
            "the bag has the kind 0; kinds are 1 to 2147483647",
        ),
        (
            row(4).with_bag([1, 1, 1, 2]),
            "a tile of kind 1 in the bag has no partner",
        ),
    ] {
        assert_eq!(deal(generator).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_difficulty_far_out_of_reach_is_given_up_early() {
    let one_kind = shisen_sho(2, 4, None)
        .with_copies(8)
        .with_difficulty(Difficulty::HARD);
    let (mut budget, mut reached) = (Budget::new(), None);
    let level = one_kind.level_with(1, 0, &mut budget, |range| reached = Some(range.share()));
    assert!(matches!(level, Err(GenerateError::GaveUp(_))));
    assert_eq!(reached, Some(1.0..=1.0));
    assert!(budget.progress().work < 25_000_000);
}
