import type { Cell } from "grid-puzzles";

/** `1 move` or `2 moves`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName([row, col]: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error's message as a sentence. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return capitalized(message.replace(/([^.?])$/, "$1."));
}
