//! Rooms, packs, repeats, edits and the options for a campaign of tiles.

use std::fs;

use serde_json::{Value, json};

use crate::run::{ROBOT, run, scratch, transcript};

const ROOM: &str = "#####G##\n#????.?#\n#??????#\n#??????#\n#??????#\n#?.????#\n##R#####\n";

fn rows(level: &Value) -> Vec<Vec<char>> {
    let rows = level["board"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap().chars().collect())
        .collect()
}

/// The eight ways to turn and mirror rows.
fn turns<T: Clone>(mut rows: Vec<Vec<T>>) -> Vec<Vec<Vec<T>>> {
    let mut all = Vec::new();
    for _ in 0..4 {
        rows = (0..rows[0].len())
            .map(|col| rows.iter().map(|row| row[col].clone()).collect())
            .collect();
        all.push(rows.clone());
        rows.reverse();
        all.push(rows.clone());
    }
    all
}

/// The board with only the numbers of the moves that end on each cell.
fn route(level: &Value) -> Vec<Vec<String>> {
    let start = |&cell: &char| String::from(if cell == 'R' { "0" } else { "" });
    let mut cells = Vec::from_iter(
        rows(level)
            .iter()
            .map(|row| Vec::from_iter(row.iter().map(start))),
    );
    for (number, next) in (1..).zip(level["moves"].as_array().unwrap()) {
        let [row, col] = [0, 1].map(|axis| next["to"][axis].as_u64().unwrap() as usize);
        cells[row][col] += &number.to_string();
    }
    cells
}

#[test]
fn distinct_and_duplicates_find_just_the_repeats() {
    let line = "ricochet generate --rows 4 --cols 4 --moves 4 --seed 1 --count 400 --format json --with-solution";
    let all = run(line, "");
    let mut boards = Vec::new();
    let mut routes = Vec::new();
    let mut expected = all.records();
    expected.retain(|level| {
        let is_new = !boards.contains(&rows(level)) && !routes.contains(&route(level));
        boards.extend(turns(rows(level)));
        routes.extend(turns(route(level)));
        is_new
    });
    assert!((20..380).contains(&expected.len()));
    for threads in [1, 3] {
        let distinct = run(&format!("{line} --distinct --threads {threads}"), "");
        assert_eq!(distinct.records(), expected);
        assert!(
            distinct
                .stderr
                .contains(&format!("left out {} repeats", 400 - expected.len()))
        );
    }

    fs::write(scratch().join("repeats.jsonl"), all.stdout).unwrap();
    let checked = run(
        "ricochet check repeats.jsonl --duplicates --format json",
        "",
    );
    let passed = checked
        .records()
        .into_iter()
        .filter(|it| it["status"] == "passed");
    assert!(
        passed
            .map(|it| it["id"].clone())
            .eq(expected.iter().map(|it| it["id"].clone()))
    );
    assert_eq!(checked.status, 1);
}

#[test]
fn what_counts_as_a_repeat() {
    let levels = [
        json!({"id": "walls", "walls": ["280", "000"], "robots": [[0, 0]], "goal": [1, 1], "optimal": -1}),
        json!({"id": "walls-turned", "walls": ["04", "01", "00"], "robots": [[0, 1]], "goal": [1, 0], "optimal": -1}),
        json!({"id": "no-walls", "board": ["R..", ".G."], "optimal": -1}),
        json!({"id": "other-rules", "board": ["R..", ".G."], "rules": {"max_moves": 3}, "optimal": -1}),
        json!({"id": "mirror", "board": ["R..", "#.#", "#.G"], "mirrors": [{"at": [0, 1], "slant": "/"}], "optimal": -1}),
        json!({"id": "mirror-mirrored", "board": ["..R", "#.#", "G.#"], "mirrors": [{"at": [0, 1], "slant": "\\"}], "optimal": -1}),
        json!({"id": "route", "board": ["R..", "..G"], "optimal": 2}),
        json!({"id": "same-route", "board": ["..R", "G.#"], "optimal": 2}),
        json!({"id": "tiles", "board": ["AAB", "CCB"], "solvable": true}),
        json!({"id": "tiles-renamed", "board": ["XX", "YZ", "YZ"], "solvable": true}),
        json!({"id": "falling", "board": ["AA", "BC", "BC"], "rules": {"gravity": "down"}, "solvable": true}),
        json!({"id": "upside-down", "board": ["BC", "BC", "AA"], "rules": {"gravity": "down"}, "solvable": true}),
        json!({"id": "wrong", "board": ["R.G"], "optimal": 2}),
        json!({"id": "bad", "board": ["R.?"]}),
    ];
    fs::write(
        scratch().join("alike.jsonl"),
        levels.map(|it| it.to_string()).join("\n"),
    )
    .unwrap();
    insta::assert_snapshot!(transcript(&[
        ("ricochet check alike.jsonl --duplicates", ""),
        ("ricochet check alike.jsonl --duplicates --format json", ""),
    ]));
}

