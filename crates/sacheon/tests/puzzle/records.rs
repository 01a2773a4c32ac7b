use insta::assert_snapshot;
use itertools::Itertools;
use sacheon::{
    Board, Budget, Coord, Game, Generator, Gravity, Level, Move, Rules, Size, Solution, Solver,
};
use serde_json::{from_str, from_value, json, to_string, to_value};

use crate::boards;

#[test]
fn what_is_written_reads_back() {
    let selectors: Board = "\u{fe0f} A\nA \u{fe0f}".parse().unwrap();
    for board in boards(4, 5000).chain([selectors]) {
        let record = to_string(&board).unwrap();
        assert_eq!(
            from_str::<Board>(&record).expect(&record),
            board,
            "{record}"
        );
    }
}

#[test]
fn results() {
    let record = r#"{"id":"b","tiles":[[1,2,0],[2,1,-1]],"rules":{"turns":2,"outside":true,"gravity":"down"}}"#;
    let (mut solver, budget) = (Solver::new(), &mut Budget::new());
    let lines = [
        record,
        r#"{"board":["ABAB","BABA"],"rules":{"turns":2,"outside":true}}"#,
    ]
    .map(|record| {
        let board = from_str(record).unwrap();
        [
            to_string(&board),
            to_string(&solver.solve_first(&board, budget).solved()),
            to_string(&solver.analyze(&board, budget).unwrap()),
        ]
    });
    let hint = to_string(&solver.hint(&"A.\n.A".parse().unwrap(), budget).solved());
    assert_snapshot!(
        lines
            .into_iter()
            .flatten()
            .chain([hint])
            .map(Result::unwrap)
            .join("\n")
    );
}

#[test]
fn a_list_of_gravities_has_a_limit() {
    let read = |count| {
        let list = to_string(&vec!["down"; count]).unwrap();
        from_str::<Board>(&format!(
            r#"{{"board":["AA"],"rules":{{"gravity":{list}}}}}"#
        ))
    };
    assert_eq!(sacheon::MAX_GRAVITIES, 64);
    assert_eq!(read(64).unwrap().rules().gravity().len(), 64);
    assert!(read(65).unwrap_err().to_string().contains("limit of 64"));
}

