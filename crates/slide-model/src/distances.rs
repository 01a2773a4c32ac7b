use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use grid_core::{Budget, Coord, Dir, GaveUp, Size, Spot};

use crate::{Puzzle, Rays, Terrain};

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
        let stops = |from| (Dir::ALL.into_iter()).filter_map(move |dir| terrain.stop(from, dir));
        let Ok(table) = Self::outwards(terrain, start, usize::MAX, stops, without_limit);
        table
    }

    /// The fewest moves in which a lone robot gets from each cell to rest on `goal`.
    pub fn to_goal(terrain: &Terrain, goal: Coord) -> Self {
        let Some(rays) = terrain.movement().reversible() else {
            return Self::to_goal_by_all_slides(terrain, goal);
        };
        let origins = |to| rays.origins(to).map(|(from, _)| from);
        let Ok(table) = Self::outwards(terrain, goal, usize::MAX, origins, without_limit);
        table
    }

    /// Where slides cannot be run backwards, this lists them all by where they end.
    fn to_goal_by_all_slides(terrain: &Terrain, goal: Coord) -> Self {
        let slide = |from, dir| Some((Spot::of(terrain.stop(from, dir)?), Spot::of(from)));
        let from_each = |from| (Dir::ALL.into_iter()).filter_map(move |dir| slide(from, dir));
        let mut slides = Vec::from_iter(terrain.size().cells().flat_map(from_each));
        slides.sort_unstable();
        let origins = |to| {
            let to = Spot::of(to);
            let rest = &slides[slides.partition_point(|&(end, _)| end < to)..];
            let ending_there = rest.iter().take_while(move |&&(end, _)| end == to);
            ending_there.map(|(_, from)| from.coord())
        };
        let Ok(table) = Self::outwards(terrain, goal, usize::MAX, origins, without_limit);
        table
    }

    /// As [`to_goal`](Self::to_goal) for a puzzle of one robot, under its rules, which are
    /// reversible and have none on turning. It ends at `max_moves`.
    #[doc(hidden)]
    pub fn of_lone_robot(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, GaveUp> {
        // A number and a place in the queue.
        budget
            .allow_memory((size_of::<u32>() + size_of::<Spot>()) * puzzle.terrain.size().area())?;
        let most = puzzle.rules.max_moves().unwrap_or(usize::MAX);
        let rays = Rays::of(puzzle);
        let origins = |to| rays.origins(to).map(|(from, _)| from);
        Self::outwards(&puzzle.terrain, puzzle.goal(), most, origins, || {
            budget.spend(1)
        })
    }

    /// A breadth-first search of up to `most` moves, which calls `spend` for each cell.
    fn outwards<I: Iterator<Item = Coord>, E>(
        terrain: &Terrain,
        origin: Coord,
        most: usize,
        neighbours: impl Fn(Coord) -> I,
        mut spend: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut table = Self::empty(terrain.size());
        let mut queue = VecDeque::new();
        if terrain.can_hold(origin) {
            table.record(Spot::of(origin), 0);
            queue.push_back(Spot::of(origin));
        }
        while let Some(spot) = queue.pop_front() {
            let further = table.moves[spot.index(table.size)] as usize + 1;
            if further > most {
                break;
            }
            spend()?;
            let reached = neighbours(spot.coord()).map(Spot::of);
            queue.extend(reached.filter(|&spot| table.record(spot, further)));
        }
        Ok(table)
    }

    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.moves[..])
    }

    #[doc(hidden)]
    pub fn empty(size: Size) -> Self {
        let moves = alloc::vec![NONE; size.area()];
        Self { size, moves }
    }

    /// Gives `spot` this number unless it has a lower one, and says whether it had none.
    #[inline]
    #[doc(hidden)]
    pub fn record(&mut self, spot: Spot, moves: usize) -> bool {
        let entry = &mut self.moves[spot.index(self.size)];
        let is_first = *entry == NONE;
        *entry = (moves as u32).min(*entry);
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
    #[doc(hidden)]
    pub fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        blank: impl Fn(Coord) -> char,
        after: impl Fn(Coord) -> (&'static str, &'static str),
    ) -> fmt::Result {
        let most = self.iter().map(|(_, moves)| moves).max().unwrap_or(0);
        let width = most.max(1).ilog10() as usize + 1;
        let mut gap = "";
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

fn without_limit() -> Result<(), Infallible> {
    Ok(())
}

impl fmt::Display for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, |_| '.', |_| ("", " "))
    }
}
