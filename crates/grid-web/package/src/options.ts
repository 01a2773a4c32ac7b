// Callbacks, and names for the groups of options that a program passes around.

import type { SlideGenerateSettings, SlideReadSettings } from "./declared/ricochet.js";
import type { TileGenerateSettings, TileSolveSettings } from "./declared/sacheon.js";
import type { Message, TileRules } from "./declared/types.js";

/** How far a search has come. */
export interface Progress {
  /** About the positions examined. */
  work: number;
  /** The moves that the search has reached, or 0 if it does not go by depth. */
  depth: number;
  elapsedMs: number;
}

export interface Listeners {
  /** Is told what was skipped or assumed. Show it to the user. */
  onNote?: (note: string) => void;
  /** Is told the same as data, for a program that words it for its own users. */
  onMessage?: (note: Message) => void;
  /** Is called about 20 times a second during a search. */
  onProgress?: (progress: Progress) => void;
}

export interface ReadOptions<Rules> extends Listeners, Pick<SlideReadSettings, "symbols"> {
  /** Each replaces that one rule of the input. */
  rules?: Rules;
  /** The rules of an input that holds none: a pasted board, a game ID or a dump. */
  defaultRules?: Rules;
}

export type Limits = Pick<SlideGenerateSettings, "timeLimitMs" | "memoryLimitMib" | "onProgress">;
export type Seeded = Pick<SlideGenerateSettings, "seed">;
export type Series = Pick<SlideGenerateSettings, "seed" | "level" | "withSolution" | "noSolution">;

export type SlideReadOptions = SlideReadSettings;
export type SlideOptions = SlideReadOptions & Limits;
export type SlideLevelOptions = SlideGenerateSettings;

export type TileReadOptions = ReadOptions<TileRules>;
export type TileOptions = TileReadOptions & Limits & Pick<TileSolveSettings, "first">;
export type TileLevelOptions = TileGenerateSettings & Pick<TileReadOptions, "rules">;
