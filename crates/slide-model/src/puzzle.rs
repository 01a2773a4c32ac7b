use alloc::boxed::Box;
use alloc::collections::BTreeSet;

use grid_core::{Axis, Coord, Dir, Spot, bits};

use crate::cell_index::CellIndex;
use crate::position::{Piece, Position, axes_left_after};
use crate::validate::validate;
use crate::win::Win;
use crate::{IllegalMove, MAX_ROBOTS, Move, PuzzleError, Rules, Setup, Target, Terrain};

/// What [`Puzzle::goal`] gives if there is none.
const NO_GOAL: Coord = Coord::new(-1, -1);

/// A terrain, pieces, goals and rules that have been checked to fit together.
///
/// Puzzles are equal if the same is left to do in them. Gems that are taken and marbles that have
/// dropped do not count, nor does the order of the marbles of one colour.
#[derive(Clone, Debug)]
pub struct Puzzle {
    #[doc(hidden)]
    pub terrain: Terrain,
    #[doc(hidden)]
    pub start: Position,
    pub(crate) win: Win,
    /// The gems that there were when the puzzle was made. `start` says which are left.
    pub(crate) gems: Option<Box<CellIndex>>,
    #[doc(hidden)]
    pub rules: Rules,
}

impl Puzzle {
    /// Checks a puzzle with one goal and no gems. Under the tilt rule `robots` is the red and the blue
    /// marble, and `goal` the hole.
    ///
    /// # Errors
    ///
    /// If a piece or the goal has no cell to rest on, or the rules do not suit the pieces.
    pub fn new(
        terrain: Terrain,
        robots: &[Coord],
        goal: Coord,
        rules: Rules,
    ) -> Result<Self, PuzzleError> {
        let setup = Setup::new().with_robots(robots.iter().copied());
        Self::from_setup(terrain, &setup.with_goals([goal]), rules)
    }

    /// Checks a puzzle with any pieces, goals and gems.
    ///
    /// # Errors
    ///
    /// If something is on a cell that cannot hold it, there is nothing to win, or the rules do not
    /// suit the pieces.
    pub fn from_setup(terrain: Terrain, setup: &Setup, rules: Rules) -> Result<Self, PuzzleError> {
        validate(&terrain, setup, &rules)?;
        Ok(Self::unchecked(terrain, setup, rules))
    }

    /// The same pieces under other rules, as if none had moved yet. Gems that are taken stay so, but
    /// paint does not.
    ///
    /// # Errors
    ///
    /// If the rules do not suit the pieces.
    pub fn with_rules(self, rules: Rules) -> Result<Self, PuzzleError> {
        let setup = self.setup();
        Self::from_setup(self.terrain, &setup, rules)
    }

    /// What does not move.
    #[inline]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Each robot's cell, by index.
    pub fn robots(&self) -> impl ExactSizeIterator<Item = Coord> + Clone {
        self.start.pieces().iter().map(|piece| piece.spot().coord())
    }

    /// How many of the pieces, from index 0, are red marbles. It is 0 without the tilt rule. A marble
    /// that has dropped stays on its hole.
    pub fn red_marbles(&self) -> usize {
        match self.win {
            Win::RedsDrop { reds, .. } => reds,
            Win::TargetOnGoal(_) | Win::EveryGoalHeld(_) => 0,
        }
    }

    /// The goal, or the hole. Of several it is the first, and if there is none it is (-1, -1), which is
    /// off the board.
    #[inline]
    pub fn goal(&self) -> Coord {
        self.goals().next().unwrap_or(NO_GOAL)
    }

    /// The goals or the holes, in reading order.
    #[inline]
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Coord> + Clone {
        self.win.goals().iter().map(|goal| goal.coord())
    }

