//! The record format.
#![cfg(feature = "serde")]

use grid_core::SplitMix64;
use ricochet::{Board, Budget, Coord, Game, Generator, Level, Portal, Solver};
use serde_json::{from_str, from_value, json, to_string};

#[test]
fn records_and_their_results() {
    let lines = [
        r##"{"id":"c","board":["1.#","..G","2.."],"target":"any","rules":{"must_turn":true}}"##,
        r#"{"walls":["913","c46"],"robots":[[0,0],[1,2]],"goal":[0,1],"target":0,"mirrors":[{"at":[1,1],"slant":"/","passes":0}]}"#,
        r#"{"walls":["280","000"],"robots":[[0,0]],"goal":[0,1],"obstacles":[[1,2]],"rules":null}"#,
        r#"{"board":["R..","G.."],"mirrors":[{"at":[0,2],"slant":"\\"}],"note":{"any":["thing"]}}"#,
        r######"{"board":["#####","#RO.#","#..B#","#####"],"rules":{"tilt":true,"max_moves":10}}"######,
    ]
    .map(|record| {
        let (board, mut solver) = (from_str::<Board>(record).unwrap(), Solver::new());
        let budget = &mut Budget::new();
        let written = [
            to_string(&board),
            to_string(&solver.solve(&board, budget).solved()),
            to_string(&solver.hint(&board, budget).solved()),
            to_string(&solver.analyze(&board, budget).unwrap()),
        ];
        written.map(Result::unwrap).join("\n")
    });
    insta::assert_snapshot!(lines.join("\n\n"));
}

