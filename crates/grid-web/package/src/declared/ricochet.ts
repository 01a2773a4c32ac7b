// Written by `cargo xtask types` from the operations of grid-records. Do not edit it.

import type { Abortable, Generate, Mode, Operation, Returned, Table } from "../operation.js";
import type { Listeners } from "../options.js";
import type { Cell } from "../results.js";
import type * as Types from "./types.js";

export interface SlideSolveSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
  /** Whether to count the shortest solutions too. */
  countSolutions?: boolean;
}

export interface SlideSolveAllSettings extends Listeners {
  /** The most solutions to list, 100 by default. */
  count?: number;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideHintSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideAnalyzeSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideEditsSettings extends Listeners {
  /** Keeps only the edits after which the shortest solution has this length, or one in this range. */
  moves?: Types.NumberOrRange;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideReplaySettings extends Listeners {
  /** The moves to play, in place of the record's. One that has a `to` must end there. */
  moves?: readonly Types.SlideMove[];
  /** The same as text, such as `0r 1d` for robot 0 right and then robot 1 down. */
  route?: string;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideHardestSettings extends Listeners {
  /** The exact number of moves that they need. By default it is the most that any position needs. */
  moves?: number;
  /** The most positions to give, 1 by default. */
  count?: number;
  /** Picks them from all such positions. It is 0 by default. */
  seed?: Types.Seed;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideShowSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

export interface SlideReadSettings extends Listeners {
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** The robots of a board as text that shows none. */
  robotCells?: readonly Cell[];
  /** The goal of a board as text that shows none, or another goal for a game ID. */
  goal?: Cell;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
}

export interface SlideGenerateSettings extends Listeners {
  /** The height, unless a room gives it or the board is classic. */
  rows?: number;
  /** The width, unless a room gives it or the board is classic. */
  cols?: number;
  /** The length of the shortest solution, or a range for it. */
  moves: Types.NumberOrRange;
  /** How many obstacles are placed, or a range for that. */
  obstacles?: Types.NumberOrRange;
  /** Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long. */
  tidy?: boolean;
  /** The number of robots: by default 1, or 4 on a classic board, or 2 marbles. */
  robots?: number;
  /** Whether there is only one shortest solution. */
  unique?: boolean;
  /** Whether the goal can be reached from everywhere that play can get to. */
  noTraps?: boolean;
  /** Whether the board is one of the physical game. */
  classic?: boolean;
  /** Whether the board has ground. */
  ground?: boolean;
  /** Whether the board has pits. */
  pits?: boolean;
  /** The number of gems to take before the goal counts. */
  gems?: number;
  /** Names a series of levels, which is the same in every release. One is picked if there is none. */
  seed?: Types.Seed;
  /** Which level of the series, 0 by default. */
  level?: number;
  /** Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is checked, and they are the rules of a pasted board or a new level. */
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** Whether a new level's record has the `moves` of its solution. */
  withSolution?: boolean;
  /** Whether a new level's picture leaves out its solution. */
  noSolution?: boolean;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
  /** A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed. */
  room?: Types.SlideInput;
}

export interface SlidePackSettings extends Listeners {
  /** The height, unless a room gives it or the board is classic. */
  rows?: number;
  /** The width, unless a room gives it or the board is classic. */
  cols?: number;
  /** The length of the shortest solution, or a range for it. */
  moves: Types.NumberOrRange;
  /** How many obstacles are placed, or a range for that. */
  obstacles?: Types.NumberOrRange;
  /** Whether every obstacle that is placed ends some slide, and at most a fifth of the moves are one cell long. */
  tidy?: boolean;
  /** The number of robots: by default 1, or 4 on a classic board, or 2 marbles. */
  robots?: number;
  /** Whether there is only one shortest solution. */
  unique?: boolean;
  /** Whether the goal can be reached from everywhere that play can get to. */
  noTraps?: boolean;
  /** Whether the board is one of the physical game. */
  classic?: boolean;
  /** Whether the board has ground. */
  ground?: boolean;
  /** Whether the board has pits. */
  pits?: boolean;
  /** The number of gems to take before the goal counts. */
  gems?: number;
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
  rules?: Types.GivenSlideRules;
  /** The rules of an input that holds none of its own: a pasted board, a game ID or a dump. */
  defaultRules?: Types.GivenSlideRules;
  /** Whether a new level's record has the `moves` of its solution. */
  withSolution?: boolean;
  /** Whether a new level's picture leaves out its solution. */
  noSolution?: boolean;
  /** The robot that must reach the goal: its symbol, its colour, or `any`. */
  target?: Types.GivenTarget;
  /** Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it. */
  barriers?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
  /** A board in which `?` marks each cell that may become an obstacle. All else stays, and a robot or a goal that it does not show is placed. */
  room?: Types.SlideInput;
}

export interface SlideCheckSettings extends Listeners {
  /** Whether to find the levels that repeat an earlier one, turned or mirrored, or by the same route. */
  duplicates?: boolean;
  /** The milliseconds for each puzzle. By default there is no limit, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly. */
  memoryLimitMib?: number;
}

/** The operations of `ricochet`. */
export interface SlideOperations<M extends Mode = "plain"> {
  /** Finds the first shortest solution, or proves that there is none. */
  solve: Operation<M, Types.SlideInput, SlideSolveSettings, Types.SlideSolution>;
  /** Lists the shortest solutions. If there is none, the one item says why. */
  solveAll: Operation<M, Types.SlideInput, SlideSolveAllSettings, Types.SlideSolution[]>;
  /** Gives the next move of a shortest solution, and the number of moves left. */
  hint: Operation<M, Types.SlideInput, SlideHintSettings, Types.SlideHint>;
  /** Counts the shortest solutions, rates the difficulty, and maps the distances, the traps and the idle obstacles. */
  analyze: Operation<M, Types.SlideInput, SlideAnalyzeSettings, Types.SlideAnalysis>;
  /** Gives the length and the number of the shortest solutions after adding or removing each single obstacle. */
  edits: Operation<M, Types.SlideInput, SlideEditsSettings, Types.SlideEdits>;
  /** Plays a list of moves, and says whether they are legal, whether they win, and how many moves are left after each. */
  replay: Operation<M, Types.SlideInput, SlideReplaySettings, Types.SlideReplay>;
  /** Lists positions of the robots that need the most moves. If there is none, the one item says why. */
  hardest: Operation<M, Types.SlideInput, SlideHardestSettings, Types.HardestPosition[]>;
  /** Gives the board alone: its record, its picture, or its text with its rules. */
  show: Operation<M, Types.SlideInput, SlideShowSettings, Types.SlideRecord>;
  /** Gives the board as cells, walls and pieces, ready to draw. */
  read(input: Types.SlideInput, options?: SlideReadSettings & Abortable<M>): Returned<M, Types.SlideBoard>;
  /** Makes a level whose shortest solution has exactly `moves` moves, or a number in that range. */
  generate: Generate<M, SlideGenerateSettings, Types.SlideLevel>;
  /** Makes `count` levels of one series. As SVG they are drawn on one sheet. */
  pack: Generate<M, SlidePackSettings, Types.SlideLevel[]>;
  /** Compares the levels in a file's text with the results that they expect. */
  check(input: string, options?: SlideCheckSettings & Abortable<M>): Returned<M, Types.CheckedFile>;
  /** Gives the walls, printed goals and barriers of a board of Ricochet Robots. */
  classic(quarters: readonly number[]): Returned<M, Types.ClassicBoard>;
}

export const SLIDE_OPERATIONS: Table = {
  solve: { name: "ricochet.solve", hasInput: true, hasStatus: true },
  solveAll: { name: "ricochet.solve_all", hasInput: true, hasStatus: true, isList: true },
  hint: { name: "ricochet.hint", hasInput: true, hasStatus: true },
  analyze: { name: "ricochet.analyze", hasInput: true, hasStatus: true },
  edits: { name: "ricochet.edits", hasInput: true, hasStatus: true },
  replay: { name: "ricochet.replay", hasInput: true },
  hardest: { name: "ricochet.hardest", hasInput: true, hasStatus: true, isList: true },
  show: { name: "ricochet.show", hasInput: true },
  read: { name: "ricochet.read", hasInput: true, isBoard: true },
  generate: { name: "ricochet.generate", inputOption: "room" },
  pack: { name: "ricochet.pack", inputOption: "room", isList: true },
  check: { name: "ricochet.check", hasInput: true },
  classic: { name: "ricochet.classic", argument: "quarters", isBoard: true },
};
