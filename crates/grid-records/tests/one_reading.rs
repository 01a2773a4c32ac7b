//! `solve` and `check` read every valid level as the same board.

use grid_core::SplitMix64;
use grid_records::level::{Board, Form, Puzzle};
use grid_records::{Options, slides, tiles};

fn as_checked(text: &str) -> Option<Board> {
    let entry = Form::Typed.entries(text, Puzzle::Tiles).next()?;
    Some(entry.level().ok()?.board.clone())
}

fn as_solved(text: &str, like: &Board) -> Result<Board, grid_records::Error> {
    let options = Options::default();
    Ok(match like {
        Board::Tiles(_) => Board::Tiles(tiles::read(text, &options)?.board),
        Board::Slides(_) => Board::Slides(slides::read(text, &options)?.board),
    })
}

fn pick<'a>(random: &mut SplitMix64, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len())]
}

/// Rows of cells that pasted text would take for sizes, titles, comments or separators.
fn tile_rows(random: &mut SplitMix64) -> Vec<String> {
    let (symbols, gap): (&[&str], _) = [
        (&["A", "B", "a", "b", ".", "#", "*"][..], ""),
        (&["2", "x", "4", "-", "=", "~", "#", "."], ""),
        (&["1", "2", "4", "12", "0", "-1"], " "),
        (&["ab", "map", "AB", "4x4", "#", "*", "."], " "),
        (&["A", "B", "."], ","),
        (&["가", "👍🏽", "/", "."], ""),
    ][random.below(6)];
    let (rows, cols) = (1 + random.below(4), 2 * (1 + random.below(2)));
    let half = Vec::from_iter((0..rows * cols / 2).map(|_| pick(random, symbols)));
    let mut cells = half.repeat(2);
    random.shuffle(&mut cells);
    cells.chunks(cols).map(|row| row.join(gap)).collect()
}

fn slide_rows(random: &mut SplitMix64) -> Vec<String> {
    let (rows, cols) = (1 + random.below(4), 3 + random.below(2));
    let floor = (0..rows * cols).map(|_| pick(random, &[".", "#", "#", "_", "x"]));
    let mut cells = Vec::from_iter(floor);
    cells[..3].copy_from_slice(&["2", "3", "G"]);
    random.shuffle(&mut cells);
    cells.chunks(cols).map(<[_]>::concat).collect()
}

/// A level plainly written, and the same level as someone might write it.
fn level(random: &mut SplitMix64) -> [String; 2] {
    let (rows, rules): (_, &[&str]) = match random.below(2) {
        0 => (
            tile_rows(random),
            &["turns: 2", "outside: true", "gravity: down, left"],
        ),
        _ => (
            slide_rows(random),
            &[
                "goal_stops: true",
                "max_moves: 4",
                "no_rebound: true",
                "target: 1",
            ],
        ),
    };
    let mut plain = vec!["solvable: true"];
    plain.extend(rules.iter().filter(|_| random.below(3) == 0));
    let respelt = |setting: &&str| {
        let (key, value) = setting.split_once(':').unwrap();
        let key = match random.below(4) {
            _ if key == "solvable" => key.into(),
            0 => key.to_uppercase(),
            1 => key.replace('_', pick(random, &["-", " "])),
            _ => key.into(),
        };
        format!("{key}:{value}{}", pick(random, &["", "", "  ", " # 4 4"]))
    };
    let mut lines = Vec::from_iter(plain.iter().map(respelt));
    let extras = ["name: 4x4 easy", "# 4 4", "####", "#...", "# old: 2x2", "#"];
    lines.extend(
        extras
            .into_iter()
            .filter(|_| random.below(4) == 0)
            .map(String::from),
    );
    random.shuffle(&mut lines);
    lines.extend(vec![String::new(); 1 + random.below(2)]);
    let board_start = lines.len();
    lines.extend(rows.clone());
    if let fenced @ 0..2 = random.below(8) {
        lines.insert(
            fenced * board_start,
            pick(random, &["```", "```text"]).into(),
        );
        lines.push("```".into());
    }
    lines.extend(vec![String::new(); random.below(3)]);
    let start = pick(random, &["", "", "\u{feff}", "\n"]);
    [
        format!("{}\n\n{}", plain.join("\n"), rows.join("\n")),
        start.to_owned() + &lines.join(pick(random, &["\n", "\r\n", "\r"])),
    ]
}

