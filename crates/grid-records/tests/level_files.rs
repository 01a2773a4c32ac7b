//! Reading, checking and blessing the text of a level file.

use grid_records::level::{Board, Form, Level, Puzzle, bless};

const PUZZLES: [Puzzle; 2] = [Puzzle::Tiles, Puzzle::Slides];

/// The text once blessed, which must then hold.
#[track_caller]
fn blessed(form: Form, text: &str) -> String {
    let mismatches = |text, usual| -> Vec<_> {
        let check = |entry: grid_records::level::Entry| {
            entry.check(&mut Default::default()).unwrap().mismatches
        };
        form.entries(text, usual).flat_map(check).collect()
    };
    let [first, second] = PUZZLES.map(|usual| bless(text, &mismatches(text, usual)));
    assert_eq!(first, second);
    assert_eq!(mismatches(&first, Puzzle::Tiles), []);
    second
}

/// The line and the column of the first error, and its message.
#[track_caller]
fn fault(form: Form, text: &str) -> (usize, usize, String) {
    let mut errors = form
        .entries(text, Puzzle::Slides)
        .filter_map(|entry| entry.level().err());
    let error = errors.next().expect(text);
    let place = error.place().expect(text);
    let line = text[..place.span.start].matches('\n').count() + 1;
    assert_eq!(place.line, line);
    (line, place.column, error.to_string())
}

#[test]
fn blessing_a_typed_level_changes_only_its_results() {
    for (before, after) in [
        (
            "# Kept.\nname: Two ways\noptimal:   9  \n# And this.\nroute:\nsolution_count: ?\nno_traps: false\nsolvable: false\n\nR.\n.G\n\n",
            "# Kept.\nname: Two ways\noptimal:   2  \n# And this.\nroute: 0r 0d\nsolution_count: 2\nno_traps: true\nsolvable: true\n\nR.\n.G\n\n",
        ),
        (
            "no_traps: true\n\nX.R.G\n##.##",
            "no_traps: true\n\nX.R.G\n##.##",
        ),
        (
            "no_traps: true\n\n##X##\n##R.G\n##.##",
            "no_traps: false\n\n##X##\n##R.G\n##.##",
        ),
        (
            "no_traps: true\nsolution_count: 1\n\nRG.",
            "no_traps: false\nsolution_count: 0\n\nRG.",
        ),
        (
            "answer: ?\nfewest_turns: 0\n\nA.\n.A",
            "answer: A\nfewest_turns: 1\n\nA.\n.A",
        ),
        (
            "turns: 0\r\n\r\nA.\r\n.A\r\n",
            "turns: 0\r\nsolvable: false\r\n\r\nA.\r\n.A\r\n",
        ),
        ("\u{feff}RG", "\u{feff}optimal: 1\n\nRG"),
        ("#R.G\n#...\n", "optimal: 1\n\n#R.G\n#...\n"),
        (
            "# A title\n\nABBA\n",
            "# A title\n\nsolvable: true\n\nABBA\n",
        ),
        (
            "game_id: 182B+42+FB8CB2B1+49",
            "game_id: 182B+42+FB8CB2B1+49\noptimal: 8",
        ),
        (
            "answer: ?\n\n\\u{a} \\u{a} |",
            "answer: \\u{a}\n\n\\u{a} \\u{a} |",
        ),
    ] {
        assert_eq!(blessed(Form::Typed, before), after);
    }
}

