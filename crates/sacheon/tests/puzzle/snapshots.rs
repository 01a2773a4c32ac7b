//! Output that is promised never to change, and error messages.

use insta::assert_snapshot;
use itertools::Itertools;
use sacheon::{Board, Budget, Difficulty, Generator, Gravity, Level, Rules, Size, Solver, Verdict};

fn shisen_sho(rows: usize, cols: usize, gravity: &[Gravity]) -> Generator {
    let rules = Rules::shisen_sho().with_gravity(gravity.iter().copied());
    Generator::new(Size::new(rows, cols).unwrap()).with_rules(rules)
}

#[test]
fn first_solutions() {
    let onet = Rules::shisen_sho().with_gravity([Gravity::Down, Gravity::Left]);
    let puzzles = [
        (".ZI.\nM.**\nMZU.\n.IU.", Rules::default()),
        ("AB\nBA", Rules::shisen_sho()),
        ("ABCA\nCABC\nBCAB", Rules::shisen_sho()),
        ("ABCA\nCABC\nBCAB", onet),
        (
            "A.*..\n*.*.*\n*...*\n****.\nA....",
            Rules::default().with_turns(9).with_outside(true),
        ),
        ("A*...\n.*.*.\n...*A", Rules::default().with_turns(9)),
        (
            "plum 10 orchid\n. 10 .",
            Rules::shisen_sho().with_group(["plum", "orchid"]),
        ),
    ];
    let solved = puzzles.map(|(text, rules)| {
        let board = Board::from_text(text, rules).unwrap();
        let solution = Solver::new().solve_first(&board, &mut Budget::new());
        format!("{board}\n{}", Verdict::from(solution.decided().unwrap()))
    });
    assert_snapshot!(solved.join("\n\n"));
}

#[test]
fn levels() {
    let holed = Generator::from_mask("xxxxxx\nx#..#x\nxxxxxx\nx#xx#x".parse().unwrap());
    let generators = [
        ("standard", shisen_sho(8, 18, &[])),
        ("any", shisen_sho(4, 8, &[]).with_any(true)),
        ("large", shisen_sho(12, 24, &[])),
        (
            "wide, three turns",
            shisen_sho(3, 36, &[]).with_rules(Rules::default().with_turns(3)),
        ),
        ("down", shisen_sho(10, 16, &[Gravity::Down])),
        (
            "down and left",
            shisen_sho(8, 12, &[Gravity::Down, Gravity::Left]),
        ),
        (
            "contest rules",
            Generator::new(Size::new(6, 8).unwrap()).with_copies(2),
        ),
        ("mask", holed.with_copies(6)),
        (
            "easy",
            shisen_sho(8, 16, &[]).with_difficulty(Difficulty::EASY),
        ),
        (
            "hard",
            shisen_sho(8, 16, &[]).with_difficulty(Difficulty::HARD),
        ),
    ];
    let levels = generators.map(|(name, generator)| {
        let level = generator.level(2024, 3, &mut Budget::new()).unwrap();
        let order = level.solution().map(|solution| solution.order());
        format!("{name}\n{}\n{order:?}", level.board())
    });
    assert_snapshot!(levels.join("\n\n"));
}

#[test]
fn shuffles_and_analyses() {
    let reports = ["AB\nBA", "ABAC\nCDBD\nA*.A", "AA.A\n*B*B\n.A.."].map(|text| {
        let (board, mut solver) = (text.parse().unwrap(), Solver::new());
        let analysis = solver.analyze(&board, &mut Budget::new()).unwrap();
        let shuffled = solver.shuffle(&board, 7, &mut Budget::new()).solved();
        format!(
            "{board}\n{analysis}\nshuffled:\n{}",
            shuffled.map(Level::into_board).unwrap()
        )
    });
    assert_snapshot!(reports.join("\n\n"));
}

#[test]
fn error_messages() {
    let texts = [
        "",
        "AA\nB",
        "A.",
        "AAA",
        "\u{1b}.",
        "1 1 -2",
        "\\u{d800} A",
        "AA \nBB",
    ];
    let strict = texts.map(|text| format!("{text:?}: {}", text.parse::<Board>().unwrap_err()));
    let pasted = ["3 3\nAA\nBB", "[\"AA\", \"BB\"", "A,Q\nA,."].map(|text| {
        let error = Board::from_pasted(text, Rules::default()).unwrap_err();
        format!("{text:?} at {:?}: {error}", error.span())
    });
    let mask = |text: &str| Generator::from_mask(text.parse().unwrap()).with_copies(2);
    let generators = [
        mask("xxx").with_copies(3),
        mask("xxx"),
        mask(".."),
        mask("x#x"),
        mask("xx").with_difficulty(Difficulty::HARD),
        mask("xxxx")
            .with_copies(4)
            .with_difficulty(Difficulty::HARD),
    ];
    let requests = generators.map(|generator| {
        let level = generator.level(0, 0, &mut Budget::new().with_work_limit(10_000));
        level.unwrap_err().to_string()
    });
    assert_snapshot!(strict.iter().chain(&pasted).chain(&requests).join("\n"));
}
