import * as glue from "../generated/grid_web.js";
import { SLIDE_OPERATIONS, type SlideOperations } from "./declared/ricochet.js";
import { TILE_OPERATIONS, type TileOperations } from "./declared/sacheon.js";
import type { PlayedTiles, TileStep } from "./declared/types.js";
import { Engine } from "./engine.js";
import { Loader, type ModuleSource } from "./init.js";
import { operations, runnerOn } from "./operation.js";
import { AnyWorker, type WorkerOptions } from "./puzzle-worker.js";
import { AnySlideGame } from "./slide-game.js";
import { AnyTileGame } from "./tile-game.js";

export * from "./common.js";

const engine = new Engine(glue);
const loader = new Loader(
  "grid_web_bg.wasm",
  () => new URL("../generated/grid_web_bg.wasm", import.meta.url),
);

/** Loads the module, once. It needs a `source` only if a bundler has left the module behind. */
export default async function init(source?: ModuleSource): Promise<void> {
  engine.start(await loader.load(source));
}

/** Slide puzzles, on this thread. */
export const ricochet: SlideOperations = operations(SLIDE_OPERATIONS, runnerOn(engine));

/** Matching tiles, on this thread. */
export const sacheon: TileOperations = operations(TILE_OPERATIONS, runnerOn(engine));

/** A slide puzzle in play. It needs no freeing. */
export class SlideGame extends AnySlideGame {
  protected engine(): Engine {
    return engine;
  }
}

/** A tile board in play. It needs no freeing. One that shuffles is a `TileGame<TileStep>`. */
export class TileGame<Step extends TileStep = PlayedTiles> extends AnyTileGame<Step> {
  protected engine(): Engine {
    return engine;
  }
}

/** Runs operations on another thread, one at a time and in order. For more at once, make more. */
export class PuzzleWorker extends AnyWorker {
  readonly ricochet: SlideOperations<"worker"> = this.operations(SLIDE_OPERATIONS);
  readonly sacheon: TileOperations<"worker"> = this.operations(TILE_OPERATIONS);

  constructor(options?: WorkerOptions) {
    super(loader, options);
  }
}
