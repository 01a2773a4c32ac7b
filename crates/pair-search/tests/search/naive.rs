//! The rules, one cell at a time, and a search that tries everything.

use std::collections::HashMap;

use itertools::Itertools;
use pair_search::{Cell, Coord, Gravity, Move, Position};

const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub(crate) type Ends = (Coord, Coord);

fn is_free(position: &Position, cell: Coord) -> bool {
    let (size, ring) = (position.size(), i32::from(position.rules().outside()));
    (-ring..size.rows() as i32 + ring).contains(&cell.row)
        && (-ring..size.cols() as i32 + ring).contains(&cell.col)
        && position.cell(cell) == Cell::Empty
}

/// The fewest turns between two cells, if the rules allow that many.
pub(crate) fn turns(position: &Position, from: Coord, to: Coord) -> Option<u32> {
    let (mut front, mut seen) = (vec![from], vec![from]);
    for turns in 0..=position.rules().turns() {
        for (start, (down, right)) in std::mem::take(&mut front)
            .into_iter()
            .cartesian_product(STEPS)
        {
            for steps in 1.. {
                let cell = Coord::new(start.row + steps * down, start.col + steps * right);
                if cell == to {
                    return Some(turns);
                } else if !is_free(position, cell) {
                    break;
                } else if !seen.contains(&cell) {
                    seen.push(cell);
                    front.push(cell);
                }
            }
        }
        if front.is_empty() {
            break;
        }
    }
    None
}

/// By the kind of the first tile, then in reading order.
pub(crate) fn legal_pairs(position: &Position) -> Vec<Ends> {
    let pairs = position
        .tiles()
        .collect_vec()
        .into_iter()
        .tuple_combinations();
    pairs
        .filter(|&((a, kind), (b, other))| {
            position.rules().matches(kind, other) && turns(position, a, b).is_some()
        })
        .sorted_by_key(|&((a, kind), (b, _))| (kind, a, b))
        .map(|((a, _), (b, _))| (a, b))
        .collect()
}

/// The cell that gravity draws a tile into next, if that is on its half of the board.
fn pulled(position: &Position, gravity: Gravity, Coord { row, col }: Coord) -> Option<Coord> {
    let half = |at: i32, length: usize| if at < length as i32 / 2 { 1 } else { -1 };
    let halves = |row, col| {
        (
            half(row, position.size().rows()),
            half(col, position.size().cols()),
        )
    };
    let (down, right) = halves(row, col);
    let (step, may_cross) = match gravity {
        Gravity::Down => ((1, 0), true),
        Gravity::Up => ((-1, 0), true),
        Gravity::Left => ((0, -1), true),
        Gravity::Right => ((0, 1), true),
        Gravity::ToMiddleRow => ((down, 0), false),
        Gravity::FromMiddleRow => ((-down, 0), false),
        Gravity::ToMiddleCol => ((0, right), false),
        Gravity::FromMiddleCol => ((0, -right), false),
        Gravity::LeftRight => ((0, -down), true),
        Gravity::RightLeft => ((0, down), true),
        Gravity::UpDown => ((-right, 0), true),
        Gravity::DownUp => ((right, 0), true),
        _ => return None,
    };
    let next = Coord::new(row + step.0, col + step.1);
    let stays = may_cross || halves(next.row, next.col) == (down, right);
    (stays && position.size().contains(next)).then_some(next)
}

pub(crate) fn after(position: &Position, (a, b): Ends) -> Position {
    let mut next = position.clone();
    next.set(a, Cell::Empty);
    next.set(b, Cell::Empty);
    for &gravity in position.rules().gravity() {
        let falling = |board: &Position| {
            board.tiles().find_map(|(cell, _)| {
                let to = pulled(board, gravity, cell)?;
                (board.cell(to) == Cell::Empty).then_some((cell, to))
            })
        };
        while let Some((from, to)) = falling(&next) {
            next.set(to, next.cell(from));
            next.set(from, Cell::Empty);
        }
    }
    next
}

/// Panics unless the moves are legal, drawn right, and clear the board.
pub(crate) fn replay(start: &Position, moves: &[Move]) {
    let mut position = start.clone();
    for next in moves {
        let (from, to) = (next.from(), next.to());
        assert!(from < to);
        assert_eq!(position.cell(from), Cell::Tile(next.kind()));
        assert!(
            matches!(position.cell(to), Cell::Tile(kind) if position.rules().matches(kind, next.kind()))
        );
        assert_eq!(turns(&position, from, to), Some(next.path().turns()));
        assert!(
            next.path()
                .cells()
                .all(|cell| cell == from || cell == to || is_free(&position, cell))
        );
        position = after(&position, (from, to));
    }
    assert_eq!(position.tile_count(), 0);
}

#[derive(Default)]
pub(crate) struct Oracle(HashMap<Position, bool>);

impl Oracle {
    pub(crate) fn is_solvable(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let is_solvable = position.tile_count() == 0 || self.first_good_pair(position).is_some();
        self.0.insert(position.clone(), is_solvable);
        is_solvable
    }

    pub(crate) fn first_good_pair(&mut self, position: &Position) -> Option<Ends> {
        legal_pairs(position)
            .into_iter()
            .find(|&pair| self.is_solvable(&after(position, pair)))
    }
}
