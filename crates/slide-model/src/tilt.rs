//! The step function under the tilt rule.

use grid_core::{Dir, Spot};

use crate::cell_index::CellIndex;
use crate::run::Run;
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
    let mut slides = [Slide::NONE; MAX_ROBOTS];
    let mut moved = 0;
    for (marble, piece) in position.pieces().iter().enumerate() {
        let from = piece.spot();
        let end = terrain.run(from, dir, [].into_iter());
        if end == from {
            continue;
        }
        let run = Run::new(from, end, dir);
        let hole = match *holes.cells() {
            [hole] => (hole == from || run.enters(hole)).then_some(hole),
            _ => first_hole(holes, from, end, dir),
        };
        let to = match hole {
            // The marbles ahead of it drop first, so they are not in its way. If it has dropped, it
            // finds its own hole.
            Some(hole) if marble < reds => hole,
            Some(_) => return Err(IllegalMove::BlueDrops),
            // Nor can any of them drop, so they pile up against the barrier.
            None => (position.pieces().iter())
                .filter(|other| run.enters(other.spot()))
                .fold(end, |to, _| Spot::of(to.coord().step(dir.opposite()))),
        };
        if to != from {
            slides[moved] = Slide::new(marble, from, dir, to, 0);
            moved += 1;
        }
    }
    Move::of_marbles(slides, moved, reds).ok_or(IllegalMove::NoStop)
}

/// The first hole on a run, whose start counts too.
#[inline(never)]
fn first_hole(holes: &CellIndex, from: Spot, end: Spot, dir: Dir) -> Option<Spot> {
    let mut on_run = holes.between([from.coord(), end.coord()]);
    let first = match ascends(dir) {
        true => on_run.next(),
        false => on_run.next_back(),
    };
    first.map(|hole| holes.cells()[hole])
}
