//! The operations of `ricochet`. The commands' flags map onto these, and `cargo xtask types` writes
//! them out for other languages.

use serde::Deserialize;

use super::{Attempt, Editing, Levels, Positions};
use crate::operation::{FORMAT, LIMITS, NEW_LEVEL, Operations, Series, Signature};
use crate::{Checking, Packing};

/// The shared options that say how to read a board.
pub(super) const READING: &[&str] = &[
    "rules",
    "default_rules",
    "target",
    "symbols",
    "robot_cells",
    "goal",
    "barriers",
];

/// An operation on slide puzzles.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Finds the first shortest solution, or proves that there is none.
    Solve,
    /// Lists the shortest solutions. If there is none, the one item says why.
    SolveAll(Listing),
    /// Gives the next move of a shortest solution, and the number of moves left.
    Hint,
    /// Counts the shortest solutions, rates the difficulty, and maps the distances, the traps and the idle obstacles.
    Analyze,
    /// Gives the length and the number of the shortest solutions after adding or removing each single obstacle.
    Edits(Editing),
    /// Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each.
    Replay(Attempt),
    /// Lists positions of the robots that need the most moves. If there is none, the one item says why.
    Hardest(Positions),
    /// Gives the board alone: its record, its picture, or its text with its rules.
    Show,
    /// Gives the board as cells, walls and pieces, ready to draw.
    Read,
    /// Makes a level whose shortest solution has exactly `moves` moves, or a number in that range.
    Generate(Levels, Series),
    /// Makes `count` levels of one series. As SVG they are drawn on one sheet.
    Pack(Levels, Series, Packing),
    /// Compares the levels in a file's text with the results that they expect.
    Check(Checking),
    /// Gives the walls, printed goals and barriers of a board of Ricochet Robots.
    Classic(Quarters),
}

impl Operations for Operation {
    fn signature(&self) -> Signature {
        let on_board = |it: Signature| it.on("SlideInput").with(&[READING, LIMITS, FORMAT]);
        let of_levels = |it: Signature| {
            let it = it.on_optional("room", "SlideInput").needing(&["moves"]);
            it.with(&[NEW_LEVEL, &["target", "barriers"], LIMITS, FORMAT])
        };
        match self {
            Self::Solve => Signature::giving("SlideSolution").on("SlideInput").with(&[
                READING,
                LIMITS,
                FORMAT,
                &["count_solutions"],
            ]),
            Self::SolveAll(_) => on_board(Signature::listing("SlideSolution")),
            Self::Hint => on_board(Signature::giving("SlideHint")),
            Self::Analyze => on_board(Signature::giving("SlideAnalysis")),
            Self::Edits(_) => on_board(Signature::giving("SlideEdits")),
            Self::Hardest(_) => on_board(Signature::listing("HardestPosition")),
            Self::Replay(_) => {
                on_board(Signature::giving("SlideReplay")).refusing_null(&["moves", "route"])
            }
            Self::Show => on_board(Signature::giving("SlideRecord")),
            Self::Read => Signature::giving("SlideBoard")
                .on("SlideInput")
                .with(&[READING]),
            Self::Generate(..) => of_levels(Signature::giving("SlideLevel")),
            Self::Pack(..) => of_levels(Signature::listing("SlideLevel")),
            Self::Check(_) => Signature::giving("CheckedFile")
                .on("String")
                .with(&[LIMITS]),
            Self::Classic(_) => Signature::giving("ClassicBoard").needing(&["quarters"]),
        }
    }
}

/// Which solutions to list.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Listing {
    /// The most solutions to list, 100 by default.
    pub count: u64,
}

impl Default for Listing {
    fn default() -> Self {
        Self { count: 100 }
    }
}

/// A board of the physical game.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Quarters {
    /// Four numbers from 0 to 15, clockwise from the top left.
    pub quarters: [u8; 4],
}
