//! The state space of a puzzle: distances, cells touched, traps and idle obstacles.

mod complete;
pub(crate) mod near;
mod play;
pub(crate) mod state_graph;

use core::fmt;

use grid_core::{Axis, BitGrid, BitMatrix, Budget, Coord, GaveUp, Limit, Size, Spot};
use slide_model::{DistanceTable, Position, Puzzle, Slide};

use self::play::Play;
use self::state_graph::StateGraph;
use crate::Routes;

/// With several robots or with gems the analysis ends at the first depth that brings the positions to this many.
const ENOUGH_POSITIONS: usize = 1 << 20;
/// Where sweeps can take over, they do so from this many.
const POSITIONS_BEFORE_SWEEPS: usize = 1 << 16;

/// What a designer wants to know about a puzzle, from [`Solver::analyze`](crate::Solver::analyze).
///
/// The analysis follows the target robot, every robot unless there is just one goal and one target, or the red marbles. It covers
/// all play, whatever `max_moves` is, unless it has a [`horizon`](Self::horizon).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    length: Option<usize>,
    solution_count: u128,
    difficulty: Option<usize>,
    map: Map,
    horizon_limit: Option<Limit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Map {
    distances: DistanceTable,
    touched: BitGrid,
    traps: Option<BitGrid>,
    goal_distances: Option<DistanceTable>,
    idle_obstacles: Option<BitGrid>,
    horizon: Option<usize>,
}

impl Map {
    /// By the state graph, which ends at the first depth that brings its positions to `enough`.
    fn explored(puzzle: &Puzzle, enough: usize, budget: &mut Budget) -> Result<Self, GaveUp> {
        let size = puzzle.terrain.size();
        // Two distances for each cell, and a few bits.
        let map_bytes = (2 * size_of::<u32>() + 1) * size.area();
        budget.allow_memory(map_bytes)?;
        let mut distances = DistanceTable::empty(size);
        let mut touched = Touched::new(size);
        let mut record = |position: &Position, depth| {
            for piece in position.pieces()[puzzle.targets()]
                .iter()
                .filter(|piece| piece.axes_left() == 0)
            {
                distances.record(piece.spot(), depth);
            }
        };
        record(&puzzle.start, 0);
        for cell in puzzle
            .robots()
            .take(puzzle.targets().end)
            .skip(puzzle.targets().start)
        {
            touched.add(cell, cell);
        }

        let mut graph = StateGraph::default();
        let horizon = graph.explore(
            puzzle,
            (enough, map_bytes),
            budget,
            |depth, next, position| {
                let is_followed = |slide: &&Slide| puzzle.targets().contains(&slide.robot());
                for &slide in next.slides().iter().filter(is_followed) {
                    record(position, depth);
                    (puzzle.terrain.legs(slide)).for_each(|[from, to]| touched.add(from, to));
                }
            },
        )?;
        let mut map = Self::partial(distances, touched.finish(size), horizon);
        if horizon.is_none() {
            let play = Play::of(puzzle, &graph, budget)?;
            map.traps = Some(play.traps);
            map.goal_distances = Some(play.goal_distances);
            map.idle_obstacles = Some(play.idle_obstacles);
        }
        Ok(map)
    }

    /// With only what can be known before all play has been seen.
    fn partial(distances: DistanceTable, touched: BitGrid, horizon: Option<usize>) -> Self {
        Self {
            distances,
            touched,
            traps: None,
            goal_distances: None,
            idle_obstacles: None,
            horizon,
        }
    }
}

impl Analysis {
    pub(crate) fn new(
        puzzle: &Puzzle,
        routes: Option<Routes>,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (length, solution_count) =
            routes.map_or((None, 0), |all| (Some(all.length()), all.count()));
        let most_pieces = if puzzle.rules.tilt() { 2 } else { 1 };
        let has_few_positions =
            puzzle.robot_count() <= most_pieces && puzzle.gems().next().is_none();
        let sweeps = (!has_few_positions).then(|| complete::check_fits(puzzle, budget));
        let enough = match sweeps {
            None => usize::MAX,
            Some(Ok(())) => POSITIONS_BEFORE_SWEEPS,
            Some(Err(_)) => ENOUGH_POSITIONS,
        };
        let mut map = Map::explored(puzzle, enough, budget)?;
        let mut horizon_limit = None;
        if let Some(sweeps) = sweeps.filter(|_| map.horizon.is_some()) {
            match sweeps.and_then(|()| complete::map(puzzle, threads, budget)) {
                Ok(whole) => map = whole,
                // What is near the start is still an answer.
                Err(gave_up) => horizon_limit = Some(gave_up.limit),
            }
        }
        // A limit that only this reaches leaves the rest an answer.
        let difficulty = length.and_then(|length| near::difficulty(puzzle, length, budget).ok());
        Ok(Self {
            length,
            solution_count,
            difficulty,
            map,
            horizon_limit,
        })
    }

