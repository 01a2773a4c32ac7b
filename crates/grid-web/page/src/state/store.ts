import { batch, type Signal, signal } from "@preact/signals";
import type { SlideGame, TileGame } from "grid-puzzles";
import { complain, notice } from "./notice";

const MOST_UNDOS = 1000;

export type Game = SlideGame | TileGame;

interface Timeline<G> {
  past: G[];
  now: G;
  future: G[];
}

/** A screen's game, with undo, kept over a reload. A game that is in here is never changed. */
export class Store<G extends Game> {
  readonly open: (text: string) => G;
  readonly #key: string;
  readonly #example: () => G;
  #timeline: Signal<Timeline<G>> | undefined;
  #stroke: object | undefined;

  constructor(name: string, open: (text: string) => G, example: () => G) {
    this.#key = `grid-puzzles.1.${name}`;
    this.open = open;
    this.#example = example;
  }

  get game(): G {
    return this.#loaded.value.now;
  }

  get canUndo(): boolean {
    return this.#loaded.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#loaded.value.future.length > 0;
  }

  /** Changes with the same `stroke` are undone together. */
  set(game: G, stroke?: object): void {
    const { past, now } = this.#loaded.value;
    const continues = stroke !== undefined && stroke === this.#stroke;
    this.#go({ past: continues ? past : [...past, now].slice(-MOST_UNDOS), now: game, future: [] });
    this.#stroke = stroke;
  }

  undo(): void {
    const { past, now, future } = this.#loaded.value;
    const before = past.at(-1);
    if (before) this.#go({ past: past.slice(0, -1), now: before, future: [now, ...future] });
  }

  redo(): void {
    const { past, now, future } = this.#loaded.value;
    const [next, ...rest] = future;
    if (next) this.#go({ past: [...past, now], now: next, future: rest });
  }

  get #loaded(): Signal<Timeline<G>> {
    this.#timeline ??= signal(this.#restore());
    return this.#timeline;
  }

  #restore(): Timeline<G> {
    try {
      const [saved, before] = [this.#key, this.#keyBefore].map((key) => localStorage.getItem(key));
      if (saved) {
        const now = this.open(saved);
        const past = [...(before ? [this.open(before)] : []), ...earlier(now)];
        return { past, now, future: [] };
      }
    } catch {
      complain("your last board could not be read, so this is the example");
    }
    return { past: [], now: this.#example(), future: [] };
  }

  /** The last game on another board is kept too, so that a link or a paste cannot cost a level. */
  get #keyBefore(): string {
    return `${this.#key}.before`;
  }

  #go(timeline: Timeline<G>): void {
    this.#stroke = undefined;
    batch(() => {
      this.#loaded.value = timeline;
      notice.value = null;
    });
    try {
      localStorage.setItem(this.#key, JSON.stringify(timeline.now.save()));
      const { start } = timeline.now;
      const before = timeline.past.findLast((game) => game.start !== start);
      localStorage.setItem(this.#keyBefore, before ? JSON.stringify(before.save()) : "");
    } catch {
      complain("this browser does not let the page keep your board; share it before you reload");
    }
  }
}

/** A copy of `game` after a `change`. */
export function changed<G extends Game>(game: G, change: (copy: G) => unknown): G {
  const copy = new (game.constructor as new (game: G) => G)(game);
  change(copy);
  return copy;
}

/** The game before its first move. */
export function rewound<G extends Game>(game: G): G {
  return changed(game, (copy) => {
    while (copy.undo());
  });
}

/** The game before each of its moves, in order. */
function earlier<G extends Game>(game: G): G[] {
  let next = game;
  const games = game.moves.map(() => {
    next = changed(next, (copy) => copy.undo());
    return next;
  });
  return games.reverse();
}
