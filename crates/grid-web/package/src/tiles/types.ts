import type { Limits, ReadOptions, Series } from "../options.js";
import type { Cell, LevelName, Outcome } from "../results.js";

export type Gravity =
  | "none"
  | "down"
  | "up"
  | "left"
  | "right"
  | "to-middle-row"
  | "from-middle-row"
  | "to-middle-col"
  | "from-middle-col"
  | "left-right"
  | "right-left"
  | "up-down"
  | "down-up";

/** 0 is empty and -1 an obstacle. `{ tile: "0" }` is a tile that bears such a symbol. */
export type TileSymbol = number | string | { tile: string };

export interface TileRules {
  /** The most turns in a path; 1 by default. */
  turns?: number;
  /** Whether paths may use a ring round the board. */
  outside?: boolean;
  gravity?: Gravity | readonly Gravity[];
  /** Kinds that all match each other. */
  groups?: readonly (readonly TileSymbol[])[];
}

/** It has `board` or `tiles`. */
export interface TileRecord {
  id?: unknown;
  board?: readonly (string | readonly TileSymbol[])[];
  tiles?: readonly (readonly TileSymbol[])[];
  rules?: TileRules;
}

/** A record, a board, rows, or any text that the `sacheon` command reads. */
export type TileInput =
  TileRecord | TileBoard | readonly (string | readonly (number | string)[])[] | string;

export type TileReadOptions = ReadOptions<TileRules>;

export interface TileOptions extends TileReadOptions, Limits {
  /** Gives the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
}

export interface TileLevelOptions extends Series, Limits {
  /** The size, unless there is a `mask`. */
  rows?: number;
  cols?: number;
  /** The shape, written like a board: any tile marks a place for one. */
  mask?: TileInput;
  /** The tiles of each kind; 4 by default. */
  copies?: number;
  /** That many kinds instead, as evenly as pairs allow. */
  kinds?: number;
  /** The share of random games that clear the board. */
  difficulty?: "easy" | "medium" | "hard" | [lowest: number, highest: number];
  /** Deals at random, with no promise that the board can be cleared. */
  any?: boolean;
  rules?: TileRules;
}

export interface Pair {
  from: Cell;
  to: Cell;
}

export interface TileMove extends Pair {
  /** The corners of the path. One on the ring is outside the board. */
  via: Cell[];
}

export interface PlayedTiles extends TileMove {
  /** The slides that gravity then caused, in order. */
  shifts: Pair[];
}

export type TileSolution = Outcome<{ order: string; moves: TileMove[] }>;

/** The move is null once the game is won. A `fallback` is legal, but not known to win. */
export type TileHint = Outcome<
  { kind: string | null; move: TileMove | null; moves_left: number },
  { fallback?: TileMove },
  { fallback?: TileMove }
>;

export interface TileOdds {
  solvable: boolean;
  first_moves: number;
  losing_first_moves: number;
  losing_pairs: Pair[];
  stuck_tiles: Cell[];
  random_games: number;
  random_wins: number;
  clear_share: number;
}

export type TileAnalysis = Outcome<TileOdds, TileOdds>;

export type Shuffled = Outcome<TileRecord & { seed: number }>;

export interface TileLevel extends Omit<TileRecord, "id">, LevelName {
  solvable?: true;
  moves?: TileMove[];
}

export interface SavedTileGame extends TileRecord {
  start: TileRecord;
  played: Pair[];
  /** A way to clear the board from here, if one is known. */
  moves?: Pair[];
}

/** A board spelt out, to draw. */
export interface TileBoard {
  record: TileRecord & { rules: Required<Omit<TileRules, "groups">> & TileRules };
  rows: number;
  cols: number;
  /** In reading order. */
  tiles: { at: Cell; kind: string }[];
  obstacles: Cell[];
  isWon: boolean;
  /** Tiles are left, but no pair can go. */
  isStuck: boolean;
}

export interface Advice {
  /** If the game is `winnable`, it still is after the move. `unproven` means that time ran out. */
  outlook: "winnable" | "unproven" | "lost";
  /** Null only if no move is legal. */
  move: TileMove | null;
  /** Legal moves to play in turn, which clear a winnable board. */
  line: Pair[];
}
