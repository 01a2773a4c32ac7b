//! A board of the physical game, whose players know the robots by their colours.

use grid_input::slides::COLOURS;
use ricochet::{Board, Game, Move};

const MOST_ROBOTS: usize = 5;

pub(super) fn has_colours(board: &Board) -> bool {
    board.robots().len() <= MOST_ROBOTS && board.classic_board().is_some()
}

/// `green up r9c13 -> r1c13`.
pub(super) fn describe(next: &Move) -> String {
    let colour = COLOURS[next.robot()];
    let from = next.from();
    let to = next.to();
    format!("{colour} {} {from:#} -> {to:#}", next.dir())
}

/// The game ID of the position after `moves`.
pub(super) fn id_after(board: &Board, moves: &[Move]) -> Option<String> {
    let mut game = Game::new(board.clone());
    for next in moves {
        game.play(next.robot(), next.dir()).ok()?;
    }
    game.board().game_id()
}
