//! Records and results as types, for other languages. The crates write these with serializers of their
//! own, so they are described here, and the tests of this task hold real results to them.
//!
//! A field with a default may be left out. A slice is a list that a user may give, and so is any list in
//! a struct whose fields all have defaults.
#![allow(dead_code)]

mod slides;
mod tiles;

use serde::Deserialize;
use serde_json::Value;

use self::Elsewhere as Illegal;

/// The fields that a result has if it is solved, if it is unsolvable, and if it is unknown.
struct Outcome<Solved, Unsolvable, Unknown>(Solved, Unsolvable, Unknown);

/// Stands for a type that is declared beside the code that writes it.
type Elsewhere = Value;

/// The commands' formats. With one, an operation returns the text that the command prints.
#[derive(Deserialize)]
enum Format {
    Json,
    Text,
    Answer,
    Svg,
}

/// A whole number from 0, below 2^64.
type Seed = u64;

/// One number, or the least and the most, as in `[9, 15]`.
#[derive(Deserialize)]
enum NumberOrRange {
    Number(usize),
    Range(Box<[usize]>),
}

/// The search reached a limit, so nothing is proven.
#[derive(Deserialize)]
struct GaveUp {
    status: Unknown,
    message: String,
    limit: Limit,
    /// For slides: no solution is shorter.
    #[serde(default)]
    lower_bound: usize,
}

#[derive(Deserialize)]
enum Unknown {
    Unknown,
}

#[derive(Deserialize)]
enum Limit {
    Time,
    Memory,
    Work,
}

/// What a generator adds to a level's record.
#[derive(Deserialize)]
struct LevelName {
    id: String,
    seed: u64,
    level: u64,
}

/// How a list of moves fared.
#[derive(Deserialize)]
struct Replay {
    #[serde(default)]
    id: Value,
    status: ReplayStatus,
    /// Whether the legal moves win.
    won: bool,
    illegal: Option<Illegal>,
    /// The fewest moves that win, for the start and after each legal move. It is -1 where the game is
    /// lost, and null where the search gave up.
    moves_left: Vec<Option<i32>>,
}

#[derive(Deserialize)]
enum ReplayStatus {
    Replayed,
}
