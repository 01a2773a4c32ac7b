// The user's boards as a level pack: JSON Lines, which the commands' `check` reads too.

import { SlideGame } from "grid-puzzles";
import { cause, worded } from "../text";
import { recordIn } from "../ui/picture";
import type { Game } from "./game";
import { type Control, exporter } from "./search";
import { contentOf, type Store } from "./store";

const TIME_A_LEVEL_MS = 2000;

/** Each level has its answer, unless that takes too long to find. */
export async function writePack(store: Store<Game>, control: Control): Promise<string> {
  const lines = store.library
    .list()
    .reverse()
    .map(({ name, content }) => {
      const { record } = store.open(JSON.stringify(content.puzzle)).board;
      return `${JSON.stringify({ name, ...record })}\n`;
    });
  if (lines.length === 0) throw new Error("there is no board to export yet");
  const puzzle = store.game instanceof SlideGame ? exporter.ricochet : exporter.sacheon;
  const options = { ...control, timeLimitMs: TIME_A_LEVEL_MS };
  return (await puzzle.check(lines.join(""), options)).blessed;
}

/** Adds each level that opens. Returns how many did, and why the others did not. */
export function readPack(store: Store<Game>, text: string): { added: number; faults: string[] } {
  const levels = levelsIn(recordIn(text));
  const now = Date.now();
  const faults = levels.flatMap((level, index) => {
    try {
      const content = contentOf(store.open(level));
      const name = nameOf(level) ?? store.library.freeName("Imported");
      store.library.add({ name, mode: "play", changed: now - levels.length + index, content });
      return [];
    } catch (error) {
      return [`Level ${index + 1}: ${worded(cause(error))}.`];
    }
  });
  return { added: levels.length - faults.length, faults };
}

/** A list of records, a record on each line, or else one board. */
function levelsIn(text: string): string[] {
  const whole = parsed(text);
  const isRecord = (it: unknown): boolean => it instanceof Object && !Array.isArray(it);
  if (Array.isArray(whole) && whole.every(isRecord)) return whole.map((it) => JSON.stringify(it));
  const lines = text.split("\n").filter((line) => line.trim());
  return whole === undefined && lines.some((line) => isRecord(parsed(line))) ? lines : [text];
}

function nameOf(level: string): string | undefined {
  const { name, id } = (parsed(level) ?? {}) as { name?: unknown; id?: unknown };
  return [name, id].filter((it) => typeof it === "string" || typeof it === "number").map(String)[0];
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
