use std::collections::HashSet;

use grid_core::SplitMix64;
use sacheon::{
    Board, Budget, Cell, Coord, Error, Game, Mask, Rules, Size, SizeError, Solver, Verdict, solve,
};

use crate::boards;

#[test]
fn what_is_printed_reads_back() {
    for board in boards(1, 20_000) {
        let (text, rules) = (board.to_string(), board.rules().clone());
        assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'));
        assert_eq!(
            Board::from_text(&text, rules.clone()).as_ref(),
            Ok(&board),
            "{text}"
        );
        for text in [text.clone(), format!("{text}\n").replace('\n', "\r\n")] {
            let pasted = Board::from_pasted(&text, rules.clone()).expect(&text);
            assert_eq!(
                (pasted.board(), pasted.notes()),
                (&board, &[][..]),
                "{text}"
            );
        }

        let mask = Mask::from(&board);
        assert_eq!(mask.places(), board.tile_count());
        assert_eq!(text.parse().as_ref(), Ok(&mask));
        assert_eq!(Mask::from_pasted(&mask.to_string()).unwrap().board(), &mask);
    }
}

#[test]
fn a_board_in_play_reads_back_too() {
    for board in boards(2, 3000) {
        let mut game = Game::new(board);
        while let Some(&pair) = game.legal_pairs().first() {
            game.play(pair.from, pair.to).unwrap();
            let (text, rules) = (game.board().to_string(), game.board().rules().clone());
            assert_eq!(
                Board::from_pasted(&text, rules).expect(&text).board(),
                game.board(),
                "{text}"
            );
        }
    }
}

#[test]
fn rows_read_many_cells_at_a_time_agree_with_one_at_a_time() {
    let mut random = SplitMix64::new(3);
    for (cols, dots) in (1..=135).flat_map(|cols| [(cols, 6), (cols, 200)]) {
        let size = Size::new(1 + random.below(12), cols).unwrap();
        let mut cells: Vec<char> = "AAzz77~~  ".chars().take(size.area() / 2 * 2).collect();
        cells.resize_with(size.area(), || {
            *['0', '*', '#'].get(random.below(dots)).unwrap_or(&'.')
        });
        random.shuffle(&mut cells);
        let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
        let symbol = |cell| cells[size.index(cell).unwrap()].to_string();
        assert_eq!(
            Board::from_rows(&rows, Rules::default()),
            Board::from_symbols(size, symbol, Rules::default())
        );
    }
}

#[test]
fn the_one_liner_agrees_with_the_solver() {
    let (mut random, mut solver, mut endings) = (SplitMix64::new(5), Solver::new(), [0; 3]);
    for index in 0..6000 {
        let mut side = || match random.below(if index % 4 == 0 { 4 } else { 16 }) {
            0 => [31, 63, 126][random.below(3)] + random.below(4),
            _ => 1 + random.below(9),
        };
        let (rows, cols) = (side(), side());
        let kinds = "AB\u{7f}z7 \\QRS!CDEFG\0é".chars().take(random.below(19));
        let mut cells: Vec<char> = kinds
            .flat_map(|kind| [kind; 2])
            .take(rows * cols / 2 * 2)
            .collect();
        cells.extend(["", "", "", "", "", "", "A", "AA"][random.below(8)].chars());
        let dots = [4, 20, 400][random.below(3)];
        cells.resize_with(rows * cols, || {
            *['0', '*', '#'].get(random.below(dots)).unwrap_or(&'.')
        });
        random.shuffle(&mut cells);
        let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
        let expected = Board::from_rows(&rows, Rules::default()).map(|board| {
            Verdict::from(solver.solve(&board, &mut Budget::new()).decided().unwrap())
        });
        assert_eq!(solve(&rows), expected, "{rows:?}");
        endings[expected.map_or(2, |verdict| usize::from(verdict.solution().is_some()))] += 1;
    }
    assert!(endings.iter().all(|&count| count > 400), "{endings:?}");
}

