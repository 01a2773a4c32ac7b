use alloc::vec::Vec;
use core::borrow::BorrowMut;

use grid_core::Dir;

use crate::position::Position;
use crate::{IllegalMove, Move, Puzzle};

/// A puzzle in play. `P` may be a type of your own that holds a [`Puzzle`].
///
/// The puzzle always shows the current position, so solving it gives a hint. It remembers what the
/// rules on turning need and which gems are left, and its `max_moves` counts down.
#[derive(Clone, Debug)]
pub struct Game<P = Puzzle> {
    puzzle: P,
    history: Vec<(Position, Move)>,
}

impl<P: BorrowMut<Puzzle>> Game<P> {
    /// Starts a game.
    pub fn new(puzzle: P) -> Self {
        Self {
            puzzle,
            history: Vec::new(),
        }
    }

    /// The puzzle as it is now.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Ends the game and gives up the puzzle as it is now.
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// Plays what [`Puzzle::check`] describes.
    ///
    /// # Errors
    ///
    /// If the move is not legal. Nothing has then changed.
    pub fn play(&mut self, robot: usize, dir: Dir) -> Result<Move, IllegalMove> {
        let puzzle: &mut Puzzle = self.puzzle.borrow_mut();
        let next = puzzle.check(robot, dir)?;
        let before = puzzle.resume_from(puzzle.after(&puzzle.start, &next));
        self.history.push((before, next));
        change_max_moves(puzzle, -1);
        Ok(next)
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let puzzle: &mut Puzzle = self.puzzle.borrow_mut();
        let (before, last) = self.history.pop()?;
        puzzle.start = before;
        change_max_moves(puzzle, 1);
        Some(last)
    }

    /// How many moves have been played and not taken back.
    pub fn moves_played(&self) -> usize {
        self.history.len()
    }

    /// The moves played and not taken back.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.history.iter().map(|&(_, played)| played)
    }
}

fn change_max_moves(puzzle: &mut Puzzle, change: isize) {
    let max_moves = puzzle.rules.max_moves();
    let changed = max_moves.map(|moves| moves.saturating_add_signed(change));
    puzzle.rules = core::mem::take(&mut puzzle.rules).with_max_moves(changed);
}
