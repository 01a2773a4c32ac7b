//! Breadth-first search in move order. It knows nothing but the step function, so it is right under
//! any rules.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};
use slide_model::{Guide, Move, Position, Puzzle};

use crate::Routes;
use crate::tables::position_set::{PositionSet, Swaps};

#[derive(Debug, Default)]
pub(super) struct BreadthFirst {
    seen: PositionSet,
    parents: Vec<u32>,
    /// For each depth that has been expanded, the number of its first position.
    layer_starts: Vec<u32>,
    /// The moves left from each position that is on a shortest route; 0 for the others.
    moves_left: Vec<u32>,
}

/// What is known of the moves that a position needs. `()` knows nothing.
pub(super) trait LowerBound {
    /// Whether `position` may be won in `moves`, or `None` if it never can. Adds to `work`.
    fn allows(
        &self,
        _: &Puzzle,
        _position: &Position,
        _moves: usize,
        _work: &mut usize,
    ) -> Option<bool> {
        Some(true)
    }

    fn bytes(&self) -> usize {
        0
    }
}

impl LowerBound for () {}

pub(super) enum Pass {
    Found(Vec<Move>),
    /// Nothing was found within the cutoff, after this much work.
    Cut(usize),
    Exhausted,
}

impl BreadthFirst {
    /// The first shortest route. `puzzle` must not be won already.
    pub(super) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let mut proven = 1;
        let cutoff = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        match self.search(puzzle, &(), &mut proven, cutoff, budget) {
            Ok(Pass::Found(route)) => Ok(Some(route)),
            Ok(Pass::Cut(_) | Pass::Exhausted) => Ok(None),
            Err(gave_up) => Err(gave_up.with_lower_bound(Some(proven))),
        }
    }

    /// Looks for a route of at most `cutoff` moves, and raises `proven` to the depth reached.
    pub(super) fn search(
        &mut self,
        puzzle: &Puzzle,
        bound: &impl LowerBound,
        proven: &mut usize,
        cutoff: usize,
        budget: &mut Budget,
    ) -> Result<Pass, GaveUp> {
        self.seen.reset(puzzle, Swaps::Merged);
        // Each member also has a parent and its moves left.
        self.seen.charge(bound.bytes(), 2 * size_of::<u32>());
        self.seen.insert(&puzzle.start, budget)?;
        self.parents.clear();
        self.parents.push(0);
        self.layer_starts.clear();

        let mut is_cut = false;
        let mut work = 0;
        let mut layer = 0..1;
        while !layer.is_empty() {
            self.layer_starts.push(layer.start as u32);
            let depth = self.layer_starts.len();
            let Some(moves_left) = cutoff.checked_sub(depth) else {
                return Ok(Pass::Cut(work));
            };
            *proven = depth.max(*proven);
            budget.report_depth(*proven);
            for parent in layer.clone() {
                let position = self.seen.get(parent);
                let mut steps = 0;
                for next in puzzle.moves(&position) {
                    let child = puzzle.after(&position, &next);
                    if puzzle.wins(&child) {
                        return Ok(Pass::Found(self.route(puzzle, parent)));
                    }
                    steps += 1;
                    match bound.allows(puzzle, &child, moves_left, &mut steps) {
                        Some(true) if self.seen.insert(&child, budget)?.1 => {
                            self.parents.push(parent as u32)
                        }
                        Some(false) => is_cut = true,
                        _ => {}
                    }
                }
                budget.spend(1 + steps as u64)?;
                work = work.saturating_add(steps);
            }
            layer = layer.end..self.seen.len();
        }
        Ok(if is_cut {
            Pass::Cut(work)
        } else {
            Pass::Exhausted
        })
    }

    /// The first route whose last move is made from `member`.
    fn route(&self, puzzle: &Puzzle, mut member: usize) -> Vec<Move> {
        let mut route = Vec::with_capacity(self.layer_starts.len());
        let mut child = None;
        for _ in &self.layer_starts {
            let position = self.seen.get(member);
            route.extend(puzzle.moves(&position).find(|next| {
                let reached = puzzle.after(&position, next);
                (child.as_ref()).map_or_else(|| puzzle.wins(&reached), |child| reached == *child)
            }));
            child = Some(position);
            member = self.parents[member] as usize;
        }
        route.reverse();
        route
    }

    /// After a route was found, marks every position that is on one as short, and follows them.
    pub(super) fn routes(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Routes, GaveUp> {
        self.moves_left.clear();
        self.moves_left.resize(self.seen.len(), 0);
        let mut end = self.first_too_deep();
        for (left, depth) in (0..self.layer_starts.len()).rev().enumerate() {
            let start = self.layer_starts[depth] as usize;
            for member in start..end {
                budget.spend(puzzle.expansion_work())?;
                let position = self.seen.get(member);
                let mut children = puzzle
                    .moves(&position)
                    .map(|next| puzzle.after(&position, &next));
                if children.any(|child| self.is_on_route(puzzle, &child, left)) {
                    self.moves_left[member] = left as u32 + 1;
                }
            }
            end = start;
        }
        Routes::new(puzzle, self.layer_starts.len(), self, budget)
    }

    /// Where the children of the last expanded layer begin.
    fn first_too_deep(&self) -> usize {
        let last_layer = self.layer_starts.last().copied().unwrap_or(0);
        1 + self.parents[1..].partition_point(|&parent| parent < last_layer)
    }
}

impl Guide for BreadthFirst {
    fn is_on_route(&self, puzzle: &Puzzle, position: &Position, left: usize) -> bool {
        match left {
            0 => puzzle.wins(position),
            _ => (self.seen.find(position))
                .is_some_and(|member| self.moves_left[member] as usize == left),
        }
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
    }
}
