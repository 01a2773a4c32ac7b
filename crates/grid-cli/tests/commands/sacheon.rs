use insta::assert_snapshot;
use serde_json::json;

use crate::run::{TILES, command, finish, run, transcript};

/// Taking the two tiles in the middle row leaves two that no path joins.
const ONE_WRONG_MOVE: &str = "A*.\nAA*\n*A*\n";

#[test]
fn solves_in_each_format() {
    assert_snapshot!(transcript(&[
        ("sacheon solve", TILES),
        ("sacheon solve - --format answer", TILES),
        ("sacheon solve --format json", TILES),
        ("sacheon solve", "AB.\nBA.\nCC."),
        ("sacheon solve --format answer", "AB\nBA"),
        ("sacheon solve --format json", "AB\nBA"),
        (
            "sacheon solve --rules shisen-sho",
            "사과 배 . 사과\n배 . * ."
        ),
        (
            "sacheon solve --first --turns 2 --gravity down,left",
            "1 2 1\n2 3 3\n1 1 0"
        ),
        ("sacheon solve --group A,B --format answer", "AB"),
    ]));
}

#[test]
fn hints_analyses_and_shuffles() {
    assert_snapshot!(transcript(&[
        ("sacheon hint", TILES),
        ("sacheon hint --first --format json", ONE_WRONG_MOVE),
        ("sacheon hint --format answer", TILES),
        ("sacheon hint", "AB\nBA"),
        ("sacheon hint --format json", ".*"),
        ("sacheon analyze --turns 0", ONE_WRONG_MOVE),
        (
            "sacheon analyze --turns 0 --first --format json",
            ONE_WRONG_MOVE
        ),
        ("sacheon analyze", "AB\nBA"),
        ("sacheon analyze --format answer", TILES),
        ("sacheon shuffle --seed 1", "AB\nBA"),
        ("sacheon shuffle --seed 1 --first", "AB\nBA"),
        ("sacheon shuffle --seed 1 --format json", "AB\nBA"),
        ("sacheon shuffle --seed 1", "A*A"),
    ]));
}

#[test]
fn a_shuffle_reads_back_and_its_picked_seed_repeats_it() {
    for flags in ["--format text", "--format json", "--first"] {
        let picked = run(&format!("sacheon shuffle {flags}"), "ABCD\nBADC\n");
        let seed = picked.stderr.trim().strip_prefix("note: picked ").unwrap();
        let again = run(&format!("sacheon shuffle {flags} {seed}"), "ABCD\nBADC\n");
        assert_eq!((&*again.stdout, &*again.stderr), (&*picked.stdout, ""));
        let order = run("sacheon solve --format answer", again.stdout).answered();
        assert_eq!(order.len(), "ABCD\n".len());
    }
}

#[test]
fn a_flag_replaces_one_rule_of_a_record_and_keeps_the_rest() {
    let record = json!({"board": ["AB.", "*.*", "B.A"], "rules": {"turns": 0, "outside": true}});
    let status = |flags: &str| {
        let ran = run(
            &format!("sacheon solve --format json{flags}"),
            record.to_string(),
        );
        ran.records()[0]["status"].clone()
    };
    assert_eq!(status(""), "unsolvable");
    assert_eq!(status(" --turns 9"), "solved");
    let walled_in = json!({"board": ["A*A"], "rules": {"outside": true}}).to_string();
    assert_eq!(
        run("sacheon solve --format answer --turns 2", &walled_in).answered(),
        "A\n"
    );
    let lone_tiles = json!({"board": ["AB"]}).to_string();
    assert_eq!(
        run("sacheon solve --format answer --group A,B", lone_tiles).answered(),
        "A\n"
    );
}

