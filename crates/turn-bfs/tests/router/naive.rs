//! Dijkstra's algorithm over (cell, direction), a step at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use turn_bfs::{Coord, Dir, Size};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) size: Size,
    pub(crate) outside: bool,
    pub(crate) blocked: BTreeSet<Coord>,
}

/// The turns and the steps of a path.
pub(crate) type Route = (u32, Vec<Dir>);

impl Board {
    pub(crate) fn covers(&self, cell: Coord) -> bool {
        let ring = i32::from(self.outside);
        (-ring..self.size.rows() as i32 + ring).contains(&cell.row)
            && (-ring..self.size.cols() as i32 + ring).contains(&cell.col)
    }

    /// The best route to each other cell that a path can end on.
    pub(crate) fn routes(&self, from: Coord) -> BTreeMap<Coord, Route> {
        let (mut best, mut seen) = (BTreeMap::new(), BTreeSet::new());
        let mut queue = BinaryHeap::from([Reverse((0, 0, Vec::<Dir>::new(), from))]);
        while let Some(Reverse((turns, length, steps, cell))) = queue.pop() {
            let last = steps.last().copied();
            if !seen.insert((cell, last)) {
                continue;
            }
            if cell != from {
                best.entry(cell).or_insert_with(|| (turns, steps.clone()));
                if self.blocked.contains(&cell) {
                    continue;
                }
            }
            for dir in Dir::ALL {
                let next = cell.step(dir);
                if self.covers(next) && next != from && last != Some(dir.opposite()) {
                    let turns = turns + u32::from(last.is_some_and(|last| last != dir));
                    queue.push(Reverse((
                        turns,
                        length + 1,
                        [&steps[..], &[dir]].concat(),
                        next,
                    )));
                }
            }
        }
        best
    }
}
