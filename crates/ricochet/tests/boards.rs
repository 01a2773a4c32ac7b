//! Reading and printing boards.

use grid_core::SplitMix64;
use ricochet::{
    Board, Coord, Dir, Error, Game, IllegalMove, Mirror, Portal, PortalPair, Rules, Setup, Size,
    Slant, Surface, Target, Terrain, TextErrorKind,
};

fn tilt() -> Rules {
    Rules::default().with_tilt(true)
}

fn random_board(random: &mut SplitMix64) -> Board {
    let cols = [1, 2, 3, 5, 9, 15, 16, 17, 63, 64, 65, 129][random.below(12)];
    let size = Size::new((1 + random.below(5)).max(3usize.div_ceil(cols)), cols).unwrap();
    let is_tilt = random.below(4) == 0;
    let robots = if is_tilt {
        2
    } else {
        1 + random.below(8.min(size.area() - 1))
    };
    let mut cells: Vec<_> = size.cells().collect();
    random.shuffle(&mut cells);

    let (mut terrain, has_walls) = (Terrain::new(size), random.below(2) == 0);
    for &cell in &cells[robots + 1..] {
        terrain.set_obstacle(cell, random.below(5) == 0);
        if has_walls && !is_tilt && random.below(12) == 0 {
            let mut mirror = Mirror::new([Slant::Rising, Slant::Falling][random.below(2)]);
            mirror.passes = Some(random.below(2 * robots)).filter(|&robot| robot < robots);
            terrain.set_mirror(cell, Some(mirror));
        }
    }
    for &cell in cells.iter().filter(|_| has_walls) {
        terrain.set_wall(cell, Dir::ALL[random.below(4)], random.below(3) == 0);
    }
    let has_surfaces = !is_tilt && random.below(2) == 0;
    for (index, &cell) in cells.iter().enumerate().filter(|_| has_surfaces) {
        match random.below(8) {
            0 | 1 => terrain.set_surface(cell, Surface::Ground),
            2 if index > robots => terrain.set_surface(cell, Surface::Pit),
            _ => {}
        }
    }
    let rules = match random.below(4) {
        _ if is_tilt => tilt(),
        1 => Rules::default()
            .with_strict_turn(true)
            .with_goal_stops(true)
            .with_open_edges(true),
        0 => Rules::default().with_target(Target::Any).with_max_moves(9),
        _ => Rules::default()
            .with_target(Target::Robot(robots - 1))
            .with_must_turn(true),
    };
    let goal = cells[if random.below(8) == 0 { 0 } else { robots }];
    let board = Board::new(terrain, &cells[..robots], goal, rules).unwrap();
    let mut tries = (0..random.below(2) * 20).filter_map(|_| with_more(&board, random));
    tries.next().unwrap_or(board.clone())
}

/// The same terrain with other marbles and holes, or other goals, gems, paint and portals, if the cells
/// that are drawn for them will do.
fn with_more(board: &Board, random: &mut SplitMix64) -> Option<Board> {
    let size = board.size();
    let mut cells = |most: usize| {
        let count = random.below(most + 1);
        Vec::from_iter((0..count).map(|_| size.coord(random.below(size.area()))))
    };
    if board.rules().tilt() {
        let setup = Setup::new()
            .with_marbles(cells(4), cells(3))
            .with_goals(cells(3));
        return Board::from_setup(board.terrain().clone(), &setup, tilt()).ok();
    }
    let setup = board.setup().with_goals(cells(3)).with_gems(cells(4));
    let mut terrain = board.terrain().clone();
    for pair in PortalPair::BOTH {
        terrain.set_portal_pair(pair, cells(2).try_into().ok());
    }
    let portals = cells(2).into_iter().zip(cells(2));
    let rules = Rules::default().with_portals(portals.map(|(from, to)| Portal { from, to }));
    let rules = rules
        .with_paint(random.below(4) == 0)
        .with_wrap(random.below(3) == 0);
    Board::from_setup(terrain, &setup, rules).ok()
}

