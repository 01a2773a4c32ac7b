use insta::assert_snapshot;
use itertools::Itertools;
use sacheon::{Board, Budget, Solver};
use serde_json::{from_str, to_string};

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
    assert_eq!(read(64).unwrap().rules().gravity().len(), 64);
    assert!(read(65).unwrap_err().to_string().contains("limit of 64"));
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
