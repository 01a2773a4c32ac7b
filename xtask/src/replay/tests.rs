//! The checker takes right solutions and names the fault in wrong ones.

use anyhow::Result;
use serde_json::{Value, from_value, json};

use crate::record::{Cell, Removal, Slide};

fn verdict<T>(result: Result<T>) -> String {
    result.map_or_else(|error| format!("{error:#}"), |_| "ok".into())
}

/// Each path is its points from one tile to the other.
#[track_caller]
fn tiles(record: &Value, paths: &[&[Cell]], expected: &str) {
    let removal = |path: &&[Cell]| Removal {
        from: path[0],
        to: path[path.len() - 1],
        via: path[1..path.len() - 1].into(),
    };
    let moves: Vec<_> = paths.iter().map(removal).collect();
    let record = from_value(record.clone()).unwrap();
    assert_eq!(verdict(super::removals(&record, &moves)), expected);
}

#[track_caller]
fn slides(record: &Value, moves: &[(usize, &str, Cell)], expected: &str) {
    let slide = |&(robot, dir, to): &(_, &str, _)| Slide {
        robot: Some(robot),
        dir: from_value(dir.into()).unwrap(),
        to: Some(to),
    };
    let moves: Vec<_> = moves.iter().map(slide).collect();
    let record = from_value(record.clone()).unwrap();
    assert_eq!(verdict(super::slides(&record, &moves)), expected);
}

#[track_caller]
fn tilts(rows: &[&str], ways: &[&str], expected: &str) {
    let moves: Vec<_> = ways.iter().map(|&way| (0, way, [0, 0])).collect();
    slides(
        &json!({"board": rows, "rules": {"tilt": true}}),
        &moves,
        expected,
    );
}

#[test]
fn pairs() {
    let row = json!({"board": ["ABBA"]});
    let (inner, outer): (&[Cell], &[Cell]) = (&[[0, 1], [0, 2]], &[[0, 0], [0, 3]]);
    tiles(&row, &[inner, outer], "ok");
    tiles(&row, &[inner], "2 tiles are left");
    tiles(&row, &[outer], "move 1: the path is blocked at r1c2");
    tiles(&row, &[inner, inner], "move 2: there is no tile at r1c2");
    tiles(&row, &[&[[0, 0], [0, 1]]], "move 1: the tiles do not match");
    for path in [[[0, 2], [0, 1]], [[0, 1], [0, 1]]] {
        tiles(&row, &[&path], "move 1: it does not go in reading order");
    }
    let chained = json!({"board": ["AC"], "rules": {"groups": [["B", "C"], ["A", "B"]]}});
    tiles(&chained, &[&[[0, 0], [0, 1]]], "ok");
}

#[test]
fn paths() {
    let board = |rows: &[&str], turns, outside| json!({"board": rows, "rules": {"turns": turns, "outside": outside}});
    let over: &[&[Cell]] = &[&[[0, 0], [-1, 0], [-1, 2], [0, 2]]];
    tiles(&board(&["A*A"], 2, true), over, "ok");
    let faults = [
        (board(&["A*A"], 1, true), "the path has too many turns"),
        (board(&["A*A"], 2, false), "the path is blocked at r0c1"),
        (board(&["A.A"], 2, true), "a path with fewer turns exists"),
    ];
    for (record, fault) in faults {
        tiles(&record, over, &format!("move 1: {fault}"));
    }
    let corner = board(&["A*", ".A"], 1, false);
    slides(&json!({"board": ["G@#@R"]}), &[(0, "left", [0, 0])], "ok");
    let blocked = "move 1: the path is blocked at r1c2";
    tiles(&corner, &[&[[0, 0], [1, 0], [1, 1]]], "ok");
    tiles(&corner, &[&[[0, 0], [0, 1], [1, 1]]], blocked);
    let slanted = "move 1: the leg to r2c2 is not straight";
    tiles(&corner, &[&[[0, 0], [1, 1]]], slanted);
}

#[test]
fn gravity() {
    let board =
        |gravity| json!({"tiles": [[1, 1], [2, 2], [0, 0], [0, 0]], "rules": {"gravity": gravity}});
    let then_row = |row| [[[1, 0], [1, 1]], [[row, 0], [row, 1]]];
    let endings = [
        (json!("none"), 0),
        (json!("down"), 3),
        (json!("to-middle-row"), 1),
        (json!(["down", "to-middle-row"]), 2),
    ];
    for (gravity, right_row) in endings {
        for row in 0..4 {
            let [first, second] = then_row(row);
            let missing = format!("move 2: there is no tile at r{}c1", row + 1);
            let expected = if row == right_row { "ok" } else { &missing };
            tiles(&board(gravity.clone()), &[&first, &second], expected);
        }
    }
}

