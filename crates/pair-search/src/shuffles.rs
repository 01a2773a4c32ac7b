//! A shuffle as the shifts of its tiles, which all move at once.

use alloc::vec::Vec;

use grid_core::Spot;
use itertools::Itertools;
use pair_model::{Cell, Position, Shift};

use crate::IllegalMove;

/// The shifts from one arrangement of some tiles to another, in the reading order of their starts.
///
/// A cell that keeps its kind keeps its tile. The other tiles of a kind stay in reading order.
pub(crate) fn shifts_between(before: &Position, after: &Position) -> Vec<Shift> {
    let changed = |position: &Position, other: &Position| {
        let tiles = position.tiles();
        let tiles = tiles.filter(|&(cell, kind)| other.cell(cell) != Cell::Tile(kind));
        tiles.sorted_unstable_by_key(|&(cell, kind)| (kind, cell))
    };
    let leaving = changed(before, after);
    let arriving = changed(after, before);
    let shifts = leaving
        .zip(arriving)
        .map(|((from, _), (to, _))| Shift::between(from, to));
    shifts.sorted_unstable_by_key(|shift| shift.from).collect()
}

/// Whether the shifts are a permutation of cells that hold tiles.
pub(crate) fn check(position: &Position, shifts: &[Shift]) -> Result<(), IllegalMove> {
    for cell in shifts.iter().flat_map(|shift| [shift.from, shift.to]) {
        position.class_at(cell).ok_or(IllegalMove::NoTile(cell))?;
    }
    let starts = shifts.iter().map(|shift| shift.from).sorted_unstable();
    let ends = shifts.iter().map(|shift| shift.to).sorted_unstable();
    let mut previous = None;
    for (start, end) in starts.zip(ends) {
        if start != end || previous == Some(start) {
            return Err(IllegalMove::NotPermutation(start.min(end)));
        }
        previous = Some(start);
    }
    Ok(())
}

/// Moves the tiles by shifts that pass [`check`].
pub(crate) fn apply(position: &mut Position, shifts: impl Iterator<Item = Shift>) {
    // Every tile is lifted before any is put down.
    let lifted = shifts.map(|shift| (shift.to, position.kind(Spot::of(shift.from))));
    for (to, kind) in lifted.collect_vec() {
        position.set_kind(Spot::of(to), kind);
    }
}
