//! The general search, for any rules on any board.
//!
//! It is breadth-first in move order, and leaves out positions that two lower bounds put beyond a
//! cutoff. The cutoff rises until the goal is found, or nothing was left out. Between passes the
//! endgames get about as much time as the last pass took.

mod endgames;
mod ghost;

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp};

use self::endgames::Endgames;
use self::ghost::GhostBound;
use crate::position::Position;
use crate::position_set::PositionSet;
use crate::routes::Guide;
use crate::{Move, Puzzle};

#[derive(Debug, Default)]
pub(crate) struct BreadthFirst {
    ghost: GhostBound,
    endgames: Endgames,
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
    /// Nothing was found within the cutoff, after this much work.
    Cut(usize),
    Exhausted,
}

impl BreadthFirst {
    /// The first shortest route. `puzzle` must not be won already.
    pub(crate) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let mut proven = 1;
        let route = self.raise_cutoff(puzzle, &mut proven, budget);
        route.map_err(|gave_up| gave_up.with_lower_bound(Some(proven)))
    }

    /// Keeps `proven` at the fewest moves that a solution can have.
    fn raise_cutoff(
        &mut self,
        puzzle: &Puzzle,
        proven: &mut usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        self.ghost = GhostBound::new(puzzle, budget)?;
        self.endgames.start(puzzle, budget)?;
        let Some(least) = self.ghost.moves_left(puzzle, &puzzle.start) else {
            return Ok(None);
        };
        *proven = least.max(1);
        let max_moves = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let (mut slack, mut last_work) = (if self.ghost.is_used() { 0 } else { usize::MAX }, 0);
        while *proven <= max_moves {
            let cutoff = proven.saturating_add(slack).min(max_moves);
            let work = match self.search(puzzle, proven, cutoff, budget)? {
                Pass::Found(last) => return Ok(Some(self.route(puzzle, last))),
                Pass::Cut(work) if cutoff < max_moves => work,
                Pass::Cut(_) | Pass::Exhausted => break,
            };
            *proven = cutoff + 1;
            // Repeating a search is cheap only while the passes keep growing.
            slack = if 4 * work < 5 * last_work && work >= last_work {
                2 * slack + 1
            } else {
                slack / 2
            };
            last_work = work;

            self.seen.charge(self.ghost.bytes(), 2 * size_of::<u32>());
            let (mut allowance, beside) = (work.saturating_mul(2), self.seen.bytes());
            while (1..allowance).contains(&self.endgames.next_cost()) {
                allowance -= self.endgames.next_cost();
                self.endgames.step(puzzle, beside, budget)?;
            }
            if self.endgames.rules_out(&puzzle.start, usize::MAX) {
                break;
            }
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
        proven: &mut usize,
        cutoff: usize,
        budget: &mut Budget,
    ) -> Result<Pass, GaveUp> {
        self.seen
            .reset(puzzle.robot_count(), puzzle.interchangeable());
        self.seen.charge(
            self.ghost.bytes() + self.endgames.bytes(),
            2 * size_of::<u32>(),
        );
        self.seen.insert(&puzzle.start, budget)?;
        self.parents.clear();
        self.parents.push(0);
        self.layer_starts.clear();

        let (mut is_cut, mut work, mut layer) = (false, 0, 0..1);
        while !layer.is_empty() {
            self.layer_starts.push(layer.start as u32);
            let depth = self.layer_starts.len();
            let Some(moves_left) = cutoff.checked_sub(depth) else {
                return Ok(Pass::Cut(work));
            };
            *proven = depth.max(*proven);
            budget.report_depth(*proven);
            let lookups = if self.ghost.is_used() {
                self.endgames.lookups(moves_left)
            } else {
                0
            };
            for parent in layer.clone() {
                let (position, mut steps) = (self.seen.get(parent), 0);
                for next in puzzle.moves(position) {
                    let child = position.after(&next);
                    if puzzle.wins(&child) {
                        return Ok(Pass::Found(parent));
                    }
                    steps += 1;
                    let Some(least) = self.ghost.moves_left(puzzle, &child) else {
                        continue;
                    };
                    if least > moves_left {
                        is_cut = true;
                        continue;
                    }
                    steps += lookups;
                    if lookups > 0 && self.endgames.rules_out(&child, moves_left) {
                        is_cut = true;
                    } else if self.seen.insert(&child, budget)?.1 {
                        self.parents.push(parent as u32);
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
