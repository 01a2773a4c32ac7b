//! What the commands' own tests cannot see: places as data, the caller's clock, and levels.

use std::time::Duration;

use grid_records::level::{Board, Level};
use grid_records::{Error, ErrorKind, Format, Options, Status, slides, tiles};

/// The line, the column and the text that an error points at.
fn place(text: &str, error: Error) -> (usize, usize, &str) {
    let place = error.place().unwrap_or_else(|| panic!("{error}"));
    (place.line, place.column, &text[place.span.clone()])
}

#[test]
fn errors_carry_their_place() {
    let options = Options::default();
    for (text, expected) in [
        ("A,Q\r\nA,.", (1, 3, "Q")),
        ("title\n{\"tiles\":[[1,1],\n[-5,0]]}", (3, 2, "-5")),
        (r#"{"tiles":[[1,1],[2]]}"#, (1, 17, "[2]")),
        // A message that quotes a place must not be taken for one.
        (
            r#"{"tiles":[[1,1],["row 1, column 1",0]]}"#,
            (1, 18, "\"row 1, column 1\""),
        ),
        (r#"{"board":["가나","가."]}"#, (1, 13, "나")),
    ] {
        assert_eq!(
            place(text, tiles::read(text, &options).unwrap_err()),
            expected
        );
    }
    for (text, expected) in [
        (r#"{"board":["R.G","..G"]}"#, (1, 20, "G")),
        (
            r#"{"walls":["00","0z"],"robots":[[0,0]],"goal":[0,1]}"#,
            (1, 18, "z"),
        ),
        (
            r#"{"board":["R#G"],"mirrors":[{"at":[0,1],"slant":"/"}]}"#,
            (1, 13, "#"),
        ),
    ] {
        assert_eq!(
            place(text, slides::read(text, &options).unwrap_err()),
            expected
        );
    }
}

#[test]
fn a_rule_replaces_only_its_own_wherever_the_record_has_them() {
    let mut options = Options::default();
    options.rules.insert("turns".into(), 3.into());
    for (text, outside) in [
        (
            r#"{"rules":{"turns":0,"outside":true},"id":1,"board":["AA"]}"#,
            true,
        ),
        (r#"{"board":["AA"],"rules":null}"#, false),
        (r#"{"board":["AA"],"id":1}"#, false),
        ("AA", false),
    ] {
        let board = tiles::read(text, &options).unwrap().board;
        assert_eq!(
            (board.rules().turns(), board.rules().outside()),
            (3, outside)
        );
    }
    options.rules.insert("turn".into(), 3.into());
    assert_eq!(
        tiles::read("AA", &options).unwrap_err().kind(),
        ErrorKind::Options
    );
}

#[test]
fn the_time_limit_goes_by_the_clock_that_is_passed_in() {
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_secs(5));
    let solve = |options: &Options, seconds| {
        let budget = &mut options.budget(|_| Duration::from_secs(seconds));
        slides::read("R.G", options)?.solve(&mut Default::default(), budget)
    };
    assert_eq!(solve(&options, 4).unwrap().status, Status::Answered);
    assert_eq!(solve(&options, 5).unwrap().status, Status::GaveUp);
    options.format = Format::Answer;
    let error = solve(&options, 5).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::GaveUp(_)));
    assert!(
        error
            .to_string()
            .starts_with("gave up at the time limit of 5 s")
    );
}

#[test]
fn a_typed_level_is_its_record() {
    for (typed, record) in [
        (
            "# Title\nturns: 2\ngravity: down, left\nanswer: A\n\nAA",
            r#"{"board":["AA"],"rules":{"turns":2,"gravity":["down","left"]},"answer":"A"}"#,
        ),
        (
            "target: 1\nmust_turn: true\noptimal: 2\n\n1.G\n2..",
            r#"{"board":["1.G","2.."],"target":1,"rules":{"must_turn":true},"optimal":2}"#,
        ),
    ] {
        let level = Level::from_typed(typed).unwrap();
        assert_eq!(
            matches!(level.board, Board::Tiles(_)),
            record.contains("answer")
        );
        assert_eq!(level, Level::from_record(record).unwrap());
    }
    let text = "answer: A\nanswer: B\n\nAA";
    assert_eq!(
        place(text, Level::from_typed(text).unwrap_err()),
        (2, 1, "answer: B")
    );
}

#[test]
fn a_request_in_the_typed_form_is_the_board_of_its_level() {
    let options = Options::default();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/typed");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for text in [text.replace('\n', "\r\n"), text] {
            match Level::from_typed(&text).unwrap().board {
                Board::Tiles(board) => {
                    assert_eq!(tiles::read(&text, &options).unwrap().board, board)
                }
                Board::Slides(board) => {
                    assert_eq!(slides::read(&text, &options).unwrap().board, board)
                }
            }
        }
    }
}

