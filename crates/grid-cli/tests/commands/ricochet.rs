use insta::assert_snapshot;

use crate::run::{ROBOT, hopeless_robots, run, transcript};

const MARBLES: &str = "######\n#..RB#\n#.##.#\n#O##.#\n######\n";
const MIRRORS: &str = "\
+--+--+--+--+
|1  .  \\  . |
+  +  +  +  +
|2  .  . |. |
+  +--+  +  +
|.  .  G  . |
+--+--+--+--+
";
const TRAPPED: &str = "...#.\n....R\n#....\n.....\n#.G.#\n";

#[test]
fn solves_in_each_format() {
    assert_snapshot!(transcript(&[
        ("ricochet solve", ROBOT),
        ("ricochet solve --format answer", ROBOT),
        ("ricochet solve --format json", "R..\n..G"),
        ("ricochet solve", "RG."),
        ("ricochet solve --format answer", "RG."),
        ("ricochet solve --max-moves 6", ROBOT),
        ("ricochet solve --max-moves 7 --format answer", ROBOT),
        ("ricochet solve", MIRRORS),
        ("ricochet solve --target 2 --format json", MIRRORS),
        ("ricochet solve --target any --must-turn", "1.G\n..2"),
        ("ricochet solve --tilt", MARBLES),
        (
            "ricochet solve --tilt --format json",
            r#"{"board":["RO#B"]}"#
        ),
        ("ricochet solve --game-id 0765+41+2E21BD0F+1C", ""),
        ("ricochet solve --format answer", "0765+41+2E21BD0F+1C\n"),
    ]));
}

#[test]
fn counts_lists_hints_and_analyses() {
    assert_snapshot!(transcript(&[
        ("ricochet solve --count", "R..\n..G"),
        ("ricochet solve --all", "R..\n..G"),
        (
            "ricochet solve --all --format json",
            r#"{"id":7,"board":["R..","..G"]}"#
        ),
        ("ricochet solve --all --format json", "RG."),
        ("ricochet batch --count", r#"{"board":["R..","..G"]}"#),
        ("ricochet hint", ROBOT),
        ("ricochet hint --format json", ROBOT),
        ("ricochet hint --format answer", ROBOT),
        ("ricochet hint", "RG."),
        ("ricochet analyze", TRAPPED),
        ("ricochet analyze", "RG."),
        ("ricochet analyze --format json", "R..\n..G"),
        ("ricochet analyze --format answer", ROBOT),
    ]));
}

#[test]
fn every_picture_is_svg_with_its_result_as_the_title() {
    for (line, board, title) in [
        ("solve --count", ROBOT, "7 moves, 3 shortest solutions"),
        ("solve --tilt", MARBLES, "2 moves"),
        ("solve", MIRRORS, "1 move"),
        ("solve", "RG.", "unsolvable"),
        ("hint", ROBOT, "R down r1c7 -> r2c7 (7 moves left)"),
        ("analyze", "RG.", "unsolvable, 2 traps"),
        ("generate --rows 5 --cols 5 --moves 4", "", "4 moves"),
    ] {
        let svg = run(&format!("ricochet {line} --format svg"), board).answered();
        let picture = roxmltree::Document::parse(&svg).unwrap();
        let first = picture.root_element().first_element_child().unwrap();
        assert_eq!(first.text(), Some(title));
    }
}

#[test]
fn a_spent_budget_is_giving_up_with_a_lower_bound() {
    for (flag, limit) in [("--time-limit 0.2", "time"), ("--memory-limit 4", "memory")] {
        for action in ["solve", "solve --all", "hint", "analyze"] {
            let ran = run(
                &format!("ricochet {action} {flag} --format json"),
                hopeless_robots(),
            );
            let record = &ran.records()[0];
            assert_eq!((ran.status, &record["id"]), (3, &"hopeless".into()));
            assert_eq!(
                (&record["status"], &record["limit"]),
                (&"unknown".into(), &limit.into())
            );
        }
    }
    let ran = run(
        "ricochet solve --memory-limit 4 --format answer",
        hopeless_robots(),
    );
    assert_eq!((ran.status, &*ran.stdout), (3, ""));
    assert!(
        ran.stderr
            .starts_with("gave up at the memory limit of 4 MiB; a solution needs at least")
    );
}

#[test]
fn the_threads_do_not_change_the_solution() {
    let solve = |threads| {
        let line = format!("ricochet solve --game-id 0765+42+2E21BD0F+1C --threads {threads}");
        run(&line, "").answered()
    };
    assert_eq!(solve(1), solve(3));
}

#[test]
fn rule_flags_never_drop_a_saved_games_progress() {
    let saved =
        r#"{"board":["1.G","2.."],"rules":{"must_turn":true},"travelled":[["vertical"],[]]}"#;
    for command in ["ricochet solve --format json", "ricochet batch"] {
        for flags in ["--must-turn", "--max-moves 9", "--target 1"] {
            let ran = run(&format!("{command} {flags}"), saved);
            assert_eq!(ran.records()[0]["length"], 1, "{ran:?}");
        }
        let ran = run(&format!("{command} --target any"), saved);
        assert_ne!(ran.status, 0);
        assert!((ran.stdout + &ran.stderr).contains("cannot change the target"));
    }
}

#[test]
fn the_hardest_positions() {
    let two = "1.#.\n.G..\n2...";
    assert_snapshot!(transcript(&[
        ("ricochet hardest", two),
        ("ricochet hardest --moves 1 --count 2 --format json", two),
        ("ricochet hardest --count 9 --format answer", ROBOT),
        ("ricochet hardest --moves 40", two),
        ("ricochet hardest --moves 40 --format json", two),
        ("ricochet hardest --tilt", MARBLES),
        ("ricochet hardest", MIRRORS),
        ("ricochet hardest --strict-turn", two),
        ("ricochet hardest --count 2 --format svg", two),
        (
            "ricochet hardest --game-id 0765+41+2E21BD0F+1C --memory-limit 8",
            ""
        ),
    ]));
    for format in ["text", "json"] {
        let ran = run(
            &format!("ricochet hardest --moves 4 --seed 3 --format {format}"),
            two,
        );
        assert_eq!(
            run("ricochet solve --format answer", ran.answered()).answered(),
            "4\n"
        );
    }
}

#[test]
fn rounds_at_the_table() {
    let solve = |flags: &str| run(&format!("ricochet solve --game-id {flags}"), "").answered();
    let first = solve("182B+42+FB8CB2B1+49");
    assert!(
        first.contains("\n1. green up ") && first.contains("(g)"),
        "{first}"
    );
    let (_, after) = first
        .trim_end()
        .rsplit_once("game ID afterwards: ")
        .unwrap();
    assert_eq!(solve(&format!("{after} --format answer")), "0\n");
    let unprinted = run(&format!("ricochet solve --game-id {after} --goal r1c1"), "");
    assert!(
        unprinted
            .stderr
            .contains("not a printed goal; those are r3c2 red")
    );
    let red = after.replace("+42+", "+40+").replace("+49", "+21");
    assert_eq!(solve(&format!("{after} --goal r3c2")), solve(&red));
    assert_eq!(
        solve(&format!("{after} --target Yellow")),
        solve(&format!("{after} --target 4"))
    );
    assert_eq!(
        run(
            &format!("ricochet solve --game-id {after} --target silver"),
            ""
        )
        .status,
        2
    );
}
