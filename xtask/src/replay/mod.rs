//! The rules written the slow, obvious way, to check solutions. Nothing here uses the libraries.

mod marbles;
mod robots;
mod tiles;

use anyhow::{Result, ensure};
pub use tiles::replay as removals;

use crate::record::{Cell, Record, Slide, Way};

/// Checks that the slides or tilts are legal and win.
pub fn slides(record: &Record, moves: &[Slide]) -> Result<()> {
    let rules = record.rules();
    let most = rules.max_moves.unwrap_or(u64::MAX);
    ensure!(moves.len() as u64 <= most, "more than {most} moves");
    if rules.tilt {
        marbles::replay(record, moves)
    } else {
        robots::replay(record, moves)
    }
}

/// Rows of characters, in capitals.
struct Symbols(Vec<Vec<char>>);

impl Symbols {
    fn new(rows: &[String]) -> Self {
        let capitals = |row: &String| row.to_ascii_uppercase().chars().collect();
        Self(rows.iter().map(capitals).collect())
    }

    fn get(&self, [row, col]: Cell) -> Option<char> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let row_cells =
            |(row, cells): (i32, &Vec<_>)| (0..cells.len() as i32).map(move |col| [row, col]);
        (0..).zip(&self.0).flat_map(row_cells)
    }

    /// In reading order.
    fn find(&self, symbol: char) -> impl Iterator<Item = Cell> {
        self.cells()
            .filter(move |&cell| self.get(cell) == Some(symbol))
    }
}

/// What stops robots and marbles alike.
struct Floor<'a> {
    board: Symbols,
    walls: Symbols,
    record: &'a Record,
}

impl<'a> Floor<'a> {
    fn new(record: &'a Record) -> Self {
        Self {
            board: Symbols::new(&record.board),
            walls: Symbols::new(&record.walls),
            record,
        }
    }

    /// Whichever of the two the record has.
    fn rows(&self) -> &Symbols {
        if self.walls.0.is_empty() {
            &self.board
        } else {
            &self.walls
        }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.rows().get(cell).is_some()
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell)
            && !self.record.obstacles.contains(&cell)
            && !matches!(self.board.get(cell), Some('#' | 'D'))
    }

    fn can_step(&self, cell: Cell, way: Way) -> bool {
        let has_wall = |cell, way: Way| {
            let bits = self.walls.get(cell).and_then(|digit| digit.to_digit(16));
            bits.is_some_and(|bits| bits & way.wall_bit() != 0)
        };
        let ahead = way.step(cell);
        self.is_open(ahead) && !has_wall(cell, way) && !has_wall(ahead, way.opposite())
    }

    /// Those that are drawn as `symbol`, or listed.
    fn goals(&self, symbol: char) -> Vec<Cell> {
        let listed = self.record.goal.iter().chain(&self.record.goals).copied();
        self.board.find(symbol).chain(listed).collect()
    }
}

/// `r2c3`, counted from 1 as in the solutions' text.
fn place([row, col]: Cell) -> String {
    format!("r{}c{}", i64::from(row) + 1, i64::from(col) + 1)
}

#[cfg(test)]
mod tests;
