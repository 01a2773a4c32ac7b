import type { Limits, ReadOptions, Series } from "../options.js";
import type { Cell, LevelName, Outcome } from "../results.js";

export type Dir = "up" | "right" | "down" | "left";
export type Axis = "horizontal" | "vertical";
/** A robot's index, or any robot. On a classic board 0 to 3 are red, green, blue and yellow. */
export type Target = number | "any";

export type Colour = "red" | "green" | "blue" | "yellow" | "silver";

export interface SlideRules {
  must_turn?: boolean;
  strict_turn?: boolean;
  no_rebound?: boolean;
  goal_stops?: boolean;
  open_edges?: boolean;
  tilt?: boolean;
  max_moves?: number;
}

export interface Mirror {
  at: Cell;
  slant: "/" | "\\";
  /** The robot that goes straight through. */
  passes?: number;
}

/** It has `board`, `walls`, both, or `game_id`. */
export interface SlideRecord {
  id?: unknown;
  board?: readonly (string | readonly string[])[];
  /** A hex digit for each cell: up 1, right 2, down 4, left 8. */
  walls?: readonly string[];
  game_id?: string;
  robots?: readonly Cell[];
  goal?: Cell;
  obstacles?: readonly Cell[];
  mirrors?: readonly Mirror[];
  target?: Target;
  rules?: SlideRules;
  travelled?: readonly (readonly Axis[])[];
  last_move?: { robot: number; axis: Axis };
  last_axes?: readonly (Axis | null)[];
}

/** A record, a board, rows, or any text that the `ricochet` command reads. */
export type SlideInput = SlideRecord | SlideBoard | readonly string[] | string;

export interface SlideReadOptions extends ReadOptions<SlideRules> {
  /** The robot that must reach the goal. */
  target?: Target | Colour;
  /** The robots of a text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** A board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
}

export interface SlideOptions extends SlideReadOptions, Limits {}

export interface SlideLevelOptions extends Series, Limits {
  /** The size, unless the board is `classic`. */
  rows?: number;
  cols?: number;
  /** The length of the shortest solution. */
  moves: number;
  robots?: number;
  unique?: boolean;
  noTraps?: boolean;
  classic?: boolean;
  /** A `classic` board has the diagonal barriers that are printed on it. */
  barriers?: boolean;
  ground?: boolean;
  pits?: boolean;
  rules?: SlideRules;
  target?: Target | Colour;
}

/** A move in a record. A tilt has only `dir`. */
export interface SlideMove {
  robot?: number;
  dir: Dir;
  to?: Cell;
}

export type SlideSolution = Outcome<{
  length: number;
  moves: SlideMove[];
  solution_count?: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
  solution_index?: number;
}>;

/** The move is null once the game is won. */
export type SlideHint = Outcome<{ move: SlideMove | null; moves_left: number }>;

export interface SlideMap {
  solvable: boolean;
  length: number | null;
  solution_count: number;
  /** The digits of a `solution_count` above 2^53. */
  solution_count_exact?: string;
  /** For each cell, the fewest moves that stop the target on it. */
  distances: (number | null)[][];
  /** Null if there were too many positions, and the map ends at a `horizon`. */
  traps: Cell[] | null;
  touched: Cell[];
  horizon: number | null;
}

export type SlideAnalysis = Outcome<SlideMap, SlideMap>;

export interface SlideLevel extends Omit<SlideRecord, "id">, LevelName {
  optimal: number;
  classic_id?: string;
  moves?: SlideMove[];
}

export type HardestPosition = Outcome<
  SlideRecord & { optimal: number; positions: number; classic_id?: string }
>;

export interface SavedSlideGame extends SlideRecord {
  start: SlideRecord;
  played: SlideMove[];
}

/** A board of the physical game Ricochet Robots. */
export interface ClassicBoard {
  /** From 0 to 15, clockwise from the top left. */
  quarters: [number, number, number, number];
  walls: string[];
  goals: { at: Cell; target: Target }[];
  /** What is printed on quarters 12 to 15. A board has them only if they are among its `mirrors`. */
  barriers: Mirror[];
}

/** A board as cells, walls and pieces, ready to draw. */
export interface SlideBoard {
  record: SlideRecord & { target: Target; rules: SlideRules };
  rows: number;
  cols: number;
  /** Without the robots and the goal: `.` ice, `_` ground, `X` a pit, `#` an obstacle. */
  cells: string[];
  /** As in a record, but without the board's edge and the sides of obstacles. */
  walls: string[];
  robots: Cell[];
  goal: Cell;
  classic: ClassicBoard | null;
  /** Null unless DriftingDroids would accept it. It does not say whether there are barriers. */
  gameId: string | null;
  isWon: boolean;
  /** It is not won, and no move is legal. */
  isStuck: boolean;
}

/** A move with the way that each piece goes: its start, its corners and its end. */
export interface PlayedSlide {
  robot: number;
  dir: Dir;
  slides: { robot: number; path: Cell[] }[];
}
