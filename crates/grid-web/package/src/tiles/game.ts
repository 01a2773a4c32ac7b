import { History, open } from "../history.js";
import { run } from "../operation.js";
import type { Limits } from "../options.js";
import type * as Tiles from "./types.js";

/** One frame of a game at 60 a second. */
const USUAL_HINT_MS = 16;

/** The way to clear each board that one is known for. Undo and copies find it again by the board. */
const solutions = new WeakMap<Tiles.TileBoard, readonly Tiles.Pair[]>();

/** A tile board in play. It holds no memory of the module, so it needs no freeing. */
export class TileGame extends History<Tiles.TileRecord, Tiles.TileBoard, Tiles.PlayedTiles> {
  /** Starts a game, or resumes a saved one. A level's `moves` serve its hints. */
  constructor(
    input: Tiles.TileInput | Tiles.TileLevel | Tiles.SavedTileGame,
    options?: Tiles.TileReadOptions,
  );
  /** Copies a game, with its history. */
  constructor(game: TileGame);
  constructor(input: unknown, options: Tiles.TileReadOptions = {}) {
    if (input instanceof TileGame) {
      super(input.turn);
    } else {
      const { board, played } = open<Tiles.TileBoard, Tiles.Pair>("sacheon", input, options);
      super({ board });
      for (const pair of played) this.play(pair);
      const moves = solutionIn(input);
      if (moves) this.useSolution(moves);
    }
  }

  /** By kind, and then in reading order. */
  legalMoves(): Tiles.TileMove[] {
    return run("sacheon.legalMoves", this.board.record);
  }

  /** If the pair cannot go, it throws a `PuzzleError` that says why, and nothing changes. */
  play({ from, to }: Tiles.Pair): Tiles.PlayedTiles {
    const [next, ...rest] = solutions.get(this.board) ?? [];
    const played = this.advance("sacheon", [from, to]);
    if (next && `${next.from} ${next.to}` === `${played.from} ${played.to}`) {
      solutions.set(this.board, rest);
    }
    return played;
  }

  /**
   * A legal move within the time limit, 16 ms by default. A search that runs out of time goes on at
   * the next call, and a player who follows a known solution costs no search.
   */
  hint(limits?: Limits): Tiles.Advice {
    return this.#advise(solutions.get(this.board), { timeLimitMs: USUAL_HINT_MS, ...limits });
  }

  /** Lets hints start from a solution of the board as it is now. One that does not clear it is ignored. */
  useSolution(moves: readonly Tiles.Pair[]): void {
    this.#advise(moves, { timeLimitMs: 0 });
  }

  /** A record for `JSON.stringify`, as the Rust `Game` writes it. Undo works after resuming. */
  save(): Tiles.SavedTileGame {
    const played = this.moves.map(({ from, to }) => ({ from, to }));
    const moves = solutions.get(this.board);
    const saved = { ...this.board.record, start: this.start.record, played };
    return structuredClone(moves ? { ...saved, moves: [...moves] } : saved);
  }

  #advise(moves: readonly Tiles.Pair[] | undefined, limits: Limits): Tiles.Advice {
    const options = { ...limits, argument: { moves } };
    const advice = run<Tiles.Advice>("sacheon.advise", this.board.record, options);
    if (advice.outlook === "winnable") solutions.set(this.board, structuredClone(advice.line));
    return advice;
  }
}

function solutionIn(input: unknown): Tiles.Pair[] | undefined {
  try {
    return (typeof input === "string" ? JSON.parse(input) : input).moves;
  } catch {
    return undefined;
  }
}
