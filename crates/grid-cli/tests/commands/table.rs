//! Ricochet Robots as it is played at a table.

use serde_json::{Value, json};

use crate::run::run;

const BARRED: &str = "C5E7+40+BE8496E7+BC";

fn length(flags: &str) -> String {
    let line = format!("ricochet solve --format answer {flags}");
    run(&line, "").answered().trim_end().into()
}

#[test]
fn the_printed_barriers_change_the_answer() {
    let flags = format!("--game-id {BARRED} --strict-turn");
    assert_eq!(length(&flags), "6");
    assert_eq!(length(&format!("{flags} --barriers")), "4");
}

#[test]
fn the_flag_gives_the_mirrors_of_the_fixtures() {
    let fixtures = include_str!("../../../../fixtures/robots/barriers.jsonl");
    let without_mirrors = |line: &str| {
        let record: Value = serde_json::from_str(line).unwrap();
        format!(
            "{}\n",
            json!({ "id": record["id"], "game_id": record["game_id"] })
        )
    };
    let ids: String = fixtures.lines().map(without_mirrors).collect();
    let expected = run("ricochet batch --count", fixtures).answered();
    assert_eq!(
        run("ricochet batch --count --barriers", &ids).answered(),
        expected
    );
    // A board that has them already stays as it is.
    assert_eq!(
        run("ricochet batch --count --barriers", fixtures).answered(),
        expected
    );
    assert_ne!(run("ricochet batch --count", &ids).answered(), expected);
}

#[test]
fn a_board_with_barriers_keeps_its_colours_goals_and_id() {
    let line = format!("ricochet solve --game-id {BARRED} --barriers");
    let text = run(&line, "").answered();
    assert!(
        text.contains(". red ") && text.contains("game ID afterwards: C5E7+40+"),
        "{text}"
    );
    assert!(
        run(&format!("{line} --goal r1c1"), "")
            .stderr
            .contains("not a printed goal")
    );

    for robots in 1..=5 {
        let line = "ricochet generate --classic --barriers --moves 3 --seed 1 --count 10";
        let levels = run(&format!("{line} --robots {robots} --format json"), "");
        assert_eq!((levels.status, &*levels.stderr), (0, ""));
        assert!(levels.stdout.contains("mirrors"));
        for level in levels.records() {
            let id = level["classic_id"].as_str().unwrap();
            assert_eq!(length(&format!("--game-id {id} --barriers")), "3");
        }
    }
}

#[test]
fn a_waiting_move_dodges_the_strict_turn_but_not_the_rule_against_rebounds() {
    let flags = "--game-id 1CAF+43+F9BF2898+92 --strict-turn";
    assert_eq!(length(flags), "4");
    assert_eq!(length(&format!("{flags} --no-rebound")), "8");
}

#[test]
fn notes_are_about_the_board_that_is_played() {
    let (green, red) = ("0765+41+2E21BD0F+1C", "0765+40+2E21BD0F+1C");
    let record = |id| format!("{}\n", json!({ "game_id": id }));
    let generate = "generate --classic --moves 2 --seed 1 --count 20";
    for (line, input, words) in [
        ("solve", BARRED.into(), Some("--barriers")),
        ("solve --barriers", BARRED.into(), None),
        ("batch", record(BARRED).repeat(3), Some("--barriers")),
        (generate, String::new(), Some("--barriers")),
        ("solve --barriers", green.into(), None),
        ("solve --target red", green.into(), Some("refuse")),
        ("solve --target any", record(green), Some("refuse")),
        ("batch --target 1", record(green), Some("refuse")),
        (
            "solve --goal r2c13 --target red",
            green.into(),
            Some("refuse"),
        ),
        ("solve --target green", red.into(), None),
    ] {
        let ran = run(&format!("ricochet {line}"), &input);
        let notes = Vec::from_iter(ran.stderr.lines());
        assert_eq!(
            (ran.status, notes.len()),
            (0, words.iter().len()),
            "{line}: {ran:?}"
        );
        assert!(
            words.is_none_or(|words| notes[0].contains(words)),
            "{ran:?}"
        );
    }
}

#[test]
fn barriers_are_refused_where_they_cannot_be() {
    for (line, input, words) in [
        ("solve", "R.G", "only a board of Ricochet Robots"),
        (
            "generate --rows 5 --cols 5 --moves 2",
            "",
            "only a board of Ricochet Robots",
        ),
        (
            "solve",
            "C5E7+40+148496E7+BC",
            "row 2, column 5 is on a mirror",
        ),
    ] {
        let ran = run(&format!("ricochet {line} --barriers"), input);
        assert!(ran.status == 2 && ran.stderr.contains(words), "{ran:?}");
    }
}
