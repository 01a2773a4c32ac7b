//! Sacheon as it is usually solved: for each letter in order, a queue of (cell, direction, turns),
//! and back to the first letter after each removal.

use std::collections::{BTreeMap, VecDeque};

use xtask::record::{Cell, Way};

use super::symbol_at;

type Queue = VecDeque<(Cell, Way, u8)>;

pub(crate) fn answer(rows: &[String]) -> String {
    let mut board: Vec<Vec<u8>> = rows.iter().map(|row| row.as_bytes().into()).collect();
    let mut letters = BTreeMap::<u8, Vec<Cell>>::new();
    for (row, cells) in (0..).zip(&board) {
        for (col, &symbol) in (0..).zip(cells) {
            if symbol.is_ascii_uppercase() {
                letters.entry(symbol).or_default().push([row, col]);
            }
        }
    }
    let mut order = String::new();
    let mut queue = Queue::new();
    while !letters.is_empty() {
        let can_go = |(_, ends): &(_, &Vec<Cell>)| connects(&board, ends[0], ends[1], &mut queue);
        let Some((&letter, _)) = letters.iter().find(can_go) else {
            return "IMPOSSIBLE".into();
        };
        for [row, col] in letters.remove(&letter).into_iter().flatten() {
            board[row as usize][col as usize] = b'.';
        }
        order.push(letter.into());
    }
    order
}

/// With one turn no state comes up twice, so there is no visited set to pay for.
fn connects(board: &[Vec<u8>], from: Cell, to: Cell, queue: &mut Queue) -> bool {
    queue.clear();
    queue.extend(Way::ALL.map(|way| (way.step(from), way, 0)));
    while let Some((cell, way, turns)) = queue.pop_front() {
        if cell == to {
            return true;
        }
        if symbol_at(board, cell) == Some(b'.') {
            queue.push_back((way.step(cell), way, turns));
            if turns == 0 {
                let sideways = [1, 3].map(|quarters| Way::ALL[(way as usize + quarters) % 4]);
                queue.extend(sideways.map(|way| (way.step(cell), way, 1)));
            }
        }
    }
    false
}
