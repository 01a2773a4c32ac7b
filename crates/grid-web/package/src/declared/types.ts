// Written by `cargo xtask types` from the operations of grid-records. Do not edit it.

import type { Cell, Outcome } from "../results.js";

/** A hint during a game. */
export interface Advice {
  /** If the game is `winnable`, it still is after the move. `unproven` means that time ran out. */
  outlook: Outlook;
  /** It is null only if no move is legal. */
  move: TileMove | null;
  /** Legal moves to play in turn, which clear a winnable board. */
  line: Pair[];
}

export interface Arrangement extends TileRecord {
  seed: number;
  /** The digits of a `seed` above 2^53. */
  seed_exact?: string;
  /** With `first`, the first solution. */
  order?: string;
  moves?: TileMove[];
}

export type Axis = "horizontal" | "vertical";

/** The levels of a file, compared with the results that they expect. */
export interface CheckedFile {
  levels: CheckedLevel[];
  /** The file's text with the true results in place of the wrong ones. */
  blessed: string;
}

/** A level holds if it has no `mismatches` and no `error`, and `repeats` no other. */
export interface CheckedLevel {
  line: number;
  name: string | null;
  mismatches: Difference[];
  error: ErrorFields | null;
  repeats?: Repeat;
}

/** A board of the physical game Ricochet Robots. */
export interface ClassicBoard {
  /** From 0 to 15, clockwise from the top left. */
  quarters: [number, number, number, number];
  walls: string[];
  goals: PrintedGoal[];
  /** What is printed on quarters 12 to 15. A board has them only if they are among its `mirrors`. */
  barriers: Mirror[];
}

export type Colour = "red" | "green" | "blue" | "yellow" | "silver";

/** A result that is not as the file says. */
export interface Difference {
  key: string;
  expected: string | null;
  found: string;
  place: Place;
  /** For `moves`: which is not legal and why, or what else is wrong with them. */
  reason?: string;
}

export type Difficulty = "easy" | "medium" | "hard" | [number, number];

export type Dir = "up" | "right" | "down" | "left";

export type EditKind = "add" | "remove";

/** A board as it is, and after each edit. */
export interface EditMap {
  /** The moves of a shortest solution now. */
  length: number | null;
  /** How many shortest solutions there are now. */
  solution_count: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
  /** In reading order. */
  edits: ObstacleEdit[];
}

/** Why there is no result. */
export interface ErrorFields extends Message {
  kind: ErrorKind;
  /** Where the input is at fault, unless the fault is with all of it or with something else. */
  place: Place | null;
}

/** What an error is about. */
export type ErrorKind = "input" | "options" | "illegal-move" | "gave-up";

export interface Fallback {
  /** A move that is legal, but not known to win. */
  fallback?: TileMove;
}

export interface FallbackSlide extends SlideFallback {
  /** The first of the `fallback_moves`. */
  move?: SlideMove;
}

/** The commands' formats. With one, an operation returns the text that the command prints. */
export type Format = "json" | "text" | "answer" | "svg";

/** Whether a game is over. */
export interface GameState {
  isWon: boolean;
  /** The game is not won, and no move is legal. */
  isStuck: boolean;
}

/** The search reached a limit, so nothing is proven. */
export interface GaveUp {
  status: Unknown;
  message: string;
  limit: Limit;
  /** For slides: no solution is shorter. */
  lower_bound?: number;
}

export type GivenSlideRules = SlideRules;

export type GivenTarget = Target | Colour;

/** A board from `read` or from a game. Only its `record` is read. */
export interface GivenTileBoard {
  record: TileRecord;
  isWon: boolean;
  isStuck?: unknown;
  rows?: unknown;
  cols?: unknown;
  tiles?: unknown;
  obstacles?: unknown;
}

export type GivenTileRules = TileRules | RulesName;

/** One gravity, or several that are applied in order. */
export type Gravities = Gravity | readonly Gravity[];

/** Where tiles move after each removal. */
export type Gravity = "none" | "down" | "up" | "left" | "right" | "to-middle-row" | "from-middle-row" | "to-middle-col" | "from-middle-col" | "left-right" | "right-left" | "up-down" | "down-up";

export interface HardPosition extends SlideRecord {
  optimal: number;
  /** How many positions need so many moves. */
  positions: number;
  classic_id?: string;
}

export type HardestPosition = Outcome<HardPosition, unknown, unknown>;

/** The first move that is not legal. */
export interface Illegal {
  /** Counted from 0. */
  index: number;
  message: string;
}

