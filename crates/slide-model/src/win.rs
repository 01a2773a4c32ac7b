//! What wins a puzzle, once its gems are taken.

use alloc::boxed::Box;
use core::ops::Range;

use grid_core::Spot;

use crate::cell_index::CellIndex;
use crate::{Feature, Position, Puzzle, Target};

/// Where the pieces must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Win {
    /// The target rests on the one goal, and has turned if it must.
    TargetOnGoal(Spot),
    /// Some robot rests on each goal. There are several, in reading order, or none.
    EveryGoalHeld(Box<[Spot]>),
    /// Each of the first `reds` marbles has dropped. It then stays on its hole, in nothing's way.
    RedsDrop { reds: usize, holes: CellIndex },
}

impl Win {
    /// The goals or the holes, in reading order.
    #[inline]
    pub(crate) fn goals(&self) -> &[Spot] {
        match self {
            Self::TargetOnGoal(goal) => core::slice::from_ref(goal),
            Self::EveryGoalHeld(goals) => goals,
            Self::RedsDrop { holes, .. } => holes.cells(),
        }
    }

    #[inline]
    pub(crate) fn features(&self) -> [(Feature, bool); 1] {
        let has_other_goals = match self {
            Self::TargetOnGoal(_) => false,
            Self::EveryGoalHeld(_) | Self::RedsDrop { .. } => true,
        };
        [(Feature::OtherGoals, has_other_goals)]
    }
}

impl Puzzle {
    #[inline(always)]
    #[doc(hidden)]
    pub fn wins(&self, position: &Position) -> bool {
        let pieces = position.pieces();
        let is_in_place = match &self.win {
            Win::TargetOnGoal(goal) => {
                (pieces[self.targets()].iter()).any(|piece| piece.has_finished_on(*goal))
            }
            Win::EveryGoalHeld(goals) => {
                (goals.iter()).all(|&goal| pieces.iter().any(|piece| piece.spot() == goal))
            }
            Win::RedsDrop { reds, holes } => {
                (pieces[..*reds].iter()).all(|red| holes.number_of(red.spot()).is_some())
            }
        };
        is_in_place && !position.has_gems_left()
    }

    /// The robots that may finish.
    #[inline]
    #[doc(hidden)]
    pub fn targets(&self) -> Range<usize> {
        match (&self.win, self.rules.target()) {
            (Win::TargetOnGoal(_), Target::Robot(robot)) => robot..robot + 1,
            (Win::TargetOnGoal(_), Target::Any) | (Win::EveryGoalHeld(_), _) => {
                0..self.robot_count()
            }
            (Win::RedsDrop { reds, .. }, _) => 0..*reds,
        }
    }
}

/// Moves the goal or the hole of a puzzle that has just one, without a check, as a generator does.
/// A puzzle with none or several stays as it is.
#[inline]
pub fn move_goal(puzzle: &mut Puzzle, to: Spot) {
    match &mut puzzle.win {
        Win::TargetOnGoal(goal) => *goal = to,
        Win::RedsDrop { holes, .. } if holes.cells().len() == 1 => *holes = CellIndex::new([to]),
        Win::RedsDrop { .. } | Win::EveryGoalHeld(_) => {}
    }
}
