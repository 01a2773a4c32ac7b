//! DriftingDroids game IDs, all in hex: four quarters, `+`, the robot count and the target (F for
//! any), `+`, a row and a column for each robot, `+`, and those of the goal.

use grid_core::{Coord, Dir};
use slide_model::{ClassicBoard, MAX_ROBOTS, Rules, Target};

use crate::{Board, Error};

const ANY_ROBOT: u8 = 0xf;
const MOST_ROBOTS: usize = 5;

impl Board {
    /// Reads a DriftingDroids game ID. The ID names the target, which replaces that of `rules`.
    /// An ID holds no rules and no barriers; players of the game want the
    /// [strict turn](Rules::with_strict_turn) and [`with_barriers`](Self::with_barriers).
    ///
    /// ```
    /// use ricochet::{Board, Rules, Target};
    ///
    /// let board = Board::from_game_id("0765+41+2E21BD0F+1C", Rules::default())?;
    /// assert_eq!(board.rules().target(), Target::Robot(1));
    /// assert_eq!(board.game_id().as_deref(), Some("0765+41+2E21BD0F+1C"));
    /// # Ok::<(), ricochet::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the ID is damaged, or puts two robots on one cell.
    pub fn from_game_id(id: &str, rules: Rules) -> Result<Self, Error> {
        let indent = id.chars().take_while(|c| c.is_whitespace()).count();
        let mut id = Reader {
            rest: id.trim().chars(),
            column: indent,
        };
        let mut quarters = [0; 4];
        for quarter in &mut quarters {
            *quarter = id.digit(|_| true, "a hex digit for a quarter of the board")?;
        }
        id.plus()?;
        let count = id.digit(
            |count| (1..=MAX_ROBOTS).contains(&count.into()),
            "a robot count from 1 to 8",
        )?;
        let is_target = |robot| robot < count || robot == ANY_ROBOT;
        let target = match id.digit(is_target, "a target below the robot count, or F")? {
            ANY_ROBOT => Target::Any,
            robot => Target::Robot(robot.into()),
        };
        id.plus()?;
        let robots = (0..count).map(|_| id.cell("two hex digits for each robot"));
        let robots = robots.collect::<Result<Vec<_>, _>>()?;
        id.plus()?;
        let goal = id.cell("two hex digits for the goal")?;
        id.next(|next| next.is_none().then_some(()), "the end")?;

        let board = ClassicBoard::new(quarters).ok_or(Error::GameId {
            column: indent,
            expected: "four quarters",
        })?;
        Self::new(board.terrain(), &robots, goal, rules.with_target(target))
    }

    /// The game ID, if DriftingDroids would accept it: the walls are those of the physical game, the
    /// goal is a printed one of the target's colour, there are no gems, and of at most five robots none is in the centre.
    /// A board has the same ID with its printed barriers as without them.
    pub fn game_id(&self) -> Option<String> {
        let board = self.classic_board()?;
        let is_walled_in = |cell| Dir::ALL.iter().all(|&side| self.is_walled(cell, side));
        let goal = (self.goal(), self.rules().target());
        if self.robots().len() > MOST_ROBOTS
            || self.goals().len() > 1
            || self.gems().next().is_some()
            || self.robots().any(is_walled_in)
            || board.goals().all(|printed| printed != goal)
        {
            return None;
        }
        let target = match self.rules().target() {
            Target::Robot(robot) => robot as u8,
            _ => ANY_ROBOT,
        };
        let hex = |cell: Coord| format!("{:X}{:X}", cell.row, cell.col);
        let quarters = board
            .quarters()
            .map(|quarter| format!("{quarter:X}"))
            .concat();
        let count = self.robots().len();
        let robots = self.robots().map(hex).collect::<String>();
        Some(format!(
            "{quarters}+{count}{target:X}+{robots}+{}",
            hex(self.goal())
        ))
    }
}

struct Reader<'a> {
    rest: std::str::Chars<'a>,
    column: usize,
}

impl Reader<'_> {
    fn next<T>(
        &mut self,
        read: impl Fn(Option<char>) -> Option<T>,
        expected: &'static str,
    ) -> Result<T, Error> {
        let column = self.column;
        self.column += 1;
        read(self.rest.next()).ok_or(Error::GameId { column, expected })
    }

    fn digit(
        &mut self,
        is_allowed: impl Fn(u8) -> bool,
        expected: &'static str,
    ) -> Result<u8, Error> {
        self.next(
            |next| Some(next?.to_digit(16)? as u8).filter(|&digit| is_allowed(digit)),
            expected,
        )
    }

    fn cell(&mut self, expected: &'static str) -> Result<Coord, Error> {
        let row = self.digit(|_| true, expected)?;
        Ok(Coord::new(
            row.into(),
            self.digit(|_| true, expected)?.into(),
        ))
    }

    fn plus(&mut self) -> Result<(), Error> {
        self.next(|next| (next? == '+').then_some(()), "a +")
    }
}
