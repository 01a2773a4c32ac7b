/** The commands' formats. With one, an operation returns the text that the command prints. */
export type Format = "json" | "text" | "answer" | "svg";

/** How far a search has come. */
export interface Progress {
  /** About the positions examined. */
  work: number;
  /** The moves that the search has reached, or 0 if it does not go by depth. */
  depth: number;
  elapsedMs: number;
}

export interface ReadOptions<Rules> {
  /** Each replaces that one rule of the input. */
  rules?: Rules;
  /** The rules of an input that holds none: a pasted board, a game ID or a dump. */
  defaultRules?: Rules;
  /** Other meanings for a text's symbols, such as `S=robot,F=goal` or `0=tile`. */
  symbols?: string;
  /** Is told what was skipped or assumed. Show it to the user. */
  onNote?: (note: string) => void;
}

export interface Limits {
  /** None by default, except that a generator stops after a fixed amount of work. */
  timeLimitMs?: number;
  /** 512 by default. */
  memoryLimitMib?: number;
  /** Is called about 20 times a second during a search. */
  onProgress?: (progress: Progress) => void;
}

export interface Seeded {
  /** The same seed gives the same bytes as the command does. One is picked if there is none. */
  seed?: number | bigint;
}

export interface Series extends Seeded {
  /** Which level of the seed's series; 0 by default. */
  level?: number;
  /** Adds the `moves` of a solution to the record. */
  withSolution?: boolean;
  /** Leaves the solution out of the picture. */
  noSolution?: boolean;
}
