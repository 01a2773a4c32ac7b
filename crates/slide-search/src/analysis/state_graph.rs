use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Move, Position, Puzzle};

use crate::tables::position_set::{PositionSet, Swaps};

/// For each position: where its children and its parents begin, its flags, and a place on the stack.
const BYTES_BESIDE_EACH: usize = 16;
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
                // `lost` lists each move a second time.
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

    /// For each position of a whole exploration, whether the goal is out of reach from it.
    pub(crate) fn lost(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<bool>, GaveUp> {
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
        let mut flags = self.flood(wins, parents_of, budget)?;
        flags.iter_mut().for_each(|can_win| *can_win = !*can_win);
        Ok(flags)
    }

    /// For each position of a whole exploration, whether play gets there without winning first.
    pub(crate) fn in_play(
        &self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Vec<bool>, GaveUp> {
        let onwards = |member| match puzzle.wins(&self.position(member)) {
            true => &[][..],
            false => self.children_of(member),
        };
        self.flood([0].into_iter(), onwards, budget)
    }

    fn children_of(&self, member: usize) -> &[u32] {
        &self.children
            [self.first_children[member] as usize..self.first_children[member + 1] as usize]
    }

    fn flood<'a>(
        &self,
        seeds: impl Iterator<Item = usize>,
        neighbours: impl Fn(usize) -> &'a [u32],
        budget: &mut Budget,
    ) -> Result<Vec<bool>, GaveUp> {
        let mut is_reached = alloc::vec![false; self.len()];
        let mut pending: Vec<u32> = seeds.map(|seed| seed as u32).collect();
        pending
            .iter()
            .for_each(|&seed| is_reached[seed as usize] = true);
        while let Some(member) = pending.pop() {
            budget.spend(1)?;
            let mut is_new = |next: u32| !core::mem::replace(&mut is_reached[next as usize], true);
            pending.extend(
                neighbours(member as usize)
                    .iter()
                    .filter(|&&next| is_new(next)),
            );
        }
        Ok(is_reached)
    }
}
