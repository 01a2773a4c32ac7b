import type { TileReadSettings } from "./declared/sacheon.js";
import type * as Types from "./declared/types.js";
import { Game } from "./game.js";
import type { Limits, Seeded } from "./options.js";

/** `Step` is the type of its moves. A game that shuffles has moves of type `TileStep`. */
export abstract class AnyTileGame<Step extends Types.TileStep> extends Game<Types.TileBoard, Step> {
  /** Starts a game, or resumes a saved one. A level's `moves` serve its hints. */
  constructor(
    input: Types.TileInput | Types.TileLevel | Types.SavedTileGame,
    options?: TileReadSettings,
  );
  /** Copies a game, with its history. */
  constructor(game: AnyTileGame<Step>);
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

  /** Plays a shuffle again, as after `undo`. */
  play(shuffle: Types.PlayedShuffle): Types.PlayedShuffle;
  /** If the pair cannot go, it throws a `PuzzleError` that says why, and nothing changes. */
  play(pair: Types.Pair): Types.PlayedTiles;
  play(move: Types.Pair | Types.PlayedShuffle): Types.TileStep {
    const { from, to, shuffle, shifts } = move as Types.Pair & Types.PlayedShuffle;
    return this.advance("play", { move: shuffle ? { shuffle, shifts } : { from, to } });
  }

  /**
   * Rearranges the tiles into a board that can be cleared, and keeps the way to clear it for hints. It is
   * a move: it is among `moves`, `undo` takes it back, and `save` keeps it.
   */
  shuffle(options?: Seeded & Limits): Types.PlayedShuffle {
    return this.advance("shuffle", options);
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
