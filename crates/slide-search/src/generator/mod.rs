//! Levels by local search. A bare length is met by [hill climbing](climb), and a designer's wishes
//! by [annealing](anneal).
//!
//! Every choice rests on the seed and on exact answers alone, never on how much work a search
//! took, so a faster solver makes the same levels, and may make one where a slower gave up.
//!
//! A level's bytes do depend on each draw from `random`, on every score and constant in this
//! folder, and on the order in which [`GoalScan`](goal_scan::GoalScan) and
//! [`StateGraph`](crate::analysis::state_graph::StateGraph) visit positions. `cargo xtask compat`
//! fails if any of them changes.

mod anneal;
mod candidate;
mod check;
mod classic;
mod climb;
mod error;
mod fitness;
mod gems;
mod goal_scan;
mod maze;
mod traps;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use grid_core::{BitGrid, Budget, Size, SplitMix64};
use slide_model::{CellKind, ClassicBoard, Move, Puzzle, Rules, Setup, Terrain};

use self::anneal::Room;
pub use self::error::GenerateError;

/// What a budget without a work limit may spend on one level.
const DEFAULT_WORK: u64 = 400_000_000;
/// The same for one robot in a small room, where a length that takes longer is seldom possible.
const DEFAULT_WORK_IN_A_ROOM: u64 = 80_000_000;
const SMALL_ROOM: usize = 32 * 32;

/// Makes puzzles whose shortest solution has an exact number of moves.
///
/// A level depends only on the seed, its index and the settings: whenever it is made, it has the
/// same bytes on every platform and in every release. A faster release may make one where a slower
/// gave up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    size: Size,
    moves: usize,
    most_moves: usize,
    robots: Option<usize>,
    rules: Rules,
    is_classic: bool,
    is_unique: bool,
    has_no_traps: bool,
    has_ground: bool,
    has_pits: bool,
    has_barriers: bool,
    gems: usize,
    room: Option<Box<Room>>,
    obstacles: Option<RangeInclusive<usize>>,
    is_tidy: bool,
}

impl Generator {
    /// Boards of `size` with obstacles, and one robot or two marbles.
    pub fn new(size: Size, moves: usize) -> Self {
        Self {
            size,
            moves,
            most_moves: moves,
            robots: None,
            rules: Rules::default(),
            is_classic: false,
            is_unique: false,
            has_no_traps: false,
            has_ground: false,
            has_pits: false,
            has_barriers: false,
            gems: 0,
            room: None,
            obstacles: None,
            is_tidy: false,
        }
    }

    /// [Boards of the physical game](ClassicBoard), with four robots and a printed goal in the
    /// target's colour.
    pub fn classic(moves: usize) -> Self {
        Self {
            is_classic: true,
            ..Self::new(ClassicBoard::SIZE, moves)
        }
    }

    /// Levels in a designer's room. Any of the `open` cells that is bare ice may become an obstacle, and
    /// all else stays. The robots, the goal and the gems that are not `shown` are placed.
    pub fn in_room(terrain: Terrain, open: BitGrid, shown: Setup, moves: usize) -> Self {
        let size = terrain.size();
        let room = Some(Box::new(Room {
            terrain,
            open,
            shown,
        }));
        Self {
            room,
            ..Self::new(size, moves)
        }
    }

    /// Allows any length up to `most_moves`, beside the one that was asked for. The levels of a series
    /// take turns to aim at each length.
    #[must_use]
    pub fn with_most_moves(self, most_moves: usize) -> Self {
        Self { most_moves, ..self }
    }

    /// Sets how many obstacles are placed. Those of a room do not count.
    #[must_use]
    pub fn with_obstacles(self, obstacles: RangeInclusive<usize>) -> Self {
        let obstacles = Some(obstacles);
        Self { obstacles, ..self }
    }

    /// If true, each obstacle that is placed ends some slide that can be played before the level is won,
    /// and at most a fifth of the first solution's moves are one cell long. Routes are preferred that
    /// use the whole board, cross themselves, and pass wrong turns that lead towards the goal.
    #[must_use]
    pub fn with_tidy(self, is_tidy: bool) -> Self {
        Self { is_tidy, ..self }
    }

    /// Sets the number of robots. With several, levels whose solution moves more than one are
    /// preferred.
    #[must_use]
    pub fn with_robots(self, robots: usize) -> Self {
        let robots = Some(robots);
        Self { robots, ..self }
    }

    /// Sets the rules. With paint a level is a maze of corridors, and has no goal.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// If true, a level has only one shortest solution.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// If true, the goal can be reached from every position that play can get to, given moves
    /// enough. Proving that visits them all, so with several robots it suits small boards
    /// and classic ones.
    #[must_use]
    pub fn with_no_traps(self, has_no_traps: bool) -> Self {
        Self {
            has_no_traps,
            ..self
        }
    }

    /// If true, a level has ground as well as obstacles. The robots and the goal are on ice.
    #[must_use]
    pub fn with_ground(self, has_ground: bool) -> Self {
        Self { has_ground, ..self }
    }

