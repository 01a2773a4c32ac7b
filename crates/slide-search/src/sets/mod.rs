//! The search for several robots on a board of up to 1024 cells.
//!
//! **Groups.** The robots other than the target are *helpers*, and their order does not matter. A
//! group is one placement of them with a bitset of cells for the target. A helper's slide moves
//! the whole group at once; only targets in its way need successors of their own.
//!
//! **Two sides.** One breadth-first search goes forwards from the start. The other undoes moves
//! from "the target is on the goal", and places a helper only when a stop needs a blocker. Helpers
//! that are not placed never get in the way, so its depths are lower bounds. Each step extends the
//! side that is cheaper, and rules out one more length.
//!
//! **Meeting.** A forward position is *covered* if the backward side has its target with some
//! subset of its helpers. From the few covered ones a probe plays on with the real rules, keeping
//! only what is still covered with the moves that are left. If it wins, undoing moves through the
//! layers marks every position on a shortest route, which gives the first route and the count.

mod backward;
mod cells;
mod codes;
mod cover;
mod cpu;
mod floor;
mod forward;
mod group;
mod index;
mod mirrors;
mod search;
mod side;
mod store;
mod team;

use alloc::boxed::Box;

use grid_core::{Budget, GaveUp};

use self::search::Meeting;
use crate::Puzzle;
use crate::routes::Guide;

const MAX_CELLS: usize = 1024;

/// The buffers of the search, for the size of board that it last saw.
#[derive(Debug, Default)]
pub(crate) enum SetSearch {
    #[default]
    Unused,
    UpTo256(Box<Meeting<4>>),
    UpTo512(Box<Meeting<8>>),
    UpTo1024(Box<Meeting<16>>),
}

impl SetSearch {
    pub(crate) fn suits(puzzle: &Puzzle) -> bool {
        let classes = mirrors::classes(puzzle);
        let targets = &classes[puzzle.targets()];
        puzzle.robot_count() > 1
            && !puzzle.rules.tilt()
            && puzzle.terrain.size().area() <= MAX_CELLS
            && targets.iter().all(|&class| class == targets[0])
            && codes::fit(
                mirrors::helper_numbers(puzzle),
                puzzle.robot_count() - 1,
                puzzle.rules.must_turn(),
            )
    }

    /// The moves in a shortest solution, and a guide to all of them. `puzzle` must not be won.
    pub(crate) fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: usize,
        budget: &mut Budget,
    ) -> Result<Option<(usize, &dyn Guide)>, GaveUp> {
        match (puzzle.terrain.size().area(), &*self) {
            (..=256, Self::UpTo256(_))
            | (257..=512, Self::UpTo512(_))
            | (513.., Self::UpTo1024(_)) => {}
            (..=256, _) => *self = Self::UpTo256(Box::default()),
            (257..=512, _) => *self = Self::UpTo512(Box::default()),
            (513.., _) => *self = Self::UpTo1024(Box::default()),
        }
        let (length, guide): (_, &dyn Guide) = match self {
            Self::UpTo256(search) => (search.solve(puzzle, threads, budget)?, &**search),
            Self::UpTo512(search) => (search.solve(puzzle, threads, budget)?, &**search),
            Self::UpTo1024(search) => (search.solve(puzzle, threads, budget)?, &**search),
            Self::Unused => unreachable!("every size has just been given its buffers"),
        };
        Ok(length.map(|length| (length, guide)))
    }
}
