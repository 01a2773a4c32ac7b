use grid_core::Coord;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Elsewhere as EditMap, Elsewhere as SlideBoard, Elsewhere as SlideRules, LevelName, Outcome,
    Replay,
};

#[derive(Deserialize)]
enum Dir {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Deserialize)]
enum Axis {
    Horizontal,
    Vertical,
}

/// A robot's index, or any robot. On a classic board 0 to 3 are red, green, blue and yellow.
#[derive(Deserialize)]
enum Target {
    Robot(usize),
    Any,
}

#[derive(Deserialize)]
enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Silver,
}

#[derive(Deserialize)]
enum GivenTarget {
    Target(Target),
    Colour(Colour),
}

type GivenSlideRules = SlideRules;

#[derive(Deserialize)]
struct Mirror {
    at: Coord,
    slant: Slant,
    /// The robot that goes straight through.
    #[serde(default)]
    passes: usize,
}

#[derive(Deserialize)]
enum Slant {
    #[serde(rename = "/")]
    Rising,
    #[serde(rename = "\\")]
    Falling,
}

/// A robot that enters `from` is put on `to`, and slides on from there.
#[derive(Deserialize)]
struct Portal {
    from: Coord,
    to: Coord,
}

/// A row as text, or as a list of its characters.
#[derive(Deserialize)]
enum SlideRow {
    Text(String),
    Cells(Box<[String]>),
}

#[derive(Deserialize)]
struct LastMove {
    robot: usize,
    axis: Axis,
}

/// It has `board`, `walls`, both, or `game_id`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SlideRecord {
    id: Value,
    board: Vec<SlideRow>,
    /// A hex digit for each cell: up 1, right 2, down 4, left 8.
    walls: Vec<String>,
    game_id: String,
    robots: Vec<Coord>,
    goal: Option<Coord>,
    /// In place of `goal`, for several or none.
    goals: Vec<Coord>,
    obstacles: Vec<Coord>,
    mirrors: Vec<Mirror>,
    target: Option<Target>,
    rules: SlideRules,
    travelled: Vec<Vec<Axis>>,
    last_move: Option<LastMove>,
    last_axes: Vec<Option<Axis>>,
    /// The cells that have been painted.
    painted: Vec<Coord>,
}

/// A record as the library writes it.
#[derive(Deserialize)]
struct WrittenSlideRecord {
    #[serde(flatten)]
    record: SlideRecord,
    target: Target,
    rules: SlideRules,
}

/// A record, a board, rows, or any text that the `ricochet` command reads.
#[derive(Deserialize)]
enum SlideInput {
    Record(Box<SlideRecord>),
    Board(SlideBoard),
    Rows(Box<[SlideRow]>),
    Text(String),
}

/// A move in a record. A tilt has only `dir`.
#[derive(Deserialize)]
struct SlideMove {
    #[serde(default)]
    robot: usize,
    dir: Dir,
    #[serde(default)]
    to: Option<Coord>,
}

#[derive(Deserialize)]
struct SlideRoute {
    length: usize,
    moves: Vec<SlideMove>,
    #[serde(default)]
    solution_count: u128,
    #[serde(default)]
    solution_index: usize,
}

#[derive(Deserialize)]
struct SlideFallback {
    /// With gems or paint: the best winning route that the search had found.
    #[serde(default)]
    fallback_moves: Vec<SlideMove>,
}

type SlideSolution = Outcome<SlideRoute, (), SlideFallback>;

#[derive(Deserialize)]
struct NextSlide {
    /// It is null once the game is won.
    r#move: Option<SlideMove>,
    moves_left: usize,
}

#[derive(Deserialize)]
struct FallbackSlide {
    #[serde(flatten)]
    fallback: SlideFallback,
    /// The first of the `fallback_moves`.
    #[serde(default)]
    r#move: Option<SlideMove>,
}

type SlideHint = Outcome<NextSlide, (), FallbackSlide>;

#[derive(Deserialize)]
struct SlideMap {
    solvable: bool,
    /// The moves of a shortest solution.
    length: Option<usize>,
    /// How many shortest solutions there are.
    solution_count: u128,
    /// For each cell, the fewest moves from the start that stop the target on it.
    distances: Vec<Vec<Option<usize>>>,
    /// The stops from which the game can no longer be won. It is null if the map ends at a `horizon`.
    traps: Option<Vec<Coord>>,
    /// The cells that the target can stop on or cross.
    touched: Vec<Coord>,
    /// The number of moves at which the map ends, if there were too many positions to explore.
    horizon: Option<usize>,
    /// For each cell, the fewest moves that win once the target rests on it. It is null if there are too many positions to keep.
    goal_distances: Option<Vec<Vec<Option<usize>>>>,
    /// The obstacles that end no slide that can be played before the game is won. It is null where `goal_distances` is.
    idle_obstacles: Option<Vec<Coord>>,
    /// How many positions can be reached in fewer moves than the solution has, up to 1,000,000.
    difficulty: Option<usize>,
}

type SlideEdits = Outcome<EditMap, EditMap, ()>;

type SlideAnalysis = Outcome<SlideMap, SlideMap, SlideFallback>;

#[derive(Deserialize)]
struct SlideReplay {
    #[serde(flatten)]
    replay: Replay,
    /// The board after the last legal move.
    board: WrittenSlideRecord,
    legal_moves: Vec<SlideMove>,
}

#[derive(Deserialize)]
struct SlideLevel {
    #[serde(flatten)]
    record: SlideRecord,
    #[serde(flatten)]
    name: LevelName,
    optimal: usize,
    #[serde(default)]
    classic_id: String,
    #[serde(default)]
    moves: Vec<SlideMove>,
}

#[derive(Deserialize)]
struct HardPosition {
    #[serde(flatten)]
    record: SlideRecord,
    optimal: usize,
    /// How many positions need so many moves.
    positions: usize,
    #[serde(default)]
    classic_id: String,
}

type HardestPosition = Outcome<HardPosition, (), ()>;

#[derive(Deserialize)]
struct SavedSlideGame {
    #[serde(flatten)]
    record: SlideRecord,
    start: SlideRecord,
    played: Vec<SlideMove>,
}