export interface LastMove {
  robot: number;
  axis: Axis;
}

/** What a generator adds to a level's record. */
export interface LevelName {
  id: string;
  seed: number;
  /** The digits of a `seed` above 2^53. */
  seed_exact?: string;
  level: number;
  /** The digits of a `level` above 2^53. */
  level_exact?: string;
}

/** How one level repeats another. */
export type Likeness = "board" | "route";

export type Limit = "time" | "memory" | "work";

/** A tile whose symbol usually means something else. */
export interface MarkedTile {
  tile: string;
}

/** A note or an error. */
export interface Message {
  /** What is wrong, and then what would help. */
  message: string;
  /** The same, with the options apart from the words, for a program that words them for its own users. */
  parts: MessagePart[];
  /** The options that would help. */
  remedies: NamedOption[];
}

/** Words, or an option. */
export type MessagePart = string | NamedOption;

export interface Mirror {
  at: Cell;
  slant: Slant;
  /** The robot that goes straight through. */
  passes?: number;
}

/** An option that a message names. */
export interface NamedOption {
  option: string;
  /** It is null if the option is only named. Words in capitals stand for what the user must fill in. */
  value: unknown;
}

/** A record that gives its rules by name. */
export interface NamedTileRecord {
  id?: unknown;
  board?: readonly TileRow[];
  tiles?: readonly (readonly TileSymbol[])[];
  rules: RulesName;
}

export interface NextPair {
  kind: string | null;
  /** It is null once the game is won. */
  move: TileMove | null;
  moves_left: number;
}

export interface NextSlide {
  /** It is null once the game is won. */
  move: SlideMove | null;
  moves_left: number;
}

/** One number, or the least and the most, as in `[9, 15]`. */
export type NumberOrRange = number | readonly number[];

/** What adding or removing one obstacle would do. */
export interface ObstacleEdit {
  at: Cell;
  edit: EditKind;
  /** The moves of a shortest solution afterwards. It is null if there is none. */
  length: number | null;
  /** How many shortest solutions there are afterwards. */
  solution_count: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
}

/** What is known of a game. */
export type Outlook = "winnable" | "unproven" | "lost";

/** The cells of two tiles that go together, or those that one tile moves between. */
export interface Pair {
  from: Cell;
  to: Cell;
}

/** A part of the input. If the input is a record, this is a part of its JSON. */
export interface Place {
  /** Counted from 1. */
  line: number;
  /** In characters, counted from 1. */
  column: number;
  /** The index in the input's text at which the fault starts. */
  start: number;
  /** The index after its end. */
  end: number;
}

/** A shuffle that has been played. */
export interface PlayedShuffle {
  shuffle: true;
  /** Where each tile that moved went. They move all at once. */
  shifts: Pair[];
}

/** A move with the way that each piece goes. */
export interface PlayedSlide {
  robot: number;
  dir: Dir;
  slides: SlidePath[];
}

/** A pair that has been removed. */
export interface PlayedTiles extends TileMove {
  /** The slides that gravity then caused, in order. */
  shifts: Pair[];
}

/** A robot that enters `from` is put on `to`, and slides on from there. */
export interface Portal {
  from: Cell;
  to: Cell;
}

/** A goal that is printed on the board, and the robot that it is for. */
export interface PrintedGoal {
  at: Cell;
  target: Target;
}

/** The earlier level that one repeats. */
export interface Repeat {
  line: number;
  by: Likeness;
}

/** How a list of moves fared. */
export interface Replay {
  id?: unknown;
  status: ReplayStatus;
  /** Whether the legal moves win. */
  won: boolean;
  illegal: Illegal | null;
  /** The fewest moves that win, for the start and after each legal move. It is -1 where the game is lost, and null where the search gave up. */
  moves_left: (number | null)[];
}

export type ReplayStatus = "replayed";

/** `sacheon` is one turn and no ring. The others are two turns, and paths may go round the outside. */
export type RulesName = "sacheon" | "shisen-sho" | "onet";

export interface SavedShuffle {
  /** The number of pairs played before it. */
  after: number;
  shifts: Pair[];
}

export interface SavedSlideGame extends SlideRecord {
  start: SlideRecord;
  played: SlideMove[];
}

export interface SavedTileGame extends TileRecord {
  start: TileRecord;
  played: Pair[];
  shuffles?: SavedShuffle[];
  /** A way to clear the board from here, if one is known. */
  moves?: Pair[];
}

/** A whole number from 0, below 2^64. */
export type Seed = number | bigint;

