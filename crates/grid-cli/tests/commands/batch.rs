use insta::assert_snapshot;
use serde_json::Value;

use crate::run::{hopeless_robots, run};

const GOOD: &str = r#"{"board":["R.G"]}"#;

fn column(records: &[Value], field: &str) -> Vec<String> {
    records
        .iter()
        .map(|record| record[field].to_string().replace('"', ""))
        .collect()
}

#[test]
fn a_bad_line_costs_no_other() {
    let lines: [&[u8]; 14] = [
        br#"{"id":"good","board":["AA"],"note":{"rules":1}}"#,
        b"",
        br#"{"board":["A"],"id":"after the fault"}"#,
        br#"{"id":"cut","board":["AA""#,
        br#"{"id":1,"board":["AA"],"rules":{"turn":1}}"#,
        br#"{"id":1,"id":2,"board":["AA"]}"#,
        br#"{"board":["AA"]} {"board":["AA"]}"#,
        br#"{"board":"AA"}"#,
        b"{}",
        b"[1]",
        b"AA",
        b"\0\0\0",
        b"\xff\xfe\xfd",
        br#"{"id":"last","board":["AB","BA"]}"#,
    ];
    let ran = run("sacheon batch", lines.join(&b'\n'));
    assert_eq!((ran.status, &*ran.stderr), (2, ""));
    assert_snapshot!(ran.stdout);
}

