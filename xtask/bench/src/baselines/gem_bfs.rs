//! Breadth-first search over the robot's cell and the gems that are left, sliding cell by cell.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::iproduct;
use xtask::record::{Cell, Way};

use super::symbol_at;

const MOST_STATES: usize = 1_000_000;
const WORDS: usize = 4;

/// The fewest moves that enter every cell with the symbol `gem`, or -1. It is `None` after a million states.
pub(in super::super) fn shortest(rows: &[String], gem: u8) -> Result<Option<i64>> {
    let cols = rows[0].len();
    let cells = iproduct!(0..rows.len() as i32, 0..cols as i32).map(Cell::from);
    let find = |symbol| {
        cells
            .clone()
            .filter(move |&cell| symbol_at(rows, cell) == Some(symbol))
    };
    let place = |[row, col]: Cell| row as usize * cols + col as usize;
    let mut bits = vec![(0, 0u64); rows.len() * cols];
    let mut all = [0; WORDS];
    for (number, cell) in find(gem).enumerate() {
        ensure!(
            number < 64 * WORDS,
            "the baseline has no room for so many gems"
        );
        bits[place(cell)] = (number / 64, 1 << (number % 64));
        all[number / 64] |= 1 << (number % 64);
    }

    let mut layer = vec![(find(b'R').next().context("no robot")?, all)];
    let mut seen = HashSet::from([layer[0]]);
    let mut moves = 0;
    while !layer.is_empty() {
        moves += 1;
        for ((mut cell, mut left), way) in iproduct!(std::mem::take(&mut layer), Way::ALL) {
            while symbol_at(rows, way.step(cell)).is_some_and(|symbol| symbol != b'#') {
                cell = way.step(cell);
                let (word, bit) = bits[place(cell)];
                left[word] &= !bit;
            }
            if left == [0; WORDS] {
                return Ok(Some(moves));
            } else if seen.len() == MOST_STATES {
                return Ok(None);
            } else if seen.insert((cell, left)) {
                layer.push((cell, left));
            }
        }
    }
    Ok(Some(-1))
}
