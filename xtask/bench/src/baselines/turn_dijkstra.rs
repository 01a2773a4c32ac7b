//! The fewest turns, by `pathfinding`'s Dijkstra over (cell, direction).

use xtask::record::{Cell, Way};

use super::symbol_at;

pub(crate) fn fewest_turns(rows: &[String], [from, to]: [Cell; 2]) -> Option<u32> {
    // The start alone has no direction, so that its first step is free.
    let steps = |&(cell, came): &(Cell, Option<Way>)| {
        Way::ALL.into_iter().filter_map(move |way| {
            let ahead = way.step(cell);
            let is_open = came != Some(way.opposite()) && symbol_at(rows, ahead)? != b'*';
            let turns = u32::from(came.is_some_and(|came| came != way));
            is_open.then_some(((ahead, Some(way)), turns))
        })
    };
    let found = pathfinding::prelude::dijkstra(&(from, None), steps, |&(cell, _)| cell == to);
    found.map(|(_, turns)| turns)
}
