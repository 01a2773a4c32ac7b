use grid_core::{Coord, Size};
use slide_model::{ClassicBoard, Puzzle, Rules, Setup, Terrain};

use crate::cells::{read_rows, read_symbols};
use crate::symbol::Names;
use crate::{Error, Legend};

/// A terrain, pieces and goals, with the rules that they are played by.
///
/// `Display` prints the cells, and [`from_text`](Self::from_text) and `FromStr` read them back.
///
/// ```
/// use ricochet::{Board, Coord, Rules};
///
/// let board = Board::from_rows(&["2.#", "1.G"], Rules::default())?;
/// assert_eq!(board.robots().collect::<Vec<_>>(), [Coord::new(1, 0), Coord::new(0, 0)]);
/// assert_eq!(board.to_string(), "2.#\n1.G");
/// # Ok::<(), ricochet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    #[doc(hidden)]
    pub puzzle: Puzzle,
    #[doc(hidden)]
    pub names: Names,
}

impl Board {
    /// Builds a board from a game's own data. Under the tilt rule `robots` is the red and the blue
    /// marble, and `goal` the hole.
    ///
    /// ```
    /// use ricochet::{Board, Coord, Dir, Rules, Size, Terrain};
    ///
    /// let mut terrain = Terrain::new(Size::new(4, 4)?);
    /// terrain.set_obstacle(Coord::new(3, 0), true);
    /// terrain.set_wall(Coord::new(2, 2), Dir::Right, true);
    /// let board = Board::new(terrain, &[Coord::new(0, 0)], Coord::new(2, 2), Rules::default())?;
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a robot or the goal has no cell to rest on, or the rules do not suit the robots.
    pub fn new(
        terrain: Terrain,
        robots: &[Coord],
        goal: Coord,
        rules: Rules,
    ) -> Result<Self, Error> {
        Ok(Self::with_usual_names(Puzzle::new(
            terrain, robots, goal, rules,
        )?))
    }

    /// As [`new`](Self::new), with any robots or marbles, goals and gems.
    ///
    /// ```
    /// use ricochet::{Board, Coord, Rules, Setup, Size, Terrain};
    ///
    /// let setup = Setup::new().with_robots([Coord::new(0, 0)]).with_gems([Coord::new(0, 2)]);
    /// let board = Board::from_setup(Terrain::new(Size::new(1, 4)?), &setup, Rules::default())?;
    /// assert_eq!(board.to_string(), "R.$.");
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If something is on a cell that cannot hold it, there is nothing to win, or the rules do not
    /// suit the pieces.
    pub fn from_setup(terrain: Terrain, setup: &Setup, rules: Rules) -> Result<Self, Error> {
        Ok(Self::with_usual_names(Puzzle::from_setup(
            terrain, setup, rules,
        )?))
    }

    /// Reads one character a cell, in either case: `.` ice, `_` ground, `X` a pit, `#` or `D` an
    /// obstacle, `$` a gem, `@` twice or `&` twice a pair of portals, `G` a goal, and `R` or `1` to `8` a robot. Under the tilt rule `R` and `B`
    /// are red and blue marbles, and `O` is a hole.
    ///
    /// # Errors
    ///
    /// If the rows are ragged, none or too many, or a symbol is unknown, missing or repeated.
    pub fn from_rows<S: AsRef<str>>(rows: &[S], rules: Rules) -> Result<Self, Error> {
        let (terrain, pieces) = read_rows(rows, &rules, &Legend::default())?;
        pieces.finish(terrain, rules)
    }

    /// Asks for each cell's symbol, in reading order. They mean what they do in
    /// [`from_rows`](Self::from_rows), and no text is ice.
    ///
    /// # Errors
    ///
    /// If a symbol is unknown, missing or repeated.
    pub fn from_symbols<S: AsRef<str>>(
        size: Size,
        symbol: impl FnMut(Coord) -> S,
        rules: Rules,
    ) -> Result<Self, Error> {
        let (terrain, pieces) = read_symbols(size, symbol, &rules, &Legend::default())?;
        pieces.finish(terrain, rules)
    }

    /// The same cells under other rules, as if no robot had moved yet. Gems that are taken stay so, but
    /// paint does not.
    ///
    /// # Errors
    ///
    /// If the rules do not suit the robots.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        let keeps_names = rules.tilt() == self.rules().tilt();
        let board = Self::with_usual_names(self.puzzle.with_rules(rules)?);
        let names = if keeps_names { self.names } else { board.names };
        Ok(Self { names, ..board })
    }

    /// The same game with the diagonal [barriers](ClassicBoard::barriers) that are printed on its
    /// quarters, as mirrors.
    ///
    /// ```
    /// use ricochet::{Board, Rules};
    ///
    /// let board = Board::from_game_id("C5E7+40+BE8496E7+BC", Rules::default())?.with_barriers()?;
    /// assert_eq!(board.terrain().mirrors().len(), 4);
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is not a board of Ricochet Robots, or a robot or the goal is on a barrier.
    pub fn with_barriers(self) -> Result<Self, Error> {
        let puzzle = self.puzzle.with_barriers()?;
        Ok(Self { puzzle, ..self })
    }

    /// The board of Ricochet Robots that this is played on, with its barriers or without them.
    pub fn classic_board(&self) -> Option<ClassicBoard> {
        self.puzzle.classic_board()
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.terrain().size()
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The obstacles, walls, mirrors, portals, ground and pits.
    pub fn terrain(&self) -> &Terrain {
        self.puzzle.terrain()
    }

    /// Each robot's cell, by index.
    pub fn robots(&self) -> impl ExactSizeIterator<Item = Coord> + Clone {
        self.puzzle.robots()
    }

    /// How many of the pieces, from index 0, are red marbles. It is 0 without the tilt rule. A marble
    /// that has dropped stays on its hole.
    pub fn red_marbles(&self) -> usize {
        self.puzzle.red_marbles()
    }

    /// The goal, or the hole. Of several it is the first, and if there is none it is (-1, -1), which is
    /// off the board.
    pub fn goal(&self) -> Coord {
        self.puzzle.goal()
    }

    /// The goals or the holes, in reading order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Coord> + Clone {
        self.puzzle.goals()
    }

    /// The gems that are left to take, or the cells that are left to paint, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = Coord> + Clone {
        self.puzzle.gems()
    }

    /// The pieces, the goals and the gems as they are now, to make another board of.
    pub fn setup(&self) -> Setup {
        self.puzzle.setup()
    }

    /// The symbol of the robot with this index.
    pub fn robot_symbol(&self, robot: usize) -> Option<char> {
        (robot < self.robots().len()).then(|| self.names.of(robot))
    }

    /// The index of the first robot with this symbol, in either case.
    pub fn robot_index(&self, symbol: char) -> Option<usize> {
        (0..self.robots().len()).find(|&robot| self.names.of(robot).eq_ignore_ascii_case(&symbol))
    }

    #[doc(hidden)]
    pub fn with_usual_names(puzzle: Puzzle) -> Self {
        let names = Names::usual(&puzzle);
        Self { puzzle, names }
    }
}

/// Boards are equal if they are the same puzzle, whatever symbols their robots have.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl Eq for Board {}