#[test]
fn what_is_printed_reads_back() {
    let random = &mut SplitMix64::new(1);
    for _ in 0..4000 {
        let mut game = Game::new(random_board(random));
        for _ in 0..random.below(2) * 6 {
            let _ = game.play(0, Dir::ALL[random.below(4)]);
        }
        // Text does not keep what the rules remember.
        let board = game
            .board()
            .clone()
            .with_rules(game.board().rules().clone())
            .unwrap();
        let (text, rules) = (board.to_string(), board.rules().clone());
        assert_eq!(
            Board::from_text(&text, rules.clone()).as_ref(),
            Ok(&board),
            "{text}"
        );
        assert_eq!(
            Board::from_text(&text.to_lowercase(), rules.clone()).as_ref(),
            Ok(&board)
        );
        let pasted = Board::from_pasted(&text, rules).expect(&text);
        assert_eq!(
            (pasted.board(), pasted.notes()),
            (&board, &[][..]),
            "{text}"
        );
        #[cfg(feature = "serde")]
        {
            let record = serde_json::to_string(&board).unwrap();
            assert_eq!(
                serde_json::from_str::<Board>(&record).expect(&record),
                board
            );
        }
    }
}

#[test]
fn a_wrapped_board_reads_as_that_board_or_is_refused() {
    let (random, mut read) = (&mut SplitMix64::new(2), 0);
    for _ in 0..3000 {
        let board = random_board(random);
        // A tab before a single column is a blank spreadsheet cell.
        let margin =
            ["", "    ", "// ", "> ", "\t"][random.below(4 + usize::from(board.size().cols() > 1))];
        let line_end = ["\n", "\r\n", "  \n", "\n\n"][random.below(4)];
        let (above, below) = [
            ("", ""),
            ("Level 12\n", ""),
            ("```text\n", "```\n"),
            ("\n\n", "\nHave fun!"),
        ][random.below(4)];
        let lines: String = board
            .to_string()
            .lines()
            .map(|line| format!("{margin}{line}{line_end}"))
            .collect();
        let text = format!("{above}{lines}{below}").replace(' ', [" ", "\u{a0}"][random.below(2)]);
        if let Ok(pasted) = Board::from_pasted(&text, board.rules().clone()) {
            assert_eq!(pasted.board().to_string(), board.to_string(), "{text}");
            read += 1;
        }
    }
    assert!(read > 2700, "{read}");
}

#[test]
fn rows_and_symbols_agree_even_on_damaged_boards() {
    let random = &mut SplitMix64::new(3);
    for _ in 0..2000 {
        let board = random_board(random);
        let mut rows: Vec<Vec<char>> = board
            .to_string()
            .lines()
            .map(|line| line.chars().collect())
            .collect();
        let size = Size::new(rows.len(), rows[0].len()).unwrap();
        let cell = size.coord(random.below(size.area()));
        rows[cell.row as usize][cell.col as usize] =
            ['d', 'D', 'g', 'R', '9', '8', 'é', 'O'][random.below(8)];
        let symbol = |cell: Coord| rows[cell.row as usize][cell.col as usize].to_string();
        let text: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
        let rules = board.rules();
        assert_eq!(
            Board::from_rows(&text, rules.clone()),
            Board::from_symbols(size, symbol, rules.clone())
        );
    }
}

#[test]
fn a_walled_board_may_be_typed_loosely() {
    let typed = "+---+-+----+\n|  r  |  ##|\n+---- +    +\n|/R  .  g  |\n+----------+";
    let board: Board = typed.parse().unwrap();
    insta::assert_snapshot!(board, @r"
    +--+--+--+
    |R  .  # |
    +--+  +  +
    |/R .  G |
    +--+--+--+
    ");
}

#[test]
fn a_table_or_a_frame_is_not_walls() {
    for text in [
        "+---+---+\n| R | . |\n+---+---+\n| # | G |\n+---+---+",
        "+---+---+\n| R | . |\n| # | G |\n+---+---+",
        "+--+\n|R.|\n|#G|\n+--+",
    ] {
        let pasted = Board::from_pasted(text, Rules::default()).unwrap();
        assert_eq!(pasted.board().to_string(), "R.\n#G");
    }
}

#[test]
fn robots_keep_their_symbols() {
    let board: Board = "7.r\n3.G".parse().unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|robot| board.robot_symbol(robot)),
        [Some('R'), Some('3'), Some('7'), None]
    );
    assert_eq!(
        ['7', 'r', '1'].map(|symbol| board.robot_index(symbol)),
        [Some(2), Some(0), None]
    );
}

