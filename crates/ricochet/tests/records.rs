//! The record format.
#![cfg(feature = "serde")]

use ricochet::{Board, Budget, Solver};
use serde_json::{from_str, to_string};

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
    let id = |record| from_str::<Board>(record).unwrap().game_id().unwrap();
    assert_eq!(
        id(r#"{"game_id":"182B+42+FB8CB2B1+49"}"#),
        "182B+42+FB8CB2B1+49"
    );
    assert_eq!(
        id(r#"{"game_id":"182B+42+FB8CB2B1+49","target":"any"}"#),
        "182B+4F+FB8CB2B1+49"
    );
}

#[test]
fn bad_records() {
    let messages = [
        r#"{}"#,
        r#"["RG"]"#,
        r#"{"board":"RG"}"#,
        r#"{"board":["RG"],"board":["GR"]}"#,
        r#"{"board":["RG"],"walls":["00"]}"#,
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