#[test]
fn rules_are_read_by_their_names() {
    assert_eq!(
        sacheon::rule_names(),
        ["turns", "outside", "gravity", "groups"]
    );
    let read = |record| from_str::<Rules>(record).map_err(|error| error.to_string());
    assert_eq!(read("{}"), Ok(Rules::default()));
    assert_eq!(
        read(r#"{"turns":3.0,"groups":[[1.0,-7,"a"]]}"#),
        Ok(Rules::default().with_turns(3).with_group(["1", "-7", "a"]))
    );
    assert_eq!(read(r#"{"turns":99999999999}"#).unwrap().turns(), u32::MAX);
    for (record, fault) in [
        (r#"{"\u001b":1}"#, r"unknown rule '\u{1b}'; expected one of"),
        (r#"{"turns":1,"turns":1}"#, "duplicate field `turns`"),
        (r#"{"turns":null}"#, "invalid type: null"),
        ("[2,true]", "invalid type: sequence"),
    ] {
        assert!(read(record).unwrap_err().starts_with(fault), "{record}");
    }
}

#[test]
fn a_record_may_name_its_rules() {
    let read = |name| from_value::<Board>(json!({"board": ["AA"], "rules": name}));
    assert_eq!(
        Rules::NAMES.map(|name| json!(read(name).unwrap().rules())),
        [(1, false), (2, true), (2, true)]
            .map(|(turns, outside)| json!({"turns": turns, "outside": outside, "gravity": "none"}))
    );
    assert_eq!(
        read("onet\u{1b}").unwrap_err().to_string(),
        r"unknown rules 'onet\u{1b}'; expected one of sacheon, shisen-sho, onet"
    );
}

#[test]
fn rows_are_refused_as_they_stream_past() {
    // No record here has an end, so a reader that went on would complain of that.
    let many = |start: &str, item: &str| start.to_owned() + &item.repeat(4097);
    for (record, fault, cell) in [
        (many(r#"{"board":["#, r#""AA","#), "4096 rows", None),
        (many(r#"{"tiles":["#, "[1],"), "4096 rows", Some((4096, 0))),
        (
            many(r#"{"tiles":[["#, "1,"),
            "4096 columns",
            Some((0, 4096)),
        ),
        (r#"{"board":[[1,1],[1,-2,"#.into(), "negative", Some((1, 1))),
        (
            r#"{"board":["AA",["#.into(),
            "all strings or all lists",
            None,
        ),
        (
            r#"{"tiles":[[1],"A""#.into(),
            "a row of cells",
            Some((1, 0)),
        ),
    ] {
        let mut json = serde_json::Deserializer::from_str(&record);
        let (error, at_fault) = Board::from_record(&mut json).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
        assert_eq!(at_fault, cell.map(|(row, col)| Coord::new(row, col)));
    }
}

#[test]
fn bad_records() {
    let records = [
        r#"[]"#,
        r#"{"id":1}"#,
        r#"{"board":"AA"}"#,
        r#"{"board":[]}"#,
        r#"{"board":["AA"],"tiles":[[1,1]]}"#,
        r#"{"board":["AA"],"board":["BB"]}"#,
        r#"{"tiles":[[1,1],[2]]}"#,
        r#"{"tiles":[[1,1.5]]}"#,
        r#"{"tiles":[[1,-2]]}"#,
        r#"{"tiles":[[1,null]]}"#,
        r#"{"board":["AA"],"rules":{"turn":2}}"#,
        r#"{"board":["AA"],"rules":{"turns":-1}}"#,
        r#"{"board":["AA"],"rules":{"gravity":["down","\u001b[2J"]}}"#,
        r#"{"board":["AA"],"rules":{"groups":[[true]]}}"#,
    ];
    let message = |record| format!("{record}\n    {}", from_str::<Board>(record).unwrap_err());
    assert_snapshot!(records.map(message).join("\n"));
}

#[test]
fn a_saved_game_resumes_with_its_history() {
    let mut moves = 0;
    for start in boards(5, 1500) {
        let mut game = Game::new(start.clone());
        loop {
            let saved = to_string(&game).unwrap();
            let mut resumed: Game = from_str(&saved).expect(&saved);
            assert_eq!(&from_str::<Board>(&saved).unwrap(), game.board());
            assert!(resumed.moves().eq(game.moves()) && resumed.board() == game.board());
            while resumed.undo().is_some() {}
            assert_eq!(resumed.board(), &start);
            let Some(&pair) = game.legal_pairs().last() else {
                break;
            };
            let next = game.check(pair.from, pair.to).unwrap();
            assert_eq!(
                Move::from_record(to_value(&next).unwrap(), game.board()).unwrap(),
                next
            );
            game.play(pair.from, pair.to).unwrap();
            moves += 1;
        }
        if let Some(solution) = Solver::new().solve(&start, &mut Budget::new()).solved() {
            assert_eq!(
                Solution::from_record(to_value(&solution).unwrap(), &start).unwrap(),
                solution
            );
        }
    }
    assert!(moves > 1000);
}

#[test]
fn levels_read_back() {
    let rules = Rules::shisen_sho().with_gravity([Gravity::Left]);
    for is_any in [false, true] {
        let generator = Generator::new(Size::new(4, 6).unwrap()).with_rules(rules.clone());
        let level = generator
            .with_any(is_any)
            .level(1, 0, &mut Budget::new())
            .unwrap();
        assert_eq!(
            from_str::<Level>(&to_string(&level).unwrap()).unwrap(),
            level
        );
    }
}

#[test]
fn moves_that_are_read_are_not_trusted() {
    let (inner, outer) = (
        json!({"from": [0, 1], "to": [0, 2]}),
        json!({"from": [0, 0], "to": [0, 3]}),
    );
    let level = |moves| from_value::<Level>(json!({"board": ["ABBA"], "moves": moves}));
    let fault = |moves| level(moves).unwrap_err().to_string();
    assert!(level(json!([inner, outer])).is_ok());
    assert!(fault(json!([outer, inner])).starts_with("move 1 is not legal: no path"));
    assert_eq!(
        fault(json!([inner])),
        "the moves leave 2 tiles on the board"
    );
    assert!(
        fault(json!([inner, {"from": [-9, 70000], "to": [0, 0]}]))
            .starts_with("move 2 is not legal")
    );
    let edited = json!({"board": ["...."], "start": {"board": ["ABBA"]}, "played": [inner]});
    assert!(
        from_value::<Game>(edited)
            .unwrap_err()
            .to_string()
            .contains("do not lead")
    );
}
