//! Gems, paint, several goals, portals and many marbles, as text and as records.
#![cfg(feature = "serde")]

use ricochet::{Board, Budget, Coord, Dir, Game, Legend, MAX_GEMS, Rules, Solver, TableError};
use serde_json::{Value, from_value, json, to_string};

fn board(record: Value) -> Board {
    from_value(record).unwrap()
}

#[test]
fn boards_in_mid_play() {
    let portal = json!([{"from": [0, 1], "to": [1, 1]}]);
    let shown = [
        json!({"board": ["R$.", "$.."]}),
        json!({"board": ["R$_"]}),
        json!({"board": ["R.#", "_.."], "rules": {"paint": true}}),
        json!({"board": ["1.G", "2G."]}),
        json!({"board": ["1._", "2.."], "goals": [[0, 2], [1, 1]]}),
        json!({"board": ["R.#$", "...."], "rules": {"portals": portal}}),
        json!({"board": ["R.$", "..."], "mirrors": [{"at": [0, 2], "slant": "/", "passes": 0}], "goal": [1, 1], "rules": {"wrap": true}, "obstacles": [[1, 0]]}),
        json!({"board": ["R&#&", "G..."]}),
        json!({"board": ["RRO", "BR."], "rules": {"tilt": true}}),
        json!({"board": ["RRO", "BB."], "rules": {"tilt": true}}),
    ]
    .map(|record| {
        let mut game = Game::new(board(record));
        let played = game.play(0, Dir::Right).map(|it| it.to_string());
        let record = to_string(game.board()).unwrap();
        format!("{played:?}\n{}\n{record}", game.board())
    });
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let portals = |list: Value| json!({"board": ["R.#XG"], "rules": {"portals": list}});
    let messages = [
        json!({"board": ["R.."]}),
        json!({"board": ["12GGG"]}),
        json!({"board": ["12GG"], "target": 1}),
        json!({"board": ["12GG"], "rules": {"must_turn": true}}),
        json!({"board": ["12.."], "goals": [[0, 2], [0, 2]]}),
        json!({"board": ["12.."], "goals": "two"}),
        json!({"board": ["R$"], "obstacles": [[0, 1]]}),
        json!({"board": ["RG"], "rules": {"wrap": true, "open_edges": true}}),
        json!({"board": ["R."], "rules": {"paint": true}, "painted": [[0, 2]]}),
        json!({"board": ["R$O"], "rules": {"tilt": true}}),
        json!({"board": ["R.O"], "rules": {"tilt": true, "paint": true}}),
        json!({"board": ["R.O"], "rules": {"tilt": true, "wrap": true}}),
        json!({"board": ["..O."], "robots": [[0, 0], [0, 1], [0, 3]], "rules": {"tilt": true}}),
        json!({"board": ["R@G"]}),
        json!({"board": ["R&&&G"]}),
        json!({"board": ["R@@G"], "obstacles": [[0, 1]]}),
        json!({"board": ["R@@G"], "mirrors": [{"at": [0, 1], "slant": "/"}]}),
        json!({"board": ["R@@G"], "rules": {"portals": [{"from": [0, 1], "to": [0, 3]}]}}),
        portals(json!([{"from": [0, 1], "to": [0, 1]}])),
        portals(json!([{"from": [0, 1], "to": [0, 2]}])),
        portals(json!([{"from": [0, 3], "to": [0, 1]}])),
        portals(json!([{"from": [0, 1], "to": [0, 5]}])),
        portals(json!([{"from": [0, 1], "to": [0, 0]}, {"from": [0, 1], "to": [0, 4]}])),
        portals(json!([{"from": [0, 1], "too": [0, 0]}])),
        portals(json!([[[0, 1], [0, 0]]])),
    ]
    .map(|record| from_value::<Board>(record).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}

/// Earlier releases ignored these fields, so an author's own still must not change the puzzle.
#[test]
fn goals_and_painted_count_only_where_they_are_needed() {
    let plain = board(json!({"board": ["R.G"]}));
    for own in [json!("mine"), json!([[0, 1]]), json!({"a": 1})] {
        let record = json!({"board": ["R.G"], "goals": own, "painted": own});
        assert_eq!(board(record), plain);
    }
}

#[test]
fn the_limit_on_gems() {
    let rows = |cell: &str, extra: usize| {
        let mut rows = vec![cell.repeat(128); MAX_GEMS / 128];
        rows.push("R".to_owned() + &cell.repeat(extra) + &"#".repeat(127 - extra));
        rows
    };
    let most = Board::from_rows(&rows("$", 0), Rules::default()).unwrap();
    assert_eq!(most.gems().count(), MAX_GEMS);
    let [gems, paint] = [("$", 1, false), (".", 0, true)].map(|(cell, extra, paint)| {
        let read = Board::from_rows(&rows(cell, extra), Rules::default().with_paint(paint));
        read.unwrap_err().to_string()
    });
    assert_eq!(gems, "over the limit of 16384 gems");
    assert_eq!(paint, "over the limit of 16384 cells to paint");
}

#[test]
fn paint_covers_all_but_obstacles_pits_and_the_robots() {
    let maze = board(json!({"board": ["R_#", "X$G"], "rules": {"paint": true}}));
    assert!(maze.gems().eq([[0, 1], [1, 1], [1, 2]].map(Coord::from)));
}

#[test]
fn there_is_no_table_of_positions_with_gems() {
    let mut solver = Solver::new();
    let mut refusal =
        |record| (solver.hardest(&board(record), None, &mut Budget::new())).unwrap_err();
    assert_eq!(refusal(json!({"board": ["R$G"]})), TableError::HasGems);
    assert_eq!(refusal(json!({"board": ["12GG"]})), TableError::NotCovered);
    let ring = json!({"board": ["R#G"], "rules": {"wrap": true}});
    assert_eq!(refusal(ring), TableError::NotCovered);
}

#[test]
fn pasted_boards() {
    let read = |text: &str, rules: Rules, symbols: Option<&str>| {
        let legend = symbols.map_or_else(Legend::default, |it| it.parse().unwrap());
        let pasted = Board::from_pasted_with(text, rules, &legend);
        pasted
            .map(|it| it.board().to_string())
            .map_err(|it| it.to_string())
    };
    let [plain, paint, tilt] = [
        Rules::default(),
        Rules::default().with_paint(true),
        Rules::default().with_tilt(true),
    ];
    for (text, rules, symbols, expected) in [
        ("Level 2\n$$$\nR.$", &plain, None, "$$$\nR.$"),
        ("$ cat level\nR.$\n..G", &plain, None, "R.$\n..G"),
        ("$ cat level\nR..\n..G", &plain, None, "R..\n..G"),
        ("Tom & Jerry\nR@#\n@.G", &plain, None, "R@#\n@.G"),
        ("RP#\nP.G", &plain, Some("P=second-portal"), "R&#\n&.G"),
        ("2 3\nR.#\n...", &paint, None, "R.#\n..."),
        ("['R.*', '*..']", &plain, Some("*=gem"), "R.$\n$.."),
        ("2 4\nRR.O\nB..B", &tilt, None, "RR.O\nB..B"),
        ("gg.O\nb...", &tilt, Some("g=red-marble"), "RR.O\nB..."),
    ] {
        assert_eq!(read(text, rules.clone(), symbols).as_deref(), Ok(expected));
    }
    for (text, rules) in [
        ("R.$\n\nR$.", &plain),
        ("R.O\n...\n\nRO.\n...", &tilt),
        ("R..\n\n.R.", &paint),
    ] {
        assert!(read(text, rules.clone(), None).is_err(), "{text}");
    }
}