#[test]
fn ids_come_back_as_they_were_written() {
    for id in [
        "1.0",
        "1e3",
        "123456789012345678901234567890",
        "null",
        r#""\u00e9é\/""#,
        r#"{"b": 1, "a":[]}"#,
    ] {
        let out = run(
            "ricochet batch",
            format!(r#"{{"board":["RG."],"id":{id}}}"#),
        )
        .answered();
        assert_eq!(out, format!("{{\"id\":{id},\"status\":\"unsolvable\"}}\n"));
    }
}

#[test]
fn marks_line_ends_blank_lines_and_utf16_change_nothing() {
    let expected = run("ricochet batch", format!("{GOOD}\n{GOOD}\n")).answered();
    let windows = format!("\u{feff}{GOOD}\r\n\r\n \t\r\n  {GOOD}\r\n");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let joined = format!("\u{feff}{GOOD}\n\u{feff}{GOOD}");
    let old_mac = format!("{GOOD}\r{GOOD}\r");
    for input in [windows.into(), utf16, joined.into(), old_mac.into()] {
        assert_eq!(run("ricochet batch", input).answered(), expected);
    }
    assert_eq!(run("ricochet batch", "").answered(), "");
    let mixed = run(
        "ricochet batch",
        format!("{GOOD}\r\n\r\n{GOOD}\rbad\rline\n"),
    );
    assert_eq!(column(&mixed.records(), "line"), ["null", "null", "4"]);
}

#[test]
fn lines_over_a_limit_are_refused_by_name() {
    let long = " ".repeat(64 << 20) + GOOD;
    let wide = format!(r#"{{"board":["R{}G"]}}"#, ".".repeat(4095));
    let deep = format!(r#"{{"board":{}"#, "[".repeat(1_000_000));
    let wordy = format!(
        r#"{{"board":["R.G"],"target":"{}"}}"#,
        "x".repeat(1_000_000)
    );
    let ran = run(
        "ricochet batch",
        [GOOD, &long, &wide, &deep, &wordy, GOOD].join("\n"),
    );
    let records = ran.records();
    assert_eq!(
        column(&records, "line"),
        ["null", "2", "3", "4", "5", "null"]
    );
    assert_eq!(records[5], records[0]);
    let messages = column(&records, "message");
    assert!(
        messages[1].contains("64 MiB") && messages[2].contains("4096"),
        "{messages:?}"
    );
    assert!(messages[4].len() < 400);
}

#[test]
fn the_worst_line_sets_the_status_and_limits_are_per_puzzle() {
    let hopeless = hopeless_robots();
    let ran = run(
        "ricochet batch --time-limit 0.2 --threads 1",
        format!("{hopeless}\n{GOOD}\n"),
    );
    assert_eq!(
        (ran.status, column(&ran.records(), "status").join(" ")),
        (3, "unknown solved".into())
    );
    assert_eq!(
        run(
            "ricochet batch --time-limit 0.05",
            format!("x\n{hopeless}\n")
        )
        .status,
        2
    );
}

#[test]
fn flags_apply_to_every_line_or_fail_it() {
    let lines = "{\"board\":[\"1.G\",\"..2\"],\"target\":0}\n{\"board\":[\"R.G\"]}\n";
    let records = run("ricochet batch --target 2", lines).records();
    assert_eq!(records[0]["moves"][0]["robot"], 1);
    assert_eq!(records[1]["status"], "error");
    let records = run("sacheon batch --turns 0", r#"{"board":["A.",".A"]}"#).records();
    assert_eq!(records[0]["status"], "unsolvable");
}

/// Enough follows the slow line to fill the queue of results that wait for it.
#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let mut input = hopeless_robots() + "\n";
    let padding = "x".repeat(1000);
    for index in 0..6000 {
        input += &format!("{{\"id\":[{index},\"{padding}\"],\"board\":[\"R.G\"]}}\n");
    }
    for threads in [1, 4] {
        let records = run(
            &format!("ricochet batch --time-limit 0.5 --threads {threads}"),
            &input,
        )
        .records();
        assert_eq!(records[0]["id"], "hopeless");
        let indices = records[1..]
            .iter()
            .map(|record| record["id"][0].as_u64().unwrap());
        assert!(indices.eq(0..6000));
    }
}

#[test]
fn a_guessed_encoding_is_named_by_batch_as_by_solve() {
    for line in ["sacheon batch", "sacheon solve --format json"] {
        let ran = run(line, b"{\"board\":[\"\xe4\xf6\xf6\xe4\"]}\n");
        assert_eq!(ran.records()[0]["order"], "öä");
        assert!(
            ran.stderr.contains("read the text as Windows-1252"),
            "{ran:?}"
        );
    }
    let crossed = run("sacheon solve --format answer", b"\xe4\xf6\xe4\xf6\n");
    assert_eq!(crossed.answered(), "IMPOSSIBLE\n");
}

#[test]
fn answers_keep_a_line_for_each_record() {
    let input = [GOOD, r#"{"board":["RG."]}"#, "{", &hopeless_robots()].join("\n");
    let ran = run("ricochet batch --format answer --memory-limit 4", input);
    let starts: Vec<_> = ran
        .stdout
        .lines()
        .map(|line| line.split(": ").take(2).collect::<Vec<_>>().join(": "))
        .collect();
    assert_eq!(
        (ran.status, starts),
        (
            2,
            ["1", "-1", "error: line 3", "unknown: line 4"]
                .map(String::from)
                .into()
        )
    );
    let tiles = run(
        "sacheon batch --format answer",
        "{\"board\":[\"ABBA\"]}\n{\"board\":[\"ABAB\"]}",
    );
    assert_eq!(tiles.answered(), "BA\nIMPOSSIBLE\n");
    assert_eq!(
        run("ricochet batch --format answer --count", GOOD).status,
        2
    );
}

#[test]
fn each_operation_answers_a_line_as_its_subcommand_does() {
    let slides = r#"{"id":1,"board":["R..","..G"],"moves":[{"dir":"right"},{"dir":"up"}]}"#;
    let tiles =
        r#"{"id":1,"board":["ABAB","BABA"],"rules":"onet","moves":[{"from":[0,0],"to":[0,2]}]}"#;
    let both = ["solve", "hint", "analyze", "replay"];
    let cases = (both.map(|op| ("ricochet", op, slides)).into_iter())
        .chain(both.map(|op| ("sacheon", op, tiles)))
        .chain([("sacheon", "shuffle --seed 7", tiles)]);
    for (name, op, record) in cases {
        for format in ["json", "answer"] {
            let one = run(&format!("{name} {op} --format {format}"), record).answered();
            let lines = format!("{record}\n{record}\n");
            let two = run(&format!("{name} batch --op {op} --format {format}"), lines);
            assert_eq!(two.answered(), one.repeat(2), "{name} {op}");
        }
    }
    for line in [
        "ricochet batch --op hint --count",
        "ricochet batch --op shuffle",
        "sacheon batch --seed 1",
        "sacheon batch --op replay --first",
        "sacheon replay --first",
    ] {
        assert_eq!(run(line, "").status, 2, "{line}");
    }
}

#[test]
fn a_replay_that_is_illegal_is_an_answer() {
    let lines = [
        r#"{"id":"won","board":["R..","..G"],"moves":[{"dir":"right"},{"dir":"down"}]}"#,
        r#"{"id":"illegal","board":["R..","..G"],"moves":[{"dir":"right"},{"dir":"up"}]}"#,
        r#"{"id":"none","board":["R..","..G"]}"#,
    ];
    let ran = run("ricochet batch --op replay", lines.join("\n"));
    assert!(ran.stderr.contains("line 3: there are no moves to play"));
    assert_snapshot!(ran.answered());
}
