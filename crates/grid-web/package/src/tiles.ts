// `grid-puzzles/tiles`: a smaller module for games, which takes only records and rows.

import * as glue from "../generated/tiles.js";
import { TILE_OPERATIONS, type TileOperations } from "./declared/sacheon.js";
import type { PlayedTiles, TileStep } from "./declared/types.js";
import { Engine } from "./engine.js";
import { Loader, type ModuleSource } from "./init.js";
import { operations, runnerOn } from "./operation.js";
import { AnyWorker, type WorkerOptions } from "./puzzle-worker.js";
import { AnyTileGame } from "./tile-game.js";

export * from "./common.js";

const engine = new Engine(glue);
const loader = new Loader(
  "tiles_bg.wasm",
  () => new URL("../generated/tiles_bg.wasm", import.meta.url),
);

/** Loads the module, once. It needs a `source` only if a bundler has left the module behind. */
export default async function init(source?: ModuleSource): Promise<void> {
  engine.start(await loader.load(source));
}

/** Matching tiles, on this thread. */
export const sacheon: Omit<TileOperations, "check" | "pack"> = operations(
  TILE_OPERATIONS,
  runnerOn(engine),
);

/** A tile board in play. It needs no freeing. One that shuffles is a `TileGame<TileStep>`. */
export class TileGame<Step extends TileStep = PlayedTiles> extends AnyTileGame<Step> {
  protected engine(): Engine {
    return engine;
  }
}

/** Runs operations on another thread, one at a time and in order. For more at once, make more. */
export class PuzzleWorker extends AnyWorker {
  readonly sacheon: Omit<TileOperations<"worker">, "check" | "pack"> =
    this.operations(TILE_OPERATIONS);

  constructor(options?: WorkerOptions) {
    super(loader, options);
  }
}
