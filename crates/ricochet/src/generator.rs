use std::ops::RangeInclusive;

use slide_search::{Budget, GenerateError, Rules, Size};

use crate::{Board, Room, Solution};

/// Makes boards whose shortest solution has an exact number of moves.
///
/// A level depends only on the seed, its index and the settings: whenever it is made, it has the
/// same bytes on every platform and in every release.
///
/// ```
/// use ricochet::{Budget, Generator, Size};
///
/// let generator = Generator::new(Size::new(16, 16)?, 25).with_unique(true);
/// let level = generator.level(7, 0, &mut Budget::new())?;
/// assert_eq!(level.solution().moves().len(), 25);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    inner: slide_search::Generator,
    /// Those of the robots that a room shows.
    symbols: String,
}

impl Generator {
    /// Boards of `size` with obstacles, and one robot or two marbles.
    pub fn new(size: Size, moves: usize) -> Self {
        Self::of(slide_search::Generator::new(size, moves))
    }

    /// Boards of the physical game Ricochet Robots, with four robots and a printed goal in the
    /// target's colour. Each has a [game ID](Board::game_id), unless the fifth robot is the target.
    pub fn classic(moves: usize) -> Self {
        Self::of(slide_search::Generator::classic(moves))
    }

    /// Levels in a designer's room, under its rules. Each `?` may become an obstacle, and all else stays.
    /// The robots, the goal and the gems that it does not show are placed.
    pub fn in_room(room: Room, moves: usize) -> Self {
        let terrain = room.terrain().clone();
        let open = room.open_cells().clone();
        let inner = slide_search::Generator::in_room(terrain, open, room.shown().clone(), moves);
        Self {
            inner: inner.with_rules(room.rules().clone()),
            symbols: (0..).map_while(|robot| room.robot_symbol(robot)).collect(),
        }
    }

    fn of(inner: slide_search::Generator) -> Self {
        let symbols = String::new();
        Self { inner, symbols }
    }

    fn map(self, change: impl FnOnce(slide_search::Generator) -> slide_search::Generator) -> Self {
        let inner = change(self.inner);
        Self { inner, ..self }
    }

    /// Allows any length up to `most_moves`, beside the one that was asked for. The levels of a series
    /// take turns to aim at each length.
    #[must_use]
    pub fn with_most_moves(self, most_moves: usize) -> Self {
        self.map(|it| it.with_most_moves(most_moves))
    }

    /// Sets how many obstacles are placed. Those of a room do not count.
    #[must_use]
    pub fn with_obstacles(self, obstacles: RangeInclusive<usize>) -> Self {
        self.map(|it| it.with_obstacles(obstacles))
    }

    /// If true, each obstacle that is placed ends some slide that can be played before the level is won,
    /// and at most a fifth of the first solution's moves are one cell long. Routes are preferred that
    /// use the whole board, cross themselves, and pass wrong turns that lead towards the goal.
    #[must_use]
    pub fn with_tidy(self, is_tidy: bool) -> Self {
        self.map(|it| it.with_tidy(is_tidy))
    }

    /// Sets the number of robots. With several, levels whose solution moves more than one are
    /// preferred.
    #[must_use]
    pub fn with_robots(self, robots: usize) -> Self {
        self.map(|it| it.with_robots(robots))
    }

    /// Sets the rules. With paint a level is a maze of corridors, and has no goal.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        self.map(|it| it.with_rules(rules))
    }

    /// If true, a level has only one shortest solution.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        self.map(|it| it.with_unique(is_unique))
    }

    /// If true, the goal can be reached from every position that play can get to, given moves
    /// enough. Proving that visits them all, so with several robots it suits small boards
    /// and classic ones.
    #[must_use]
    pub fn with_no_traps(self, has_no_traps: bool) -> Self {
        self.map(|it| it.with_no_traps(has_no_traps))
    }

    /// If true, a level has ground as well as obstacles. The robots and the goal are on ice.
    #[must_use]
    pub fn with_ground(self, has_ground: bool) -> Self {
        self.map(|it| it.with_ground(has_ground))
    }

    /// If true, a level has pits as well as obstacles.
    #[must_use]
    pub fn with_pits(self, has_pits: bool) -> Self {
        self.map(|it| it.with_pits(has_pits))
    }

    /// Sets the number of gems, which must be taken before the goal counts.
    #[must_use]
    pub fn with_gems(self, gems: usize) -> Self {
        self.map(|it| it.with_gems(gems))
    }

    /// If true, a [classic](Self::classic) board has the barriers that are printed on its quarters.
    #[must_use]
    pub fn with_barriers(self, has_barriers: bool) -> Self {
        self.map(|it| it.with_barriers(has_barriers))
    }

    /// Whether it makes [classic](Self::classic) boards.
    pub fn is_classic(&self) -> bool {
        self.inner.is_classic()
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
        on_length: impl FnMut(Option<usize>),
    ) -> Result<Level, GenerateError> {
        let (puzzle, moves) = self
            .inner
            .level_with(seed, index, budget, on_length)?
            .into_parts();
        let mut board = Board::with_usual_names(puzzle);
        if self.symbols.len() == board.robots().len() {
            board.names.0[..self.symbols.len()].copy_from_slice(self.symbols.as_bytes());
        }
        let solution = Solution::new(moves, board.names);
        Ok(Level { board, solution })
    }
}

/// A generated board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) board: Board,
    pub(crate) solution: Solution,
}

impl Level {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, to play on.
    pub fn into_board(self) -> Board {
        self.board
    }

    /// Its first shortest solution. That of a level that was read wins, but is as short as its record says.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}
