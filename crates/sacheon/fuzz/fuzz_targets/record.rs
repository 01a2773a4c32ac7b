//! Any bytes, as a record or in the strict text form, give an error that is safe to print, or a
//! board that reads back from both forms and whose solution can be played.
#![no_main]

use std::fmt::Display;

use sacheon::{Board, Budget, Game, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(serde_json::from_str(text));
    check(text.parse());
});

fn check(read: Result<Board, impl Display>) {
    let board = match read {
        Ok(board) => board,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let record = serde_json::to_string(&board).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&record).unwrap(), board);
    let text = board.to_string();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(
        Board::from_text(&text, board.rules().clone()).unwrap(),
        board
    );

    let budget = &mut Budget::new().with_work_limit(10_000);
    if let Some(solution) = Solver::new().solve(&board, budget).solved() {
        let mut game = Game::new(board);
        for next in solution.moves() {
            assert_eq!(&game.check(next.from(), next.to()).unwrap(), next);
            game.play(next.from(), next.to()).unwrap();
        }
        assert!(game.is_won());
    }
}
