//! What makes a level look designed. Each shortfall has a cost, on the scale of the other faults.

use alloc::vec::Vec;

use grid_core::{BitGrid, Budget, Coord, GaveUp, SplitMix64, Spot};
use slide_model::{Move, Puzzle, Slide};

use super::draft::Draft;
use super::plan::Plan;

/// At most one in this many moves may be one cell long.
const MOVES_PER_SHORT_ONE: usize = 5;
/// The floor is cut into this many bands each way, and the route should stop in every zone.
const BANDS: i32 = 3;

const ONE_CELL_MOVE: u64 = 55;
const TWO_CELL_MOVE: u64 = 18;
const UNVISITED_ZONE: u64 = 25;
const MISSING_CROSSING: u64 = 16;
const MISSING_WRONG_TURN: u64 = 15;
const MISSING_STOP: u64 = 6;
/// For two legs of the route that share cells of one line.
const RETRACING: u64 = 20;
/// For two filled cells that touch, if only at a corner.
const CLUMP: u64 = 20;
const FILL: u64 = 4;
/// Each level puts its own random price below this on a stop on each cell. Without that, the short
/// levels of one room would all tend to the same best route.
const MOST_FOR_A_STOP: usize = 40;

pub(super) struct Style {
    /// The top left and the bottom right of the floor.
    corners: [Coord; 2],
    open: BitGrid,
    /// Draws the prices of the stops.
    seed: u64,
}

impl Style {
    pub(super) fn new(plan: &Plan, seed: u64) -> Self {
        let cells = plan.floor.grid.iter();
        let corner = |pick: fn(i32, i32) -> i32| {
            let further = |a: Coord, b: Coord| Coord::new(pick(a.row, b.row), pick(a.col, b.col));
            cells.clone().reduce(further).unwrap_or_default()
        };
        Self {
            corners: [corner(i32::min), corner(i32::max)],
            open: plan.open.grid.clone(),
            seed,
        }
    }

    pub(super) fn short_moves_over_limit(puzzle: &Puzzle, route: &[Move]) -> usize {
        let short = route.iter().filter(|next| reach(puzzle, next) <= 1);
        short
            .count()
            .saturating_sub(route.len() / MOVES_PER_SHORT_ONE)
    }

    /// For two stops on the route, there should be three more to go wrong in.
    pub(super) fn cost_of_stops(stops: usize, moves: usize) -> u64 {
        MISSING_STOP * (moves * 5 / 2).saturating_sub(stops) as u64
    }

    /// What is wanted is in proportion to the `moves` aimed at, so that a shorter route gains nothing.
    pub(super) fn cost(
        &self,
        draft: &Draft,
        puzzle: &Puzzle,
        route: &[Move],
        moves: usize,
        budget: &mut Budget,
    ) -> Result<u64, GaveUp> {
        let slides = route.iter().flat_map(Move::slides);
        let legs = Vec::from_iter(slides.flat_map(|&slide| puzzle.terrain.legs(slide)));
        budget.spend((legs.len() * (16 + legs.len()) / 8) as u64)?;
        let (crossings, retracings) = crossings_and_retracings(&legs);
        let moves_of = |cells| {
            route
                .iter()
                .filter(|next| reach(puzzle, next).max(1) == cells)
                .count()
        };
        let zones = (BANDS.pow(2) as usize).min(moves);
        let shortfalls = [
            (moves_of(1), ONE_CELL_MOVE),
            (moves_of(2), TWO_CELL_MOVE),
            (
                zones.saturating_sub(self.zones_visited(&legs)),
                UNVISITED_ZONE,
            ),
            ((moves / 2).saturating_sub(crossings), MISSING_CROSSING),
            (
                (moves / 2).saturating_sub(wrong_turns(puzzle, route)),
                MISSING_WRONG_TURN,
            ),
            (retracings, RETRACING),
            (self.clumps(draft, puzzle), CLUMP),
            (draft.fills.len(), FILL),
        ];
        let price = |next: &Move| {
            SplitMix64::stream(self.seed, Spot::of(next.to()).0.into()).below(MOST_FOR_A_STOP)
        };
        let costs = shortfalls.iter().map(|&(count, cost)| count as u64 * cost);
        Ok(costs
            .chain(route.iter().map(|next| price(next) as u64))
            .sum())
    }

