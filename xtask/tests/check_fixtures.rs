//! `check-fixtures` passes the fixtures, and fails on wrong, broken and missing ones.

use std::fs;
use std::process::Command;

/// Whether the task succeeded, and all that it printed.
fn check(arguments: &[&str]) -> (bool, String) {
    let mut task = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = task.arg("check-fixtures").args(arguments).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.success(), String::from_utf8(printed).unwrap())
}

fn check_folder(files: &[(&str, &str)]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let (passed, printed) = check(&[path]);
    (passed, printed.replace(path, "FOLDER"))
}

#[track_caller]
fn fails(name: &str, text: &str, expected: &str) {
    let (passed, printed) = check_folder(&[(name, text)]);
    assert!(!passed && printed.contains(expected), "{printed}");
}

#[test]
fn the_quick_fixtures_hold() {
    let (passed, printed) = check(&["--quick"]);
    assert!(passed, "{printed}");
}

#[test]
fn a_filter_picks_by_name() {
    assert_eq!(
        check(&["pg1836-ex1"]),
        (true, "1 passed, 0 failed\n".into())
    );
}

#[test]
fn finding_nothing_fails() {
    assert!(!check(&["no-such-fixture"]).0);
    let nothing = (
        false,
        "error: there is no such level\nerror: not every fixture holds\n".into(),
    );
    assert_eq!(check_folder(&[]), nothing);
    assert_eq!(check_folder(&[("README.md", "Levels")]), nothing);
}

#[test]
fn a_wrong_fixture_shows_its_difference() {
    let right = ("right.txt", "answer: BA\n\nABBA\n");
    let wrong = ("wrong.txt", "answer: AB\n\nABBA\n");
    let expected = "\
FAILED wrong.txt
    answer at wrong.txt:1:9
      expected: AB
         found: BA
    ABBA

    2 moves: BA
    1. B r1c2 -> r1c3
    2. A r1c1 -> r1c4
1 passed, 1 failed
error: not every fixture holds
";
    assert_eq!(check_folder(&[right, wrong]), (false, expected.into()));
}

#[test]
fn every_expected_field_is_compared() {
    let cases = [
        (r#""board":["AB","BA"],"solvable":true"#, "found: false"),
        (r#""board":["AB","BA"],"answer":"AB""#, "found: IMPOSSIBLE"),
        (r#""board":["A.",".A"],"fewest_turns":0"#, "found: 1"),
        (r#""board":["R.G"],"optimal":2"#, "found: 1"),
        (r#""board":["RG."],"optimal":1"#, "found: -1"),
        (r#""board":["R.",".G"],"route":"0d 0r""#, "found: 0r 0d"),
    ];
    for (fields, expected) in cases {
        fails("levels.jsonl", &format!("{{{fields}}}"), expected);
    }
}

#[test]
fn a_wrong_game_id_fails() {
    let records = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../fixtures/robots/classic.jsonl"
    );
    let records = fs::read_to_string(records).unwrap();
    let first = ("first.jsonl", records.lines().next().unwrap());
    let passes = |ids| check_folder(&[first, ("game-ids.tsv", ids)]).0;
    assert!(passes("classic-0001\t182B+42+FB8CB2B1+49"));
    assert!(!passes("classic-0001\t182B+42+FB8CB2B2+49"));
    assert!(!passes("classic-0002\t182B+42+FB8CB2B1+49"));
}

#[test]
fn a_broken_fixture_fails_and_is_never_skipped() {
    fails("a.jsonl", r#"{"board":["AA"]}"#, "--bless records");
    fails("a.jsonl", "\n{\"board\":", "FAILED a.jsonl:2");
    fails("a.jsonl", "\n", "there is no level");
    fails("a.text", "answer: A\n\nAA", "not a level");
    fails("a.txt", "answer: A\nAA", "a.txt:2:1");
    fails("a.txt", "answer: A\n", "expected either a board");
    fails("a.txt", "answer: A\nanswer: B\n\nAA", "given twice");
    fails("a.txt", "answer: A\nturn: 2\n\nAA", "unknown rule");
    fails("a.txt", "answer: \u{1b}[2J\n\nAA", "expected: \\u{1b}[2J");
    let table = "file\tcommand\texit\tanswer\nlost.txt\tsacheon\t0\tA";
    fails("expected.tsv", table, "cannot read");
}

#[test]
fn files_saved_on_windows_read_alike() {
    let typed =
        "\u{feff}# A title\r\n\r\nturns: 2\r\noutside: true\r\nanswer: A\r\n\r\nA*A\r\n\r\n";
    let records = "\u{feff}{\"board\":[\"RG\"],\"optimal\":1}\r\n\r\n";
    let files = [("a.txt", typed), ("b.jsonl", records)];
    assert_eq!(check_folder(&files), (true, "2 passed, 0 failed\n".into()));
}
