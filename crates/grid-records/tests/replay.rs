//! `replay`, and a tile game's shuffles and ids, beside what the puzzle crates give move by move.

use std::collections::BTreeMap;
use std::time::Duration;

use grid_core::{Budget, Dir, SplitMix64};
use grid_records::{Answer, Caller, Context, Error, Message, Progress};
use serde_json::{Value, json};

struct Quiet;

impl Caller for Quiet {
    fn tick(&self, _: Progress) -> Option<Duration> {
        Some(Duration::ZERO)
    }

    fn note(&self, _: &Message) {}
}

fn call(context: &mut Context, name: &str, input: &str, options: Value) -> Result<Value, Error> {
    let (Answer::Json(json) | Answer::Text(json)) =
        context.call(name, input, &options.to_string(), &Quiet)?;
    Ok(serde_json::from_str(&json).unwrap_or(json.into()))
}

fn replay(family: &str, input: &str, options: Value) -> Result<Value, Error> {
    call(
        &mut Context::new(),
        &format!("{family}.replay"),
        input,
        options,
    )
}

/// How many replays won, were lost on the way, or met an illegal move.
#[derive(Debug, Default)]
struct Seen([usize; 3]);

impl Seen {
    fn check(&mut self, result: &Value, left: &[i64], illegal: Option<usize>, board: Value) {
        assert_eq!(result["moves_left"], json!(left));
        assert_eq!(result["illegal"]["index"], json!(illegal));
        assert_eq!(result["won"], left.last() == Some(&0));
        assert_eq!(result["board"], board);
        self.0[0] += usize::from(left.last() == Some(&0));
        self.0[1] += usize::from(left[0] > 0 && left.last() == Some(&-1));
        self.0[2] += usize::from(illegal.is_some());
    }
}

#[test]
fn random_slides_fare_as_they_do_one_at_a_time() {
    let rules = [
        json!({}),
        json!({"strict_turn": true}),
        json!({"max_moves": 5}),
        json!({"tilt": true}),
    ];
    let mut seen = Seen::default();
    for seed in 0..300 {
        let random = &mut SplitMix64::stream(seed, 0);
        let rules = &rules[seed as usize % rules.len()];
        let options =
            json!({"rows": 5, "cols": 5, "moves": 3, "robots": 2, "rules": rules, "seed": seed});
        let mut record = call(&mut Context::new(), "ricochet.generate", "", options).unwrap();
        let mut game = ricochet::Game::new(serde_json::from_value(record.clone()).unwrap());
        let mut moves = Vec::new();
        let mut left = Vec::new();
        let mut illegal = None;
        while illegal.is_none() {
            let solution = ricochet::Solver::new()
                .solve(game.board(), &mut Budget::new())
                .solved();
            left.push(solution.as_ref().map_or(-1, |it| it.moves().len() as i64));
            let legal = Vec::from_iter(game.legal_moves());
            let best = solution.and_then(|it| it.moves().first().copied());
            let (robot, dir) = match (random.below(10), best) {
                (0, _) => break,
                (1..=5, Some(best)) => (best.robot(), best.dir()),
                (6.., _) if !legal.is_empty() => {
                    let next = legal[random.below(legal.len())];
                    (next.robot(), next.dir())
                }
                _ => (random.below(2), Dir::ALL[random.below(4)]),
            };
            illegal = game.play(robot, dir).is_err().then_some(moves.len());
            moves.push(json!({"robot": robot, "dir": dir}));
        }
        record["moves"] = moves.into();
        let result = replay("ricochet", &record.to_string(), json!({})).unwrap();
        seen.check(&result, &left, illegal, json!(game.board()));
        assert_eq!(
            result["legal_moves"],
            json!(Vec::from_iter(game.legal_moves()))
        );
    }
    assert!(seen.0.iter().all(|&count| count >= 20), "{seen:?}");
}

fn deal(seed: u64) -> Value {
    let gravity = ["none", "down", "to-middle-col"][seed as usize % 3];
    let options = json!({"rows": 4, "cols": 4, "rules": {"gravity": gravity}, "seed": seed});
    call(&mut Context::new(), "sacheon.generate", "", options).unwrap()
}

