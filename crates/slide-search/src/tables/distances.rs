use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;

use grid_core::{Coord, Dir, Size, Spot};

use crate::Terrain;

const NONE: u32 = u32::MAX;

/// A number of moves for some of a board's cells.
///
/// `Display` prints aligned rows, with `.` for a cell that has no number.
///
/// ```
/// use slide_search::{Coord, DistanceTable, Size, Terrain};
///
/// let (terrain, corner) = (Terrain::new(Size::new(2, 3)?), Coord::new(0, 0));
/// assert_eq!(DistanceTable::from_start(&terrain, corner).to_string(), "0 . 1\n1 . 2");
/// assert_eq!(DistanceTable::to_goal(&terrain, corner).to_string(), "0 1 1\n1 2 2");
/// # Ok::<(), slide_search::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceTable {
    size: Size,
    moves: Vec<u32>,
}

impl DistanceTable {
    /// The fewest moves in which a lone robot gets from `start` to rest on each cell.
    pub fn from_start(terrain: &Terrain, start: Coord) -> Self {
        Self::outwards(terrain, start, |from| {
            Dir::ALL
                .into_iter()
                .filter_map(move |dir| terrain.stop(from, dir))
        })
    }

    /// The fewest moves in which a lone robot gets from each cell to rest on `goal`.
    pub fn to_goal(terrain: &Terrain, goal: Coord) -> Self {
        let movement = terrain.movement();
        Self::outwards(terrain, goal, |to| {
            let ways_in = Dir::ALL
                .into_iter()
                .filter(move |&side| movement.ends_on(to, side));
            ways_in.flat_map(move |side| movement.ray(0, to, side.opposite()).map(|(cell, _)| cell))
        })
    }

    fn outwards<I: Iterator<Item = Coord>>(
        terrain: &Terrain,
        origin: Coord,
        neighbours: impl Fn(Coord) -> I,
    ) -> Self {
        let (mut table, mut queue) = (Self::empty(terrain.size()), VecDeque::new());
        if terrain.can_hold(origin) {
            table.record(Spot::of(origin), 0);
            queue.push_back(Spot::of(origin));
        }
        while let Some(spot) = queue.pop_front() {
            let further = table.moves[spot.index(table.size)] as usize + 1;
            let reached = neighbours(spot.coord()).map(Spot::of);
            queue.extend(reached.filter(|&spot| table.record(spot, further)));
        }
        table
    }

    pub(crate) fn empty(size: Size) -> Self {
        let moves = alloc::vec![NONE; size.area()];
        Self { size, moves }
    }

    /// Gives `spot` its number if it has none yet, and says whether it did.
    #[inline]
    pub(crate) fn record(&mut self, spot: Spot, moves: usize) -> bool {
        let entry = &mut self.moves[spot.index(self.size)];
        let is_first = *entry == NONE;
        if is_first {
            *entry = moves as u32;
        }
        is_first
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number for `cell`.
    #[inline]
    pub fn get(&self, cell: Coord) -> Option<usize> {
        let moves = self.moves[self.size.index(cell)?];
        (moves != NONE).then_some(moves as usize)
    }

    /// Each cell that has a number, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Coord, usize)> + Clone {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Aligned rows. `blank` stands for a missing number, and `after` gives what follows a cell: a
    /// mark, and the gap before the next one.
    pub(crate) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        blank: impl Fn(Coord) -> char,
        after: impl Fn(Coord) -> (&'static str, &'static str),
    ) -> fmt::Result {
        let most = self.iter().map(|(_, moves)| moves).max().unwrap_or(0);
        let (width, mut gap) = (most.max(1).ilog10() as usize + 1, "");
        for cell in self.size.cells() {
            f.write_str(if cell.col == 0 && cell.row > 0 {
                "\n"
            } else {
                gap
            })?;
            let mark;
            (mark, gap) = after(cell);
            match self.get(cell) {
                Some(moves) => write!(f, "{moves:>width$}{mark}")?,
                None => write!(f, "{:>width$}{mark}", blank(cell))?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, |_| '.', |_| ("", " "))
    }
}
