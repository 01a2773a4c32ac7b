#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2_set;
mod block;
mod cell_set;
mod helper;
mod layout;
mod pass;
mod runs;
mod store;
mod target;
mod threads;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use grid_core::{Axis, Budget, GaveUp, Limit};
use slide_model::{Feature, Position, Puzzle};

pub use self::block::Found;
use self::cell_set::{WithSet, Words};
pub use self::layout::Layout;
use self::layout::Lines;
use self::pass::Pass;
pub use self::store::Store;

/// A placement has two sets in the store.
const REACHED: usize = 0;
/// Where this overlaps the first it is the last layer. The rest is what has been found of the next.
const NEWEST: usize = 1;

/// Which positions a sweep starts from, and which way it follows moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Backwards from every position that is won.
    ToGoal,
    /// Forwards from the start, and on past the goal.
    FromStart,
    /// Forwards from the start, never entering a position that is won.
    InPlay,
}

/// A search in progress. It ignores `max_moves`.
#[derive(Debug)]
pub struct Sweep {
    /// How its positions are numbered.
    pub layout: Layout,
    mode: Mode,
    store: Store,
    /// If it keeps distances: the bits of each position's layer plus 1, lowest first.
    planes: Option<Vec<Store>>,
    /// The layers so far.
    depth: usize,
    /// The blocks that the next pass must visit.
    pending: Vec<Lines>,
    /// The blocks that the last layer is in.
    last_layer: Vec<Lines>,
    /// The cells that the target has in the last layer, and going forwards those that it crosses next.
    pub cells: Found,
}

impl Sweep {
    const HANDLES: &[Feature] = &[
        Feature::SeveralRobots,
        Feature::AnyTarget,
        Feature::MaxMoves,
        Feature::Ground,
        Feature::Pits,
        Feature::OpenEdges,
    ];

    /// The puzzle's own robots may have turned already, but those of other positions have not.
    pub fn covers(puzzle: &Puzzle) -> bool {
        puzzle.uses_only(Self::HANDLES) && !puzzle.rules.needs_turn()
    }

    /// The memory for a sweep that keeps `planes` more sets for each placement, if it can follow
    /// `puzzle` from its start.
    pub fn bytes_for(puzzle: &Puzzle, planes: usize) -> Option<usize> {
        let is_open = |cell| Layout::is_open(&puzzle.terrain, cell);
        let is_covered =
            Self::covers(puzzle) && puzzle.robots().chain([puzzle.goal()]).all(is_open);
        is_covered.then(|| Layout::bytes(puzzle, 2 + planes, 1))
    }

    /// Makes no layer yet.
    pub fn new(puzzle: &Puzzle, mode: Mode, budget: &mut Budget) -> Result<Self, GaveUp> {
        budget.allow_memory(Layout::bytes(puzzle, 2, 1))?;
        let layout = Layout::new(puzzle);
        let store = Store::new(&layout, 2, budget)?;
        let mut pending = BTreeSet::new();
        if mode == Mode::ToGoal {
            pending.extend(layout.blocks(axis_of(0)));
        } else {
            for target in puzzle.targets() {
                let (placement, bit) = layout.locate(&puzzle.start, target).ok_or(Limit::Memory)?;
                store.insert(placement, NEWEST, bit);
                let helpers = puzzle.start.others(target);
                pending.insert(Lines::sorted(helpers.map(|spot| spot.along(axis_of(0)).0)));
            }
        }
        Ok(Self {
            cells: Found::new(layout.words),
            layout,
            mode,
            store,
            planes: None,
            depth: 0,
            pending: pending.into_iter().collect(),
            last_layer: Vec::new(),
        })
    }

    /// With every layer.
    pub fn whole(
        puzzle: &Puzzle,
        mode: Mode,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut sweep = Self::new(puzzle, mode, budget)?;
        while sweep.advance(puzzle, threads, budget)? {}
        Ok(sweep)
    }

    /// Makes it remember each position's layer.
    pub fn keeping_distances(self) -> Self {
        let planes = Some(Vec::new());
        Self { planes, ..self }
    }

