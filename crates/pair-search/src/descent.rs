//! Depth-first search over moves, for boards with gravity, where their order matters.

use alloc::vec::Vec;

use grid_core::{Budget, GaveUp, SplitMix64};

use crate::dead_ends::DeadEnds;
use crate::link_set::LinkSet;
use crate::table::Table;
use crate::terrain::Terrain;

/// Leaves the table cleared and returns true, or proves that it cannot be.
pub(crate) fn clear<T: Terrain>(table: &mut Table<T>, budget: &mut Budget) -> Result<bool, GaveUp> {
    let mut key = Vec::new();
    write_key(table, &mut key);
    let mut dead_ends = DeadEnds::new(key.len());
    let (mut random, mut legal) = (SplitMix64::new(0), LinkSet::default());
    let (mut untried, mut frames) = (Vec::new(), Vec::new());
    let mut patience = table.tiles.len();
    loop {
        table.rewind(0);
        untried.clear();
        frames.clear();
        patience += patience / 8 + 1;
        for _ in 0..patience {
            if table.tiles_left() == 0 {
                return Ok(true);
            }
            table.list_legal(&mut legal, budget)?;
            let first = untried.len();
            frames.push(first);
            untried.extend(legal.iter());
            random.shuffle(&mut untried[first..]);
            loop {
                if frames.last() < Some(&untried.len()) {
                    table.play(untried.pop().unwrap_or_default());
                    write_key(table, &mut key);
                    if !dead_ends.contains(&key) {
                        break;
                    }
                } else {
                    write_key(table, &mut key);
                    dead_ends.insert(&key, table.memory + table.log_memory(), budget)?;
                    frames.pop();
                }
                if table.undo().is_none() {
                    return Ok(false);
                }
            }
        }
    }
}

fn write_key<T: Terrain>(table: &Table<T>, key: &mut Vec<u64>) {
    key.clear();
    if table.gravity.len() <= 1 {
        key.extend(&table.live.words);
    } else {
        key.extend(table.cloth.spots.iter().enumerate().map(|(tile, spot)| {
            if table.is_gone(tile) {
                u64::MAX
            } else {
                (spot.row() << 16 | spot.col()) as u64
            }
        }));
    }
}
