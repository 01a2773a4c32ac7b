//! Seeded boards, as rows of text.

use grid_core::SplitMix64;
use serde_json::json;

pub(super) type Rows = Vec<String>;

/// `count` square boards. Each has `pieces` on random cells, and takes the next of `per_mille` as
/// the share of its other cells that are `obstacle`.
pub(super) fn scattered(
    count: usize,
    side: usize,
    obstacle: u8,
    per_mille: &[usize],
    pieces: &[u8],
) -> Vec<Rows> {
    let board = |(index, &per_mille): (usize, &usize)| {
        let mut random = SplitMix64::stream(1836, index as u64);
        let mut cell = || {
            if random.below(1000) < per_mille {
                obstacle
            } else {
                b'.'
            }
        };
        let mut cells: Vec<u8> = (0..side * side).map(|_| cell()).collect();
        for &piece in pieces {
            let mut at = random.below(cells.len());
            while pieces.contains(&cells[at]) {
                at = random.below(cells.len());
            }
            cells[at] = piece;
        }
        let rows = cells.chunks(side);
        rows.map(|row| String::from_utf8_lossy(row).into())
            .collect()
    };
    (0..count)
        .zip(per_mille.iter().cycle())
        .map(board)
        .collect()
}

/// A robot and a goal, among 5, 10, 20 or 30% obstacles.
pub(super) fn ricochet(count: usize, side: usize) -> Vec<Rows> {
    scattered(count, side, b'D', &[50, 100, 200, 300], b"RG")
}

/// 26 pairs, among up to 0.4% obstacles.
pub(super) fn sacheon(count: usize, side: usize) -> Vec<Rows> {
    let letters: Vec<u8> = (b'A'..=b'Z').chain(b'A'..=b'Z').collect();
    scattered(count, side, b'*', &[0, 1, 2, 4], &letters)
}

/// Two ends `C` among obstacles.
pub(super) fn turns(count: usize, side: usize, per_mille: usize) -> Vec<Rows> {
    scattered(count, side, b'*', &[per_mille], b"CC")
}

pub(super) fn as_records(boards: &[Rows]) -> String {
    let line = |(id, board)| format!("{}\n", json!({"id": format!("{id}"), "board": board}));
    boards.iter().enumerate().map(line).collect()
}
