//! What is refused and what is noted, word for word.

mod common;

use std::fmt::Write;

use common::{maze, outline, tiles};
use grid_text::{Alphabet, ErrorKind, MAX_BYTES, decode, read};

fn refusals(cases: &[(Alphabet<'_>, &str)]) -> String {
    let mut report = String::new();
    for &(alphabet, text) in cases {
        let error = match read(text, alphabet) {
            Ok(grid) => panic!("{text:?} was read as {}", outline(&grid)),
            Err(error) => error,
        };
        let place = error.span().map(|span| &text[span]);
        writeln!(
            report,
            "{text:?}\n  {:?} at {place:?}\n  {error}",
            error.kind()
        )
        .unwrap();
    }
    report
}

#[test]
fn damaged_boards() {
    let report = refusals(&[
        (tiles(), " \n\n"),
        (maze(), "Just some words."),
        (tiles(), "AB\nAB..\n....\nCC.."),
        (tiles(), "AB..\nAB..\nCC"),
        (tiles(), "A B.\nAB..\n...."),
        (tiles(), "top: AB..\nAB..\n...."),
        (tiles(), "AB[.\nAB..\n...."),
        (tiles(), "A A\n.. B\nB ."),
        (tiles(), "1 2 3\n1 2 3 4\n4 0 0 0\n0 0 0 0"),
        (maze(), "xxxx\nR...\n...G"),
        (maze(), "R...\n...G\n..\u{1b}."),
        (maze(), "R...\nwhat now\n...G"),
        (maze(), "3 5\nR...\n...G"),
        (maze(), "Level 1 (4x4)\nR...\n...G"),
        (tiles(), "1 8 [\"ABC.CBA\"]"),
        (tiles(), "[\"AZA\", \"BZB\", \"**\"]"),
        (tiles(), "[\n\"AA\",\n\"BB\","),
        (tiles(), "[\"AA\", \"BB]"),
        (tiles(), "[[1, 1], [2, 2], 3, 3]"),
        (tiles(), "[[1, 1], [], [2, 2]]"),
        (tiles(), "[[0; 4], [1, 1]]"),
        (tiles(), "[\"\\uac00\\uac00\", \"\\ub098\\ub098\"]"),
        (tiles(), "// AA\n// BB\nCC"),
    ]);
    insta::assert_snapshot!(report);
}

#[test]
fn texts_with_two_readings() {
    let report = refusals(&[
        (tiles(), "AB\nBA\n\nCD\nDC"),
        (tiles(), "AB\nBA\n-----\nCD\nDC"),
        (tiles(), "Level 1\nAA.\n...\nLevel 2\nBB\n.."),
        (maze(), "2 2\nR.\n.G\n2 2\nG.\n.R"),
        (maze(), "[\"R.\", \".G\"]\n[\"G.\", \".R\"]"),
        (tiles(), "a = [[1, 1], [2, 2]]\nb = [[3, 3], [4, 4]]"),
        (tiles(), "[\"AB\", \"BA\"]\nCD\nDC"),
        (tiles(), "2 2\n1 1\n3 3"),
        (tiles(), "AB AB"),
        (tiles(), "A,B,\nB,A,"),
        (tiles(), ",1,2\n1,A,A\n2,B,B"),
        (tiles(), "A,.,A,\nB,,B,"),
        (tiles(), "  AA\nBB  "),
        (tiles(), "----\nABBA"),
        (maze(), "My level,,\n,,\nR,,D\n,G,"),
        (maze(), "D  R\n D G"),
        (tiles(), "A   B\n  B A"),
        (tiles(), "b[1] = \"AB.\";\nb[0] = \"*BA\";"),
        (tiles(), "b[0] = {1, 2};\nb[2] = {2, 1};"),
    ]);
    insta::assert_snapshot!(report);
}

#[test]
fn notes() {
    let mut report = String::new();
    for text in [
        "```\n2 3\nAB.\n*BA\n```",
        "Level 12 (hard)\nby Kim\n3 2\nAB.\n*BA\nOutput\nBA",
        "[\"AB.\",\n// \"XX.\",\n\"*BA\"] BA",
        ",0,1,2\r0,A,B,\r1,*,B,A",
        ",,\nA,,A",
        "[1, 2, 2, 1]",
        "AB\n\nCA\nBC",
        "A,_,B\nB,_,A",
        "1,NaN\nNaN,1",
        "A & B\nB & A",
        "+ - = A\nA = - +",
    ] {
        let grid = read(text, tiles()).unwrap();
        writeln!(report, "{text:?}\n  {}", outline(&grid)).unwrap();
        for note in grid.notes() {
            writeln!(
                report,
                "  {:?} at {:?}: {note}",
                note.kind(),
                &text[note.span()]
            )
            .unwrap();
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn bytes_that_are_not_text() {
    let files: [&[u8]; 6] = [
        b"\x89PNG\r\n\x1a\n\0\0",
        b"PK\x03\x04\x14\0",
        b"\0\x01\x02\x03\xfe\xff",
        b"AB\x01\x02\nBA",
        b"AB\nBA\n\0\0\0\0",
        b"\xff\xfeA\0B",
    ];
    let lines = files.map(|bytes| {
        let error = decode(bytes).unwrap_err();
        format!("{:?}: {error}", error.kind())
    });
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn limits() {
    let at_limit = [
        ".".repeat(4096),
        "..\n".repeat(4096),
        format!("[{}]", "[0,0],".repeat(4096)),
    ];
    let areas = at_limit.map(|text| read(&text, tiles()).unwrap().size().area());
    assert_eq!(areas, [4096, 8192, 8192]);

    let over = [
        ".".repeat(4097),
        "0 ".repeat(100_000),
        "..\n".repeat(4097),
        "..\n".repeat(100_000),
        format!("[{}]", "'..',".repeat(100_000)),
        format!("[{}]", "[0,0],".repeat(100_000)),
        "[".repeat(1_000_000),
        " ".repeat(MAX_BYTES + 1),
    ];
    let lines = over.map(|text| {
        let error = read(&text, tiles()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OverLimit, "{error}");
        error.to_string()
    });
    insta::assert_snapshot!(lines.join("\n"));
}
