use anyhow::{Context, Result, ensure};

use super::Symbols;
use crate::record::{Cell, Record, Slide, Way};

/// Red and blue. One that has dropped is `None`.
type Marbles = [Option<Cell>; 2];

pub(super) fn replay(record: &Record, moves: &[Slide]) -> Result<()> {
    let board = Symbols::new(&record.board);
    let mut marbles = [
        Some(board.find('R').context("no red marble")?),
        board.find('B'),
    ];
    for (number, next) in (1..).zip(moves) {
        let before = marbles;
        ensure!(
            before[0].is_some(),
            "move {number}: red has already dropped"
        );
        while roll_one_cell(&board, &mut marbles, next.dir) {}
        let blue_dropped = before[1].is_some() && marbles[1].is_none();
        ensure!(!blue_dropped, "move {number}: blue drops");
    }
    ensure!(marbles[0].is_none(), "red does not drop");
    Ok(())
}

/// Whether a marble could roll.
fn roll_one_cell(board: &Symbols, marbles: &mut Marbles, way: Way) -> bool {
    for index in 0..marbles.len() {
        if let Some(ahead) = marbles[index].map(|cell| way.step(cell))
            && board.is_floor(ahead)
            && !marbles.contains(&Some(ahead))
        {
            marbles[index] = (board.get(ahead) != Some('O')).then_some(ahead);
            return true;
        }
    }
    false
}