#[test]
fn reads_a_record_however_it_is_wrapped() {
    let record =
        json!({"id": {"a": [1, 2]}, "board": ["AB", "BA"], "rules": {"turns": 3, "outside": true}});
    let expected = run("sacheon batch", record.to_string()).answered();
    assert!(expected.contains(r#""status":"solved""#));
    let pretty = run(
        "sacheon solve --format json",
        format!("\u{feff}{record:#}\r\n"),
    );
    assert_eq!(
        (pretty.records(), &*pretty.stderr),
        (vec![expected.parse().unwrap()], "")
    );
    let fenced = run(
        "sacheon solve --format json",
        format!("Level 3\n```json\n{record}\n```\n"),
    );
    assert_eq!(fenced.stdout, expected);
    assert_eq!(
        fenced.stderr,
        "note: line 1: skipped the text before the record\n"
    );
}

#[test]
fn notes_go_to_standard_error() {
    let ran = run(
        "sacheon solve --format answer",
        format!("Level 12 of the pack\n\n{TILES}"),
    );
    assert_eq!(ran.stdout, "ABCD\n");
    assert!(ran.stderr.starts_with("note: line 1: skipped"), "{ran:?}");
}

#[test]
fn labels_stay_text_in_every_format() {
    let (label, markup) = ("\x1b[2J\u{9b}\u{202e}", "<b>&");
    let record = json!({"id": label, "tiles": [[label, label, markup, markup]]}).to_string();
    for action in ["solve", "hint", "analyze", "shuffle --seed 1"] {
        for format in ["text", "answer", "json", "svg"] {
            let out = run(&format!("sacheon {action} --format {format}"), &record).answered();
            assert!(!out.contains(['\x1b', '\u{9b}', '\u{202e}']), "{out:?}");
            if format == "svg" {
                let picture = roxmltree::Document::parse(&out).unwrap();
                assert!(
                    picture
                        .descendants()
                        .any(|node| node.text() == Some(markup))
                );
            }
        }
    }
    let ran = run("sacheon batch", &record);
    assert_eq!(ran.records()[0]["order"], format!("{label} {markup}"));
}

#[test]
fn colour_is_off_in_a_pipe_and_no_color_beats_a_request_for_it() {
    let with = |settings: &[&str]| {
        let mut solve = command("sacheon solve");
        solve.envs(settings.iter().map(|name| (name, "1")));
        finish(&mut solve, TILES.as_bytes()).answered()
    };
    assert!(!with(&[]).contains('\x1b'));
    assert!(with(&["CLICOLOR_FORCE"]).contains('\x1b'));
    assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), with(&[]));
}

#[test]
fn a_huge_board_gets_the_move_list_alone() {
    let board = format!("A{}A\n", ".".repeat(500));
    assert_eq!(
        run("sacheon solve", board).answered(),
        "1 move: A\n1. A r1c1 -> r1c502\n"
    );
}

#[test]
fn the_flag_takes_as_many_gravities_as_a_record() {
    let generate = |count| {
        let list: Vec<_> = ["down", "left"].into_iter().cycle().take(count).collect();
        let flags = format!(
            "--rows 2 --cols 2 --format json --gravity {}",
            list.join(",")
        );
        run(&format!("sacheon generate {flags}"), "")
    };
    run("sacheon solve", generate(64).answered()).answered();
    let refused = generate(65);
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("limit of 64"), "{refused:?}");
}

#[test]
fn a_hint_falls_back_on_a_legal_move() {
    let fallback = json!({"from": [0, 2], "to": [1, 2], "via": []});
    for flags in ["", " --first"] {
        let line = format!("sacheon hint --format json{flags}");
        let lost = run(&line, "ABC\nBAC").records();
        assert_eq!(
            lost,
            [json!({"status": "unsolvable", "fallback": fallback})]
        );
        assert_eq!(
            run(&line, "AB\nBA").records(),
            [json!({"status": "unsolvable"})]
        );

        let deal =
            "sacheon generate --rows 20 --cols 30 --rules onet --gravity left --any --seed 1";
        let deal = run(&format!("{deal} --format json"), "").answered();
        let ran = run(&format!("{line} --time-limit 0.01"), &deal);
        let record = &ran.records()[0];
        assert_eq!((ran.status, &record["status"]), (3, &"unknown".into()));
        let board: sacheon::Board = serde_json::from_str(&deal).unwrap();
        let end = |name| serde_json::from_value(record["fallback"][name].clone()).unwrap();
        sacheon::Game::new(board)
            .play(end("from"), end("to"))
            .unwrap();
    }
}
