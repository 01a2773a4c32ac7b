use core::ops::Range;

use grid_core::{Axis, Coord, Dir, Spot};

use crate::position::{BOTH_AXES, Piece, Position, axes_left_after};
use crate::validate::validate;
use crate::{IllegalMove, MAX_ROBOTS, Move, PuzzleError, Rules, Target, Terrain};

/// A terrain, robots, a goal and rules that have been checked to fit together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    #[doc(hidden)]
    pub terrain: Terrain,
    #[doc(hidden)]
    pub start: Position,
    #[doc(hidden)]
    pub goal: Spot,
    #[doc(hidden)]
    pub rules: Rules,
}

impl Puzzle {
    /// Checks a puzzle. Under the tilt rule `robots` is the red and the blue marble, and `goal`
    /// the hole.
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
        validate(&terrain, robots, goal, &rules)?;
        Ok(Self::unchecked(terrain, robots, goal, rules))
    }

    #[doc(hidden)]
    pub fn unchecked(terrain: Terrain, robots: &[Coord], goal: Coord, rules: Rules) -> Self {
        let must_turn = |robot| match rules.target() {
            Target::Robot(target) => rules.needs_turn() && robot == target,
            Target::Any => rules.needs_turn(),
        };
        let pieces = robots.iter().enumerate().map(|(robot, &cell)| {
            Piece::new(Spot::of(cell), if must_turn(robot) { BOTH_AXES } else { 0 })
        });
        Self {
            terrain,
            start: Position::new(pieces),
            goal: Spot::of(goal),
            rules,
        }
    }

    /// The same pieces under other rules, as if none had moved yet.
    ///
    /// # Errors
    ///
    /// If the rules do not suit the pieces.
    pub fn with_rules(self, rules: Rules) -> Result<Self, PuzzleError> {
        let robots: smallvec::SmallVec<[Coord; MAX_ROBOTS]> = self.robots().collect();
        Self::new(self.terrain, &robots, self.goal.coord(), rules)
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

    /// The goal, or the hole.
    #[inline]
    pub fn goal(&self) -> Coord {
        self.goal.coord()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the goal has been reached.
    pub fn is_won(&self) -> bool {
        self.wins(&self.start)
    }

    /// What pushing `robot` towards `dir` would do. A tilt rolls both marbles, whichever is named.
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
        self.moves(self.start).filter(move |_| !is_over)
    }

    /// Whether a rule on turning binds `robot`, and it has travelled along `axis`.
    pub fn has_travelled(&self, robot: usize, axis: Axis) -> bool {
        self.rules.needs_turn() && self.targets().contains(&robot) && {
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
        let robots: smallvec::SmallVec<[Coord; MAX_ROBOTS]> = self.robots().collect();
        let rules = self.rules.without_turning();
        Self::unchecked(self.terrain.clone(), &robots, self.goal(), rules)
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

    /// The robots that may finish.
    #[inline]
    #[doc(hidden)]
    pub fn targets(&self) -> Range<usize> {
        match self.rules.target() {
            Target::Robot(robot) => robot..robot + 1,
            Target::Any => 0..self.robot_count(),
        }
    }

    #[inline]
    #[doc(hidden)]
    pub fn wins(&self, position: &Position) -> bool {
        let mut targets = position.pieces()[self.targets()].iter();
        targets.any(|piece| piece.has_finished_on(self.goal))
    }

    /// The moves from `position`, in tie-break order.
    #[inline]
    #[doc(hidden)]
    pub fn moves(&self, position: Position) -> impl Iterator<Item = Move> + Clone {
        let movers = match self.rules.tilt() {
            true => usize::from(!self.wins(&position)),
            false => self.robot_count(),
        };
        let attempt = move |choice| self.step(&position, choice / 4, Dir::ALL[choice % 4]);
        (0..4 * movers).filter_map(move |choice| attempt(choice).ok())
    }

    /// One bit for each robot that can swap places with the others in the set unnoticed.
    #[doc(hidden)]
    pub fn interchangeable(&self) -> u8 {
        let target = match self.rules.target() {
            Target::Robot(robot) => Some(robot),
            Target::Any => None,
        };
        let passed = self
            .terrain
            .mirrors()
            .filter_map(|(_, mirror)| mirror.passes);
        let all = u8::MAX >> (MAX_ROBOTS - self.robot_count());
        passed
            .chain(target)
            .fold(all, |set, robot| set & !(1 << robot))
    }
}
