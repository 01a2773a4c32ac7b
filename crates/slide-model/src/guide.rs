//! What every engine hands back, so that its routes can be listed in one way.

use alloc::vec::Vec;

use crate::position::Position;
use crate::{Move, Puzzle};

/// A finished search, which knows the positions that shortest routes pass through.
pub trait Guide {
    /// Whether `position`, one move on from a shortest route, can be won in `left` moves.
    fn is_on_route(&self, puzzle: &Puzzle, position: &Position, left: usize) -> bool;

    /// The memory that the search still holds.
    fn bytes(&self) -> usize;

    /// The first of the shortest routes, which have `length` moves.
    fn first_route(&self, puzzle: &Puzzle, length: usize) -> Vec<Move> {
        let steps = (0..length)
            .rev()
            .scan(puzzle.start.clone(), |position, left| {
                let is_right =
                    |next: &Move| self.is_on_route(puzzle, &puzzle.after(position, next), left);
                let next = puzzle.moves(position).find(is_right)?;
                *position = puzzle.after(position, &next);
                Some(next)
            });
        steps.collect()
    }
}
