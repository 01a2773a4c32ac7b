use grid_core::Coord;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Elsewhere as Gravity, Elsewhere as Pair, Elsewhere as TileRules, LevelName, Outcome, Replay,
};

type True = bool;

/// 0 is empty and -1 an obstacle.
#[derive(Deserialize)]
enum TileSymbol {
    Number(i32),
    Word(String),
    Marked(MarkedTile),
}

/// A tile whose symbol usually means something else.
#[derive(Deserialize)]
struct MarkedTile {
    tile: String,
}

/// One gravity, or several that are applied in order.
#[derive(Deserialize)]
enum Gravities {
    One(Gravity),
    Several(Box<[Gravity]>),
}

/// `sacheon` is one turn and no ring. The others are two turns, and paths may go round the outside.
#[derive(Deserialize)]
enum RulesName {
    Sacheon,
    ShisenSho,
    Onet,
}

#[derive(Deserialize)]
enum GivenTileRules {
    Rules(TileRules),
    Name(RulesName),
}

#[derive(Deserialize)]
enum Difficulty {
    Easy,
    Medium,
    Hard,
    Range([f64; 2]),
}

/// A row as text of one character a cell, or as a list of its cells.
#[derive(Deserialize)]
enum TileRow {
    Text(String),
    Cells(Box<[TileSymbol]>),
}

/// It has `board` or `tiles`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TileRecord {
    id: Value,
    board: Vec<TileRow>,
    tiles: Vec<Vec<TileSymbol>>,
    rules: TileRules,
}

/// A record that gives its rules by name.
#[derive(Deserialize)]
struct NamedTileRecord {
    #[serde(default)]
    id: Value,
    #[serde(default)]
    board: Box<[TileRow]>,
    #[serde(default)]
    tiles: Box<[Box<[TileSymbol]>]>,
    rules: RulesName,
}

/// Rules as the library writes them.
#[derive(Deserialize)]
struct WrittenTileRules {
    #[serde(flatten)]
    rules: TileRules,
    turns: u32,
    outside: bool,
    gravity: Gravities,
}

/// A record as the library writes it.
#[derive(Deserialize)]
struct WrittenTileRecord {
    #[serde(flatten)]
    record: TileRecord,
    rules: WrittenTileRules,
}

/// A board from `read` or from a game. Only its `record` is read.
#[derive(Deserialize)]
struct GivenTileBoard {
    record: TileRecord,
    is_won: bool,
    #[serde(default)]
    is_stuck: Value,
    #[serde(default)]
    rows: Value,
    #[serde(default)]
    cols: Value,
    #[serde(default)]
    tiles: Value,
    #[serde(default)]
    obstacles: Value,
}

/// A record, a board, rows, or any text that the `sacheon` command reads.
#[derive(Deserialize)]
enum TileInput {
    Record(TileRecord),
    Named(NamedTileRecord),
    Board(GivenTileBoard),
    Rows(Box<[TileRow]>),
    Text(String),
}

#[derive(Deserialize)]
struct TileMove {
    #[serde(flatten)]
    pair: Pair,
    /// The corners of the path. One on the ring is outside the board.
    via: Vec<Coord>,
}

#[derive(Deserialize)]
struct TileOrder {
    /// The kinds in the order that they are removed.
    order: String,
    moves: Vec<TileMove>,
}

type TileSolution = Outcome<TileOrder, (), ()>;

#[derive(Deserialize)]
struct NextPair {
    kind: Option<String>,
    /// It is null once the game is won.
    r#move: Option<TileMove>,
    moves_left: usize,
}

#[derive(Deserialize)]
struct Fallback {
    /// A move that is legal, but not known to win.
    #[serde(default)]
    fallback: Option<TileMove>,
}

type TileHint = Outcome<NextPair, Fallback, Fallback>;

#[derive(Deserialize)]
struct TileOdds {
    solvable: bool,
    /// How many pairs can go now.
    first_moves: usize,
    losing_first_moves: usize,
    /// Those after which the board can no longer be cleared.
    losing_pairs: Vec<Pair>,
    /// Tiles that no order of moves can remove.
    stuck_tiles: Vec<Coord>,
    random_games: usize,
    random_wins: usize,
    /// The share of `random_games` that clear the board.
    clear_share: f64,
    /// The mean share of the tiles that a random game clears. It is null if the board cannot be cleared.
    mean_cleared: Option<f64>,
    /// With `first`, the first solution.
    #[serde(default)]
    order: String,
    #[serde(default)]
    moves: Vec<TileMove>,
}

type TileAnalysis = Outcome<TileOdds, TileOdds, ()>;

#[derive(Deserialize)]
struct Arrangement {
    #[serde(flatten)]
    record: TileRecord,
    seed: u64,
    /// With `first`, the first solution.
    #[serde(default)]
    order: String,
    #[serde(default)]
    moves: Vec<TileMove>,
}

type Shuffled = Outcome<Arrangement, (), ()>;

#[derive(Deserialize)]
struct TileReplay {
    #[serde(flatten)]
    replay: Replay,
    /// The board after the last legal move.
    board: WrittenTileRecord,
    legal_moves: Vec<TileMove>,
}

#[derive(Deserialize)]
struct TileLevel {
    #[serde(flatten)]
    record: TileRecord,
    #[serde(flatten)]
    name: LevelName,
    #[serde(default)]
    solvable: True,
    /// With `closest`: the share of random games that clear the board.
    #[serde(default)]
    clear_share: f64,
    #[serde(default)]
    moves: Vec<TileMove>,
}

#[derive(Deserialize)]
struct SavedTileGame {
    #[serde(flatten)]
    record: TileRecord,
    start: TileRecord,
    played: Vec<Pair>,
    #[serde(default)]
    shuffles: Vec<SavedShuffle>,
    /// A way to clear the board from here, if one is known.
    #[serde(default)]
    moves: Vec<Pair>,
}

#[derive(Deserialize)]
struct SavedShuffle {
    /// The number of pairs played before it.
    after: usize,
    shifts: Vec<Pair>,
}
