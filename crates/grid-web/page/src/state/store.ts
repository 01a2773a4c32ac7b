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
    return this.#loaded.value.past.length > 0 || this.game.moves.length > 0;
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
    if (!this.canUndo) return;
    const { past, now, future } = this.#loaded.value;
    // After a reload or a link, only the game itself remembers what came before.
    const before = past.at(-1) ?? changed(now, (game) => game.undo());
    this.#go({ past: past.slice(0, -1), now: before, future: [now, ...future] });
  }

  redo(): void {
    const { past, now, future } = this.#loaded.value;
    const [next, ...rest] = future;
    if (next) this.#go({ past: [...past, now], now: next, future: rest });
  }

  get #loaded(): Signal<Timeline<G>> {
    this.#timeline ??= signal({ past: [], now: this.#restore(), future: [] });
    return this.#timeline;
  }

  #restore(): G {
    try {
      const saved = localStorage.getItem(this.#key);
      if (saved) return this.open(saved);
    } catch {
      complain("your last board could not be read, so this is the example");
    }
    return this.#example();
  }

  #go(timeline: Timeline<G>): void {
    this.#stroke = undefined;
    batch(() => {
      this.#loaded.value = timeline;
      notice.value = null;
    });
    try {
      localStorage.setItem(this.#key, JSON.stringify(timeline.now.save()));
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
