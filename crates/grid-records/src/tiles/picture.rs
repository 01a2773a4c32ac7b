//! A tile board as a picture.

use grid_draw::{Picture, Step};
use sacheon::{Board, Cell, Coord, Game, Move};

pub(crate) fn draw(board: &Board, moves: &[Move], marks: &[Coord], caption: &str) -> Picture {
    let mut picture = Picture::new(board.size());
    picture.set_caption(caption);
    for cell in board.size().cells() {
        match board.cell(cell) {
            Cell::Empty => {}
            Cell::Obstacle => picture.add_obstacle(cell),
            Cell::Tile(kind) => picture.add_tile(cell, &kind.text()),
        }
    }
    for &cell in marks {
        picture.add_mark(cell);
    }
    // A solution lists removals only; playing them tells what falls.
    let mut game = Game::new(board.clone());
    for next in moves {
        let shifts = game
            .play(next.from(), next.to())
            .expect("a solution's moves are legal");
        let step = Step::join(next.path().points().iter().copied());
        picture.add_step(step.with_shifts(shifts.iter().map(|shift| (shift.from, shift.to))));
    }
    picture
}
