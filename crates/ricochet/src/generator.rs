use slide_search::{Budget, GenerateError, Rules, Size};

use crate::{Board, Solution};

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
pub struct Generator(slide_search::Generator);

impl Generator {
    /// Boards of `size` with obstacles, and one robot or two marbles.
    pub fn new(size: Size, moves: usize) -> Self {
        Self(slide_search::Generator::new(size, moves))
    }

    /// Boards of the physical game Ricochet Robots, with four robots and a printed goal in the
    /// target's colour. Each has a [game ID](Board::game_id), unless the fifth robot is the target.
    pub fn classic(moves: usize) -> Self {
        Self(slide_search::Generator::classic(moves))
    }

    /// Sets the number of robots. With several, levels whose solution moves more than one are
    /// preferred.
    #[must_use]
    pub fn with_robots(self, robots: usize) -> Self {
        Self(self.0.with_robots(robots))
    }

    /// Sets the rules. With paint a level is a maze of corridors, and has no goal.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self(self.0.with_rules(rules))
    }

    /// If true, a level has only one shortest solution.
    #[must_use]
    pub fn with_unique(self, is_unique: bool) -> Self {
        Self(self.0.with_unique(is_unique))
    }

    /// If true, the goal can be reached from every position that play can get to, given moves
    /// enough. Proving that visits them all, so with several robots it suits small boards
    /// and classic ones.
    #[must_use]
    pub fn with_no_traps(self, has_no_traps: bool) -> Self {
        Self(self.0.with_no_traps(has_no_traps))
    }

    /// If true, a level has ground as well as obstacles. The robots and the goal are on ice.
    #[must_use]
    pub fn with_ground(self, has_ground: bool) -> Self {
        Self(self.0.with_ground(has_ground))
    }

    /// If true, a level has pits as well as obstacles.
    #[must_use]
    pub fn with_pits(self, has_pits: bool) -> Self {
        Self(self.0.with_pits(has_pits))
    }

    /// Sets the number of gems, which must be taken before the goal counts.
    #[must_use]
    pub fn with_gems(self, gems: usize) -> Self {
        Self(self.0.with_gems(gems))
    }

    /// If true, a [classic](Self::classic) board has the barriers that are printed on its quarters.
    #[must_use]
    pub fn with_barriers(self, has_barriers: bool) -> Self {
        Self(self.0.with_barriers(has_barriers))
    }

    /// Whether it makes [classic](Self::classic) boards.
    pub fn is_classic(&self) -> bool {
        self.0.is_classic()
    }

    /// Level `index` of the series that `seed` names.
    ///
    /// # Errors
    ///
    /// If no level can fit the settings, or the budget ends first. A budget with no work limit
    /// gets one that lasts about half a minute.
    pub fn level(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
    ) -> Result<Level, GenerateError> {
        let (puzzle, moves) = self.0.level(seed, index, budget)?.into_parts();
        let board = Board::with_usual_names(puzzle);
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
