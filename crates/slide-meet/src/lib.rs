#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod backward;
mod bitboard;
mod codes;
mod cover;
mod forward;
mod group;
mod index;
mod mirror_moves;
mod mirrors;
mod pair_bound;
mod parallel;
mod ray_tables;
mod search;
mod side;
mod store;

use alloc::boxed::Box;
use core::fmt::Debug;

use grid_core::{Budget, GaveUp};
use slide_model::{Feature, Guide, Position, Puzzle};

use self::search::Search;

const MAX_CELLS: usize = 4096;

/// Past this many cells, a set takes more memory than its few positions would on their own.
const MAX_COMPACT_CELLS: usize = 1024;

/// A [`Search`] of any width.
trait AnyWidth: Guide + Debug + Send + Sync {
    fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        has_outgrown: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp>;
}

/// The buffers of the search, for the width of set that it last needed.
#[derive(Debug, Default)]
pub struct Bidirectional(Option<(usize, Box<dyn AnyWidth>)>);

impl Bidirectional {
    /// It takes the strict turn for the must-turn rule and allows rebounds, so it may find routes
    /// that are not legal.
    pub const HANDLES: &[Feature] = &[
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

    /// Whether a placement fits in a key, and a set of cells in a group.
    pub fn fits(puzzle: &Puzzle) -> bool {
        let area = puzzle.terrain.size().area();
        let numbers = mirrors::class_count(puzzle) * area;
        area <= MAX_CELLS
            && codes::fit(numbers, puzzle.robot_count() - 1, puzzle.rules.needs_turn())
    }

    /// The words in a set of the puzzle's cells.
    pub fn words(puzzle: &Puzzle) -> usize {
        match puzzle.terrain.size().area() {
            ..=256 => 4,
            257..=512 => 8,
            513..=1024 => 16,
            _ => 64,
        }
    }

    /// Whether the general search might succeed in the memory that this one ran out of.
    pub fn is_wasteful(puzzle: &Puzzle) -> bool {
        puzzle.terrain.size().area() > MAX_COMPACT_CELLS
    }

    /// The moves in a shortest solution, after which this is a [`Guide`] to all of them.
    /// `has_outgrown` says whether a search of so many bytes should give up for another engine.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        has_outgrown: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        let words = Self::words(puzzle);
        let new = || -> Box<dyn AnyWidth> {
            match words {
                4 => Box::new(Search::<4>::default()),
                8 => Box::new(Search::<8>::default()),
                16 => Box::new(Search::<16>::default()),
                _ => Box::new(Search::<64>::default()),
            }
        };
        self.0.take_if(|(held, _)| *held != words);
        let (_, search) = self.0.get_or_insert_with(|| (words, new()));
        search.solve(puzzle, threads, has_outgrown, budget)
    }
}

impl Guide for Bidirectional {
    fn is_on_route(&self, puzzle: &Puzzle, position: &Position, left: usize) -> bool {
        (self.0.iter()).any(|(_, search)| search.is_on_route(puzzle, position, left))
    }

    fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, |(_, search)| search.bytes())
    }
}
