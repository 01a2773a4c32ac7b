import type { GaveUp } from "./declared/types.js";

/** `[row, col]`, counted from 0 at the top left. */
export type Cell = [row: number, col: number];

/** The fields of a solved puzzle, the proof that there is no solution, or that it gave up. */
export type Outcome<Solved, Unsolvable = unknown, Unknown = unknown> = {
  id?: unknown;
  /** The digits of an `id` that is a whole number above 2^53. */
  id_exact?: string;
} & (
  | ({ status: "solved" } & Solved)
  | ({ status: "unsolvable" } & Unsolvable)
  | (GaveUp & Unknown)
);
