//! The step function under the tilt rule.

use grid_core::{Dir, Spot};

use crate::cell_index::CellIndex;
use crate::slide::is_on_run;
use crate::terrain::ascends;
use crate::{IllegalMove, MAX_ROBOTS, Move, Position, Slide, Terrain};

/// Rolls every marble that has not dropped. The first `reds` are red.
#[inline]
pub(crate) fn tilt(
    terrain: &Terrain,
    (reds, holes): (usize, &CellIndex),
    position: &Position,
    dir: Dir,
) -> Result<Move, IllegalMove> {
    let marbles = position.pieces().len();
    let mut slides = [Slide::NONE; MAX_ROBOTS];
    let mut moved = 0;
    let has_dropped = |marble| marble < reds && holes.number_of(position.spot(marble)).is_some();
    for marble in (0..marbles).filter(|&marble| !has_dropped(marble)) {
        let from = position.spot(marble);
        let end = terrain.run(from, dir, [].into_iter());
        let to = match first_hole(holes, from, end, dir) {
            // The marbles ahead of it drop first, so they are not in its way.
            Some(hole) if marble < reds => hole,
            Some(_) => return Err(IllegalMove::BlueDrops),
            // Nor can any of them drop, so they pile up against the barrier.
            None => {
                let is_ahead = |&other: &Spot| is_on_run(other, from, end, dir);
                let ahead = position.others(marble).filter(is_ahead).count();
                Spot::of(end.coord().steps(dir, -(ahead as i32)))
            }
        };
        if to != from {
            slides[moved] = Slide::new(marble, from, dir, to, 0);
            moved += 1;
        }
    }
    Move::of_marbles(slides, moved, reds).ok_or(IllegalMove::NoStop)
}

/// The first hole that a run from `from` to `end` enters.
#[inline]
fn first_hole(holes: &CellIndex, from: Spot, end: Spot, dir: Dir) -> Option<Spot> {
    if let [hole] = *holes.cells() {
        return is_on_run(hole, from, end, dir).then_some(hole);
    }
    let mut on_run = holes.between([from.coord(), end.coord()]);
    let first = match ascends(dir) {
        true => on_run.next(),
        false => on_run.next_back(),
    };
    first.map(|hole| holes.cells()[hole])
}