    /// The gems that are left to take, or the cells that are left to paint, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = Coord> + Clone {
        let cells = self.gems.as_deref().map_or(&[][..], CellIndex::cells);
        bits::ones(self.start.gems_left()).map(|gem| cells[gem].coord())
    }

    /// Takes the gems on these cells, or paints them, to resume a game that was saved in mid-play.
    pub fn take_gems(&mut self, cells: impl IntoIterator<Item = Coord>) {
        let mut position = self.start.clone();
        let on_board = (cells.into_iter()).filter(|&cell| self.terrain.size().contains(cell));
        let gems = on_board.filter_map(|cell| self.gems.as_ref()?.number_of(Spot::of(cell)));
        gems.for_each(|gem| position.take_gem(gem));
        self.resume_from(position);
    }

    /// Makes `position` the start, and returns the one that was.
    pub(crate) fn resume_from(&mut self, mut position: Position) -> Position {
        if !position.has_gems_left() {
            // The engines that know no gems can then take over.
            position = position.with_gems_left(&[]);
        }
        core::mem::replace(&mut self.start, position)
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.wins(&self.start)
    }

    /// What pushing `robot` towards `dir` would do. A tilt rolls all the marbles, whichever is named.
    ///
    /// # Errors
    ///
    /// If the move is not legal.
    #[inline]
    pub fn check(&self, robot: usize, dir: Dir) -> Result<Move, IllegalMove> {
        if robot >= self.robot_count() {
            Err(IllegalMove::NoSuchRobot)
        } else if self.is_won() {
            Err(IllegalMove::AlreadyWon)
        } else if self.rules.max_moves() == Some(0) {
            Err(IllegalMove::NoMovesLeft)
        } else {
            self.step(&self.start, robot, dir)
        }
    }

    /// Every legal move, by robot and then in the order up, right, down, left.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let is_over = self.is_won() || self.rules.max_moves() == Some(0);
        self.moves(&self.start).filter(move |_| !is_over)
    }

    /// Whether a rule on turning binds `robot`, and it has travelled along `axis`.
    pub fn has_travelled(&self, robot: usize, axis: Axis) -> bool {
        self.rules.needs_turn() && self.goals().len() == 1 && self.targets().contains(&robot) && {
            let axes_left = self.start.pieces()[robot].axes_left();
            axes_left == axes_left_after(axes_left, axis)
        }
    }

    /// Makes [`has_travelled`](Self::has_travelled) true if the rule binds `robot`, to resume a
    /// game that was saved in mid-play.
    pub fn set_travelled(&mut self, robot: usize, axis: Axis) {
        if let Some(piece) = self.start.pieces_mut().get_mut(robot) {
            let axes_left = axes_left_after(piece.axes_left(), axis);
            *piece = Piece::new(piece.spot(), axes_left).with_last_axis(piece.last_axis());
        }
    }

    /// Under the strict turn, the robot that moved last and the axis that it ended on. It is `None`
    /// without rebounds, where each robot has its own [`last_axis`](Self::last_axis).
    pub fn last_move(&self) -> Option<(usize, Axis)> {
        let mut robots = (0..self.robot_count()).filter(|_| !self.rules.no_rebound());
        robots.find_map(|robot| Some((robot, self.last_axis(robot)?)))
    }

    /// The axis that the last slide of `robot` ended on, if a rule forbids it to set off along that.
    pub fn last_axis(&self, robot: usize) -> Option<Axis> {
        self.start.pieces().get(robot)?.last_axis()
    }

    /// Sets [`last_move`](Self::last_move) under the strict turn, or one robot's
    /// [`last_axis`](Self::last_axis) without rebounds, to resume a game.
    pub fn set_last_move(&mut self, robot: usize, axis: Axis) {
        self.start.set_last_move(robot, axis, &self.rules);
    }

    /// The same pieces without the rules on turning.
    #[doc(hidden)]
    pub fn without_turning(&self) -> Self {
        let rules = self.rules.without_turning();
        Self::unchecked(self.terrain.clone(), &self.setup(), rules)
    }

    #[inline]
    #[doc(hidden)]
    pub fn robot_count(&self) -> usize {
        self.start.pieces().len()
    }

    /// The work of listing a position's moves and looking each one up.
    #[inline]
    #[doc(hidden)]
    pub fn expansion_work(&self) -> u64 {
        2 * self.robot_count() as u64
    }

    /// The moves from `position`, in tie-break order.
    #[inline]
    #[doc(hidden)]
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> + Clone {
        let movers = match self.rules.tilt() {
            true => usize::from(!self.wins(position)),
            false => self.robot_count(),
        };
        let attempt = move |choice| self.step(position, choice / 4, Dir::ALL[choice % 4]);
        (0..4 * movers).filter_map(move |choice| attempt(choice).ok())
    }

    /// One bit for each robot that can swap places with the others in the set unnoticed. Of marbles
    /// those are the blue ones.
    #[doc(hidden)]
    pub fn interchangeable(&self) -> u8 {
        let singled_out = match (&self.win, self.rules.target()) {
            (Win::TargetOnGoal(_), Target::Robot(_)) | (Win::RedsDrop { .. }, _) => self.targets(),
            (Win::TargetOnGoal(_), Target::Any) | (Win::EveryGoalHeld(_), _) => 0..0,
        };
        let passed = self
            .terrain
            .mirrors()
            .filter_map(|(_, mirror)| mirror.passes);
        let all = u8::MAX >> (MAX_ROBOTS - self.robot_count());
        passed
            .chain(singled_out)
            .fold(all, |set, robot| set & !(1 << robot))
    }

    /// Each marble that has not dropped, and whether it is red.
    fn marbles_in_play(&self) -> BTreeSet<(Coord, bool)> {
        let marbles = self
            .robots()
            .zip((0..).map(|marble| marble < self.red_marbles()));
        let is_in_play = |&(cell, _): &_| self.win.goals().binary_search(&Spot::of(cell)).is_err();
        marbles.filter(is_in_play).collect()
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let has_same_pieces = match self.rules.tilt() {
            true => self.marbles_in_play() == other.marbles_in_play(),
            false => self.start.pieces() == other.start.pieces(),
        };
        has_same_pieces
            && self.rules == other.rules
            && self.win.goals() == other.win.goals()
            && self.gems().eq(other.gems())
            && self.terrain == other.terrain
    }
}

impl Eq for Puzzle {}
