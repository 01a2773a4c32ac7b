//! What the commands' own tests cannot see: places as data, the caller's clock, and levels.

use std::time::Duration;

use grid_records::{Board, Error, ErrorKind, Format, Level, Options, Status, slides, tiles};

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
