use core::ops::Range;

use grid_core::{Coord, Dir};

use crate::motion::is_on_run;
use crate::position::{OWES_BOTH, Piece, Position, owed_after};
use crate::spot::{Axis, Spot};
use crate::validate::validate;
use crate::{IllegalMove, MAX_ROBOTS, Move, PuzzleError, Rules, Slide, Target, Terrain};

/// A terrain, robots, a goal and rules that have been checked to fit together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) terrain: Terrain,
    pub(crate) start: Position,
    pub(crate) goal: Spot,
    pub(crate) rules: Rules,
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

    pub(crate) fn unchecked(terrain: Terrain, robots: &[Coord], goal: Coord, rules: Rules) -> Self {
        let must_turn = |robot| match rules.target() {
            Target::Robot(target) => rules.must_turn() && robot == target,
            Target::Any => rules.must_turn(),
        };
        let pieces = robots.iter().enumerate().map(|(robot, &cell)| {
            Piece::new(
                Spot::new(cell),
                if must_turn(robot) { OWES_BOTH } else { 0 },
            )
        });
        Self {
            terrain,
            start: Position::new(pieces),
            goal: Spot::new(goal),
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

    /// The obstacles, walls and mirrors.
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
            self.try_move(&self.start, robot, dir)
        }
    }

    /// Every legal move, by robot and then in the order up, right, down, left.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let is_over = self.is_won() || self.rules.max_moves() == Some(0);
        self.moves(self.start).filter(move |_| !is_over)
    }

    /// Whether the must-turn rule binds `robot`, and it has travelled along the axis of `dir`. This
    /// serves `ricochet`, and is not part of the stable API.
    #[doc(hidden)]
    pub fn has_travelled(&self, robot: usize, dir: Dir) -> bool {
        self.rules.must_turn() && self.targets().contains(&robot) && {
            let owed = self.start.pieces()[robot].owed();
            owed == owed_after(owed, Axis::of(dir))
        }
    }

    /// Makes [`has_travelled`](Self::has_travelled) true, if the rule binds `robot`. This serves
    /// `ricochet`, and is not part of the stable API.
    #[doc(hidden)]
    pub fn set_travelled(&mut self, robot: usize, dir: Dir) {
        if let Some(piece) = self.start.pieces_mut().get_mut(robot) {
            *piece = Piece::new(piece.spot(), owed_after(piece.owed(), Axis::of(dir)));
        }
    }

    #[inline]
    pub(crate) fn robot_count(&self) -> usize {
        self.start.pieces().len()
    }

    /// The robots that may finish.
    #[inline]
    pub(crate) fn targets(&self) -> Range<usize> {
        match self.rules.target() {
            Target::Robot(robot) => robot..robot + 1,
            Target::Any => 0..self.robot_count(),
        }
    }

    #[inline]
    pub(crate) fn wins(&self, position: &Position) -> bool {
        position.pieces()[self.targets()].contains(&Piece::new(self.goal, 0))
    }

    /// The moves from `position`, in tie-break order.
    #[inline]
    pub(crate) fn moves(&self, position: Position) -> impl Iterator<Item = Move> + Clone {
        let movers = match self.rules.tilt() {
            true => usize::from(!self.wins(&position)),
            false => self.robot_count(),
        };
        let attempt = move |choice| self.try_move(&position, choice / 4, Dir::ALL[choice % 4]);
        (0..4 * movers).filter_map(move |choice| attempt(choice).ok())
    }

    /// One bit for each robot that can swap places with the others in the set unnoticed.
    pub(crate) fn interchangeable(&self) -> u8 {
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

    #[inline]
    fn try_move(&self, position: &Position, robot: usize, dir: Dir) -> Result<Move, IllegalMove> {
        if self.rules.tilt() {
            return self.try_tilt(position, dir);
        }
        let (from, others) = (position.spot(robot), position.others(robot));
        let slide = self.terrain.slide(robot, from, dir, others);
        slide.map(Move::of_robot).ok_or(IllegalMove::NoStop)
    }

    fn try_tilt(&self, position: &Position, dir: Dir) -> Result<Move, IllegalMove> {
        let from = [position.spot(0), position.spot(1)];
        let red_leads = from[1].coord().dir_to(from[0].coord()) == Some(dir);
        let mut to = from;
        for marble in if red_leads { [0, 1] } else { [1, 0] } {
            let other = Some(to[1 - marble]).filter(|&other| other != self.goal);
            let end = self.terrain.run(from[marble], dir, other.into_iter());
            let drops = is_on_run(self.goal, from[marble], end, dir);
            if drops && marble == 1 {
                return Err(IllegalMove::BlueDrops);
            }
            to[marble] = if drops { self.goal } else { end };
        }
        let [red, blue] = [0, 1].map(|marble| {
            (to[marble] != from[marble])
                .then(|| Slide::new(marble, from[marble], dir, to[marble], 0))
        });
        Move::of_marbles(red, blue).ok_or(IllegalMove::NoStop)
    }
}