#[test]
fn random_pairs_fare_as_they_do_one_at_a_time() {
    let mut seen = Seen::default();
    for seed in 0..300 {
        let random = &mut SplitMix64::stream(seed, 0);
        let record = deal(seed);
        let mut game = sacheon::Game::new(serde_json::from_value(record.clone()).unwrap());
        let mut moves = Vec::new();
        let mut left = Vec::new();
        let mut illegal = None;
        while illegal.is_none() {
            let solution = sacheon::Solver::new()
                .solve(game.board(), &mut Budget::new())
                .solved();
            left.push(solution.map_or(-1, |it| it.moves().len() as i64));
            let legal = game.legal_pairs().to_vec();
            let [from, to] = match legal.get(random.below(legal.len().max(1))) {
                _ if random.below(20) == 0 => {
                    [0, 1].map(|_| game.board().size().coord(random.below(16)))
                }
                Some(pair) => [pair.to, pair.from],
                None => break,
            };
            illegal = game.play(from, to).is_err().then_some(moves.len());
            moves.push(json!({"from": from, "to": to}));
        }
        let result = replay("sacheon", &record.to_string(), json!({ "moves": moves })).unwrap();
        seen.check(&result, &left, illegal, json!(game.board()));
        assert_eq!(
            result["legal_moves"].as_array().unwrap().len(),
            game.legal_pairs().len()
        );
    }
    assert!(seen.0.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn a_route_is_a_list_of_moves() {
    let answer = |route: &str| {
        replay(
            "ricochet",
            "R../..G",
            json!({"route": route, "format": "answer"}),
        )
    };
    for (route, word) in [
        ("0r 0d", "won"),
        ("R,d", "won"),
        ("", "unfinished"),
        ("1r", "illegal"),
        ("r d u", "illegal"),
    ] {
        assert_eq!(answer(route).unwrap(), format!("{word}\n"));
    }
    for route in ["0", "0x", "0right", "r0", "é"] {
        assert!(
            answer(&format!("0r {route}"))
                .unwrap_err()
                .to_string()
                .contains("move 2 is")
        );
    }
}

#[test]
fn a_move_that_ends_elsewhere_is_illegal_and_one_that_is_no_move_is_an_error() {
    let record = |moves: &str| format!(r#"{{"board":["R..","..G"],"moves":{moves}}}"#);
    let result = replay(
        "ricochet",
        &record(r#"[{"dir":"right","to":[0,1]}]"#),
        json!({}),
    )
    .unwrap();
    assert_eq!(
        result["illegal"]["message"],
        "it ends at [0, 2], not at [0, 1]"
    );
    assert_eq!(result["moves_left"], json!([2]));
    for (moves, at_fault) in [
        (r#"[{"dir":"up"},{"dir":"north"}]"#, r#"{"dir":"north"}"#),
        ("7", "7"),
    ] {
        let text = record(moves);
        let error = replay("ricochet", &text, json!({})).unwrap_err();
        assert_eq!(&text[error.place().unwrap().span.clone()], at_fault);
    }
}

#[test]
fn a_slip_in_an_attempt_is_never_graded_as_right() {
    let level = r#"{"board":["1.G","2.."],"moves":[{"robot":0,"dir":"right"}]}"#;
    let refusal = |options| replay("ricochet", level, options).unwrap_err().to_string();
    assert!(refusal(json!({"moves": null})).contains("--moves has no value"));
    assert!(refusal(json!({"route": null})).contains("--route has no value"));
    assert!(refusal(json!({"moves": [{"dir": "up"}, 7]})).contains("move 2: "));
    assert!(replay("sacheon", "AA", json!({"moves": null})).is_err());
    let grade = |options| replay("ricochet", level, options).unwrap();
    assert_eq!(grade(json!({"moves": null, "route": "0r"}))["won"], true);
    let unnamed = grade(json!({"moves": [{"Robot": 1, "dir": "right"}]}));
    assert_eq!(
        unnamed["illegal"]["message"],
        "it does not say which robot moves"
    );
}

#[test]
fn a_stored_solution_is_never_graded_in_place_of_an_attempt() {
    let slides = |fields: &str| {
        let record = format!(r#"{{"board":["R.G"],{fields}}}"#);
        replay("ricochet", &record, json!({"format": "answer"}))
    };
    let solution = r#""moves":[{"dir":"right"}]"#;
    assert_eq!(slides(r#""route":"0r""#).unwrap(), "won\n");
    assert_eq!(slides(r#""route":"0u""#).unwrap(), "illegal\n");
    assert_eq!(slides(r#""route":"none""#).unwrap(), "unfinished\n");
    assert_eq!(
        slides(&format!(r#"{solution},"route":"0r""#)).unwrap(),
        "won\n"
    );
    for route in [r#""0u""#, r#""""#, r#""none""#, r#""north""#, "7", "null"] {
        let error = slides(&format!(r#"{solution},"route":{route}"#)).unwrap_err();
        assert_eq!(error.place().unwrap().span.len(), route.len(), "{error}");
    }

    for slip in [r#""moves":[{"dir":"left"}]"#, r#""played":[]"#] {
        assert!(slides(&format!("{solution},{slip}")).is_err(), "{slip}");
    }
    assert!(slides(r#""route":"0r","moves":null"#).is_err());
    assert!(slides(r#""route":"0r","route":"0l""#).is_err());
    assert!(slides(r#""moves":[{"dir":{"right":null}}]"#).is_err());

    let mut level = json!({"board": ["AA"], "moves": [{"from": [0, 0], "to": [0, 1]}]});
    let tiles = |record: &Value, options| replay("sacheon", &record.to_string(), options);
    assert_eq!(tiles(&level, json!({})).unwrap()["won"], true);
    assert!(tiles(&level, json!({"route": "0r"})).is_err());

    let context = &mut Context::new();
    let game = call(context, "tile_game.new", &level.to_string(), json!({})).unwrap();
    let saved = call(context, "tile_game.save", "", json!({"game": game})).unwrap();
    assert_eq!(saved["moves"].as_array().unwrap().len(), 1);
    assert!(tiles(&saved, json!({})).is_err());
    let position = call(context, "tile_game.position", "", json!({"game": game})).unwrap();
    assert!(tiles(&position, json!({})).is_err());
    assert_eq!(
        tiles(&saved, json!({"moves": level["moves"]})).unwrap()["won"],
        true
    );

    level["route"] = Value::Null;
    assert!(tiles(&level, json!({})).is_err());
}

#[test]
fn a_verdict_says_which_robot_is_meant() {
    let why = |route: &str| {
        let result = replay("ricochet", "1.#/..G/2..", json!({"route": route})).unwrap();
        result["illegal"]["message"].as_str().unwrap().to_owned()
    };
    assert!(why("1d").ends_with("(robot index 1, at [2, 0])"));
    assert!(why("2r").ends_with("indices count from 0, and the last is 1"));
    let error = replay("ricochet", "R.G", json!({"moves": [{"dir": null}]})).unwrap_err();
    assert!(
        error
            .to_string()
            .contains(r#"move 1: expected "dir" to be up"#)
    );
}

#[test]
fn a_search_that_gives_up_leaves_the_verdict() {
    let options = json!({"route": "0u 0u", "time_limit": 0});
    let result = replay("ricochet", "7650+42+E2302B12+C9", options).unwrap();
    assert_eq!(result["moves_left"][0], Value::Null);
    assert!(result["illegal"].is_object());
}

/// Each tile's cell and kind, by its id.
fn tiles(board: &Value) -> BTreeMap<u64, [Value; 2]> {
    let tiles = board["tiles"].as_array().unwrap().iter();
    tiles
        .map(|it| {
            (
                it["id"].as_u64().unwrap(),
                [it["at"].clone(), it["kind"].clone()],
            )
        })
        .collect()
}

#[test]
fn tiles_keep_their_ids_through_falls_shuffles_saves_and_undo() {
    let mut shuffles = 0;
    for seed in 0..60 {
        let random = &mut SplitMix64::stream(seed, 1);
        let context = &mut Context::new();
        let mut game = call(context, "tile_game.new", &deal(seed).to_string(), json!({})).unwrap();
        let mut boards = Vec::new();
        let mut on = |game: &Value, name: &str, input: &str, mut options: Value| {
            if name != "new" {
                options["game"] = game.clone();
            }
            call(context, &format!("tile_game.{name}"), input, options).unwrap()
        };
        loop {
            let board = on(&game, "board", "", json!({}));
            let mut expected = tiles(&board);
            boards.push(board);
            if expected.is_empty() {
                break;
            }
            let legal = on(&game, "legal_moves", "", json!({}));
            if legal[0].is_null() || random.below(4) == 0 {
                let played = on(&game, "shuffle", "", json!({"seed": random.below(100)}));
                let shifts = played["shifts"].as_array().unwrap();
                for [at, _] in expected.values_mut() {
                    *at = shifts
                        .iter()
                        .find(|it| it["from"] == *at)
                        .map_or(&*at, |it| &it["to"])
                        .clone();
                }
                shuffles += 1;
                let saved = on(&game, "save", "", json!({}));
                game = on(&Value::Null, "new", &saved.to_string(), json!({}));
                let hint = on(&game, "hint", "", json!({"time_limit": 0}));
                assert_eq!(
                    (&hint["outlook"], &hint["line"]),
                    (&json!("winnable"), &saved["moves"])
                );
            } else {
                let played = on(&game, "play", "", json!({"move": legal[0]}));
                expected.retain(|_, [at, _]| *at != played["from"] && *at != played["to"]);
                for shift in played["shifts"].as_array().unwrap() {
                    let moved = expected.values_mut().find(|[at, _]| *at == shift["from"]);
                    moved.unwrap()[0] = shift["to"].clone();
                }
            }
            assert_eq!(tiles(&on(&game, "board", "", json!({}))), expected);
        }
        while let Some(board) = boards.pop() {
            assert_eq!(on(&game, "board", "", json!({})), board);
            assert_eq!(
                on(&game, "undo", "", json!({})).is_null(),
                boards.is_empty()
            );
        }
    }
    assert!(shuffles > 100);
}

#[test]
fn rules_have_their_names_everywhere() {
    let rules = |input: &str, options: Value| {
        call(&mut Context::new(), "sacheon.show", input, options).map(|it| it["rules"].clone())
    };
    let onet = json!({"turns": 2, "outside": true, "gravity": "down"});
    let down = json!({"rules": {"gravity": "down"}});
    for (input, options) in [
        (r#"{"board":["AA"],"rules":"onet"}"#, down.clone()),
        (
            r#"{"board":["AA"],"rules":{"gravity":"down"}}"#,
            json!({"rules": "shisen-sho"}),
        ),
        (
            "AA",
            json!({"default_rules": "onet", "rules": {"gravity": "down"}}),
        ),
        ("Rules: Onet\ngravity: down\n\nAA", json!({})),
        ("turns: 2\nrules: onet\n\nAA", down),
    ] {
        assert_eq!(rules(input, options).unwrap(), onet, "{input}");
    }
    let refusal = |input, options| rules(input, options).unwrap_err().to_string();
    assert!(
        refusal("rules: onet\nturns: 3\n\nAA", json!({})).contains("contradicts `rules: onet`")
    );
    assert!(refusal("AA", json!({"rules": "mahjong"})).contains("sacheon, shisen-sho, onet"));
    let checked = call(
        &mut Context::new(),
        "ricochet.check",
        "rules: onet\nsolvable: true\n\nABAB\nBABA",
        json!({}),
    );
    assert_eq!(
        checked.unwrap()["levels"][0],
        json!({"line": 1, "name": null, "mismatches": [], "error": null})
    );
}
