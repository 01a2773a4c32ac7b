//! What must hold of anything that a reader returns.

use std::fmt::Display;

use ricochet::{Board, Budget, Game, Generator, Level, Room, Solver};

/// An error is safe to print. A board reads back from every form, and its solution can be played.
pub fn check(read: Result<Board, impl Display>) {
    let board = match read {
        Ok(board) => board,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error}"),
    };
    let (text, rules) = (board.to_string(), || board.rules().clone());
    // Text does not keep what the rules remember.
    let afresh = board.clone().with_rules(rules()).unwrap();
    assert_eq!(Board::from_text(&text, rules()).unwrap(), afresh);
    assert_eq!(Board::from_pasted(&text, rules()).unwrap().board(), &afresh);
    let record = serde_json::to_string(&board).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&record).unwrap(), board);
    if let Some(id) = board.game_id() {
        let mut named = Board::from_game_id(&id, rules()).unwrap();
        // An ID does not say whether the board has its barriers.
        if board.terrain().mirrors().len() > 0 {
            named = named.with_barriers().unwrap();
        }
        assert_eq!(named, afresh);
    }

    let budget = &mut Budget::new().with_work_limit(5_000);
    let mut solver = Solver::new();
    let solution = solver.solve(&board, budget).solved();
    if let Some(solution) = solution.or_else(|| solver.fallback(&board)) {
        let mut game = Game::new(board);
        for next in solution.moves() {
            assert_eq!(&game.play(next.robot(), next.dir()).unwrap(), next);
        }
        assert!(game.is_won());
        let saved = serde_json::to_string(&game).unwrap();
        assert!(serde_json::from_str::<Game>(&saved).unwrap().is_won());
    }
}

/// A room gives a valid board, or a reason why not.
pub fn check_room(room: Room) {
    let generator = Generator::in_room(room, 1).with_most_moves(3);
    let budget = &mut Budget::new().with_work_limit(1_000);
    check(generator.level(1, 0, budget).map(Level::into_board));
}