#[test]
fn a_room_reads_in_every_form() {
    let line = "ricochet generate --room - --moves 5-9 --seed 1 --format json";
    let rows = Vec::from_iter(ROOM.lines());
    let plain = run(line, ROOM).answered();
    for form in [
        json!(rows).to_string(),
        json!({"board": rows}).to_string(),
        format!("name: Hall\n\n{ROOM}"),
        format!("7 8\r\n{}", ROOM.replace('\n', "\r\n")),
        ROOM.chars()
            .map(|it| {
                if it == '\n' {
                    it.into()
                } else {
                    format!("{it},")
                }
            })
            .collect(),
    ] {
        assert_eq!(run(line, &form).answered(), plain, "{form}");
    }
    let typed = run(line, format!("goal_stops: true\n\n{ROOM}")).answered();
    assert_eq!(typed, run(&format!("{line} --goal-stops"), ROOM).answered());
    assert_ne!(typed, plain);
}

#[test]
fn a_rising_pack_is_sorted_and_fits_one_sheet() {
    let line = "ricochet generate --room - --moves 5-9 --seed 1 --count 12 --rising --format";
    let analyses = run(
        "ricochet batch --op analyze",
        run(&format!("{line} json"), ROOM).answered(),
    );
    let ranks = analyses
        .records()
        .into_iter()
        .map(|it| [&it["length"], &it["difficulty"]].map(|it| it.as_u64().unwrap()));
    assert!(ranks.clone().is_sorted() && ranks.len() == 12);
    let sheet = run(&format!("{line} svg"), ROOM).answered();
    assert_eq!(sheet.matches("<svg").count(), 1);
    assert_eq!(sheet.matches(" moves</text>").count(), 12);

    let deals = run(
        "sacheon generate --rows 6 --cols 8 --seed 1 --count 8 --rising --format json",
        "",
    );
    let analyses = run("sacheon batch --op analyze", deals.answered()).records();
    let shares = Vec::from_iter(
        analyses
            .iter()
            .map(|it| -it["mean_cleared"].as_f64().unwrap()),
    );
    assert!(shares.is_sorted() && shares[0] < shares[7]);
}

#[test]
fn the_closest_deal_says_what_it_reached() {
    let line =
        "sacheon generate --rows 4 --cols 6 --rules onet --seed 1 --format json --difficulty";
    let missed = run(&format!("{line} 0-0.01 --closest"), "");
    let analysis = &run("sacheon batch --op analyze", &missed.stdout).records()[0];
    assert_eq!(missed.records()[0]["clear_share"], analysis["clear_share"]);
    assert!(analysis["solvable"] == true && analysis["clear_share"].as_f64() < Some(0.6));
    assert!(missed.stderr.contains("this is the closest"));

    let [plain, met] = ["", " --closest"].map(|flag| run(&format!("{line} 0.6-0.9{flag}"), ""));
    assert_eq!(plain.records()[0]["tiles"], met.records()[0]["tiles"]);
    assert_eq!(met.stderr, "");
}

#[test]
fn what_a_designer_is_told() {
    let in_room = |flags| format!("ricochet generate --room - --seed 1 {flags}");
    let walled = "+--+--+--+\n|1 |?  ? |\n+  +  +  +\n|?  ?  3 |\n+--+--+--+\n";
    insta::assert_snapshot!(transcript(&[
        ("ricochet edits", "R..#./...../.G.../....#"),
        ("ricochet edits --moves 8-12 --format json", ROBOT),
        ("ricochet edits --format answer", ROBOT),
        ("ricochet analyze", "R..#./...../#.G../..#.#"),
        (&in_room("--moves 3 --target 3"), walled),
        (&in_room("--moves 8"), ROOM),
        (&in_room("--moves 9-5"), ROOM),
        (&in_room("--moves 9 --rows 3"), ROOM),
        (&in_room("--moves 9 --obstacles 40"), ROOM),
        (&in_room("--moves 2"), "R??\n?Q?\n"),
        (&in_room("--moves 9 --count 601 --format svg"), ROOM),
        (
            "sacheon generate --rows 2 --cols 5 --bag 2,2,6 --seed 1",
            ""
        ),
        (
            "sacheon generate --rows 2 --cols 5 --bag 4000000000,2 --seed 1",
            ""
        ),
        ("sacheon generate --rows 2 --cols 5 --bag 5,5 --seed 1", ""),
        (
            "sacheon generate --rows 2 --cols 5 --bag 4,6 --kinds 2 --seed 1",
            ""
        ),
        ("sacheon generate --rows 2 --cols 4 --closest --seed 1", ""),
        (
            "sacheon generate --rows 2 --cols 4 --copies 2 --difficulty hard --closest --seed 1",
            ""
        ),
        (
            "sacheon generate --mask - --gravity down --seed 1",
            "xxx\nx.x\nxxx"
        ),
    ]));
}