    /// The moves in a shortest solution, if there is one.
    pub fn length(&self) -> Option<usize> {
        self.length
    }

    /// How many shortest solutions there are. `u128::MAX` means at least that many.
    pub fn solution_count(&self) -> u128 {
        self.solution_count
    }

    /// The fewest moves that bring the target to rest on each cell, having turned if it must.
    pub fn distances(&self) -> &DistanceTable {
        &self.map.distances
    }

    /// The cells that the target can stop on or slide across.
    pub fn touched(&self) -> &BitGrid {
        &self.map.touched
    }

    /// The cells where the target can stand, before the game is won, in a position from which the
    /// goal cannot be reached. It is `None` if the analysis has a [`horizon`](Self::horizon).
    pub fn traps(&self) -> Option<&BitGrid> {
        self.map.traps.as_ref()
    }

    /// The fewest moves that win once the target rests on each cell. If play can bring it there in
    /// several positions, the number is that of the best. A cell with none is a trap, or no stop.
    ///
    /// It is `None` if there are too many positions to keep them all, as with four robots.
    pub fn goal_distances(&self) -> Option<&DistanceTable> {
        self.map.goal_distances.as_ref()
    }

    /// The obstacles that end no slide that can be played before the game is won. One may still keep
    /// a piece from setting off. It is `None` where [`goal_distances`](Self::goal_distances) is.
    pub fn idle_obstacles(&self) -> Option<&BitGrid> {
        self.map.idle_obstacles.as_ref()
    }

    /// What [`Solver::difficulty`](crate::Solver::difficulty) gives. It is `None` if there is no
    /// solution, or the budget ended before this was counted.
    pub fn difficulty(&self) -> Option<usize> {
        self.difficulty
    }

    /// The number of moves at which exploration stopped, if it does not cover all play.
    ///
    /// Several robots, or gems, can make billions of positions. Beyond a million, the analysis is complete if the
    /// [table of all positions](crate::PositionTable) covers the rules and fits the budget, as for four
    /// on a classic board. Otherwise it stops early. All that it shows is exact, and so are the length
    /// and the count.
    pub fn horizon(&self) -> Option<usize> {
        self.map.horizon
    }

    /// Why there is a [`horizon`](Self::horizon). It is [`Limit::Positions`] if the table of all
    /// positions does not cover the puzzle, so that no larger budget would help.
    pub fn horizon_limit(&self) -> Option<Limit> {
        self.horizon_limit
    }
}

/// The figures, then the distance table with `!` after each trap and `+` for a cell that can only
/// be crossed.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Some(length) => writeln!(f, "optimal length: {length}")?,
            None => writeln!(f, "unsolvable")?,
        }
        let is_capped = self.solution_count == u128::MAX;
        let at_least = if is_capped { "at least " } else { "" };
        writeln!(f, "optimal solutions: {at_least}{}", self.solution_count)?;
        if let Some(horizon) = self.map.horizon {
            writeln!(f, "mapped: the first {horizon} moves only")?;
        }
        writeln!(f, "stops: {}", self.map.distances.iter().count())?;
        writeln!(f, "touched cells: {}", self.map.touched.count())?;
        match &self.map.traps {
            Some(traps) => writeln!(f, "traps: {}", traps.count())?,
            None => writeln!(f, "traps: unknown")?,
        }
        let blank = |cell| {
            if self.map.touched.contains(cell) {
                '+'
            } else {
                '.'
            }
        };
        self.map
            .distances
            .write(f, blank, |cell| match &self.map.traps {
                Some(traps) if traps.contains(cell) => ("!", " "),
                _ => ("", "  "),
            })
    }
}

/// Straight runs, each kept along its own axis so that it is filled a word at a time.
struct Touched([BitMatrix; 2]);

impl Touched {
    fn new(size: Size) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        Self([BitMatrix::new(cols, rows), BitMatrix::new(rows, cols)])
    }

    fn add(&mut self, from: Coord, to: Coord) {
        let axis = Axis::BOTH[usize::from(from.row == to.row)];
        let [(line, first), (_, last)] =
            [from.min(to), from.max(to)].map(|end| Spot::of(end).along(axis));
        self.0[axis as usize].set_run(line, first..last + 1);
    }

    fn finish(self, size: Size) -> BitGrid {
        let [by_cols, by_rows] = self.0;
        let mut turned = BitMatrix::default();
        by_cols.transpose_into(&mut turned);
        BitGrid::from_row_words(size, |row, words| {
            for (index, word) in words.iter_mut().enumerate() {
                *word = by_rows.line(row)[index] | turned.line(row)[index];
            }
        })
    }
}
