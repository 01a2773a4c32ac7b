import { type Cell, type Message, type NamedOption, PuzzleError } from "grid-puzzles";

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

/** What the page calls the rules of slides. */
export const RULE_NAMES = {
  goal_stops: "The goal stops a slide",
  max_moves: "Move limit",
  must_turn: "Must turn on the way",
  no_rebound: "No rebounds",
  open_edges: "Open edges",
  paint: "Paint every cell",
  strict_turn: "Strict turn",
  tilt: "Tilted marbles",
  wrap: "Edges wrap round",
};

/** And the other options that a message may name. */
const CONTROLS: Record<string, string> = {
  ...RULE_NAMES,
  barriers: "Diagonal barriers",
  goal: "Goal",
  gravity: "Gravity",
  outside: "Paths may go round the outside",
  robotCells: "Robots",
  symbols: "Symbols",
  turns: "Turns in a path",
};

/** An error or a note in the page's own terms. */
export function worded(message: unknown): string {
  if (!(message instanceof Object && "parts" in message)) {
    return message instanceof Error ? message.message : String(message);
  }
  const { parts } = message as Message;
  const quoted = (text: string): string => text.replace(/`(.+?)`/g, "“$1”");
  return parts.map((part) => (typeof part === "string" ? quoted(part) : control(part))).join("");
}

/** An error without its remedies, for a place that has other controls than they name. */
export function cause(error: unknown): unknown {
  if (!(error instanceof PuzzleError && error.parts.includes("; "))) return error;
  return { parts: error.parts.slice(0, error.parts.indexOf("; ")) };
}

/** The same as a sentence. */
export function sentence(message: unknown): string {
  return capitalized(worded(message).replace(/([^.?])$/, "$1."));
}

function control({ option, value }: NamedOption): string {
  const [name = option] = option === "rules" ? Object.keys(value ?? {}) : [];
  const label = `“${CONTROLS[name] ?? name.replaceAll("_", " ")}”`;
  return typeof value === "string" ? `${value} in ${label}` : label;
}
