import { History, open } from "../history.js";
import { run } from "../operation.js";
import type { Limits } from "../options.js";
import type * as Slides from "./types.js";

/** A slide puzzle in play. It holds no memory of the module, so it needs no freeing. */
export class SlideGame extends History<Slides.SlideRecord, Slides.SlideBoard, Slides.PlayedSlide> {
  /** Starts a game, or resumes a saved one. */
  constructor(input: Slides.SlideInput | Slides.SavedSlideGame, options?: Slides.SlideReadOptions);
  /** Copies a game, with its history. */
  constructor(game: SlideGame);
  constructor(input: unknown, options: Slides.SlideReadOptions = {}) {
    if (input instanceof SlideGame) {
      super(input.turn);
    } else {
      const { board, played } = open<Slides.SlideBoard, Slides.SlideMove>(
        "ricochet",
        input,
        options,
      );
      super({ board });
      for (const move of played) this.play(move);
    }
  }

  /** By robot, and then up, right, down, left. */
  legalMoves(): Slides.PlayedSlide[] {
    return run("ricochet.legalMoves", this.board.record);
  }

  /**
   * Without a `robot`, the target moves. If the move is not legal, it throws a `PuzzleError` that says
   * why, and nothing changes.
   */
  play({ robot, dir }: Slides.SlideMove): Slides.PlayedSlide {
    const { target } = this.board.record;
    return this.advance("ricochet", [robot ?? (target === "any" ? 0 : target), dir]);
  }

  /** On this thread. For a deep puzzle, give `board.record` to a worker instead. */
  hint(limits?: Limits): Slides.SlideHint {
    return run("ricochet.hint", this.board.record, limits);
  }

  /** A record for `JSON.stringify`, as the Rust `Game` writes it. Undo works after resuming. */
  save(): Slides.SavedSlideGame {
    const { record } = this.board;
    const played = this.moves.map(({ robot, dir, slides }) =>
      record.rules.tilt ? { dir } : { robot, dir, to: slides[0]?.path.at(-1) },
    );
    return structuredClone({ ...record, start: this.start.record, played });
  }
}