#[test]
fn a_game_id_has_its_own_target_unless_the_record_names_one() {
    let target = |record| from_str::<Board>(record).unwrap().rules().target();
    assert_eq!(
        target(r#"{"game_id":"182B+42+FB8CB2B1+49"}"#),
        ricochet::Target::Robot(2)
    );
    assert_eq!(
        target(r#"{"game_id":"182B+42+FB8CB2B1+49","target":"any"}"#),
        ricochet::Target::Any
    );
}

#[test]
fn bad_records() {
    let messages = [
        r#"{}"#,
        r#"["RG"]"#,
        r#"{"board":"RG"}"#,
        r#"{"board":["RG"],"board":["GR"]}"#,
        r#"{"board":["RG"],"walls":["000"]}"#,
        r#"{"board":["RG"],"game_id":"182B+42+FB8CB2B1+49"}"#,
        r#"{"board":["X.G"],"robots":[[0,0]]}"#,
        r#"{"board":["R_G"],"mirrors":[{"at":[0,1],"slant":"/"}]}"#,
        r#"{"board":["RG"],"last_move":{"robot":0,"axis":"vertical"}}"#,
        r#"{"board":["RG"],"rules":{"strict_turn":true},"last_move":{"robot":1,"axis":"vertical"}}"#,
        r#"{"board":["RG"],"goal":[0,0]}"#,
        r#"{"board":["RG"],"rules":{"must-turn":true}}"#,
        r#"{"board":["RG"],"rules":{"max_moves":-1}}"#,
        r#"{"board":["RG"],"rules":{"\u001b[2J":1}}"#,
        r#"{"board":["R.G"],"mirrors":[{"\n":1}]}"#,
        r#"{"board":["RG"],"target":"R"}"#,
        r#"{"board":["RG"],"target":1}"#,
        r#"{"walls":["00"],"goal":[0,1]}"#,
        r#"{"walls":["00"],"robots":[[0,0]]}"#,
        r#"{"walls":["00"],"robots":[],"goal":[0,1]}"#,
        r#"{"walls":["0x"],"robots":[[0,0]],"goal":[0,1]}"#,
        r#"{"walls":["00","0"],"robots":[[0,0]],"goal":[0,1]}"#,
        r#"{"walls":["20"],"robots":[[0,0]],"goal":[0,1]}"#,
        r#"{"walls":["00"],"robots":[[0,2]],"goal":[0,1]}"#,
        r#"{"walls":["00"],"robots":[[0,0]],"goal":[-1,1]}"#,
        r#"{"walls":["00"],"robots":[[0,0],[0,0]],"goal":[0,1]}"#,
        r#"{"walls":["00"],"robots":[[0,0]],"goal":[0,1],"obstacles":[[0,1]]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,0],"slant":"/"}]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,2],"slant":"/"}]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,3],"slant":"/"}]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,1],"slant":"|"}]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,1],"slant":"/","passes":1}]}"#,
        r#"{"board":["R.G"],"mirrors":[{"at":[0,1],"slant":"/"},{"at":[0,1],"slant":"/"}]}"#,
    ]
    .map(|record| from_str::<Board>(record).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_must_turn_game_is_saved_in_mid_play() {
    let mut random = SplitMix64::new(1);
    for target in ["0", "1", "\"any\""] {
        for mirrors in ["[]", r#"[{"at":[0,2],"slant":"\\"}]"#] {
            let record = format!(
                r#"{{"board":["1...","..G#","2..."],"mirrors":{mirrors},"target":{target},"rules":{{"must_turn":true,"max_moves":6}}}}"#
            );
            let start: Board = from_str(&record).unwrap();
            assert!(!to_string(&start).unwrap().contains("travelled"));
            for _ in 0..20 {
                let mut game = Game::new(start.clone());
                while !game.is_won() && !game.is_stuck() {
                    let moves: Vec<_> = game.legal_moves().collect();
                    let next = moves[random.below(moves.len())];
                    game.play(next.robot(), next.dir()).unwrap();
                    let saved = to_string(game.board()).unwrap();
                    assert_eq!(&from_str::<Board>(&saved).unwrap(), game.board(), "{saved}");
                }
            }
        }
    }

    let mut game =
        Game::new(from_str(r#"{"board":["1..","2.G"],"rules":{"must_turn":true}}"#).unwrap());
    game.play(0, ricochet::Dir::Right).unwrap();
    let saved = to_string(game.board()).unwrap();
    assert!(
        saved.contains(r#""travelled":[["horizontal"],[]]"#),
        "{saved}"
    );
}

#[test]
fn bad_progress_is_refused() {
    for (must_turn, travelled, words) in [
        (false, "[[],[]]", "only with the rule"),
        (true, "[[]]", "expected 2, found 1"),
        (true, r#"[["up"],[]]"#, "unknown axis 'up'"),
        (true, r#"[[],["vertical"]]"#, "not the target"),
    ] {
        let record = format!(
            r#"{{"board":["12G"],"rules":{{"must_turn":{must_turn}}},"travelled":{travelled}}}"#
        );
        let message = from_str::<Board>(&record).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_bad_cell_says_what_a_cell_is() {
    for goal in [
        "1",
        "[]",
        "[0]",
        "[0,1,2]",
        "[0,1.5]",
        r#"["a",1]"#,
        "[0,4294967297]",
        "[-4294967296,1]",
    ] {
        let record = format!(r#"{{"walls":["00"],"robots":[[0,0]],"goal":{goal}}}"#);
        let message = from_str::<Board>(&record).unwrap_err().to_string();
        assert!(message.contains("[row, col]"), "{message}");
    }
}

#[test]
fn levels_read_back_and_their_moves_are_not_trusted() {
    let level = Generator::classic(5)
        .level(1, 0, &mut Budget::new())
        .unwrap();
    assert_eq!(
        from_str::<Level>(&to_string(&level).unwrap()).unwrap(),
        level
    );

    let fault = |moves| {
        from_value::<Level>(json!({"board": ["R..", "..G"], "moves": moves}))
            .unwrap_err()
            .to_string()
    };
    let right = json!({"robot": 0, "dir": "right"});
    assert_eq!(fault(json!([right])), "the moves do not reach the goal");
    assert!(fault(json!([right, right])).starts_with("move 2 is not legal"));
    assert_eq!(fault(json!([{"dir": "down"}])), "move 1 has no \"robot\"");
    assert_eq!(
        fault(json!([{"robot": 99, "dir": "down"}])),
        "move 1 is not legal: there is no such robot"
    );
    assert!(
        fault(json!([{"robot": 0, "dir": "down", "to": [1, 2]}])).starts_with("move 1 ends at")
    );
    let edited =
        json!({"board": ["R..", "..G"], "start": {"board": ["R..", "..G"]}, "played": [right]});
    assert!(
        from_value::<Game>(edited)
            .unwrap_err()
            .to_string()
            .contains("do not lead")
    );
}

#[test]
fn a_game_without_rebounds_is_saved_with_each_robots_last_axis() {
    for strict_turn in [false, true] {
        let rules = format!(r#""rules":{{"no_rebound":true,"strict_turn":{strict_turn}}}"#);
        let start = format!(r#"{{"board":["1...","..G#","2..3"],{rules}}}"#);
        let mut game = Game::new(from_str(&start).unwrap());
        game.play(0, ricochet::Dir::Right).unwrap();
        game.play(1, ricochet::Dir::Up).unwrap();
        let saved = to_string(&game).unwrap();
        assert!(
            saved.contains(r#""last_axes":["horizontal","vertical",null]"#),
            "{saved}"
        );
        assert_eq!(&from_str::<Board>(&saved).unwrap(), game.board());
        let mut resumed: Game = from_str(&saved).unwrap();
        assert_eq!(
            resumed.play(0, ricochet::Dir::Left),
            Err(ricochet::IllegalMove::SameAxis)
        );
    }
    for (fields, words) in [
        (r#""last_axes":[null]"#, "only with the rule"),
        (
            r#""last_axes":[],"rules":{"no_rebound":true}"#,
            "expected 1, found 0",
        ),
        (
            r#""last_axes":["up"],"rules":{"no_rebound":true}"#,
            "unknown axis",
        ),
    ] {
        let error = from_str::<Board>(&format!(r#"{{"board":["RG"],{fields}}}"#)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_rule_names_are_the_keys_that_are_written() {
    let rules = ricochet::Rules::default()
        .with_max_moves(Some(9))
        .with_strict_turn(true)
        .with_goal_stops(true)
        .with_paint(true)
        .with_portals([Portal {
            from: Coord::new(0, 1),
            to: Coord::new(0, 2),
        }])
        .with_no_rebound(true);
    let records = [rules.clone().with_open_edges(true), rules.with_wrap(true)]
        .map(|rules| json!(Board::from_rows(&["R.G"], rules).unwrap()));
    let keys = records
        .iter()
        .flat_map(|it| it["rules"].as_object().unwrap().keys());
    let mut written = Vec::from_iter(keys);
    let mut names = ricochet::rule_names().to_vec();
    written.sort_unstable();
    written.dedup();
    names.sort_unstable();
    assert_eq!(written, names);
}

#[test]
fn rows_are_refused_as_they_stream_past() {
    // No record here has an end, so a reader that went on would complain of that.
    let many = |start: &str, row: &str| start.to_owned() + &row.repeat(4097);
    for (record, fault) in [
        (many(r#"{"board":["#, r#"["."],"#), "4096 rows"),
        (many(r#"{"walls":["#, r#""0","#), "4096 rows"),
        (r#"{"walls":[["0"]"#.into(), "sequence, expected a string"),
    ] {
        let error = from_str::<Board>(&record).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn the_parts_of_a_record() {
    use ricochet::parts::{MirrorFields, TargetField, cell_rows, wall_rows};
    use ricochet::{Coord, Mirror, Slant, Target};

    let record = json!({"board": ["R_X", "#.G"], "walls": ["2c0", "010"]});
    let board: Board = from_value(record).unwrap();
    assert_eq!(cell_rows(board.terrain()), ["._X", "#.."]);
    assert_eq!(wall_rows(board.terrain()), ["2c0", "010"]);

    let written = |mirror| to_string(&MirrorFields::new(Coord::new(1, 2), mirror)).unwrap();
    let mut mirror = Mirror::new(Slant::Rising);
    assert_eq!(written(mirror), r#"{"at":[1,2],"slant":"/"}"#);
    mirror.passes = Some(3);
    assert_eq!(written(mirror), r#"{"at":[1,2],"slant":"/","passes":3}"#);

    let targets = [Target::Robot(2), Target::Any].map(TargetField);
    assert_eq!(json!(targets), json!([2, "any"]));
}
