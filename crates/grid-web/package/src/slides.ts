// `grid-puzzles/slides`: a smaller module for games, which takes only records and rows.

import * as glue from "../generated/slides.js";
import { SLIDE_OPERATIONS, type SlideOperations } from "./declared/ricochet.js";
import { Engine } from "./engine.js";
import { Loader, type ModuleSource } from "./init.js";
import { operations, runnerOn } from "./operation.js";
import { AnyWorker, type WorkerOptions } from "./puzzle-worker.js";
import { AnySlideGame } from "./slide-game.js";

export * from "./common.js";

const engine = new Engine(glue);
const loader = new Loader(
  "slides_bg.wasm",
  () => new URL("../generated/slides_bg.wasm", import.meta.url),
);

/** Loads the module, once. It needs a `source` only if a bundler has left the module behind. */
export default async function init(source?: ModuleSource): Promise<void> {
  engine.start(await loader.load(source));
}

/** Slide puzzles, on this thread. */
export const ricochet: Omit<SlideOperations, "check" | "edits" | "hardest" | "pack"> = operations(
  SLIDE_OPERATIONS,
  runnerOn(engine),
);

/** A slide puzzle in play. It needs no freeing. */
export class SlideGame extends AnySlideGame {
  protected engine(): Engine {
    return engine;
  }
}

/** Runs operations on another thread, one at a time and in order. For more at once, make more. */
export class PuzzleWorker extends AnyWorker {
  readonly ricochet: Omit<SlideOperations<"worker">, "check" | "edits" | "hardest" | "pack"> =
    this.operations(SLIDE_OPERATIONS);

  constructor(options?: WorkerOptions) {
    super(loader, options);
  }
}