#[test]
fn the_contest_examples_have_their_answers() {
    let answer = |rows: &[&str]| solve(rows).unwrap().answer();
    assert_eq!(answer(&["DBA", "C*A", "CDB"]), "ABCD");
    assert_eq!(answer(&["NRYN", "ARYA"]), "RYAN");
    assert_eq!(answer(&[".ZI.", "M.**", "MZU.", ".IU."]), "MUZI");
    assert_eq!(answer(&["AB", "BA"]), "IMPOSSIBLE");
    assert_eq!(answer(&["..", "**"]), "");
}

#[test]
fn text_goes_by_code_point_and_numbers_by_value() {
    let order = |text: &str| {
        let solution = Solver::new().solve(&text.parse().unwrap(), &mut Budget::new());
        solution.solved().unwrap().order()
    };
    assert_eq!(order("aa가가BB99"), "9Ba가");
    assert_eq!(order("10 10 9 9 100 100"), "9 10 100");
    assert_eq!(order("3 3 1 1"), "13");
    assert_eq!(order("99999999999 99999999999 007 7"), "7 99999999999");
    assert_eq!(order("10 10 9 9 b b Ab Ab"), "9 10 Ab b");
    assert_eq!(order("1a 1a 10 10 9 9 !! !!"), "!! 9 10 1a");
}

#[test]
fn equal_boards_have_the_same_first_solution() {
    let first = |board: &Board| Solver::new().solve_first(board, &mut Budget::new());
    for board in boards(4, 1000).chain(["x x 9 9 10 10".parse().unwrap()]) {
        let mut game = Game::new(board);
        while let Some(&pair) = game.legal_pairs().last() {
            game.play(pair.from, pair.to).unwrap();
            let (text, rules) = (game.board().to_string(), game.board().rules().clone());
            let reread = Board::from_text(&text, rules).unwrap();
            let solutions = [game.board(), &reread].map(|board| first(board).decided().unwrap());
            assert_eq!(solutions[0], solutions[1], "{text}");
            assert_eq!(HashSet::from(solutions).len(), 1, "{text}");
        }
    }
}

#[test]
fn blank_lines_round_a_board_are_ignored() {
    for text in ["AB\nBA", "10 2\n2 10"] {
        for padded in [format!("\n{text}\n\n"), format!(" \r\n\r\n{text}\r\n    ")] {
            assert_eq!(padded.parse(), Ok(text.parse::<Board>().unwrap()));
            assert_eq!(padded.parse(), Ok(text.parse::<Mask>().unwrap()));
        }
    }
    for gap in [2, 5000] {
        assert!(
            format!("AA{}BB", "\n".repeat(gap))
                .parse::<Board>()
                .is_err()
        );
    }
    assert_eq!("\n\n".parse::<Board>(), Err(Error::Size(SizeError::Empty)));
}

#[test]
fn groups_pair_kinds_that_are_odd_alone() {
    let flowers = Rules::default().with_group(["plum", "orchid", "absent"]);
    let board = Board::from_text("plum . orchid", flowers).unwrap();
    assert_eq!(
        Solver::new()
            .solve(&board, &mut Budget::new())
            .solved()
            .unwrap()
            .order(),
        "plum"
    );
    assert!(matches!(
        board.with_rules(Rules::default()),
        Err(Error::Unpaired { .. })
    ));
}

#[test]
fn errors_carry_their_cell() {
    let cell = |rows: &[&str]| solve(rows).unwrap_err().cell();
    assert_eq!(cell(&["AA", "B"]), Some(Coord::new(1, 1)));
    assert_eq!(cell(&["AA", "가가."]), Some(Coord::new(1, 2)));
    assert_eq!(cell(&["AA.", ".A."]), Some(Coord::new(1, 1)));
    assert_eq!(cell(&[]), None);
}

#[test]
fn sides_go_up_to_the_limit() {
    let row = format!("A{}A", ".".repeat(4094));
    assert_eq!(solve(&[&row]).unwrap().answer(), "A");
    assert_eq!(
        solve(&[format!("{row}.")]),
        Err(Error::Size(SizeError::TooManyCols))
    );
    assert_eq!(
        solve(&["."; 4097]),
        Err(Error::Size(SizeError::TooManyRows))
    );
    let board: Board = row.parse().unwrap();
    assert_eq!(board.cell(Coord::new(i32::MAX, i32::MIN)), Cell::Empty);
}
