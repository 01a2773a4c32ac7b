//! Random boards in random forms.

mod common;

use common::{maze, outline, tiles};
use grid_core::SplitMix64;
use grid_text::{Alphabet, read};

type Rows = Vec<Vec<&'static str>>;

fn pick<T: Copy>(random: &mut SplitMix64, items: &[T]) -> T {
    items[random.below(items.len())]
}

/// A valid board with sides from `min_side` up, and its alphabet.
fn board(random: &mut SplitMix64, min_side: usize) -> (Rows, Alphabet<'static>) {
    let (rows, cols) = (
        min_side + random.below(5),
        min_side.max(2) + random.below(5),
    );
    let kinds: &[&str] = pick(
        random,
        &[
            &[][..],
            &["A", "B", "C", "M", "X", "Z"],
            &["a", "b", "n", "x", "Q"],
            &["1", "2", "3", "4", "9"],
            &["1", "2", "3", "10", "25"],
            &["cat", "dog", "horse", "ox"],
            &["가", "나", "🍎", "❤️"],
        ],
    );
    let scenery = match kinds {
        [] => [".", ".", "D", "#"],
        [.., "25"] => ["0", "0", "0", "-1"],
        _ => [".", ".", "*", "#"],
    };
    let mut cells = if kinds.is_empty() {
        vec!["R", "G"]
    } else {
        Vec::new()
    };
    let pairs = if kinds.is_empty() {
        0
    } else {
        1 + random.below(rows * cols / 2)
    };
    for _ in 0..pairs {
        cells.extend([pick(random, kinds); 2]);
    }
    cells.resize_with(rows * cols, || pick(random, &scenery));
    random.shuffle(&mut cells);
    let alphabet = if kinds.is_empty() { maze() } else { tiles() };
    (cells.chunks(cols).map(<[_]>::to_vec).collect(), alphabet)
}

fn is_packable(rows: &Rows) -> bool {
    rows.iter()
        .flatten()
        .all(|cell| cell.len() == 1 || !cell.is_ascii())
}

fn separator(random: &mut SplitMix64, rows: &Rows) -> &'static str {
    let separators = [
        "", "", "", " ", " ", ",", ", ", ";", "\t", "|", " | ", "\u{a0}",
    ];
    pick(random, &separators[if is_packable(rows) { 0 } else { 3 }..])
}

fn lines(rows: &Rows, separator: &str) -> Vec<String> {
    rows.iter().map(|row| row.join(separator)).collect()
}

fn literal(random: &mut SplitMix64, rows: &Rows) -> String {
    let (open, close) = pick(
        random,
        &[("[", "]"), ("{", "}"), ("listOf(", ")"), ("vec![", ",]")],
    );
    let (left, right) = pick(random, &[("\"", "\""), ("'", "'"), ("“", "”")]);
    let list = |items: Vec<String>, comma| format!("{open}{}{close}", items.join(comma));
    let items = if is_packable(rows) && random.below(2) == 0 {
        lines(rows, "")
            .iter()
            .map(|row| format!("{left}{row}{right}"))
            .collect()
    } else {
        let quoted = |row: &Vec<_>| {
            row.iter()
                .map(|cell| format!("{left}{cell}{right}"))
                .collect()
        };
        rows.iter().map(|row| list(quoted(row), ", ")).collect()
    };
    let name = pick(random, &["", "board = ", "auto b = "]);
    format!(
        "{name}{}",
        list(items, pick(random, &[",", ", ", ",\n  ", ", // a row\n"]))
    )
}

fn wrap(random: &mut SplitMix64, rows: &Rows, body: &str) -> String {
    let (height, width) = (rows.len(), rows[0].len());
    let sizes = [
        String::new(),
        String::new(),
        format!("{height} {width}\n"),
        format!("{width} {height}\n"),
    ];
    let size = &sizes[random.below(sizes.len())];
    let (above, below) = pick(
        random,
        &[
            ("", ""),
            ("\n\n", "\n\n"),
            ("```text\n", "\n```\n"),
            ("Level 12 (hard)\n", "\n"),
            ("Sample Input 1\n", "\nSample Output 1\nIMPOSSIBLE"),
            ("예제 입력 1\n", "\n예제 출력 1\n7\n"),
        ],
    );
    format!("{above}{size}{body}{below}").replace('\n', pick(random, &["\n", "\n", "\r\n", "\r"]))
}