#[test]
fn robots() {
    let (right, short) = ((0, "right", [0, 2]), (0, "right", [0, 1]));
    let open = json!({"board": ["R.G"]});
    slides(&open, &[right], "ok");
    slides(&open, &[], "the moves do not win");
    slides(&open, &[right, right], "move 2: it ends where it began");
    slides(
        &open,
        &[(1, "up", [0, 0])],
        "move 1: there is no such robot",
    );
    let crossed = json!({"board": ["RG."]});
    slides(&crossed, &[short], "move 1: it stops at r1c3");
    slides(&crossed, &[right], "the moves do not win");
    slides(&json!({"board": ["1G2"]}), &[short], "ok");
    let second = json!({"board": ["1G2"], "target": 1});
    slides(&second, &[short], "the moves do not win");
    slides(
        &json!({"board": ["2G1"], "target": "any"}),
        &[(1, "right", [0, 1])],
        "ok",
    );
    let turning = json!({"board": ["R.G"], "rules": {"must_turn": true}});
    slides(&turning, &[right], "the moves do not win");
    let capped = json!({"board": ["R.G"], "rules": {"max_moves": 0}});
    slides(&capped, &[right], "more than 0 moves");
    let walled = json!({"walls": ["d7f"], "robots": [[0, 0]], "goal": [0, 2]});
    slides(&walled, &[right], "move 1: it stops at r1c2");
}

#[test]
fn ground_pits_and_the_rules_of_ice() {
    let board = |row: &str, rule: &str| json!({"board": [row], "rules": {rule: true}});
    let near = (0, "right", [0, 1]);
    let far = (0, "right", [0, 2]);
    let back = (0, "left", [0, 0]);
    slides(&board("R_G", "none"), &[near, far], "ok");
    slides(&board("R_G", "none"), &[far], "move 1: it stops at r1c2");
    slides(&board("RXG", "none"), &[far], "move 1: it enters a pit");
    slides(&board("RG.", "goal_stops"), &[near], "ok");
    slides(
        &board("R.G", "open_edges"),
        &[far],
        "move 1: it leaves the board",
    );
    let early = "move 1: it stops on the goal before it has turned";
    slides(&board("R.G", "strict_turn"), &[far], early);
    let again = "move 2: the robot has just moved along that axis";
    slides(&board("RG.", "strict_turn"), &[far, back], again);
}

#[test]
fn mirrors() {
    let board = |rows: &[&str], mirrors| json!({"board": rows, "mirrors": mirrors});
    let mirror = |slant, passes| json!([{"at": [0, 1], "slant": slant, "passes": passes}]);
    let rows = ["R..", ".G."];
    let turned = [(0, "right", [1, 1])];
    slides(&board(&rows, mirror("\\", 1)), &turned, "ok");
    slides(
        &board(&rows, mirror("\\", 0)),
        &turned,
        "move 1: it stops at r1c3",
    );
    slides(
        &board(&rows, mirror("/", 1)),
        &turned,
        "move 1: it ends on a mirror",
    );
    let corners = [([0, 0], "/"), ([0, 2], "\\"), ([2, 2], "/"), ([2, 0], "\\")];
    let ring = corners.map(|(at, slant)| json!({"at": at, "slant": slant}));
    let ring = board(&[".R.", ".G.", "..."], json!(ring));
    slides(&ring, &turned, "move 1: the slide never ends");
}

#[test]
fn marbles() {
    tilts(&["RO.B"], &["right"], "ok");
    tilts(&["RO.B"], &["up"], "red does not drop");
    tilts(
        &["RO.B"],
        &["right", "up"],
        "move 2: red has already dropped",
    );
    tilts(&["BRO."], &["right"], "move 1: blue drops");
    tilts(&["R#OB"], &["right"], "red does not drop");
}

#[test]
fn gems_paint_and_several_goals() {
    let gems = json!({"board": ["$R$."]});
    slides(&gems, &[(0, "right", [0, 3])], "1 gems are left");
    slides(&gems, &[(0, "right", [0, 3]), (0, "left", [0, 0])], "ok");
    let maze = json!({"board": ["R.", "#."], "rules": {"paint": true}});
    slides(&maze, &[(0, "right", [0, 1])], "1 gems are left");
    slides(&maze, &[(0, "right", [0, 1]), (0, "down", [1, 1])], "ok");
    let goals = json!({"board": ["G12G"]});
    slides(&goals, &[(0, "left", [0, 0])], "the moves do not win");
    slides(&goals, &[(0, "left", [0, 0]), (1, "right", [0, 3])], "ok");
}

#[test]
fn jumps() {
    let ring = json!({"board": ["G#R."], "rules": {"wrap": true}});
    slides(&ring, &[(0, "right", [0, 3])], "move 1: it stops at r1c1");
    let rules = json!({"portals": [{"from": [0, 1], "to": [0, 3]}]});
    let past = json!({"board": ["R.#.G"], "rules": rules});
    slides(&past, &[(0, "right", [0, 4])], "ok");
    let blocked = json!({"board": ["1.#2G"], "rules": rules});
    slides(
        &blocked,
        &[(0, "right", [0, 4])],
        "move 1: it ends where it began",
    );
}

#[test]
fn many_marbles() {
    tilts(&["RO.R"], &["right"], "red does not drop");
    tilts(&["RO.R"], &["right", "left"], "ok");
    tilts(&["BRRO"], &["right"], "move 1: blue drops");
}
