use alloc::collections::VecDeque;
use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Move, Position, Puzzle};

use crate::tables::position_set::{PositionSet, Swaps};

/// For each position: where its children and its parents begin, its distance, and a place in the queue.
const BYTES_BESIDE_EACH: usize = 16;
const UNREACHED: u32 = u32::MAX;
/// Moves that are counted between two looks at the budget, four to a unit of work.
const BATCH: usize = 1024;

/// The positions that play can reach, and the moves between them. Winning does not end play here,
/// and `max_moves` does not apply.
///
/// Positions are numbered breadth-first in move order. The generator draws from the traps in that
/// order, so the bytes of a level without traps depend on it.
#[derive(Debug, Default)]
pub(crate) struct StateGraph {
    positions: PositionSet,
    children: Vec<u32>,
    /// Where each expanded position's children begin, and then where the last one's end.
    first_children: Vec<u32>,
}

impl StateGraph {
    /// Explores breadth-first, showing `visit` each move with its depth and the position after it.
    ///
    /// It stops early, between two depths, once it holds `enough` positions. It then returns the
    /// depth up to which it has seen every move.
    pub(crate) fn explore(
        &mut self,
        puzzle: &Puzzle,
        (enough, bytes_beside): (usize, usize),
        budget: &mut Budget,
        mut visit: impl FnMut(usize, &Move, &Position),
    ) -> Result<Option<usize>, GaveUp> {
        self.positions.reset(puzzle, Swaps::Merged);
        self.positions.insert(&puzzle.start, budget)?;
        self.children.clear();
        self.first_children.clear();
        self.first_children.push(0);
        let mut depth = 0;
        let mut layer = 0..1;
        while !layer.is_empty() {
            if layer.end >= enough {
                return Ok(Some(depth));
            }
            depth += 1;
            budget.report_depth(depth);
            for parent in layer.clone() {
                budget.spend(2 * puzzle.expansion_work())?;
                // `to_goal` lists each move a second time.
                let moves = 2 * size_of_val(&self.children[..]);
                self.positions
                    .charge(bytes_beside + moves, BYTES_BESIDE_EACH);
                let position = self.positions.get(parent);
                for next in puzzle.moves(&position) {
                    let child = puzzle.after(&position, &next);
                    visit(depth, &next, &child);
                    self.children
                        .push(self.positions.insert(&child, budget)?.0 as u32);
                }
                let end = u32::try_from(self.children.len());
                self.first_children
                    .push(end.or(Err(grid_core::Limit::Positions))?);
            }
            layer = layer.end..self.positions.len();
        }
        Ok(None)
    }

    pub(crate) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(crate) fn position(&self, member: usize) -> Position {
        self.positions.get(member)
    }

    /// For each position of a whole exploration, the fewest moves that win from it.
    pub(crate) fn to_goal(
        &self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Distances, GaveUp> {
        // A counting sort of the moves by where they lead.
        let mut first_parents = alloc::vec![0u32; self.len() + 1];
        for children in self.children.chunks(BATCH) {
            budget.spend(children.len() as u64 / 4)?;
            children
                .iter()
                .for_each(|&child| first_parents[child as usize] += 1);
        }
        for member in 0..self.len() {
            first_parents[member + 1] += first_parents[member];
        }
        let mut parents = alloc::vec![0; self.children.len()];
        for parent in 0..self.len() {
            budget.spend(1)?;
            for &child in self.children_of(parent) {
                first_parents[child as usize] -= 1;
                parents[first_parents[child as usize] as usize] = parent as u32;
            }
        }
        let wins = (0..self.len()).filter(|&member| puzzle.wins(&self.position(member)));
        let parents_of = |member: usize| {
            &parents[first_parents[member] as usize..first_parents[member + 1] as usize]
        };
        self.distances(wins, parents_of, budget)
    }

    /// For each position of a whole exploration, the fewest moves that get there without winning first.
    pub(crate) fn in_play(
        &self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Distances, GaveUp> {
        let onwards = |member| match puzzle.wins(&self.position(member)) {
            true => &[][..],
            false => self.children_of(member),
        };
        self.distances([0].into_iter(), onwards, budget)
    }

    fn children_of(&self, member: usize) -> &[u32] {
        &self.children
            [self.first_children[member] as usize..self.first_children[member + 1] as usize]
    }

    /// A breadth-first search from all the `seeds`.
    fn distances<'a>(
        &self,
        seeds: impl Iterator<Item = usize>,
        neighbours: impl Fn(usize) -> &'a [u32],
        budget: &mut Budget,
    ) -> Result<Distances, GaveUp> {
        let mut distances = alloc::vec![UNREACHED; self.len()];
        let mut queue: VecDeque<u32> = seeds.map(|seed| seed as u32).collect();
        queue.iter().for_each(|&seed| distances[seed as usize] = 0);
        while let Some(member) = queue.pop_front() {
            budget.spend(1)?;
            for &next in neighbours(member as usize) {
                if distances[next as usize] == UNREACHED {
                    distances[next as usize] = distances[member as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(Distances(distances))
    }
}

/// A number of moves for some of a graph's positions.
pub(crate) struct Distances(Vec<u32>);

impl Distances {
    pub(crate) fn get(&self, member: usize) -> Option<usize> {
        Some(self.0[member] as usize).filter(|_| self.0[member] != UNREACHED)
    }
}