    fn zones_visited(&self, legs: &[[Coord; 2]]) -> usize {
        let [first, last] = self.corners;
        let band =
            |at: i32, first, last| (at.clamp(first, last) - first) * BANDS / (1 + last - first);
        let zone = |cell: &Coord| {
            BANDS * band(cell.row, first.row, last.row) + band(cell.col, first.col, last.col)
        };
        let visited = legs
            .iter()
            .flatten()
            .fold(0u32, |set, cell| set | 1 << zone(cell));
        visited.count_ones() as usize
    }

    /// A maze to paint is all clumps.
    fn clumps(&self, draft: &Draft, puzzle: &Puzzle) -> usize {
        let later_neighbours = |&(Coord { row, col }, _): &(Coord, _)| {
            [(0, 1), (1, -1), (1, 0), (1, 1)]
                .map(|(down, right)| Coord::new(row + down, col + right))
        };
        let is_placed =
            |&cell: &Coord| self.open.contains(cell) && puzzle.terrain.obstacles().contains(cell);
        match puzzle.rules.paint() {
            true => 0,
            false => draft
                .fills
                .iter()
                .flat_map(later_neighbours)
                .filter(is_placed)
                .count(),
        }
    }
}

/// How many cells the piece that goes farthest travels, or is from its start if that is fewer.
fn reach(puzzle: &Puzzle, next: &Move) -> u32 {
    let of_slide = |&slide: &Slide| {
        let travelled: u32 = puzzle
            .terrain
            .legs(slide)
            .map(|[from, to]| distance(from, to))
            .sum();
        travelled.min(distance(slide.from(), slide.to()))
    };
    next.slides().iter().map(of_slide).max().unwrap_or(0)
}

fn distance(from: Coord, to: Coord) -> u32 {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

/// The pairs of legs that cross between their ends, and those that run over each other.
fn crossings_and_retracings(legs: &[[Coord; 2]]) -> (usize, usize) {
    let mut crossings = 0;
    let mut retracings = 0;
    for (index, one) in legs.iter().enumerate() {
        for other in &legs[..index] {
            // The first and the last cell that they share, if they share any.
            let [starts, ends] =
                [Ord::min, Ord::max].map(|end| [one, other].map(|leg| end(leg[0], leg[1])));
            let first = Coord::new(
                starts[0].row.max(starts[1].row),
                starts[0].col.max(starts[1].col),
            );
            let last = Coord::new(ends[0].row.min(ends[1].row), ends[0].col.min(ends[1].col));
            if first == last {
                crossings += usize::from(!one.contains(&first) && !other.contains(&first));
            } else if first.row <= last.row && first.col <= last.col {
                retracings += 1;
            }
        }
    }
    (crossings, retracings)
}

/// The places on the route where another move takes a target somewhere new, and nearer to the goal than
/// the right one does.
fn wrong_turns(puzzle: &Puzzle, route: &[Move]) -> usize {
    let from_goal = |cell| puzzle.goals().map(|goal| distance(cell, goal)).min();
    let mut position = puzzle.start.clone();
    let mut count = 0;
    for (index, right) in route.iter().enumerate() {
        let looks_better = |other: Move| {
            puzzle.targets().contains(&other.robot())
                && from_goal(other.to()) < from_goal(right.to())
                && route[..index]
                    .last()
                    .is_none_or(|last| other.dir() != last.dir().opposite())
        };
        count += usize::from(puzzle.moves(&position).any(looks_better));
        position = puzzle.after(&position, right);
    }
    count
}
