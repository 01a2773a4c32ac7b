//! A board of the physical game, whose players know the robots by their colours.

use ricochet::{Board, ClassicBoard, Coord, Game, Move, Target};

/// By index, as the pictures colour them on any board.
pub(crate) const COLOURS: [&str; 8] = [
    "red", "green", "blue", "yellow", "silver", "purple", "orange", "teal",
];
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

/// The same robots with another goal. A printed one is for the robot of its colour.
pub(super) fn with_goal(board: &Board, goal: Coord) -> Result<Board, ricochet::Error> {
    let robots = Vec::from_iter(board.robots());
    let rules = board.rules().clone();
    let mut printed = board
        .classic_board()
        .into_iter()
        .flat_map(ClassicBoard::goals);
    let target = match printed.find(|&(cell, _)| cell == goal) {
        Some((_, Target::Robot(robot))) if robot >= robots.len() => rules.target(),
        Some((_, target)) => target,
        None => rules.target(),
    };
    Board::new(
        board.terrain().clone(),
        &robots,
        goal,
        rules.with_target(target),
    )
}
