import { batch, type Signal, signal } from "@preact/signals";
import type { Listeners } from "grid-puzzles";
import type { Draft } from "../slides/draft";
import { earlier, type Game, rewound } from "./game";
import { amended, type History, pushed, redone, type Step, undone } from "./history";
import { type Content, type Entry, Library, type Mode, newId } from "./library";
import { complain, notice, tell } from "./notice";

interface Screen<G> {
  name: string;
  /** Reads any text that the screen accepts. */
  open(text: string, listeners?: Listeners): G;
  example(): G;
  /** The mode of the example. */
  mode: Mode;
}

/** A screen's puzzle and the game on it, with undo. Every change is saved among the user's boards. */
export class Store<G extends Game> {
  readonly library: Library;
  readonly open: Screen<G>["open"];
  readonly #screen: Screen<G>;
  #history: Signal<History<G>> | undefined;
  #stroke: object | undefined;

  constructor(screen: Screen<G>) {
    this.library = new Library(screen.name);
    this.open = screen.open;
    this.#screen = screen;
  }

  get now(): Step<G> {
    return this.#loaded.value.now;
  }

  get puzzle(): G {
    return this.now.puzzle;
  }

  get game(): G {
    return this.now.game;
  }

  /** Whether the game has gone on from the puzzle. */
  get isPlayed(): boolean {
    const { puzzle, game } = this.now;
    const [start, position] = [puzzle, game].map(({ board }) => JSON.stringify(board.record));
    return game.moves.length > 0 || start !== position;
  }

  get canUndo(): boolean {
    return undone(this.#loaded.value) !== undefined;
  }

  get canRedo(): boolean {
    return redone(this.#loaded.value) !== undefined;
  }

  /** The puzzle stays as it is. */
  play(game: G): void {
    this.#go(pushed(this.#loaded.value, { ...this.now, game, isEdit: false }));
  }

  /** The game starts again, unless one is given. Changes with the same `stroke` are undone together. */
  change(to: { puzzle: G; game?: G; draft?: Draft }, stroke?: object): void {
    const step = { ...this.now, game: to.puzzle, ...to, isEdit: this.now.mode === "edit" };
    const continues = stroke !== undefined && stroke === this.#stroke;
    this.#go((continues ? amended : pushed)(this.#loaded.value, step));
    this.#stroke = stroke;
  }

  /** Opens `game` as a new board, whose name starts with `noun`. */
  add(game: G, noun: string, mode: Mode, draft?: Draft): void {
    const name = tolerantly(() => this.library.freeName(noun)) ?? noun;
    const step = { id: newId(), name, mode, puzzle: rewound(game), game, draft, isEdit: false };
    this.#go(pushed(this.#loaded.value, step));
  }

  /** After a change that took much away, since undo does not outlast a reload. */
  keep(before: Step<G>, change: string): void {
    tolerantly(() => {
      const name = this.library.freeName(`Before ${change}`);
      // A moment earlier, so that a new tab opens the board and not this copy.
      this.library.add({
        name,
        mode: before.mode,
        changed: Date.now() - 1000,
        content: contentIn(before),
      });
      tell(`The board as it was is under Boards, as “${name}”.`);
    });
  }

  /** Opens one of the user's boards. */
  pick(entry: Entry & { id: string }): void {
    this.#go(this.#stepsOf(entry).reduce(pushed, this.#loaded.value));
  }

  setMode(mode: Mode): void {
    this.#go(amended(this.#loaded.value, { ...this.now, mode }));
  }

  undo(): void {
    this.#revisit(undone(this.#loaded.value), "Redo");
  }

  redo(): void {
    this.#revisit(redone(this.#loaded.value), "Undo");
  }

  /** Undo and redo reach other boards too, which may look like this one. */
  #revisit(history: History<G> | undefined, wayBack: string): void {
    const left = this.now.id;
    this.#go(history);
    if (this.now.id !== left && !notice.value)
      tell(`This is another board, “${this.#name}”. ${wayBack} returns to the one that you left.`);
  }

  /** The user may have renamed it since it was opened. */
  get #name(): string {
    const { id, name } = this.now;
    return tolerantly(() => this.library.list().find((it) => it.id === id)?.name) ?? name;
  }

  get #loaded(): Signal<History<G>> {
    this.#history ??= signal(this.#restore());
    return this.#history;
  }

  #restore(): History<G> {
    const { library } = this;
    try {
      library.migrate((saved) => contentOf(this.open(saved)));
      const all = library.list();
      const own = all.find(({ id }) => id === library.current) ?? all[0];
      const before = all.find((it) => it !== own);
      const steps = own ? this.#stepsOf(own) : [];
      const now = steps.at(-1);
      const last = before && tolerantly(() => this.#stepsOf(before).at(-1));
      if (now) return { steps: last ? [last, ...steps] : steps, now };
    } catch {
      complain("your last board could not be read, so this is the example");
    }
    const { example, mode } = this.#screen;
    const game = example();
    const now = { id: newId(), name: "Example", mode, puzzle: game, game, isEdit: false };
    return { steps: [now], now };
  }

  /** A step for the start of its game, and one for each move. */
  #stepsOf(entry: Entry & { id: string }): Step<G>[] {
    const { id, name, mode, content } = entry;
    const puzzle = this.open(JSON.stringify(content.puzzle));
    const last = this.open(JSON.stringify(content.game));
    this.library.take(entry);
    const { draft } = content;
    return [...earlier(last), last].map((game) => ({
      id,
      name,
      mode,
      puzzle,
      game,
      draft,
      isEdit: false,
    }));
  }

  #go(history: History<G> | undefined): void {
    if (!history) return;
    this.#stroke = undefined;
    batch(() => {
      notice.value = null;
      this.#loaded.value = this.#saved(history);
    });
  }

  /** The steps of a board that had to be copied then belong to the copy. */
  #saved(history: History<G>): History<G> {
    const { id, name, mode } = history.now;
    const content = contentIn(history.now);
    const own = tolerantly(() => {
      const own = this.library.save(id, { name, mode, content });
      this.library.current = own;
      return own;
    });
    if (own === undefined)
      complain("this browser does not let the page keep your board; share it before you reload");
    if (own === undefined || own === id) return history;
    tell("Another tab has changed this board, so yours is now a copy. Both are among your boards.");
    const steps = history.steps.map((step) => (step.id === id ? { ...step, id: own } : step));
    return { steps, now: steps[history.steps.indexOf(history.now)] ?? history.now };
  }
}

function contentIn({ puzzle, game, draft }: Step<Game>): Content {
  return { puzzle: puzzle.save(), game: game.save(), draft };
}

export function contentOf(game: Game): Content {
  return { puzzle: rewound(game).save(), game: game.save() };
}

/** For storage, which a browser may refuse, and which may hold anything. */
function tolerantly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
