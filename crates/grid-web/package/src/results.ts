import type { ErrorKind, Place } from "./error.js";

/** `[row, col]`, counted from 0 at the top left. */
export type Cell = [row: number, col: number];

/** The search reached a limit, so nothing is proven. */
export interface GaveUp {
  status: "unknown";
  message: string;
  limit: "time" | "memory" | "work";
  /** For slides: no solution is shorter. */
  lower_bound?: number;
}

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

/** What a generator adds to a level's record. */
export interface LevelName {
  id: string;
  seed: number;
  /** The digits of a `seed` above 2^53. */
  seed_exact?: string;
  level: number;
  level_exact?: string;
}

export interface CheckedFile {
  levels: {
    line: number;
    name: string | null;
    /** The level holds if there are none, and no `error`. */
    mismatches: {
      key: string;
      expected: string | null;
      found: string;
      place: Place;
      /** For `moves`: which is not legal and why, or what else is wrong with them. */
      reason?: string;
    }[];
    error: { kind: ErrorKind; message: string; place: Place | null } | null;
  }[];
  /** The file's text with the true results in place of the expected ones. */
  blessed: string;
}
