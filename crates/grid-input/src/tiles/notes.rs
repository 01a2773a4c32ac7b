//! Notes on a reading that is legal, but probably not what was meant.

use std::collections::HashMap;

use sacheon::{Board, Cell, Coord, Gravity, Legend};

use crate::{Message, OptionValue, message, option};

/// Obstacles are many from one cell in this many.
const MANY_OBSTACLES: usize = 4;

/// On a symbol of `text`, which was read as `board` with no legend.
pub(super) fn on_symbols(text: &str, board: &Board) -> Option<Message> {
    let area = board.size().area();
    let empty = count(board, Cell::Empty);
    let obstacles = area - empty - board.tile_count();
    // The board does not know how its cells were spelt, so another reading has to tell.
    let has_none_with = |symbols: &str, cell| {
        let legend: Option<Legend> = symbols.parse().ok();
        let read = |legend| Board::from_pasted_with(text, board.rules().clone(), &legend).ok();
        legend
            .and_then(read)
            .is_some_and(|other| count(other.board(), cell) == 0)
    };
    let note = |reason: &str, meaning: &str, symbols: &str| {
        let remedy = message![
            "if it is ",
            meaning,
            ", use ",
            option("symbols").set_to(symbols)
        ];
        Some(Message::from(reason).with_remedy(remedy))
    };
    if obstacles == 0 && has_kinds_of(board, empty) && has_none_with("0=tile", Cell::Empty) {
        let reason = "read 0 as an empty cell, though it comes as often as each kind";
        note(reason, "a tile", "0=tile")
    } else if empty == 0
        && obstacles > 1
        && obstacles * MANY_OBSTACLES >= area
        && has_none_with("-1=empty", Cell::Obstacle)
    {
        let reason = "read -1 as an obstacle, though no cell is empty";
        note(reason, "an empty cell", "-1=empty")
    } else {
        None
    }
}

pub(super) fn on_gravity(board: &Board) -> Option<Message> {
    let in_mid_air =
        "some tiles start with a gap to fall into; they fall only after the first removal";
    on_border(board).or_else(|| (!board.is_settled()).then(|| in_mid_air.into()))
}

/// Games often keep the ring round the board in their array, and never let tiles fall into it.
fn on_border(board: &Board) -> Option<Message> {
    let (rows, cols) = (board.size().rows() as i32, board.size().cols() as i32);
    let is_inward = |gravity| matches!(gravity, &Gravity::ToMiddleRow | &Gravity::ToMiddleCol);
    let is_inside =
        |Coord { row, col }| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
    let mut border = board.size().cells().filter(|&cell| !is_inside(cell));
    let falls_into_border = !board.rules().gravity().iter().all(is_inward)
        && board.tile_count() > 0
        && border.all(|cell| board.cell(cell) == Cell::Empty);
    falls_into_border.then(|| {
        let outside = OptionValue::rule("outside", true);
        let remedy = message!["if it is only for paths, remove it and use ", outside];
        Message::from("tiles will fall into the empty border").with_remedy(remedy)
    })
}

fn count(board: &Board, wanted: Cell) -> usize {
    board
        .size()
        .cells()
        .filter(|&cell| board.cell(cell) == wanted)
        .count()
}

/// Whether there are several kinds, each with `copies` tiles.
fn has_kinds_of(board: &Board, copies: usize) -> bool {
    if copies == 0 || !board.tile_count().is_multiple_of(copies) {
        return false;
    }
    let mut counts = HashMap::new();
    for (_, kind) in board.tiles() {
        *counts.entry(kind).or_insert(0) += 1;
    }
    counts.len() > 1 && counts.values().all(|&count| count == copies)
}
