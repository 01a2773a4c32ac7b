import * as glue from "../generated/grid_web.js";
import { SLIDE_OPERATIONS, type SlideOperations } from "./declared/ricochet.js";
import { TILE_OPERATIONS, type TileOperations } from "./declared/sacheon.js";
import { Engine } from "./engine.js";
import { compiledModule, type ModuleSource } from "./init.js";
import { operations, runnerOn } from "./operation.js";
import { AnySlideGame } from "./slide-game.js";
import { AnyTileGame } from "./tile-game.js";

export type * from "./declared/ricochet.js";
export type * from "./declared/sacheon.js";
export type * from "./declared/types.js";
export { PuzzleError } from "./error.js";
export type { ModuleSource } from "./init.js";
export type * from "./options.js";
export { PuzzleWorker } from "./puzzle-worker.js";
export type * from "./results.js";

const engine = new Engine(glue);

/** Loads the module, once. It needs a `source` only if a bundler has left the module behind. */
export default async function init(source?: ModuleSource): Promise<void> {
  engine.start(await compiledModule(source));
}

/** Slide puzzles, on this thread. */
export const ricochet: SlideOperations = operations(SLIDE_OPERATIONS, runnerOn(engine));

/** Matching tiles, on this thread. */
export const sacheon: TileOperations = operations(TILE_OPERATIONS, runnerOn(engine));

/** A slide puzzle in play. */
export class SlideGame extends AnySlideGame {
  protected engine(): Engine {
    return engine;
  }
}

/** A tile board in play. */
export class TileGame extends AnyTileGame {
  protected engine(): Engine {
    return engine;
  }
}