#[test]
fn row_errors() {
    let wide = ".".repeat(4097);
    let plain: [&[&str]; 11] = [
        &[],
        &[""],
        &["R..", "G."],
        &["R.", "G?"],
        &["R\u{1b}", "G."],
        &["..", "G."],
        &["R.", ".."],
        &["RG", "g."],
        &["R1234", "5678G"],
        &["RB", "O."],
        &[&wide],
    ];
    let marbles: [&[&str]; 4] = [&["RRRRRBBBBO"], &["BO"], &["RB"], &["RBG"]];
    let boards = plain
        .map(|rows| Board::from_rows(rows, Rules::default()))
        .into_iter();
    let boards = boards
        .chain(marbles.map(|rows| Board::from_rows(rows, tilt())))
        .chain([
            Board::from_rows(&["R"; 4097], Rules::default()),
            Board::from_rows(&["RG"], Rules::default().with_target(Target::Robot(1))),
            Board::from_rows(&["RBO"], tilt().with_must_turn(true)),
        ]);
    let messages: Vec<_> = boards.map(|board| board.unwrap_err().to_string()).collect();
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn pasted_errors_point_at_their_cause() {
    let messages = [
        "+-+-+\n|R G|\n+ + +\n|. .|",
        "+-+-+\n|R G|\n+ + +\n|. .\n+-+-+",
        "+--+--+\n|R  G |\n+- +  +\n|.  . |\n+--+--+",
        "+--+--+\n|R  G |\n+  +  +\n|/2 . |\n+--+--+",
        "+--+--+\n|R  G |\n+  +  +\n|.  ? |\n+--+--+",
        "+--+--+\n|R  G |\n+  +  +\n|.  é |\n+--+--+",
        "+--+--+\n|R  G |\n+--+--+\n |.  . |\n+--+--+",
        "+--+--+\n|R  G |\n+--+  +",
        "#####\n#RBO#\n#####",
    ]
    .map(|text| {
        let error = Board::from_pasted(text, Rules::default()).unwrap_err();
        format!("{error}: {:?}", error.span().map(|span| &text[span]))
    });
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn sizes_and_titles_are_not_taken_for_ground_or_pits() {
    for text in [
        "2 x 3\nR..\n..G",
        "Ex 1\n\nR..\n..G",
        "level_1:\n_____\n\nR..\n..G",
    ] {
        let pasted = Board::from_pasted(text, Rules::default()).expect(text);
        assert_eq!(pasted.board().to_string(), "R..\n..G", "{text}");
    }
    for text in [
        "Level 1\n___\nR..\nX.G",
        "['___', 'R..', 'X.G']",
        "```\n___\nR..\nX.G\n```",
        "_ _ _\nR . .\nX . G",
    ] {
        let pasted = Board::from_pasted(text, Rules::default()).expect(text);
        assert_eq!(pasted.board().to_string(), "___\nR..\nX.G", "{text}");
    }
    let doubtful = Board::from_pasted("2x3\nR..\n..G", Rules::default()).unwrap_err();
    assert_eq!(doubtful.text_error_kind(), Some(TextErrorKind::Ambiguous));
    let like_a_size = Board::from_rows(&["2X3", "R..", "..G"], Rules::default()).unwrap();
    let pasted = Board::from_pasted(&like_a_size.to_string(), Rules::default());
    assert_eq!(pasted.unwrap().board(), &like_a_size);
}

#[test]
fn a_game_says_why_a_move_is_not_legal() {
    let rules = Rules::default()
        .with_strict_turn(true)
        .with_open_edges(true);
    let mut game = Game::new(Board::from_rows(&["XR_.#", ".G...", ".#..."], rules).unwrap());
    assert_eq!(game.check(0, Dir::Left), Err(IllegalMove::IntoPit));
    assert_eq!(game.check(0, Dir::Up), Err(IllegalMove::OverEdge));
    assert_eq!(game.check(0, Dir::Down), Err(IllegalMove::GoalBeforeTurn));
    game.play(0, Dir::Right).unwrap();
    assert_eq!(game.check(0, Dir::Right), Err(IllegalMove::SameAxis));
    #[cfg(feature = "serde")]
    {
        let saved = serde_json::to_string(game.board()).unwrap();
        assert_eq!(
            &serde_json::from_str::<Board>(&saved).unwrap(),
            game.board()
        );
    }
}

#[test]
fn game_ids() {
    for (id, is_accepted) in [
        ("182B+42+FB8CB2B1+49", true),
        ("182B+52+FB8CB2B100+49", true),
        ("182B+62+FB8CB2B10001+49", false),
        ("182B+41+FB8CB2B1+49", false),
        ("182B+42+FB8CB277+49", false),
        ("0000+1F+00+FF", false),
    ] {
        let board =
            Board::from_game_id(&format!(" {}\n", id.to_lowercase()), Rules::default()).unwrap();
        assert_eq!(board.game_id().as_deref(), is_accepted.then_some(id));
    }
    assert_eq!("R.G".parse::<Board>().unwrap().game_id(), None);
    let messages = [
        "",
        "182G+42+FB8CB2B1+49",
        "182B-42+FB8CB2B1+49",
        "182B+02+FB8CB2B1+49",
        "182B+44+FB8CB2B1+49",
        "182B+42+FB8CB2+49",
        "182B+42+FB8CB2B1+4",
        "182B+42+FB8CB2B1+490",
        "182B+42+FB8CB2FB+49",
    ]
    .map(|id| {
        Board::from_game_id(id, Rules::default())
            .unwrap_err()
            .to_string()
    });
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn paste_errors_give_their_cause() {
    let [empty, marbles, twice] = ["", "#RO.#\n#..B#", "R,G\n.,G"]
        .map(|text| Board::from_pasted(text, Rules::default()).unwrap_err());
    assert_eq!(empty.text_error_kind(), Some(TextErrorKind::NoBoard));
    assert_eq!(
        marbles.text_error_kind(),
        Some(TextErrorKind::UnknownSymbol)
    );
    assert_eq!((empty.board_error(), twice.text_error_kind()), (None, None));
    assert!(matches!(twice.board_error(), Some(Error::Repeated { .. })));
}

#[test]
fn blank_lines_round_a_board_are_ignored() {
    for text in ["R.\n.G", "+--+--+\n|R |G |\n+--+--+"] {
        for padded in [format!("\n{text}\n\n"), format!(" \r\n\r\n{text}\r\n    ")] {
            assert_eq!(padded.parse(), Ok(text.parse::<Board>().unwrap()));
        }
    }
    for gap in [2, 9000] {
        assert!(
            format!("RG{}..", "\n".repeat(gap))
                .parse::<Board>()
                .is_err()
        );
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_game_resumes_with_its_history() {
    use ricochet::{Budget, Game, Move, Solution, Solver};
    use serde_json::{from_str, to_string, to_value};

    let (random, mut moves) = (&mut SplitMix64::new(13), 0);
    for _ in 0..500 {
        let record = to_string(&random_board(random)).unwrap();
        let start: Board = from_str(&record).unwrap();
        assert_eq!(
            &from_str::<Rules>(&to_string(start.rules()).unwrap()).unwrap(),
            start.rules()
        );
        let mut game = Game::new(start.clone());
        for _ in 0..6 {
            let saved = to_string(&game).unwrap();
            let mut resumed: Game = from_str(&saved).expect(&saved);
            assert!(resumed.moves().eq(game.moves()) && resumed.board() == game.board());
            while resumed.undo().is_some() {}
            assert_eq!(resumed.board(), &start);
            let legal: Vec<_> = game.legal_moves().collect();
            if let Some(&next) = legal.get(random.below(legal.len())) {
                assert_eq!(
                    Move::from_record(to_value(next).unwrap(), game.board()).unwrap(),
                    next
                );
                moves += usize::from(game.play(next.robot(), next.dir()).is_ok());
            }
        }
        let budget = &mut Budget::new().with_work_limit(10_000);
        if let Some(solution) = Solver::new().solve(&start, budget).solved() {
            assert_eq!(
                Solution::from_record(to_value(&solution).unwrap(), &start).unwrap(),
                solution
            );
        }
    }
    assert!(moves > 1000);
}