/// The text, and whether its form is so common that it may not be refused.
fn any_form(random: &mut SplitMix64, rows: &Rows) -> (String, bool) {
    let separator = separator(random, rows);
    let mut lines = lines(rows, separator);
    let (body, is_ordinary) = match random.below(8) {
        0 | 1 => (literal(random, rows), true),
        2 if separator.is_empty() => (lines.join(pick(random, &[" ", "/", ", "])), false),
        3 => {
            let markers = if separator.is_empty() {
                &["// ", "# ", " * ", "> "][..]
            } else {
                &["// "]
            };
            let marker = pick(random, markers);
            lines.iter_mut().for_each(|line| line.insert_str(0, marker));
            (lines.join("\n"), true)
        }
        4 => (lines.join("\n\n"), true),
        _ => (lines.join("\n"), true),
    };
    (wrap(random, rows, &body), is_ordinary)
}

fn expected(rows: &Rows) -> String {
    lines(rows, " ").join("/")
}

#[test]
fn a_wrapped_board_reads_as_itself_or_is_refused() {
    let mut wrong = Vec::new();
    for seed in 0..20_000 {
        let random = &mut SplitMix64::new(seed);
        let (rows, alphabet) = board(random, 1);
        let (text, is_ordinary) = any_form(random, &rows);
        match read(&text, alphabet) {
            Ok(grid) if outline(&grid) == expected(&rows) => {}
            // `2 2` above two rows of two other tiles is taken for the size, with a note.
            Ok(grid) if rows[0] == ["2", "2"] && !grid.notes().is_empty() => {}
            // The puzzle refuses these in its turn.
            Ok(grid) if !common::is_valid(&grid) && (!is_ordinary || rows.len() < 3) => {}
            Ok(grid) => wrong.push(format!("{text:?} was read as {}", outline(&grid))),
            Err(error) if is_ordinary && rows.len() > 2 && rows[0].len() > 2 => {
                wrong.push(format!("{text:?}: {error}"))
            }
            Err(_) => {}
        }
    }
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(25)].join("\n")
    );
}

#[test]
fn a_damaged_row_is_never_dropped() {
    let mut wrong = Vec::new();
    for seed in 0..20_000 {
        let random = &mut SplitMix64::new(seed);
        let (mut rows, alphabet) = board(random, 3);
        let separator = separator(random, &rows);
        let height = rows.len();
        let anywhere = random.below(height);
        let damaged = pick(random, &[0, height - 1, anywhere]);
        let row = &mut rows[damaged];
        let at = random.below(row.len());
        match random.below(4) {
            0 => drop(row.remove(at)),
            1 => row.insert(at, row[at]),
            2 => row.insert(at, pick(random, &["?", "x", "7", "é"])),
            _ => row[at] = pick(random, &["]", "(", "\"", "\u{fffd}"]),
        }
        let text = lines(&rows, separator).join("\n");
        if let Ok(grid) = read(&text, alphabet) {
            let start = lines(&rows, separator)[..damaged]
                .iter()
                .map(|line| line.len() + 1)
                .sum::<usize>();
            let is_reported = grid.notes().iter().any(|note| note.span().contains(&start));
            // Cut down to two numbers that fit the rest, a first row is a size like any other.
            let is_size = damaged == 0
                && rows[0].len() == 2
                && rows[0].iter().all(|cell| cell.parse::<u8>().is_ok());
            if !(is_reported && is_size) {
                wrong.push(format!("{text:?} was read as {}", outline(&grid)));
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(25)].join("\n")
    );
}
