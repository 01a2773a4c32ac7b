//! The distance of every position.

use alloc::vec::Vec;
use core::fmt;

use grid_core::{Budget, Coord, GaveUp, Spot};
use slide_model::{DistanceTable, Guide, Move, Piece, Position, Puzzle};
use slide_sweep::{Layout, Mode, Store, Sweep};

/// The bits of a distance, for up to 30 moves.
const USUAL_PLANES: usize = 5;

/// Why there is no [`PositionTable`], or no [`Hardest`](crate::Hardest) positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// The puzzle has mirrors, portals, edges that wrap, several goals, tilt or a rule on turning.
    NotCovered,
    /// The budget ended first.
    GaveUp(GaveUp),
    /// The puzzle has gems or paint, so the robots' cells do not say how many moves are left.
    HasGems,
}

impl TableError {
    /// Fails unless the table covers `puzzle`.
    pub(crate) fn check(puzzle: &Puzzle) -> Result<(), Self> {
        match Sweep::covers(puzzle) {
            _ if puzzle.rules.paint() || puzzle.gems().next().is_some() => Err(Self::HasGems),
            true => Ok(()),
            false => Err(Self::NotCovered),
        }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotCovered => f.write_str(
                "the table of all positions does not cover mirrors, portals, edges that wrap, several goals, tilt or the rules on turning",
            ),
            Self::HasGems => f.write_str(
                "there is no table of all positions with gems or paint, since the moves left depend on more than where the robots stand",
            ),
            Self::GaveUp(gave_up) => gave_up.fmt(f),
        }
    }
}

impl core::error::Error for TableError {}

impl From<GaveUp> for TableError {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

/// The fewest moves to the goal from every position of a puzzle's robots, from
/// [`Solver::position_table`](crate::Solver::position_table).
///
/// It has no position with a robot on a cell that is closed on all four sides.
#[derive(Debug)]
pub struct PositionTable {
    puzzle: Puzzle,
    distances: Distances,
}

#[derive(Debug)]
enum Distances {
    /// A sweep goes over the whole board for each move, and a lone robot can need thousands.
    Lone(DistanceTable),
    /// With the bits of each distance plus 1, lowest first.
    Swept(Layout, Vec<Store>),
}

impl PositionTable {
    /// The memory of a table of several robots, if one covers `puzzle` and is within `limit`.
    pub(crate) fn usual_bytes(puzzle: &Puzzle, limit: usize) -> Option<usize> {
        Sweep::bytes_for(puzzle, USUAL_PLANES).filter(|&bytes| bytes <= limit)
    }

    /// Ends at `max_moves`, or once it has the `wanted` position.
    pub(crate) fn new(
        puzzle: &Puzzle,
        wanted: Option<&Position>,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let distances = if puzzle.robot_count() == 1 {
            Distances::Lone(lone_distances(puzzle, budget)?)
        } else {
            let mut sweep = Sweep::new(puzzle, Mode::ToGoal, budget)?.keeping_distances();
            let most = puzzle.rules.max_moves().unwrap_or(usize::MAX);
            while sweep.layers() <= most
                && !wanted.is_some_and(|position| sweep.has_reached(puzzle, position))
                && sweep.advance(puzzle, threads, budget)?
            {}
            let (layout, planes) = sweep.into_distances();
            Distances::Swept(layout, planes)
        };
        let puzzle = puzzle.clone();
        Ok(Self { puzzle, distances })
    }

    /// The moves in a shortest solution with the robots on these cells, by index. It is `None` if
    /// there is none within `max_moves`, or they are no position of the puzzle.
    pub fn distance(&self, robots: &[Coord]) -> Option<usize> {
        self.distance_of(&self.position(robots)?)
    }

    /// The first move of the first shortest solution, unless there is none or the game is won.
    pub fn best_move(&self, robots: &[Coord]) -> Option<Move> {
        let puzzle = &self.puzzle;
        let position = self.position(robots)?;
        let left = self.distance_of(&position)?.checked_sub(1)?;
        let mut moves = puzzle.moves(&position);
        moves.find(|next| self.is_on_route(puzzle, &puzzle.after(&position, next), left))
    }

    pub(crate) fn distance_of(&self, position: &Position) -> Option<usize> {
        let (layout, planes) = match &self.distances {
            Distances::Lone(table) => return table.get(position.spot(0).coord()),
            Distances::Swept(layout, planes) => (layout, planes),
        };
        let (placement, bit) = layout.locate(position, self.puzzle.targets().start)?;
        let bits = (planes.iter().rev()).map(|plane| plane.contains(placement, 0, bit));
        bits.fold(0usize, |number, bit| 2 * number + usize::from(bit))
            .checked_sub(1)
    }

    fn position(&self, robots: &[Coord]) -> Option<Position> {
        let is_on_board = |&cell: &Coord| self.puzzle.terrain.size().contains(cell);
        (robots.len() == self.puzzle.robot_count() && robots.iter().all(is_on_board))
            .then(|| Position::new(robots.iter().map(|&cell| Piece::new(Spot::of(cell), 0))))
    }
}

impl Guide for PositionTable {
    fn is_on_route(&self, _: &Puzzle, position: &Position, left: usize) -> bool {
        self.distance_of(position) == Some(left)
    }

    fn bytes(&self) -> usize {
        match &self.distances {
            Distances::Lone(table) => table.bytes(),
            Distances::Swept(_, planes) => planes.iter().map(Store::bytes).sum(),
        }
    }
}

/// As in a sweep, a cell that is closed on all four sides is no position, even if it is the goal.
pub(super) fn lone_distances(
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<DistanceTable, GaveUp> {
    let table = DistanceTable::of_lone_robot(puzzle, budget)?;
    Ok(match Layout::is_open(&puzzle.terrain, puzzle.goal()) {
        true => table,
        false => DistanceTable::empty(table.size()),
    })
}
