// Written by `cargo xtask types` from the operations of grid-records. Do not edit it.

import type { Abortable, Generate, Mode, Operation, Returned, Table } from "../operation.js";
import type { Listeners } from "../options.js";
import type * as Types from "./types.js";

export interface TileSolveSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Whether to give the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileHintSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Whether to give the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileAnalyzeSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Whether to give the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileReplaySettings extends Listeners {
  /** The pairs to play, in place of the record's `moves`. Any path that they name is ignored. */
  moves?: readonly Types.Pair[];
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileShuffleSettings extends Listeners {
  /** The same seed gives the same arrangement. One is picked if there is none. */
  seed?: Types.Seed;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Whether to give the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileShowSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Whether to give the first solution by kind and reading order, which is the same in every release. */
  first?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface TileReadSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
}

export interface TileGenerateSettings extends Listeners {
  /** The height, unless a mask gives it. */
  rows?: number;
  /** The width, unless a mask gives it. */
  cols?: number;
  /** The tiles of each kind, 4 by default. */
  copies?: number;
  /** The number of kinds, in place of `copies`. */
  kinds?: number;
  /** The number of tiles of each kind from 1 on, in place of `copies`. */
  bag?: readonly number[];
  /** Whether to deal with no promise that the board can be cleared. */
  any?: boolean;
  /** The share of random games that clear the board: `easy`, `medium`, `hard` or a range. */
  difficulty?: Types.Difficulty;
  /** Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached. */
  closest?: boolean;
  /** Names a series of levels, which is the same in every release. One is picked if there is none. */
  seed?: Types.Seed;
  /** Which level of the series, 0 by default. */
  level?: number;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Whether a new level's record has the `moves` of its solution. */
  withSolution?: boolean;
  /** Whether a new level's picture leaves out its solution. */
  noSolution?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
  /** The shape, written like a board: any tile marks a place for one. */
  mask?: Types.TileInput;
}

export interface TilePackSettings extends Listeners {
  /** The height, unless a mask gives it. */
  rows?: number;
  /** The width, unless a mask gives it. */
  cols?: number;
  /** The tiles of each kind, 4 by default. */
  copies?: number;
  /** The number of kinds, in place of `copies`. */
  kinds?: number;
  /** The number of tiles of each kind from 1 on, in place of `copies`. */
  bag?: readonly number[];
  /** Whether to deal with no promise that the board can be cleared. */
  any?: boolean;
  /** The share of random games that clear the board: `easy`, `medium`, `hard` or a range. */
  difficulty?: Types.Difficulty;
  /** Whether to take the deal that is closest to the `difficulty` after about a second's work. Its record has the `clear_share` that it reached. */
  closest?: boolean;
  /** Names a series of levels, which is the same in every release. One is picked if there is none. */
  seed?: Types.Seed;
  /** Which level of the series, 0 by default. */
  level?: number;
  /** How many levels to make, 1 by default. */
  count?: number;
  /** Whether to leave out a level that repeats an earlier one, turned or mirrored, or by the same route. */
  distinct?: boolean;
  /** Whether to sort the levels from the easiest to the hardest. */
  rising?: boolean;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenTileRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenTileRules;
  /** Whether a new level's record has the `moves` of its solution. */
  withSolution?: boolean;
  /** Whether a new level's picture leaves out its solution. */
  noSolution?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
  /** The shape, written like a board: any tile marks a place for one. */
  mask?: Types.TileInput;
}

export interface TileCheckSettings extends Listeners {
  /** Whether to find the levels that repeat an earlier one, turned or mirrored, or by the same route. */
  duplicates?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

/** The operations of `sacheon`. */
export interface TileOperations<M extends Mode = "plain"> {
  /** Finds moves that clear the board, each with its path, or proves that there are none. */
  solve: Operation<M, Types.TileInput, TileSolveSettings, Types.TileSolution>;
  /** Gives a move that keeps the board solvable, or else a legal one. */
  hint: Operation<M, Types.TileInput, TileHintSettings, Types.TileHint>;
  /** Finds the first moves that lose, and the share of random games that are won. */
  analyze: Operation<M, Types.TileInput, TileAnalyzeSettings, Types.TileAnalysis>;
  /** Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each. */
  replay: Operation<M, Types.TileInput, TileReplaySettings, Types.TileReplay>;
  /** Rearranges the tiles, in the cells that they hold, into a board that can be cleared. */
  shuffle: Operation<M, Types.TileInput, TileShuffleSettings, Types.Shuffled>;
  /** Gives the board alone: its record, its picture, or its text with its rules. */
  show: Operation<M, Types.TileInput, TileShowSettings, Types.TileRecord>;
  /** Gives the board as tiles and obstacles, ready to draw. */
  read(input: Types.TileInput, options?: TileReadSettings & Abortable<M>): Returned<M, Types.TileBoard>;
  /** Deals a board that can be cleared. */
  generate: Generate<M, TileGenerateSettings, Types.TileLevel>;
  /** Makes `count` levels of one series. As SVG they are drawn on one sheet. */
  pack: Generate<M, TilePackSettings, Types.TileLevel[]>;
  /** Compares the levels in a file's text with the results that they expect. */
  check(input: string, options?: TileCheckSettings & Abortable<M>): Returned<M, Types.CheckedFile>;
}

export const TILE_OPERATIONS: Table = {
  solve: { name: "sacheon.solve", hasInput: true, hasStatus: true },
  hint: { name: "sacheon.hint", hasInput: true, hasStatus: true },
  analyze: { name: "sacheon.analyze", hasInput: true, hasStatus: true },
  replay: { name: "sacheon.replay", hasInput: true },
  shuffle: { name: "sacheon.shuffle", hasInput: true, hasStatus: true },
  show: { name: "sacheon.show", hasInput: true },
  read: { name: "sacheon.read", hasInput: true, isBoard: true },
  generate: { name: "sacheon.generate", inputOption: "mask" },
  pack: { name: "sacheon.pack", inputOption: "mask", isList: true },
  check: { name: "sacheon.check", hasInput: true },
};
