use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Guide, Move, MoveStore, Puzzle, StoredMove};

use crate::tables::position_set::{PositionSet, Swaps};

/// Every shortest solution of a puzzle, stored so that they share their common parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    /// The moves out of each position, with the position that each leads to.
    edges: Vec<(StoredMove, u32)>,
    moves: MoveStore,
    /// Where each position's edges begin, and then where the last one's end.
    first_edges: Vec<u32>,
    length: usize,
    count: u128,
}

impl Routes {
    /// The routes of `length` moves that are legal and that `guide` allows. There may be none.
    pub(crate) fn new(
        puzzle: &Puzzle,
        length: usize,
        guide: &dyn Guide,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut edges = Vec::new();
        let mut moves = MoveStore::default();
        let mut first_edges = alloc::vec![0];
        let mut positions = PositionSet::default();
        positions.reset(puzzle, Swaps::Apart);
        positions.charge(0, size_of::<u32>() + size_of::<u128>());
        positions.insert(&puzzle.start, budget)?;
        for left in (0..length).rev() {
            for parent in first_edges.len() - 1..positions.len() {
                budget.spend(puzzle.expansion_work())?;
                let edge_bytes = size_of_val(&edges[..]) + moves.bytes();
                budget.allow_memory(guide.bytes() + positions.bytes() + edge_bytes)?;
                let position = positions.get(parent);
                for next in puzzle.moves(&position) {
                    let child = puzzle.after(&position, &next);
                    if guide.is_on_route(puzzle, &child, left) {
                        let child = positions.insert(&child, budget)?.0;
                        edges.push((moves.push(&next), child as u32));
                    }
                }
                first_edges.push(edges.len() as u32);
            }
        }
        let mut counts = alloc::vec![1u128; positions.len()];
        for (parent, range) in first_edges.windows(2).enumerate().rev() {
            let children = edges[range[0] as usize..range[1] as usize].iter();
            let ways = children.map(|&(_, child)| counts[child as usize]);
            counts[parent] = ways.fold(0, u128::saturating_add);
        }
        // A guide that knows only some of the rules can lead into dead ends.
        let is_live = |&(_, child): &(StoredMove, u32)| counts[child as usize] > 0;
        let mut seen = 0;
        let mut live = 0;
        for first_edge in &mut first_edges {
            live += edges[seen..*first_edge as usize]
                .iter()
                .filter(|edge| is_live(edge))
                .count();
            seen = *first_edge as usize;
            *first_edge = live as u32;
        }
        edges.retain(is_live);
        Ok(Self {
            edges,
            moves,
            first_edges,
            length,
            count: counts[0],
        })
    }

    /// The moves in each solution.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many solutions there are. Other orders of the same moves count as other solutions.
    /// `u128::MAX` means at least that many.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// The solutions in tie-break order, each made when it is asked for.
    pub fn iter(&self) -> impl Iterator<Item = Vec<Move>> + Clone {
        let first = self.completed(Vec::new());
        let choices = core::iter::successors(Some(first), |taken| self.following(taken.clone()));
        choices.map(|taken| {
            taken
                .iter()
                .map(|&edge| self.moves.get(self.edges[edge].0))
                .collect()
        })
    }

    /// The position that a list of edges leads to.
    fn end_of(&self, taken: &[usize]) -> usize {
        taken.last().map_or(0, |&edge| self.edges[edge].1 as usize)
    }

    fn completed(&self, mut taken: Vec<usize>) -> Vec<usize> {
        while taken.len() < self.length {
            taken.push(self.first_edges[self.end_of(&taken)] as usize);
        }
        taken
    }

    fn following(&self, mut taken: Vec<usize>) -> Option<Vec<usize>> {
        loop {
            let sibling = taken.pop()? + 1;
            if sibling < self.first_edges[self.end_of(&taken) + 1] as usize {
                taken.push(sibling);
                return Some(self.completed(taken));
            }
        }
    }
}
