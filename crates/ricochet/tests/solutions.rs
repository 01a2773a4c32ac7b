//! Whole solutions, analyses and levels, pinned. None of these may change in a later release.

use std::collections::HashSet;

use ricochet::{Board, Budget, Generator, Rules, Size, Solver, Target};

fn report(text: &str, rules: Rules) -> String {
    let (board, mut solver) = (Board::from_text(text, rules).unwrap(), Solver::new());
    let solution = solver.solve(&board, &mut Budget::new());
    let hint = solver.hint(&board, &mut Budget::new());
    let analysis = solver.analyze(&board, &mut Budget::new()).unwrap();
    format!("{board}\n\n{solution}\n\nhint: {hint}\n\n{analysis}")
}

#[test]
fn one_robot() {
    insta::assert_snapshot!(report(
        "...D..R\n.D.G...\n....D.D\nD....D.\n..D....",
        Rules::default()
    ));
}

#[test]
fn unsolvable() {
    insta::assert_snapshot!(report(".D.R\n....\n.G..\n...D", Rules::default()));
}

#[test]
fn walls_mirrors_and_a_turn() {
    let text = r"+--+--+--+--+
|1  . |.  # |
+  +--+  +  +
|.  /2 .  . |
+  +  +  +  +
|\  .  2G . |
+--+--+--+--+";
    insta::assert_snapshot!(report(
        text,
        Rules::default()
            .with_target(Target::Any)
            .with_must_turn(true)
    ));
}

#[test]
fn marbles() {
    let text = "#######\n#...RB#\n#.#####\n#.....#\n#####.#\n#O....#\n#######";
    insta::assert_snapshot!(report(text, Rules::default().with_tilt(true)));
}

#[test]
fn all_solutions_are_listed_in_order() {
    let board: Board = "R..\n..G".parse().unwrap();
    let all = Solver::new()
        .solve_all(&board, &mut Budget::new())
        .solved()
        .unwrap();
    assert_eq!((all.length(), all.count()), (2, 2));
    insta::assert_snapshot!(all.iter().map(|one| format!("{one}\n")).collect::<String>(), @r"
    2 moves
    1. R right r1c1 -> r1c3
    2. R down r1c3 -> r2c3
    2 moves
    1. R down r1c1 -> r2c1
    2. R right r2c1 -> r2c3
    ");
}

#[test]
fn the_map_of_a_physical_board_is_complete_under_the_tables_rules() {
    let [partial, whole] = [true, false].map(|must_turn| {
        let rules = Rules::default().with_must_turn(must_turn);
        let board = Board::from_game_id("182B+42+FB8CB2B1+49", rules).unwrap();
        let analysis = Solver::new().analyze(&board, &mut Budget::new()).unwrap();
        assert_eq!(
            (analysis.length(), analysis.distances().get(board.goal())),
            (Some(8), Some(8))
        );
        analysis
    });
    assert!(partial.horizon() > Some(8) && partial.traps().is_none());
    assert!(whole.horizon().is_none() && whole.traps().is_some());
}

#[test]
fn levels() {
    let size = Size::new(8, 10).unwrap();
    let levels = [
        Generator::new(size, 15),
        Generator::new(size, 12)
            .with_unique(true)
            .with_no_traps(true),
        Generator::new(size, 9).with_rules(Rules::default().with_must_turn(true)),
        Generator::new(size, 10).with_robots(3).with_unique(true),
        Generator::new(size, 7).with_robots(2).with_no_traps(true),
        Generator::new(size, 10).with_rules(Rules::default().with_tilt(true)),
        Generator::classic(11),
    ]
    .map(|generator| {
        let board = generator
            .level(2024, 3, &mut Budget::new())
            .unwrap()
            .into_board();
        board.game_id().unwrap_or_else(|| board.to_string())
    });
    insta::assert_snapshot!(levels.join("\n\n"));
}

#[test]
fn equal_boards_have_equal_solutions_whatever_their_symbols() {
    let [lettered, numbered] = ["R..\n..G", "3..\n..G"].map(|text| {
        let all = Solver::new().solve_all(&text.parse().unwrap(), &mut Budget::new());
        all.solved().unwrap()
    });
    assert_eq!(lettered, numbered);
    let distinct: HashSet<_> = lettered.iter().chain(&numbered).collect();
    assert_eq!(distinct.len(), 2);
}