#[test]
fn blessing_records_changes_only_their_results() {
    let before = concat!(
        "{\"route\" : \"0u\", \"id\":1.50, \"board\":[\"R.G\"], \"optimal\":1.0}\r\n\r\n",
        "{\"board\":[\"AA\"], \"author\":\"é\" }\n",
        r#"{"board":["R.G"],"optimal":"?","moves":[{"robot":0,"dir":"up","to":[0,0]}]}"#,
    );
    let after = concat!(
        "{\"route\" : \"0r\", \"id\":1.50, \"board\":[\"R.G\"], \"optimal\":1.0}\r\n\r\n",
        "{\"board\":[\"AA\"], \"author\":\"é\",\"solvable\":true }\n",
        r#"{"board":["R.G"],"optimal":1,"moves":[{"robot":0,"dir":"right","to":[0,2]}]}"#,
    );
    assert_eq!(blessed(Form::Lines, before), after);
    let one_pair = r#"{"board":["AA"],"moves":[{"from":[0,0],"to":[0,1],"via":[]}]}"#;
    for before in [
        r#"{"board":["AA"],"moves":"?"}"#,
        r#"{"board":["AA"],"moves":[]}"#,
        one_pair,
    ] {
        assert_eq!(blessed(Form::Record, before), one_pair);
    }
    let pretty = "{\n  \"board\": [\"AB\", \"BA\"],\n  \"answer\": \"AB\"\n}\n";
    assert_eq!(
        blessed(Form::Record, pretty),
        pretty.replace(": \"AB\"", ": \"IMPOSSIBLE\"")
    );
}

#[test]
fn solvable_is_of_the_puzzle_that_the_board_is() {
    let is_slides = |level: Result<Level, _>| {
        matches!(
            level,
            Ok(Level {
                board: Board::Slides(_),
                ..
            })
        )
    };
    assert!(is_slides(Level::from_typed("solvable: true\n\nR.G")));
    assert!(is_slides(Level::from_record(
        r#"{"board":["R.G"],"solvable":true}"#
    )));
    assert!(is_slides(Level::from_record(
        r#"{"board":["__"],"robots":[[0,0]],"goal":[0,1],"solvable":true}"#
    )));
    assert!(matches!(
        Level::from_typed("solvable: true\n\nRRGG").unwrap().board,
        Board::Tiles(_)
    ));
}

