import type { TileReadSettings } from "./declared/sacheon.js";
import type * as Types from "./declared/types.js";
import { Game } from "./game.js";
import type { Limits } from "./options.js";

/** A tile board in play. It holds no memory of the module, so it needs no freeing. */
export abstract class AnyTileGame extends Game<Types.TileBoard, Types.PlayedTiles> {
  /** Starts a game, or resumes a saved one. A level's `moves` serve its hints. */
  constructor(
    input: Types.TileInput | Types.TileLevel | Types.SavedTileGame,
    options?: TileReadSettings,
  );
  /** Copies a game, with its history. */
  constructor(game: AnyTileGame);
  constructor(input: unknown, options?: TileReadSettings) {
    super(input, options);
  }

  protected family(): string {
    return "tile_game";
  }

  /** By kind, and then in reading order. */
  legalMoves(): Types.TileMove[] {
    return this.ask("legal_moves");
  }

  /** If the pair cannot go, it throws a `PuzzleError` that says why, and nothing changes. */
  play({ from, to }: Types.Pair): Types.PlayedTiles {
    return this.advance("play", { move: { from, to } });
  }

  /**
   * A legal move within the time limit, 16 ms by default. A search that runs out of time goes on at
   * the next call, and a player who follows a known solution costs no search.
   */
  hint(limits: Limits = {}): Types.Advice {
    // JSON has no infinity, and leaving the limit out would bring the usual one back.
    const isEndless = "timeLimitMs" in limits && (limits.timeLimitMs ?? Infinity) === Infinity;
    return this.search("hint", isEndless ? { ...limits, timeLimitMs: Number.MAX_VALUE } : limits);
  }

  /** Lets hints start from a solution of the board as it is now. One that does not clear it is ignored. */
  useSolution(moves: readonly Types.Pair[]): void {
    this.search("use_solution", { solution: moves });
  }

  /** A record for `JSON.stringify`, as the Rust `Game` writes it. Undo works after resuming. */
  save(): Types.SavedTileGame {
    return this.saved();
  }
}
