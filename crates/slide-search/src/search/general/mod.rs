//! The search for several robots on any board.
//!
//! It is the breadth-first search, without the positions that two lower bounds put beyond a cutoff.
//! The cutoff rises until the goal is found, or nothing was left out. Between passes the backward
//! bound gets about as much time as the last pass took.
//!
//! The rules on turning only take moves away, so the distances without them are a far better bound.
//! Their table takes seconds, and replaces the other two once the search has cost about as much.

mod backward_bound;
mod relaxed_distance;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Feature, Guide, Move, Position, Puzzle};

use self::backward_bound::BackwardBound;
use self::relaxed_distance::RelaxedDistance;
use super::breadth_first::{BreadthFirst, LowerBound, Pass};
use crate::PositionTable;

/// Making this many bytes of a table takes about as long as a few steps of a pass.
const TABLE_BYTES_A_STEP: usize = 128;

#[derive(Debug, Default)]
pub(super) struct General {
    relaxed: RelaxedDistance,
    backward: BackwardBound,
    without_turning: Option<PositionTable>,
}

impl General {
    pub(super) const HANDLES: &[Feature] = &[
        Feature::SeveralRobots,
        Feature::AnyTarget,
        Feature::MaxMoves,
        Feature::MustTurn,
        Feature::StrictTurn,
        Feature::NoRebound,
        Feature::Mirrors,
        Feature::Ground,
        Feature::Pits,
        Feature::OpenEdges,
    ];

    /// The first shortest route. `puzzle` must not be won already.
    pub(super) fn solve(
        &mut self,
        forward: &mut BreadthFirst,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        self.drop_table();
        let mut proven = 1;
        let route = self.raise_cutoff(forward, puzzle, &mut proven, threads, budget);
        route.map_err(|gave_up| gave_up.with_lower_bound(Some(proven)))
    }

    /// Frees the table, which is of one puzzle only, and says whether there was one.
    pub(super) fn drop_table(&mut self) -> bool {
        self.without_turning.take().is_some()
    }

    /// Keeps `proven` at the fewest moves that a solution can have.
    fn raise_cutoff(
        &mut self,
        forward: &mut BreadthFirst,
        puzzle: &Puzzle,
        proven: &mut usize,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        self.relaxed = RelaxedDistance::new(puzzle, budget)?;
        self.backward.start(puzzle, budget)?;
        let Some(least) = self.relaxed.moves_left(puzzle, &puzzle.start) else {
            return Ok(None);
        };
        *proven = least.max(1);
        let max_moves = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let mut slack = 0;
        let mut last_work = 0;
        let plain = (puzzle.rules.forbids_moves()).then(|| puzzle.without_turning());
        // Half of the memory is left for the passes.
        let table_bytes = (plain.as_ref())
            .and_then(|plain| PositionTable::usual_bytes(plain, budget.memory_limit() / 2));
        while *proven <= max_moves {
            let cutoff = proven.saturating_add(slack).min(max_moves);
            let work = match forward.search(puzzle, self, proven, cutoff, budget)? {
                Pass::Found(route) => return Ok(Some(route)),
                Pass::Cut(work) if cutoff < max_moves => work,
                Pass::Cut(_) | Pass::Exhausted => break,
            };
            *proven = cutoff + 1;
            // Repeating a search is cheap only while each pass grows by a quarter or more.
            let is_stalling = work >= last_work && 4 * work < 5 * last_work;
            slack = if is_stalling {
                2 * slack + 1
            } else {
                slack / 2
            };
            last_work = work;

            if self.without_turning.is_some() {
                continue;
            } else if let (Some(plain), Some(bytes)) = (&plain, table_bytes)
                && work > bytes / TABLE_BYTES_A_STEP
            {
                *self = Self::default();
                *forward = BreadthFirst::default();
                self.without_turning = Some(PositionTable::new(plain, None, threads, budget)?);
                slack = 0;
                continue;
            }

            let mut allowance = work.saturating_mul(2);
            let beside = forward.bytes() - self.backward.bytes();
            while (1..allowance).contains(&self.backward.next_cost()) {
                allowance -= self.backward.next_cost();
                self.backward.step(puzzle, beside, budget)?;
            }
            if self.backward.rules_out(&puzzle.start, usize::MAX) {
                break;
            }
        }
        Ok(None)
    }
}

impl LowerBound for General {
    #[inline]
    fn allows(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        moves: usize,
        work: &mut usize,
    ) -> Option<bool> {
        if let Some(table) = &self.without_turning {
            return Some(table.distance_of(position)? <= moves);
        } else if self.relaxed.moves_left(puzzle, position)? > moves {
            return Some(false);
        }
        *work += self.backward.lookups(moves);
        Some(!self.backward.rules_out(position, moves))
    }

    fn bytes(&self) -> usize {
        let table = self.without_turning.as_ref().map_or(0, Guide::bytes);
        self.relaxed.bytes() + self.backward.bytes() + table
    }
}
