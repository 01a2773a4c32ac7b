//! A search backwards from the goal, whose depths are lower bounds on the moves left.
//!
//! It starts with only a target on the board, and places another robot when a stop needs it as a
//! blocker. Robots that are not placed never get in the way, and the rules on turning are ignored.

use alloc::vec::Vec;

use grid_core::{Budget, Dir, GaveUp, Spot};
use slide_model::{MAX_ROBOTS, Piece, Position, Puzzle, Rays};

use crate::tables::position_set::{PositionSet, Swaps};

const UNPLACED: Piece = Piece(u32::MAX);
/// A guess, until a step has been measured.
const FIRST_BRANCHING: usize = 16;

#[derive(Debug, Default)]
pub(super) struct BackwardBound {
    positions: PositionSet,
    /// For each depth, the number of the first position beyond it.
    layer_ends: Vec<usize>,
    /// The sets of robots that some position has placed, as bits.
    placed_sets: Vec<u8>,
    /// How many positions the last step made for each that it took.
    branching: usize,
    interchangeable: u8,
}

impl BackwardBound {
    pub(super) fn start(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<(), GaveUp> {
        self.interchangeable = puzzle.interchangeable();
        self.positions.reset(puzzle, Swaps::Merged);
        self.layer_ends.clear();
        for target in puzzle.targets() {
            let piece = |robot| {
                if robot == target {
                    Piece::new(Spot::of(puzzle.goal()), 0)
                } else {
                    UNPLACED
                }
            };
            self.positions
                .insert(&Position::new((0..puzzle.robot_count()).map(piece)), budget)?;
        }
        self.branching = FIRST_BRANCHING;
        self.close_layer(puzzle);
        Ok(())
    }

    pub(super) fn bytes(&self) -> usize {
        self.positions.bytes()
    }

    fn depth(&self) -> usize {
        self.layer_ends.len() - 1
    }

    fn frontier(&self) -> core::ops::Range<usize> {
        self.layer_ends.iter().nth_back(1).copied().unwrap_or(0)..self.positions.len()
    }

    /// About how many positions the next step would make: 0 once there are no more.
    pub(super) fn next_cost(&self) -> usize {
        self.frontier().len().saturating_mul(self.branching)
    }

    /// Whether it is proven that `position` cannot be won in `moves`.
    #[inline]
    pub(super) fn rules_out(&self, position: &Position, moves: usize) -> bool {
        if moves > self.depth() && !self.frontier().is_empty() {
            return false;
        }
        let end = self.layer_ends[moves.min(self.depth())];
        !self.placed_sets.iter().any(|&placed| {
            let pieces = position.pieces().iter().enumerate();
            let part = pieces.map(|(robot, piece)| match placed >> robot & 1 {
                1 => Piece::new(piece.spot(), 0),
                _ => UNPLACED,
            });
            self.positions
                .find(&Position::new(part))
                .is_some_and(|member| member < end)
        })
    }

    /// The lookups that [`rules_out`](Self::rules_out) may need.
    pub(super) fn lookups(&self, moves: usize) -> usize {
        if moves > self.depth() && !self.frontier().is_empty() {
            0
        } else {
            self.placed_sets.len()
        }
    }

    /// Undoes one more move.
    pub(super) fn step(
        &mut self,
        puzzle: &Puzzle,
        bytes_beside: usize,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.positions.charge(bytes_beside, 0);
        let frontier = self.frontier();
        let mut made = 0;
        for member in frontier.clone() {
            budget.spend(puzzle.robot_count() as u64)?;
            let position = self.positions.get(member);
            for (robot, piece) in position
                .pieces()
                .iter()
                .enumerate()
                .filter(|&(_, &piece)| piece != UNPLACED)
            {
                for dir in Dir::ALL {
                    let at = piece.spot().coord();
                    let terrain = &puzzle.terrain;
                    let ahead = at.step(dir);
                    let is_free = terrain.can_hold(ahead) && !terrain.is_barred(at, dir);
                    if puzzle.movement().ends_on(at, dir)
                        || is_free && holds(&position, Spot::of(ahead))
                    {
                        made += self.back_up(puzzle, position.clone(), (robot, dir), budget)?;
                    } else if is_free {
                        for blocker in spare_robots(&position, self.interchangeable) {
                            let mut blocked = position.clone();
                            blocked.pieces_mut()[blocker] = Piece::new(Spot::of(ahead), 0);
                            made += self.back_up(puzzle, blocked, (robot, dir), budget)?;
                        }
                    }
                }
            }
        }
        self.positions.charge(0, 0);
        self.branching = 1 + made / frontier.len().max(1);
        self.close_layer(puzzle);
        Ok(())
    }

    /// Adds `robot` on each cell from which it arrives going `dir`, and returns how many there are.
    fn back_up(
        &mut self,
        puzzle: &Puzzle,
        mut position: Position,
        (robot, dir): (usize, Dir),
        budget: &mut Budget,
    ) -> Result<usize, GaveUp> {
        let at = core::mem::replace(&mut position.pieces_mut()[robot], UNPLACED).spot();
        let others = position.clone();
        let mut made = 0;
        let ray = Rays::of(puzzle)
            .ray(robot, at.coord(), dir.opposite())
            .map(|(cell, _)| Spot::of(cell));
        for origin in ray.take_while(|&spot| !holds(&others, spot)) {
            position.pieces_mut()[robot] = Piece::new(origin, 0);
            self.positions.insert(&position, budget)?;
            made += 1;
        }
        budget.spend(made as u64)?;
        Ok(made)
    }

    /// A step places at most one robot, so only sets of up to one more than the depth can occur.
    fn close_layer(&mut self, puzzle: &Puzzle) {
        self.layer_ends.push(self.positions.len());
        let needed = puzzle.targets().fold(0, |set, robot| set | 1 << robot);
        let most = self.layer_ends.len();
        let sets = 1..=u8::MAX >> (MAX_ROBOTS - puzzle.robot_count());
        self.placed_sets.clear();
        self.placed_sets
            .extend(sets.filter(|set| set & needed != 0 && set.count_ones() as usize <= most));
    }
}

fn holds(position: &Position, spot: Spot) -> bool {
    position.pieces().contains(&Piece::new(spot, 0))
}

/// The robots that are not placed, with only the first of those that are interchangeable.
fn spare_robots(position: &Position, interchangeable: u8) -> impl Iterator<Item = usize> + use<> {
    let pieces = position.pieces().iter().enumerate();
    let spare = pieces.fold(0, |spare, (robot, &piece)| {
        spare | usize::from(piece == UNPLACED) << robot
    });
    let alike = spare & usize::from(interchangeable);
    let all_but_the_first = alike & alike.wrapping_sub(1);
    grid_core::bits::word_ones(spare & !all_but_the_first)
}