#[test]
fn however_a_level_is_written() {
    let (random, mut valid) = (&mut SplitMix64::new(1), 0);
    for _ in 0..20_000 {
        let [plain, written] = level(random);
        let expected = as_checked(&plain);
        assert_eq!(as_checked(&written), expected, "{written:?}");
        if let Some(board) = expected {
            assert_eq!(as_solved(&written, &board), Ok(board), "{written:?}");
            valid += 1;
        }
    }
    assert!(valid > 15_000, "{valid}");
}

/// With no setting it is also pasted text, which `solve` refuses if it is ambiguous.
#[test]
fn a_board_with_no_settings_is_never_read_in_two_ways() {
    let (random, mut alike) = (&mut SplitMix64::new(2), 0);
    for _ in 0..10_000 {
        let rows = [tile_rows, slide_rows][random.below(2)](random);
        let text = pick(random, &["", "\n", "# 4 4\n\n", "####\n\n"]).to_owned() + &rows.join("\n");
        if let Some(board) = as_checked(&text)
            && let Ok(solved) = as_solved(&text, &board)
        {
            assert_eq!(solved, board, "{text:?}");
            alike += 1;
        }
    }
    assert!(alike > 7_000, "{alike}");
}

#[test]
fn the_board_is_the_one_under_the_header() {
    for (text, rows) in [
        ("turns: 2\nanswer: IMPOSSIBLE\n#...\n\n.A*A", ".A*A"),
        ("open_edges: true\n####\n\n.G..\n.R..", ".G..\n.R.."),
        (
            "# 4 4\nname: Level 1\nsolvable: true\n\n12 12 7 7",
            "12 12  7  7 |",
        ),
        ("name: 4x4 easy\n\nAB\nAB", "AB\nAB"),
        ("turns: 2\n\nA,B\nB,A", "AB\nBA"),
        ("turns: 2\n\n10,10\n2,2\n3,3", "10 10 |\n 2  2 |\n 3  3 |"),
        ("turns: 0\n\nA\tB\t\n\tA\tB\n", "AB.\n.AB"),
        (
            "turns: 0\n\n1.0 -1.0 1.0\n2.0 0.0 2.0",
            " 1 -1  1\n 2  0  2",
        ),
        ("turns: 2\n\nA\tB\tA\tB\n\t\t\t\n", "ABAB\n...."),
        ("turns: 2\n\n1.0 2.0\n2.0 1.0", "1.0 2.0 |\n2.0 1.0 |"),
        ("turns: 2\n\n1,5 1,5\n2,5 2,5", "1,5 1,5 |\n2,5 2,5 |"),
        ("turns: 2\n\n~~~\nABA\nCBC\n~~~", "ABA\nCBC"),
        ("turns: 2\n\n[AA]\n[BB]", "AA\nBB"),
        ("Try this:\n```\nTurns: 2\n\nABBA\n```\nThanks", "ABBA"),
    ] {
        let board = as_checked(text).expect(text);
        assert_eq!(board.to_string(), rows);
        assert_eq!(as_solved(text, &board), Ok(board));
    }
}

#[test]
fn a_header_is_obeyed_or_refused_but_never_dropped() {
    let options = Options::default();
    let slides = |text| slides::read(text, &options).unwrap().board;
    let fenced = "max_moves: 1\n\n```\noptimal: ?\n\nR..D\n..G.\n```\n";
    assert_eq!(
        (as_checked(fenced), slides(fenced).rules().max_moves()),
        (None, Some(1))
    );
    assert_eq!(
        slides("target: green\n\n1..D\n2.G."),
        slides("target: 1\n\n1..D\n2.G.")
    );

    assert_eq!(as_checked("```\nturns: 2\n\nAA\n```\noutside: true"), None);

    let barred = "game_id: C5E7+40+BE8496E7+BC\nbarriers: true";
    assert_eq!(slides(barred).terrain().mirrors().len(), 4);
    assert_eq!(as_checked(barred), Some(Board::Slides(slides(barred))));

    for text in [
        "rules: onet\nturns: 1\n\nA*A\nBB*",
        "turns: 1\n\nA,A,\nB,B,",
    ] {
        assert!(
            as_checked(text).is_none() && tiles::read(text, &options).is_err(),
            "{text}"
        );
    }
}
