import {
  type Abortable,
  type Generate,
  type Mode,
  type Operation,
  operations,
  type Returned,
  type Runner,
  run,
  runHere,
} from "../operation.js";
import type { Limits, Seeded } from "../options.js";
import type { CheckedFile } from "../results.js";
import type * as Tiles from "./types.js";

type OnBoard<M extends Mode, Result, More = unknown> = Operation<
  M,
  Tiles.TileInput,
  Tiles.TileOptions & More,
  Result
>;

/** The subcommands of `sacheon`. */
export interface TileOperations<M extends Mode = "plain"> {
  /** Every move with its path, or the proof that the board cannot be cleared. */
  solve: OnBoard<M, Tiles.TileSolution>;
  /** A move that keeps the board solvable, or else a legal one. */
  hint: OnBoard<M, Tiles.TileHint>;
  /** The first moves that lose, and the share of random games won. */
  analyze: OnBoard<M, Tiles.TileAnalysis>;
  /** The same tiles in the same cells, rearranged so that the board can be cleared. */
  shuffle: OnBoard<M, Tiles.Shuffled, Seeded>;
  /** The board alone: its record, its picture, or its text with its rules. */
  show: OnBoard<M, Tiles.TileRecord>;
  /** A deal that can be cleared. */
  generate: Generate<M, Tiles.TileLevelOptions, Tiles.TileLevel>;
  /** Compares the levels in a file's text with the results that they expect. */
  check(text: string, options?: Limits & Abortable<M>): Returned<M, CheckedFile>;
}

export function tileOperations<M extends Mode>(runner: Runner): TileOperations<M> {
  const names = ["solve", "hint", "analyze", "shuffle", "show", "check"];
  return operations("sacheon", names, runner) as TileOperations<M>;
}

/** Matching tiles, on this thread. */
export const sacheon = {
  ...tileOperations<"plain">(runHere),

  /** The board spelt out, to draw. */
  read(input: Tiles.TileInput, options?: Tiles.TileReadOptions): Tiles.TileBoard {
    return run("sacheon.read", input, options);
  },
};
