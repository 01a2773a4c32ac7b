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
import type * as Slides from "./types.js";

type OnBoard<M extends Mode, Result, More = unknown> = Operation<
  M,
  Slides.SlideInput,
  Slides.SlideOptions & More,
  Result
>;

/** The subcommands of `ricochet`. */
export interface SlideOperations<M extends Mode = "plain"> {
  /** The first shortest solution, or the proof that there is none. */
  solve: OnBoard<M, Slides.SlideSolution, { countSolutions?: boolean }>;
  /** The first `count` shortest solutions, 100 by default. If there is none, the one item says why. */
  solveAll: OnBoard<M, Slides.SlideSolution[], { count?: number }>;
  /** The next move of a shortest solution, and the moves left. */
  hint: OnBoard<M, Slides.SlideHint>;
  /** The number of shortest solutions, the distances and the traps. */
  analyze: OnBoard<M, Slides.SlideAnalysis>;
  /** `count` positions of the robots that need the most moves, or exactly `moves`, or why not. */
  hardest: OnBoard<M, Slides.HardestPosition[], Seeded & { moves?: number; count?: number }>;
  /** The board alone: its record, its picture, or its text with its rules. */
  show: OnBoard<M, Slides.SlideRecord>;
  /** A level whose shortest solution has exactly `moves` moves. */
  generate: Generate<M, Slides.SlideLevelOptions, Slides.SlideLevel>;
  /** Compares the levels in a file's text with the results that they expect. */
  check(text: string, options?: Limits & Abortable<M>): Returned<M, CheckedFile>;
}

export function slideOperations<M extends Mode>(runner: Runner): SlideOperations<M> {
  const names = ["solve", "solveAll", "hint", "analyze", "hardest", "show", "check"];
  return operations("ricochet", names, runner) as SlideOperations<M>;
}

/** Slide puzzles, on this thread. */
export const ricochet = {
  ...slideOperations<"plain">(runHere),

  /** The board as cells, walls and pieces, ready to draw. */
  read(input: Slides.SlideInput, options?: Slides.SlideReadOptions): Slides.SlideBoard {
    return run("ricochet.read", input, options);
  },

  /** The walls and printed goals of four quarters, from 0 to 15 and clockwise from the top left. */
  classic(quarters: readonly number[]): Slides.ClassicBoard {
    return run("ricochet.classic", "", { argument: quarters });
  },
};
