//! The positions that are farthest from the goal.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use grid_core::bits::word_ones;
use grid_core::{Budget, GaveUp, SplitMix64, Spot};
use slide_model::{Piece, Position, Puzzle};
use slide_sweep::{Mode, Sweep};

use super::positions::lone_distances;

/// The positions of a puzzle's robots that need some number of moves, from
/// [`Solver::hardest`](crate::Solver::hardest).
#[derive(Debug)]
pub struct Hardest {
    puzzle: Puzzle,
    moves: usize,
    layer: Layer,
}

/// The positions, in an order that the bytes of a seeded draw depend on.
#[derive(Debug)]
enum Layer {
    /// The cells of a lone robot, in reading order.
    Lone(Vec<Spot>),
    /// The last layer of a sweep, and the positions in each of its blocks.
    Swept(Box<Sweep>, Vec<u64>),
}

impl Hardest {
    pub(crate) fn new(
        puzzle: &Puzzle,
        wanted: Option<usize>,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let caps = wanted.into_iter().chain(puzzle.rules.max_moves());
        let most = caps.min().unwrap_or(usize::MAX);
        let last = match puzzle.robot_count() {
            1 => Layer::of_lone_robot(puzzle, most, budget)?,
            _ => Layer::swept(puzzle, most, threads, budget)?,
        };
        let last = last.filter(|&(moves, _)| wanted.is_none_or(|wanted| wanted == moves));
        Ok(last.map(|(moves, layer)| Self {
            puzzle: puzzle.clone(),
            moves,
            layer,
        }))
    }

    /// The moves that each needs.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many there are. Positions that differ by a swap of helpers count once, and if any robot may
    /// finish, so do those that differ by any swap.
    pub fn positions(&self) -> u64 {
        self.layer.len() / self.puzzle.targets().len() as u64
    }

    /// Each of them once, as a puzzle, in an order that `seed` draws.
    pub fn puzzles(&self, seed: u64) -> impl Iterator<Item = Puzzle> {
        let mut random = SplitMix64::new(seed);
        let mut seen = BTreeSet::new();
        let drawn = core::iter::from_fn(move || {
            while (seen.len() as u64) < self.positions() {
                let spots = self.draw(&mut random)?;
                if seen.insert(spots.clone()) {
                    return Some(spots);
                }
            }
            None
        });
        drawn.map(|spots| {
            let mut puzzle = self.puzzle.clone();
            puzzle.start = Position::new(spots.into_iter().map(|spot| Piece::new(spot, 0)));
            puzzle
        })
    }

    /// The robots' cells, with those that can swap places in reading order.
    fn draw(&self, random: &mut SplitMix64) -> Option<Vec<Spot>> {
        // Not `below`, whose bound has 32 bits on some targets.
        let total = u128::from(self.layer.len());
        let mut rank = ((u128::from(random.next_u64()) * total) >> u64::BITS) as u64;
        let (sweep, sizes) = match &self.layer {
            Layer::Lone(cells) => return Some(alloc::vec![cells[rank as usize]]),
            Layer::Swept(sweep, sizes) => (sweep, sizes),
        };
        let mut is_in = |size: u64| {
            let after = rank.checked_sub(size);
            rank = after.unwrap_or(rank);
            after.is_none()
        };
        let block = sizes.iter().position(|&size| is_in(size))?;
        let mut words = sweep.last_layer(block);
        let (placement, first, word) =
            words.find(|&(_, _, word)| is_in(word.count_ones().into()))?;
        let bit = first + word_ones(word).find(|_| is_in(1))?;
        let mut spots = Vec::from_iter(sweep.layout.helpers_of(placement));
        let targets = self.puzzle.targets();
        spots.insert(targets.start, sweep.layout.spot(bit));
        spots[targets].sort_unstable();
        Some(spots)
    }
}

/// Each constructor gives the deepest layer within `most` moves, with its moves.
impl Layer {
    fn of_lone_robot(
        puzzle: &Puzzle,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<(usize, Self)>, GaveUp> {
        let table = lone_distances(puzzle, budget)?;
        let depths = table.iter().map(|(_, moves)| moves);
        Ok(depths.filter(|&moves| moves <= most).max().map(|deepest| {
            let cells = table.iter().filter(|&(_, moves)| moves == deepest);
            let cells = cells.map(|(cell, _)| Spot::of(cell));
            (deepest, Self::Lone(cells.collect()))
        }))
    }

    fn swept(
        puzzle: &Puzzle,
        most: usize,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<(usize, Self)>, GaveUp> {
        let mut sweep = Sweep::new(puzzle, Mode::ToGoal, budget)?;
        while sweep.layers() <= most && sweep.advance(puzzle, threads, budget)? {}
        let size = |block| {
            let words = sweep.last_layer(block);
            words.map(|(_, _, word)| u64::from(word.count_ones())).sum()
        };
        let sizes = (0..sweep.last_blocks()).map(size).collect();
        let deepest = sweep.layers().checked_sub(1);
        Ok(deepest.map(|deepest| (deepest, Self::Swept(Box::new(sweep), sizes))))
    }

    fn len(&self) -> u64 {
        match self {
            Self::Lone(cells) => cells.len() as u64,
            Self::Swept(_, sizes) => sizes.iter().sum(),
        }
    }
}
