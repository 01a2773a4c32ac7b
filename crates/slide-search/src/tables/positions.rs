//! The distance of every position, and the positions that are farthest.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;

use grid_core::bits::word_ones;
use grid_core::{Budget, Coord, GaveUp, SplitMix64, Spot};

use crate::model::position::{Piece, Position};
use crate::search::routes::Guide;
use crate::sweep::{Course, Layout, Store, Sweep};
use crate::{Move, Puzzle};

/// Why there is no [`PositionTable`], or no [`Hardest`] positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// The puzzle has mirrors, tilt or a rule on turning.
    NotCovered,
    /// The budget ended first.
    GaveUp(GaveUp),
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotCovered => f.write_str("the table of all positions does not cover mirrors, tilt, the must-turn rule or the strict turn"),
            Self::GaveUp(gave_up) => gave_up.fmt(f),
        }
    }
}

impl core::error::Error for TableError {}

impl From<GaveUp> for TableError {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

/// The fewest moves to the goal from every position of a puzzle's robots, from
/// [`Solver::position_table`](crate::Solver::position_table).
///
/// It has no position with a robot on a cell that is closed on all four sides.
#[derive(Debug)]
pub struct PositionTable {
    puzzle: Puzzle,
    layout: Layout,
    /// The bits of each distance plus 1, lowest first.
    planes: Vec<Store>,
}

impl PositionTable {
    /// Ends at `max_moves`, or once it has the `wanted` position.
    pub(crate) fn new(
        puzzle: &Puzzle,
        wanted: Option<&Position>,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut sweep = Sweep::new(puzzle, Course::ToGoal, budget)?.keeping_distances();
        let most = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        while sweep.layers() <= most
            && !wanted.is_some_and(|position| sweep.has_reached(puzzle, position))
            && sweep.advance(puzzle, threads, budget)?
        {}
        let (puzzle, (layout, planes)) = (puzzle.clone(), sweep.into_distances());
        Ok(Self {
            puzzle,
            layout,
            planes,
        })
    }

    /// The moves in a shortest solution with the robots on these cells, by index. It is `None` if
    /// there is none within `max_moves`, or they are no position of the puzzle.
    pub fn distance(&self, robots: &[Coord]) -> Option<usize> {
        self.distance_of(&self.position(robots)?)
    }

    /// The first move of the first shortest solution, unless there is none or the game is won.
    pub fn best_move(&self, robots: &[Coord]) -> Option<Move> {
        let (puzzle, position) = (&self.puzzle, self.position(robots)?);
        let left = self.distance_of(&position)?.checked_sub(1)?;
        let mut moves = puzzle.moves(position);
        moves.find(|next| self.is_on_route(puzzle, &puzzle.after(position, next), left))
    }

    pub(crate) fn distance_of(&self, position: &Position) -> Option<usize> {
        let (placement, bit) = self.layout.locate(position, self.puzzle.targets().start)?;
        let bits = self
            .planes
            .iter()
            .rev()
            .map(|plane| plane.contains(placement, 0, bit));
        bits.fold(0usize, |number, bit| 2 * number + usize::from(bit))
            .checked_sub(1)
    }

    fn position(&self, robots: &[Coord]) -> Option<Position> {
        let is_on_board = |&cell: &Coord| self.puzzle.terrain.size().contains(cell);
        (robots.len() == self.puzzle.robot_count() && robots.iter().all(is_on_board))
            .then(|| Position::new(robots.iter().map(|&cell| Piece::new(Spot::of(cell), 0))))
    }
}

impl Guide for PositionTable {
    fn is_on_route(&self, _: &Puzzle, position: &Position, left: usize) -> bool {
        self.distance_of(position) == Some(left)
    }

    fn bytes(&self) -> usize {
        self.planes.iter().map(Store::bytes).sum()
    }
}

/// The positions of a puzzle's robots that need some number of moves, from
/// [`Solver::hardest`](crate::Solver::hardest).
#[derive(Debug)]
pub struct Hardest {
    puzzle: Puzzle,
    sweep: Sweep,
    /// The positions in each block of the last layer.
    sizes: Vec<u64>,
}

impl Hardest {
    pub(crate) fn new(
        puzzle: &Puzzle,
        moves: Option<usize>,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let mut sweep = Sweep::new(puzzle, Course::ToGoal, budget)?;
        let most = [moves, puzzle.rules.max_moves()]
            .into_iter()
            .flatten()
            .min();
        while sweep.layers() <= most.unwrap_or(usize::MAX)
            && sweep.advance(puzzle, threads, budget)?
        {}
        let found = sweep.layers().checked_sub(1);
        if found.is_none() || moves.is_some() && moves != found {
            return Ok(None);
        }
        let size = |block| {
            sweep
                .last_layer(block)
                .map(|(_, _, word)| u64::from(word.count_ones()))
                .sum()
        };
        let (puzzle, sizes) = (puzzle.clone(), (0..sweep.last_blocks()).map(size).collect());
        Ok(Some(Self {
            puzzle,
            sweep,
            sizes,
        }))
    }

    /// The moves that each needs.
    pub fn moves(&self) -> usize {
        self.sweep.layers() - 1
    }

    /// How many there are. Positions that differ by a swap of helpers count once, and if any robot may
    /// finish, so do those that differ by any swap.
    pub fn positions(&self) -> u64 {
        self.sizes.iter().sum::<u64>() / self.puzzle.targets().len() as u64
    }

    /// Each of them once, as a puzzle, in an order that `seed` draws.
    pub fn puzzles(&self, seed: u64) -> impl Iterator<Item = Puzzle> {
        let (mut random, mut seen) = (SplitMix64::new(seed), BTreeSet::new());
        let drawn = core::iter::from_fn(move || {
            while (seen.len() as u64) < self.positions() {
                let spots = self.draw(&mut random)?;
                if seen.insert(spots.clone()) {
                    return Some(spots);
                }
            }
            None
        });
        drawn.map(|spots| Puzzle {
            start: Position::new(spots.into_iter().map(|spot| Piece::new(spot, 0))),
            ..self.puzzle.clone()
        })
    }

    /// The robots' cells, with those that can swap places in reading order.
    fn draw(&self, random: &mut SplitMix64) -> Option<Vec<Spot>> {
        // Not `below`, whose bound has 32 bits on some targets.
        let total = u128::from(self.sizes.iter().sum::<u64>());
        let mut rank = ((u128::from(random.next_u64()) * total) >> u64::BITS) as u64;
        let mut is_in = |size: u64| {
            let after = rank.checked_sub(size);
            rank = after.unwrap_or(rank);
            after.is_none()
        };
        let block = self.sizes.iter().position(|&size| is_in(size))?;
        let mut words = self.sweep.last_layer(block);
        let (placement, first, word) =
            words.find(|&(_, _, word)| is_in(word.count_ones().into()))?;
        let (bit, layout) = (
            first + word_ones(word).find(|_| is_in(1))?,
            &self.sweep.layout,
        );
        let (mut spots, targets) = (
            Vec::from_iter(layout.helpers_of(placement)),
            self.puzzle.targets(),
        );
        spots.insert(targets.start, layout.spot(bit));
        spots[targets].sort_unstable();
        Some(spots)
    }
}
