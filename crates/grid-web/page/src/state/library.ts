// The boards of one screen in the browser's storage. Each has a key of its own, so that tabs which
// work on different boards never meet.

import { signal } from "@preact/signals";
import type { Draft } from "../slides/draft";

export type Mode = "edit" | "play";

/** The puzzle and the game are as a game saves itself. */
export interface Content {
  puzzle: object;
  game: object;
  draft?: Draft;
}

export interface Entry {
  name: string;
  mode: Mode;
  /** The time of its last change. */
  changed: number;
  content: Content;
}

const version = signal(0);
addEventListener("storage", () => version.value++);

export class Library {
  readonly #screen: string;
  readonly #prefix: string;
  /** Each board's content as this tab last read or wrote it. */
  readonly #seen = new Map<string, string>();

  constructor(screen: string) {
    this.#screen = screen;
    this.#prefix = `grid-puzzles.2.${screen}.`;
  }

  /** The newest first. A component that calls it follows the changes of every tab. */
  list(): (Entry & { id: string })[] {
    version.value;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    const ids = keys.map((key) => key.slice(this.#prefix.length));
    const entries = ids.flatMap((id) =>
      [this.#stored(id)].flatMap((it) => (it ? { ...it, id } : [])),
    );
    return entries.sort((a, b) => b.changed - a.changed);
  }

  /** The board that this tab has open. */
  get current(): string | null {
    return sessionStorage.getItem(this.#prefix);
  }

  set current(id: string) {
    sessionStorage.setItem(this.#prefix, id);
  }

  /** Notes that this tab goes on from the board as it is stored now. */
  take({ id, content }: Entry & { id: string }): void {
    this.#seen.set(id, JSON.stringify(content));
  }

  /** If another tab has changed the board too, this one's becomes a copy. Returns its ID. */
  save(id: string, { name, mode, content }: Omit<Entry, "changed">): string {
    const stored = this.#stored(id);
    const text = JSON.stringify(content);
    const seen = this.#seen.get(id);
    if (stored && text === seen) {
      this.#write(id, { ...stored, mode });
      return id;
    }
    const hasConflict = stored !== undefined && JSON.stringify(stored.content) !== seen;
    const own = hasConflict ? newId() : id;
    const title = (stored?.name ?? name) + (hasConflict ? " (copy)" : "");
    this.#write(own, { name: title, mode, changed: Date.now(), content });
    this.#seen.set(own, text);
    return own;
  }

  /** Adds a board without opening it. */
  add({ name, mode, changed, content }: Entry): void {
    this.#write(newId(), { name, mode, changed, content });
  }

  rename(id: string, name: string): void {
    const stored = this.#stored(id);
    if (stored) this.#write(id, { ...stored, name });
  }

  remove(id: string): void {
    localStorage.removeItem(this.#prefix + id);
    version.value++;
  }

  /** Such as `Level 3`. */
  freeName(noun: string): string {
    const numbers = this.list().map(
      ({ name }) => name.startsWith(noun) && Number(name.slice(noun.length)),
    );
    return `${noun} ${Math.max(0, ...numbers.map((it) => it || 0)) + 1}`;
  }

  /** Version 1 had one saved game for each screen, and the one before it. */
  migrate(contentOf: (saved: string) => Content): void {
    const key = `grid-puzzles.1.${this.#screen}`;
    const slots = [
      [key, "Your last board"],
      [`${key}.before`, "The board before it"],
    ] as const;
    const now = Date.now();
    for (const [age, [slot, name]] of slots.entries()) {
      const saved = localStorage.getItem(slot);
      if (saved) this.add({ name, mode: "play", changed: now - age, content: contentOf(saved) });
      localStorage.removeItem(slot);
    }
  }

  /** One that is damaged is passed over, and left as it is. */
  #stored(id: string): Entry | undefined {
    try {
      const entry = JSON.parse(localStorage.getItem(this.#prefix + id) ?? "");
      return typeof entry.name === "string" && entry.content ? entry : undefined;
    } catch {
      return undefined;
    }
  }

  #write(id: string, entry: Entry): void {
    localStorage.setItem(this.#prefix + id, JSON.stringify(entry));
    version.value++;
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
