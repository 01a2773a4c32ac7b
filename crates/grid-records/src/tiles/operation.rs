//! The operations of `sacheon`. The commands' flags map onto these, and `cargo xtask types` writes
//! them out for other languages.

use serde::Deserialize;

use super::{Attempt, Levels};
use crate::operation::{FORMAT, LIMITS, NEW_LEVEL, Operations, Series, Signature, some_seed};
use crate::{Checking, Packing};

/// The shared options that say how to read a board.
pub(super) const READING: &[&str] = &["rules", "default_rules", "symbols"];

/// An operation on boards of matching tiles.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Finds moves that clear the board, each with its path, or proves that there are none.
    Solve,
    /// Gives a move that keeps the board solvable, or else a legal one.
    Hint,
    /// Finds the first moves that lose, and the share of random games that are won.
    Analyze,
    /// Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each.
    Replay(Attempt),
    /// Rearranges the tiles, in the cells that they hold, into a board that can be cleared.
    Shuffle(Seeded),
    /// Gives the board alone: its record, its picture, or its text with its rules.
    Show,
    /// Gives the board as tiles and obstacles, ready to draw.
    Read,
    /// Deals a board that can be cleared.
    Generate(Levels, Series),
    /// Makes `count` levels of one series. As SVG they are drawn on one sheet.
    Pack(Levels, Series, Packing),
    /// Compares the levels in a file's text with the results that they expect.
    Check(Checking),
}

impl Operations for Operation {
    fn signature(&self) -> Signature {
        let on_board = |result| {
            let signature = Signature::giving(result).on("TileInput");
            signature.with(&[READING, &["first"], LIMITS, FORMAT])
        };
        let of_levels = |it: Signature| {
            it.on_optional("mask", "TileInput")
                .with(&[NEW_LEVEL, LIMITS, FORMAT])
        };
        match self {
            Self::Solve => on_board("TileSolution"),
            Self::Hint => on_board("TileHint"),
            Self::Analyze => on_board("TileAnalysis"),
            Self::Shuffle(_) => on_board("Shuffled"),
            Self::Replay(_) => Signature::giving("TileReplay")
                .refusing_null(&["moves"])
                .refusing(&["route"])
                .on("TileInput")
                .with(&[READING, LIMITS, FORMAT]),
            Self::Show => on_board("TileRecord"),
            Self::Read => Signature::giving("TileBoard")
                .on("TileInput")
                .with(&[READING]),
            Self::Generate(..) => of_levels(Signature::giving("TileLevel")),
            Self::Pack(..) => of_levels(Signature::listing("TileLevel")),
            Self::Check(_) => Signature::giving("CheckedFile")
                .on("String")
                .with(&[LIMITS]),
        }
    }
}

/// Which arrangement a shuffle gives.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Seeded {
    /// The same seed gives the same arrangement. One is picked if there is none.
    #[serde(deserialize_with = "some_seed")]
    pub seed: Option<u64>,
}
