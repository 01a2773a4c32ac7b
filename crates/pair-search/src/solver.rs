use alloc::vec::Vec;

use grid_core::{Budget, Coord, GaveUp, Outcome, SplitMix64};
use pair_model::{Move, Pair, Position};

use crate::generator::deal;
use crate::search::choose::{Engines, Wanted};
use crate::{Analysis, Level, RandomPlay, analysis};

/// Decides positions exactly, and keeps its buffers between them.
///
/// An answer depends only on the position and the budget, never on what was solved before.
#[derive(Debug, Default)]
pub struct Solver(Engines);

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves that clear the board, or the proof that there are none.
    ///
    /// With two tiles a kind, no groups and no gravity this is [`solve_first`](Self::solve_first).
    /// Otherwise the moves are the same on every run and platform, but may change in another release.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Vec<Move>> {
        self.0.moves(position, Wanted::AnySolution, budget).into()
    }

    /// The solution that takes, at each step, the first pair that keeps the board solvable: by the
    /// kind of its first tile, then in reading order. It costs more, and is the same in every
    /// release.
    pub fn solve_first(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Vec<Move>> {
        self.0.moves(position, Wanted::FirstSolution, budget).into()
    }

    /// A move after which the board can still be cleared, or `Solved(None)` if it is clear.
    /// `Unsolvable` means that the game is already lost.
    pub fn hint(&mut self, position: &Position, budget: &mut Budget) -> Outcome<Option<Move>> {
        Outcome::from(self.0.order(position, budget))
            .map(|order| Move::between(position, Pair::new(*order.first()?), &mut self.0.router))
    }

    /// Whether the board can be cleared, which first moves lose, and how random play fares.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn analyze(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Analysis, GaveUp> {
        analysis::analyze(&mut self.0, position, budget)
    }

    /// How 200 random games fare. Unlike [`analyze`](Self::analyze) it makes no search, so it is quick on
    /// any board.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn random_play(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<RandomPlay, GaveUp> {
        RandomPlay::of(position, budget)
    }

    /// Rearranges the tiles, in the cells that hold tiles now, into a board that can be cleared.
    /// `Unsolvable` means that no arrangement can be.
    pub fn shuffle(
        &mut self,
        position: &Position,
        seed: u64,
        budget: &mut Budget,
    ) -> Outcome<Level> {
        let mut shuffle = || {
            let dealt = deal::solvable(
                &mut self.0,
                position,
                &mut SplitMix64::stream(seed, 0),
                budget,
            )?;
            (dealt.map(|deal| Level::proven(&mut self.0, deal, budget))).transpose()
        };
        shuffle().into()
    }

    /// Tiles that no order of moves can remove, in reading order.
    ///
    /// One scan finds them, so any that it names prove the board unsolvable, but a board may be
    /// unsolvable with none. Under gravity it names none.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn stuck_tiles(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Coord>, GaveUp> {
        self.0.stuck_tiles(position, budget)
    }
}