    /// If true, a level has pits as well as obstacles.
    #[must_use]
    pub fn with_pits(self, has_pits: bool) -> Self {
        Self { has_pits, ..self }
    }

    /// Sets the number of gems, which must be taken before the goal counts.
    #[must_use]
    pub fn with_gems(self, gems: usize) -> Self {
        Self { gems, ..self }
    }

    /// If true, a [classic](Self::classic) board has the [barriers](ClassicBoard::barriers) that are
    /// printed on its quarters.
    #[must_use]
    pub fn with_barriers(self, has_barriers: bool) -> Self {
        Self {
            has_barriers,
            ..self
        }
    }

    /// Whether it makes [classic](Self::classic) boards.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// Level `index` of the series that `seed` names.
    ///
    /// # Errors
    ///
    /// If no level can fit the settings, or the budget ends first. A budget with no work limit
    /// gets one that lasts about half a minute, or some seconds for one robot in a room.
    pub fn level(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        self.level_with(seed, index, budget, |_| ())
    }

    /// As [`level`](Self::level), and tells `on_length` the length of each layout that it tries in a room,
    /// or for a tidy level or a range. It is `None` if no solution was found. That shows which lengths are
    /// within reach if it gives up.
    ///
    /// # Errors
    ///
    /// As `level`.
    pub fn level_with(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
        mut on_length: impl FnMut(Option<usize>),
    ) -> Result<Level, GenerateError> {
        self.check()?;
        let random = &mut SplitMix64::stream(seed, index);
        // The seed says where the turns start, so that a lone level can have any length.
        let turn = index.wrapping_add(SplitMix64::new(seed).next_u64() >> 1);
        let has_range = self.most_moves > self.moves;
        let is_designed = self.room.is_some() || self.is_tidy || self.obstacles.is_some();
        let level = if is_designed || has_range && !self.is_classic {
            let is_quick = self.is_simple() && self.size.area() <= SMALL_ROOM;
            let work = if is_quick {
                DEFAULT_WORK_IN_A_ROOM
            } else {
                DEFAULT_WORK
            };
            budget.run_bounded(work, |budget| {
                anneal::level(self, turn, random, budget, &mut on_length)
            })
        } else {
            let least = self.moves.max(1 + usize::from(self.rules.needs_turn()));
            let most = self.most_allowed_moves().max(least);
            let moves = least + (turn % (1 + (most - least) as u64)) as usize;
            let exact = Self {
                moves,
                ..self.clone()
            };
            budget.run_bounded(DEFAULT_WORK, |budget| Ok(exact.climb(random, budget)?))
        };
        level.map_err(|error| match error {
            GenerateError::GaveUp(gave_up) => gave_up.with_lower_bound(None).into(),
            other => other,
        })
    }

    /// Whether a level has one robot and no gems, and so is quick to solve.
    fn is_simple(&self) -> bool {
        self.robots() == 1 && self.most_gems() == 0
    }

    fn most_allowed_moves(&self) -> usize {
        self.most_moves
            .min(self.rules.max_moves().unwrap_or(usize::MAX))
    }

    fn shown_robots(&self) -> usize {
        (self.room.as_ref()).map_or(0, |room| room.shown.robots().len())
    }

    fn robots(&self) -> usize {
        let usual = match self.shown_robots() {
            0 if self.rules.tilt() => 2,
            0 if self.is_classic => 4,
            shown => shown.max(1),
        };
        self.robots.unwrap_or(usual)
    }

    /// What a level has beside ice and obstacles.
    fn floors(&self) -> impl Iterator<Item = CellKind> + use<> {
        let ground = self.has_ground.then_some(CellKind::Ground);
        ground
            .into_iter()
            .chain(self.has_pits.then_some(CellKind::Pit))
    }

    /// What a cell of ice can be changed to.
    fn fillings(&self) -> impl Iterator<Item = CellKind> + use<> {
        [CellKind::Obstacle].into_iter().chain(self.floors())
    }

    /// How many of the [floors](Self::floors) `terrain` has no cell of.
    fn missing_floors(&self, terrain: &Terrain) -> usize {
        let is_missing = |floor: &CellKind| terrain.cells_of(floor.surface()).is_none();
        self.floors().filter(is_missing).count()
    }

    /// The most gems that a level can have, or cells to paint.
    fn most_gems(&self) -> usize {
        if self.rules.paint() {
            self.size.area()
        } else {
            let shown = self.room.as_ref().map_or(0, |room| room.shown.gems().len());
            self.gems.max(shown)
        }
    }
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    puzzle: Puzzle,
    solution: Vec<Move>,
}

impl Level {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its first shortest solution.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The puzzle and the solution.
    pub fn into_parts(self) -> (Puzzle, Vec<Move>) {
        (self.puzzle, self.solution)
    }

    fn lacks_helper(&self) -> bool {
        let could_have = self.puzzle.robot_count() > 1 && !self.puzzle.rules.tilt();
        could_have && self.solution.len() > 1 && !fitness::uses_helper(&self.solution)
    }
}