    /// Makes the next layer, and says whether it has any position. If not, the last one stays.
    pub fn advance(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let depth = self.depth;
        budget.report_depth(depth);
        if let Some(planes) = &mut self.planes
            && depth + 1 >= 1 << planes.len()
        {
            budget.allow_memory(Layout::bytes(puzzle, 2 + planes.len() + 1, 1))?;
            planes.push(Store::new(&self.layout, 1, budget)?);
        }
        let sets = 2 + self.planes.as_ref().map_or(0, Vec::len);
        let fits = |&threads: &usize| Layout::bytes(puzzle, sets, threads) <= budget.memory_limit();
        let threads = (1..=threads.min(self.pending.len()))
            .take_while(fits)
            .last()
            .unwrap_or(1);
        let pass = Pass {
            sweep: self,
            threads,
            budget,
        };
        let parts = match self.layout.is_fixed {
            true => with_fixed_set(pass)?,
            false => pass.run::<Words<Vec<usize>>>()?,
        };

        let mut layer = Vec::new();
        let mut pending = BTreeSet::new();
        self.cells = Found::new(self.layout.words);
        for part in parts {
            layer.extend(part.layer);
            pending.extend(part.crossing_blocks);
            self.cells.add(&part.cells);
        }
        self.pending = pending.into_iter().collect();
        if layer.is_empty() {
            return Ok(false);
        }
        layer.sort_unstable();
        self.depth += 1;
        self.last_layer = layer;
        Ok(true)
    }

    /// The layers that it has made.
    pub fn layers(&self) -> usize {
        self.depth
    }

    /// Whether every position has been reached.
    pub fn is_full(&self) -> bool {
        let words =
            (0..self.layout.placements).flat_map(|placement| self.store.words(placement, REACHED));
        words.map(|word| u64::from(word.count_ones())).sum::<u64>() == self.layout.positions()
    }

    /// Whether `position` is in one of them.
    pub fn has_reached(&self, puzzle: &Puzzle, position: &Position) -> bool {
        let place = self.layout.locate(position, puzzle.targets().start);
        place.is_some_and(|(placement, bit)| self.store.contains(placement, REACHED, bit))
    }

    /// The cells that the target has in the positions that this sweep has reached and `other` has not.
    pub fn cells_beyond(&self, other: &Self) -> Vec<usize> {
        let mut cells = alloc::vec![0; self.layout.words];
        for placement in 0..self.layout.placements {
            let [ours, theirs] = [self, other].map(|sweep| sweep.store.words(placement, REACHED));
            for (cells, (ours, theirs)) in cells.iter_mut().zip(ours.zip(theirs)) {
                *cells |= ours & !theirs;
            }
        }
        cells
    }

    /// The layout, and the planes of a sweep that keeps distances.
    pub fn into_distances(self) -> (Layout, Vec<Store>) {
        (self.layout, self.planes.unwrap_or_default())
    }

    /// The blocks that the last layer is in.
    pub fn last_blocks(&self) -> usize {
        self.last_layer.len()
    }

    /// The last layer in one of those blocks: for each word that is not empty, the helpers' placement,
    /// the first bit of the word, and the target's cells.
    pub fn last_layer(&self, block: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let mut runs = runs::Runs::default();
        runs.list(
            &self.layout,
            axis_of(self.depth - 1),
            self.last_layer[block],
        );
        runs.placements.into_iter().flat_map(|placement| {
            let placement = placement as usize;
            let [reached, newest] = [REACHED, NEWEST].map(|set| self.store.words(placement, set));
            let layer = reached
                .zip(newest)
                .map(|(reached, newest)| reached & newest);
            let words = layer.enumerate().filter(|&(_, word)| word != 0);
            words.map(move |(index, word)| (placement, index * grid_core::bits::WORD_BITS, word))
        })
    }
}

/// The axis of the pass that completes a layer. Rows come first, as their blocks lie closer together.
fn axis_of(depth: usize) -> Axis {
    [Axis::Horizontal, Axis::Vertical][depth % 2]
}

/// Does `work` with the fastest 16 by 16 set that the processor has.
fn with_fixed_set<W: WithSet>(work: W) -> W::Output {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if grid_cpu::has_avx2() {
        return work.run::<avx2_set::Avx2Set>();
    }
    work.run::<Words<[usize; cell_set::FIXED_WORDS]>>()
}