#[test]
fn an_error_points_into_the_file() {
    let record = "\n{\"board\":[\"RG\"],\"optimal\":1}\n{\"board\":[\"R?G\"],\"optimal\":1}";
    let misspelt = "{\"board\":[\"RG\"],\n \"optimal\":1, \"Rout\":\"0r\"}";
    for (form, text, line, column, words) in [
        (
            Form::Typed,
            "optimal: 1\nrout: 0r\n\nRG",
            2,
            1,
            "is it `route`",
        ),
        (
            Form::Typed,
            "optimal: 1\nmust_turn: perhaps\n\nRG",
            2,
            1,
            "perhaps",
        ),
        (
            Form::Typed,
            "# Title\noptimal: one\n\nRG",
            2,
            10,
            "a whole number",
        ),
        (Form::Typed, "optimal: 1\ntarget: 5\n\nRG", 2, 1, "target"),
        (
            Form::Typed,
            "optimal: 1\nanswer: A\n\nRG",
            2,
            1,
            "`answer` is for tiles",
        ),
        (
            Form::Typed,
            "answer: A\nno_traps: true\n\nAA",
            2,
            1,
            "tiles have no",
        ),
        (Form::Typed, "optimal: 1\ngame_id: 18\n", 2, 1, "game ID"),
        (
            Form::Typed,
            "solvable: true\n\n\nR..\n.?G",
            5,
            2,
            "unknown symbol",
        ),
        (
            Form::Typed,
            "answer: A\n\nab  ab\ncd  ef",
            4,
            1,
            "no partner",
        ),
        (
            Form::Typed,
            "optimal: 1\n\n+--+--+\n|R  ? |\n+--+--+",
            4,
            5,
            "'?'",
        ),
        (Form::Lines, record, 3, 13, "unknown symbol"),
        (Form::Record, misspelt, 2, 15, "is it `route`"),
        (
            Form::Record,
            r#"{"board":["RG"],"optimal":1,"optimal":1}"#,
            1,
            29,
            "twice",
        ),
    ] {
        let found = fault(form, text);
        assert!(
            (found.0, found.1) == (line, column) && found.2.contains(words),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn a_field_that_is_not_read_gets_a_note() {
    let text =
        r#"{"id":1,"name":"a","board":["AA"],"solvable":true,"turns":2,"best":1,"no_traps":true}"#;
    let entry = Form::Record.entries(text, Puzzle::Tiles).next().unwrap();
    assert_eq!(entry.level().unwrap().name.as_deref(), Some("a"));
    let [rule, best, traps] = entry.notes() else {
        panic!("{:?}", entry.notes())
    };
    assert!(rule.contains("\"rules\"") && best.contains("best") && traps.contains("no_traps"));
}

#[test]
fn the_readme_has_the_example_that_is_tested() {
    let (_, example) = include_str!("level_pack.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../README.md").contains(example));
}

#[test]
fn blessing_keeps_comments_and_line_ends() {
    for (before, after) in [
        ("route: 0l # by hand\n\nR.G", "route: 0r # by hand\n\nR.G"),
        (
            "answer: ? #2 it is\n\n#2 #2 A A",
            "answer: #2 A #2 it is\n\n#2 #2 A A",
        ),
        ("route: # to do\n\nR.G", "route: 0r # to do\n\nR.G"),
        ("optimal:# to do\n\nR.G", "optimal: 1 # to do\n\nR.G"),
        (
            "name: Room #3\rGoal-Stops: true # or not\r\rRG.\r",
            "name: Room #3\rGoal-Stops: true # or not\roptimal: 1\r\rRG.\r",
        ),
        (
            "```\nturns: 2\n\nAA\n```\n",
            "```\nturns: 2\nsolvable: true\n\nAA\n```\n",
        ),
        ("```\nAA.\n```\n", "```\nsolvable: true\n\nAA.\n```\n"),
        (
            "answer: ? # kept\n\n#1 #1 |",
            "answer: #1 # kept\n\n#1 #1 |",
        ),
    ] {
        assert_eq!(blessed(Form::Typed, before), after);
    }
}

#[test]
fn blessing_a_record_once_is_enough_and_loses_nothing() {
    for (before, after) in [
        (
            r#"{"optimal":null,"board":["RG"]}"#,
            r#"{"optimal":1,"board":["RG"]}"#,
        ),
        (
            r#"{"board":["AA"],"solvable":null}"#,
            r#"{"board":["AA"],"solvable":true}"#,
        ),
        (
            r#"{"board":["R#G"],"moves":"?"}"#,
            r#"{"board":["R#G"],"moves":null,"optimal":-1}"#,
        ),
        (
            r#"{"board":["ABAB"],"moves":[]}"#,
            r#"{"board":["ABAB"],"moves":null,"solvable":false}"#,
        ),
        (
            r#"{"board":["RG"],"moves":[{"player":"ann"}]}"#,
            r#"{"board":["RG"],"moves":[{"player":"ann"}],"optimal":1}"#,
        ),
        (
            r#"{"board":["AA"],"moves":[{"from":"a1","to":"b1"}]}"#,
            r#"{"board":["AA"],"moves":[{"from":"a1","to":"b1"}],"solvable":true}"#,
        ),
        (
            r#"[{"board":["RG"]}, {"board":["AA"]}]"#,
            r#"[{"board":["RG"],"optimal":1}, {"board":["AA"],"solvable":true}]"#,
        ),
    ] {
        assert_eq!(blessed(Form::Record, before), after);
    }
}

#[test]
fn a_fault_in_a_list_has_its_place_in_the_file() {
    let place = |text| {
        let (line, column, _) = fault(Form::Record, text);
        (line, column)
    };
    assert_eq!(place(r#"[{"board":["RG"]}, {"board":["R?G"]}]"#), (1, 32));
    assert_eq!(
        place("[\n {\"board\":[\"RG\"]},\n {\"board\":\n[\"R?G\"]}]"),
        (4, 4)
    );
    assert_eq!(place(r#"[{"board":["RG"]} {"board":["RG"]}]"#), (1, 19));
    assert_eq!(place(r#"{"board":["RG"],"route":[{"by":"ann"}]}"#), (1, 25));
}
