//! The general search, for any rules on any board.
//!
//! It is breadth-first in move order, and leaves out positions that the ghost bound puts beyond a
//! cutoff. The cutoff rises until the goal is found, or nothing was left out.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use crate::ghost::GhostBound;
use crate::position::Position;
use crate::position_set::PositionSet;
use crate::routes::Guide;
use crate::{Move, Puzzle};

#[derive(Debug, Default)]
pub(crate) struct BreadthFirst {
    seen: PositionSet,
    parents: Vec<u32>,
    /// For each depth that has been expanded, the number of its first position.
    layer_starts: Vec<u32>,
    /// The moves left from each position that is on a shortest route; 0 for the others.
    moves_left: Vec<u32>,
}

enum Pass {
    /// The position from which the first route's last move is made.
    Found(usize),
    Cut {
        least: usize,
    },
    Exhausted,
}

impl BreadthFirst {
    /// The first shortest route. `puzzle` must not be won already.
    pub(crate) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let ghost = GhostBound::new(puzzle, budget).map_err(|end| end.with_lower_bound(Some(1)))?;
        let max_moves = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let Some(mut proven) = ghost.moves_left(puzzle, &puzzle.start) else {
            return Ok(None);
        };
        let (mut slack, mut last_size) = (if ghost.bytes() == 0 { usize::MAX } else { 0 }, 0);
        while proven <= max_moves {
            let cutoff = proven.saturating_add(slack).min(max_moves);
            let pass = self
                .search(puzzle, &ghost, (proven, cutoff), budget)
                .map_err(|gave_up| {
                    gave_up.with_lower_bound(Some(proven.max(self.layer_starts.len())))
                })?;
            match pass {
                Pass::Found(last) => return Ok(Some(self.route(puzzle, last))),
                Pass::Cut { least } => proven = least,
                Pass::Exhausted => break,
            }
            // Repeating a search is cheap only while each pass is much larger than the last.
            slack = if self.seen.len() < 2 * last_size {
                slack.saturating_mul(2) | 1
            } else {
                slack / 2
            };
            last_size = self.seen.len();
        }
        Ok(None)
    }

    /// The moves in a shortest solution, and a guide to all of them.
    pub(crate) fn solve_for_routes(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<(usize, &dyn Guide)>, GaveUp> {
        let Some(length) = self.solve(puzzle, budget)?.map(|route| route.len()) else {
            return Ok(None);
        };
        self.mark_routes(puzzle, budget)
            .map_err(|gave_up| gave_up.with_lower_bound(Some(length)))?;
        Ok(Some((length, self)))
    }

    fn search(
        &mut self,
        puzzle: &Puzzle,
        ghost: &GhostBound,
        (proven, cutoff): (usize, usize),
        budget: &mut Budget,
    ) -> Result<Pass, GaveUp> {
        self.seen
            .reset(puzzle.robot_count(), puzzle.interchangeable());
        self.seen.charge(ghost.bytes(), 2 * size_of::<u32>());
        self.seen.insert(&puzzle.start, budget)?;
        self.parents.clear();
        self.parents.push(0);
        self.layer_starts.clear();

        let (mut least, mut layer) = (None, 0..1);
        while !layer.is_empty() {
            self.layer_starts.push(layer.start as u32);
            let depth = self.layer_starts.len();
            if depth > cutoff {
                return Ok(Pass::Cut { least: depth });
            }
            budget.report_depth(depth.max(proven));
            for parent in layer.clone() {
                budget.spend(2 * puzzle.robot_count() as u64)?;
                let position = self.seen.get(parent);
                for next in puzzle.moves(position) {
                    let child = position.after(&next);
                    if puzzle.wins(&child) {
                        return Ok(Pass::Found(parent));
                    }
                    let Some(left) = ghost.moves_left(puzzle, &child) else {
                        continue;
                    };
                    if depth + left > cutoff {
                        least = Some(cutoff + 1);
                    } else if self.seen.insert(&child, budget)?.1 {
                        self.parents.push(parent as u32);
                    }
                }
            }
            layer = layer.end..self.seen.len();
        }
        Ok(least.map_or(Pass::Exhausted, |least| Pass::Cut { least }))
    }

    fn route(&self, puzzle: &Puzzle, mut member: usize) -> Vec<Move> {
        let mut route = Vec::with_capacity(self.layer_starts.len());
        let mut child = None;
        for _ in &self.layer_starts {
            let position = self.seen.get(member);
            route.extend(puzzle.moves(position).find(|next| {
                let reached = position.after(next);
                child.map_or_else(|| puzzle.wins(&reached), |child| reached == child)
            }));
            (child, member) = (Some(position), self.parents[member] as usize);
        }
        route.reverse();
        route
    }

    /// After a route was found, marks every position that is on one as short.
    fn mark_routes(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<(), GaveUp> {
        self.moves_left.clear();
        self.moves_left.resize(self.seen.len(), 0);
        let mut end = self.first_too_deep();
        for (left, depth) in (0..self.layer_starts.len()).rev().enumerate() {
            let start = self.layer_starts[depth] as usize;
            for member in start..end {
                budget.spend(2 * puzzle.robot_count() as u64)?;
                let position = self.seen.get(member);
                let mut children = puzzle.moves(position).map(|next| position.after(&next));
                if children.any(|child| self.is_on_route(puzzle, &child, left)) {
                    self.moves_left[member] = left as u32 + 1;
                }
            }
            end = start;
        }
        Ok(())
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
