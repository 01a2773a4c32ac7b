import { History, open } from "../history.js";
import { run } from "../operation.js";
import type { Limits } from "../options.js";
import type * as Slides from "./types.js";

/** A slide puzzle in play. It holds no memory of the module, so it needs no freeing. */
export class SlideGame extends History<Slides.SlideRecord, Slides.SlideBoard, Slides.PlayedSlide> {
  /** Starts a game, resumes a saved one, or copies another. */
  constructor(
    input: Slides.SlideInput | Slides.SavedSlideGame | SlideGame,
    options: Slides.SlideReadOptions = {},
  ) {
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

  /** If the move is not legal, it throws a `PuzzleError` that says why, and nothing changes. */
  play({ robot = 0, dir }: Slides.SlideMove): Slides.PlayedSlide {
    return this.advance("ricochet", [robot, dir]);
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
