//! The rules written the slow, obvious way, to check solutions. Nothing here uses the libraries.

mod marbles;
mod robots;
mod tiles;

use anyhow::{Result, ensure};
pub use tiles::replay as removals;

use crate::record::{Cell, Record, Slide};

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

    fn is_floor(&self, cell: Cell) -> bool {
        !matches!(self.get(cell), None | Some('#' | 'D'))
    }

    fn find(&self, symbol: char) -> Option<Cell> {
        let col_in = |row: &Vec<char>| row.iter().position(|&other| other == symbol);
        let mut rows = (0..).zip(&self.0);
        rows.find_map(|(row, cells)| Some([row, col_in(cells)? as i32]))
    }
}

/// `r2c3`, counted from 1 as in the solutions' text.
fn place([row, col]: Cell) -> String {
    format!("r{}c{}", i64::from(row) + 1, i64::from(col) + 1)
}

#[cfg(test)]
mod tests;