export type Shuffled = Outcome<Arrangement, unknown, unknown>;

export type Slant = "/" | "\\";

export type SlideAnalysis = Outcome<SlideMap, SlideMap, SlideFallback>;

/** A board as cells, walls and pieces, ready to draw. */
export interface SlideBoard extends GameState {
  record: WrittenSlideRecord;
  rows: number;
  cols: number;
  /** Without the robots, the goals and the gems: `.` is ice, `_` ground, `X` a pit, `#` an obstacle, and `@` or `&` one of a pair of portals. */
  cells: string[];
  /** As in a record, but without the board's edge and the sides of obstacles. */
  walls: string[];
  /** A marble that has dropped stays on its hole. */
  robots: Cell[];
  /** How many of the `robots`, from the first, are red marbles. It is 0 without the tilt rule. */
  redMarbles: number;
  /** The first of the `goals`, or `[-1, -1]` if there is none. */
  goal: Cell;
  /** The goals, or the holes. */
  goals: Cell[];
  /** The gems that are left to take, or the cells that are left to paint. */
  gems: Cell[];
  /** Every portal. A two-way pair is two of them. */
  portals: Portal[];
  classic: ClassicBoard | null;
  /** It is null unless DriftingDroids would accept it. It does not say whether there are barriers. */
  gameId: string | null;
}

export type SlideEdits = Outcome<EditMap, EditMap, unknown>;

export interface SlideFallback {
  /** With gems or paint: the best winning route that the search had found. */
  fallback_moves?: SlideMove[];
}

export type SlideHint = Outcome<NextSlide, unknown, FallbackSlide>;

/** A record, a board, rows, or any text that the `ricochet` command reads. */
export type SlideInput = SlideRecord | SlideBoard | readonly SlideRow[] | string;

export type SlideLevel = SlideRecord & LevelName & {
  optimal: number;
  classic_id?: string;
  moves?: SlideMove[];
};

export interface SlideMap {
  solvable: boolean;
  /** The moves of a shortest solution. */
  length: number | null;
  /** How many shortest solutions there are. */
  solution_count: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
  /** For each cell, the fewest moves from the start that stop the target on it. */
  distances: (number | null)[][];
  /** The stops from which the game can no longer be won. It is null if the map ends at a `horizon`. */
  traps: Cell[] | null;
  /** The cells that the target can stop on or cross. */
  touched: Cell[];
  /** The number of moves at which the map ends, if there were too many positions to explore. */
  horizon: number | null;
  /** For each cell, the fewest moves that win once the target rests on it. It is null if there are too many positions to keep. */
  goal_distances: (number | null)[][] | null;
  /** The obstacles that end no slide that can be played before the game is won. It is null where `goal_distances` is. */
  idle_obstacles: Cell[] | null;
  /** How many positions can be reached in fewer moves than the solution has, up to 1,000,000. */
  difficulty: number | null;
}

/** A move in a record. A tilt has only `dir`. */
export interface SlideMove {
  robot?: number;
  dir: Dir;
  to?: Cell;
}

/** The way that one piece goes. */
export interface SlidePath {
  robot: number;
  /** Its start, its corners, both ends of each jump, and its end. */
  path: Cell[];
  /** The places in `path` that it jumps to, through a portal or round the edge, if there are any. */
  jumps?: number[];
}

/** It has `board`, `walls`, both, or `game_id`. */
export interface SlideRecord {
  id?: unknown;
  board?: readonly SlideRow[];
  /** A hex digit for each cell: up 1, right 2, down 4, left 8. */
  walls?: readonly string[];
  game_id?: string;
  robots?: readonly Cell[];
  goal?: Cell;
  /** In place of `goal`, for several or none. */
  goals?: readonly Cell[];
  obstacles?: readonly Cell[];
  mirrors?: readonly Mirror[];
  target?: Target;
  rules?: SlideRules;
  travelled?: readonly (readonly Axis[])[];
  last_move?: LastMove;
  last_axes?: readonly (Axis | null)[];
  /** The cells that have been painted. */
  painted?: readonly Cell[];
}

export interface SlideReplay extends Replay {
  /** The board after the last legal move. */
  board: WrittenSlideRecord;
  legal_moves: SlideMove[];
}

export interface SlideRoute {
  length: number;
  moves: SlideMove[];
  solution_count?: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
  solution_index?: number;
}

/** A row as text, or as a list of its characters. */
export type SlideRow = string | readonly string[];