#[test]
fn a_typed_header_needs_no_result_and_yields_to_the_options() {
    let mut options = Options::default();
    options.rules.insert("turns".into(), 3.into());
    let request = tiles::read("turns: 2\noutside: true\n# note\n\n#A\n#A", &options).unwrap();
    let rules = request.board.rules();
    assert_eq!(
        (rules.turns(), rules.outside(), request.board.size().rows()),
        (3, true, 2)
    );
    let text = "turns: 2\nturns: 1\n\nAA";
    assert_eq!(
        place(text, tiles::read(text, &options).unwrap_err()),
        (2, 1, "turns: 1")
    );
    let error = tiles::read("turns: 2\noutisde: true\n\nAA", &options).unwrap_err();
    assert!(error.to_string().contains("outisde"), "{error}");
    assert_eq!(
        tiles::read("level: 2\n\nAB\nAB", &options)
            .unwrap()
            .notes
            .len(),
        1
    );
}

#[test]
fn every_rule_is_noted_at_the_top_level_and_nowhere_else() {
    let options = Options::default();
    let tile_notes = |text: &str| tiles::read(text, &options).map(|it| it.notes);
    let slide_notes = |text: &str| slides::read(text, &options).map(|it| it.notes);
    type Notes<'a> = &'a dyn Fn(&str) -> Result<Vec<String>, Error>;
    for (notes, row) in [(&tile_notes as Notes, "AA"), (&slide_notes, "RG")] {
        let notes = |field: &str| notes(&format!(r#"{{"board":["{row}"],{field}}}"#));
        // The board's own reader lists the rules that it knows.
        let error = notes(r#""rules":{"?":1}"#).unwrap_err().to_string();
        for rule in error.split_once("one of ").unwrap().1.split(", ") {
            let found = notes(&format!(r#""{rule}":1"#)).unwrap();
            assert!(
                matches!(&found[..], [note] if note.contains(rule)),
                "{rule}"
            );
            assert!(
                notes(&format!(r#""about":{{"{rule}":1}}"#))
                    .unwrap()
                    .is_empty()
            );
        }
    }
}

#[test]
fn a_board_may_list_its_cells() {
    let options = Options::default();
    let tiles = |text| tiles::read(text, &options).map(|it| it.board);
    let slides = |text| slides::read(text, &options).map(|it| it.board);
    for (nested, plain) in [
        (
            r#"{"board":[["A","."],["*","A"]]}"#,
            r#"{"board":["A.","*A"]}"#,
        ),
        (
            r#"{"board":[[12,0],[-1,12]]}"#,
            r#"{"tiles":[[12,0],[-1,12]]}"#,
        ),
    ] {
        assert_eq!(tiles(nested).unwrap(), tiles(plain).unwrap());
    }
    assert_eq!(
        slides(r#"{"board":[["R","."],["D","G"]]}"#).unwrap(),
        slides(r#"{"board":["R.","DG"]}"#).unwrap()
    );
    assert!(tiles(r#"{"board":["AB",["A","B"]]}"#).is_err());
    assert!(tiles(r#"{"board":[["A","B"],"AB"]}"#).is_err());
    assert!(slides(r#"{"board":[["R.","G"]]}"#).is_err());
    let text = r#"{"board":[[1,1],[-5,0]]}"#;
    assert_eq!(place(text, tiles(text).unwrap_err()), (1, 18, "-5"));
    let text = r#"{"board":[["R","Q","G"]]}"#;
    assert_eq!(place(text, slides(text).unwrap_err()), (1, 16, "\"Q\""));
}

#[test]
fn two_columns_with_one_cell_a_row_are_not_split_into_characters() {
    let options = Options::default();
    let board = |text| tiles::read(text, &options).unwrap().board;
    assert_eq!(
        board("12\t\n34\t\n\t12\n\t34\n"),
        board("12 .\n34 .\n. 12\n. 34")
    );
    assert_eq!(board("cat\t\n\tcat\n"), board("cat .\n. cat"));
}

#[test]
fn the_board_under_a_typed_header_may_be_pasted_in_any_form() {
    let options = Options::default();
    let board = |text| tiles::read(text, &options).map(|it| it.board);
    let plain = board("turns: 2\n\nAB\nAB").unwrap();
    for text in ["turns: 2\n\nA,B\nA,B", "# é\nturns: 2\n\n[\"AB\",\"AB\"]"] {
        assert_eq!(board(text).unwrap(), plain);
    }
    let text = "# é\nturns: 2\n\nAQ\nA.";
    assert_eq!(place(text, board(text).unwrap_err()), (4, 2, "Q"));
    let request = |text| slides::read(text, &options).unwrap();
    let target = request("target: 1\n\n1.2G").board.rules().target();
    assert_eq!(target, ricochet::Target::Robot(1));
    for title in ["target: G\n\nR.G", "game_id: mine\n\nR.G"] {
        assert_eq!(request(title).notes.len(), 1, "{title}");
    }
}

#[test]
fn a_narrow_board_reads_back_with_its_rules() {
    let mut options = Options::default();
    options.format = Format::Answer;
    let request =
        tiles::read(r#"{"tiles":[[12,7],[12,7]],"rules":{"turns":0}}"#, &options).unwrap();
    let shown = request.show().unwrap().text;
    assert_eq!(shown, "turns: 0\n\n12  7 |\n12  7 |\n");
    assert_eq!(tiles::read(&shown, &options).unwrap().board, request.board);
}
