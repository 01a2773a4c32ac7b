import type * as Types from "./declared/types.js";
import { Game } from "./game.js";
import type { Limits, SlideReadOptions } from "./options.js";

export abstract class AnySlideGame extends Game<Types.SlideBoard, Types.PlayedSlide> {
  /** Starts a game, or resumes a saved one. */
  constructor(input: Types.SlideInput | Types.SavedSlideGame, options?: SlideReadOptions);
  /** Copies a game, with its history. */
  constructor(game: AnySlideGame);
  constructor(input: unknown, options?: SlideReadOptions) {
    super(input, options);
  }

  protected family(): string {
    return "slide_game";
  }

  /** By robot, and then up, right, down, left. */
  legalMoves(): Types.PlayedSlide[] {
    return this.ask("legal_moves");
  }

  /**
   * Without a `robot`, the target moves. If the move is not legal, it throws a `PuzzleError` that says
   * why, and nothing changes.
   */
  play({ robot, dir }: Types.SlideMove): Types.PlayedSlide {
    return this.advance("play", { move: { robot, dir } });
  }

  /**
   * On this thread. For a deep puzzle, give `board.record` to a worker instead. If it gives up on gems
   * or paint, it keeps to the best winning route that this game's hints have found.
   */
  hint(limits?: Limits): Types.SlideHint {
    return this.ask("hint", limits);
  }

  /** A record for `JSON.stringify`, as the Rust `Game` writes it. Undo works after resuming. */
  save(): Types.SavedSlideGame {
    return this.saved();
  }
}