/** The rules of a slide puzzle. Each is off by default. */
export interface SlideRules {
  /** The target must have travelled both horizontally and vertically. */
  must_turn?: boolean;
  /** The pieces are marbles that all roll at once. */
  tilt?: boolean;
  /** A puzzle that needs more moves is unsolvable. */
  max_moves?: number;
  /** As `must_turn`, and no robot moves twice running along one axis. */
  strict_turn?: boolean;
  /** The goal ends a slide that enters it. */
  goal_stops?: boolean;
  /** The edge stops nothing, and a slide off the board is not legal. */
  open_edges?: boolean;
  /** Each robot's next slide is at a right angle to its last. */
  no_rebound?: boolean;
  /** Every cell but the obstacles and the pits must be entered. */
  paint?: boolean;
  /** A slide that leaves the board comes in at the opposite side. */
  wrap?: boolean;
  /** One-way portals. */
  portals?: readonly Portal[];
}

export type SlideSolution = Outcome<SlideRoute, unknown, SlideFallback>;

/** A robot's index, or any robot. On a classic board 0 to 3 are red, green, blue and yellow. */
export type Target = number | "any";

/** A tile on the board. */
export interface Tile {
  at: Cell;
  kind: string;
  /** It stays the same through falls and shuffles. The first board's tiles count from 0 in reading order. */
  id: number;
}

export type TileAnalysis = Outcome<TileOdds, TileOdds, unknown>;

/** A board as tiles and obstacles, ready to draw. */
export interface TileBoard extends GameState {
  record: WrittenTileRecord;
  rows: number;
  cols: number;
  /** In reading order. */
  tiles: Tile[];
  obstacles: Cell[];
}

export type TileHint = Outcome<NextPair, Fallback, Fallback>;

/** A record, a board, rows, or any text that the `sacheon` command reads. */
export type TileInput = TileRecord | NamedTileRecord | GivenTileBoard | readonly TileRow[] | string;

export type TileLevel = TileRecord & LevelName & {
  solvable?: true;
  /** With `closest`: the share of random games that clear the board. */
  clear_share?: number;
  moves?: TileMove[];
};

export interface TileMove extends Pair {
  /** The corners of the path. One on the ring is outside the board. */
  via: Cell[];
}

export interface TileOdds {
  solvable: boolean;
  /** How many pairs can go now. */
  first_moves: number;
  losing_first_moves: number;
  /** Those after which the board can no longer be cleared. */
  losing_pairs: Pair[];
  /** Tiles that no order of moves can remove. */
  stuck_tiles: Cell[];
  random_games: number;
  random_wins: number;
  /** The share of `random_games` that clear the board. */
  clear_share: number;
  /** The mean share of the tiles that a random game clears. It is null if the board cannot be cleared. */
  mean_cleared: number | null;
  /** With `first`, the first solution. */
  order?: string;
  moves?: TileMove[];
}

export interface TileOrder {
  /** The kinds in the order that they are removed. */
  order: string;
  moves: TileMove[];
}

/** It has `board` or `tiles`. */
export interface TileRecord {
  id?: unknown;
  board?: readonly TileRow[];
  tiles?: readonly (readonly TileSymbol[])[];
  rules?: TileRules;
}

export interface TileReplay extends Replay {
  /** The board after the last legal move. */
  board: WrittenTileRecord;
  legal_moves: TileMove[];
}

/** A row as text of one character a cell, or as a list of its cells. */
export type TileRow = string | readonly TileSymbol[];

/** The rules of a tile board. */
export interface TileRules {
  /** The most turns in a path, 1 by default. */
  turns?: number;
  /** Whether paths may use a ring round the board. */
  outside?: boolean;
  /** Where tiles move after each removal. */
  gravity?: Gravities;
  /** Kinds that all match each other. */
  groups?: readonly (readonly TileSymbol[])[];
}

export type TileSolution = Outcome<TileOrder, unknown, unknown>;

/** A move of a game that has shuffles. */
export type TileStep = PlayedTiles | PlayedShuffle;

/** 0 is empty and -1 an obstacle. */
export type TileSymbol = number | string | MarkedTile;

export type Unknown = "unknown";

/** A record as the library writes it. */
export interface WrittenSlideRecord extends SlideRecord {
  target: Target;
  rules: SlideRules;
}

/** A record as the library writes it. */
export interface WrittenTileRecord extends TileRecord {
  rules: WrittenTileRules;
}

/** Rules as the library writes them. */
export interface WrittenTileRules extends TileRules {
  turns: number;
  outside: boolean;
  gravity: Gravities;
}
