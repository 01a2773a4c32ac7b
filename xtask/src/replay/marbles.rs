use anyhow::{Result, ensure};

use super::Floor;
use crate::record::{Cell, Record, Slide, Way};

/// One that has not dropped.
struct Marble {
    cell: Cell,
    is_red: bool,
}

pub(super) fn replay(record: &Record, moves: &[Slide]) -> Result<()> {
    let floor = Floor::new(record);
    let holes = floor.goals('O');
    let of_colour = |symbol, is_red| floor.board.find(symbol).zip(std::iter::repeat(is_red));
    let listed = record.robots.iter().copied().zip([true, false]);
    let all = of_colour('R', true)
        .chain(of_colour('B', false))
        .chain(listed);
    let mut marbles = Vec::from_iter(all.map(|(cell, is_red)| Marble { cell, is_red }));
    marbles.retain(|marble| !holes.contains(&marble.cell));
    let has_red = |marbles: &[Marble]| marbles.iter().any(|marble| marble.is_red);
    for (number, next) in (1..).zip(moves) {
        ensure!(has_red(&marbles), "move {number}: red has already dropped");
        while let Some(rolled) = roll_one_cell(&floor, &mut marbles, next.dir) {
            if holes.contains(&marbles[rolled].cell) {
                ensure!(marbles.remove(rolled).is_red, "move {number}: blue drops");
            }
        }
    }
    ensure!(!has_red(&marbles), "red does not drop");
    Ok(())
}

/// The index of the marble that rolled, if one could.
fn roll_one_cell(floor: &Floor, marbles: &mut [Marble], way: Way) -> Option<usize> {
    let is_free = |cell| marbles.iter().all(|other| other.cell != cell);
    let can_roll = |it: &Marble| floor.can_step(it.cell, way) && is_free(way.step(it.cell));
    let index = marbles.iter().position(can_roll)?;
    marbles[index].cell = way.step(marbles[index].cell);
    Some(index)
}
