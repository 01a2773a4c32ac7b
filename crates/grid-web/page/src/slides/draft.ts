import type {
  Cell,
  Mirror,
  SlideBoard,
  SlideGame,
  SlideRecord,
  SlideRules,
  Target,
} from "grid-puzzles";
import { attempt } from "../state/notice";
import type { Store } from "../state/store";
import { cellsWith, isWalledIn, withSymbol } from "./walls";

export const PORTALS = ["@", "&"];

/**
 * A board as it was drawn. It keeps what its puzzle has no use for at present: a wall beside an obstacle,
 * the ground under marbles, the first portal of a pair.
 */
export interface Draft {
  /** Every cell but the mirrors, as a record writes it, without the pieces. */
  board: readonly string[];
  walls: readonly string[];
  mirrors: readonly Mirror[];
  robots: readonly Cell[];
  /** How many of the `robots` are red, when they are marbles. */
  reds: number;
  goals: readonly Cell[];
  target: Target;
  rules: SlideRules;
  /** The obstacles that a generator has put in the user's room. */
  filled?: readonly Cell[];
  /** The chips that have been played in this game at the table. */
  drawn?: readonly Cell[];
}

export function draftOf({
  cells,
  walls,
  robots,
  redMarbles,
  goals,
  gems,
  record,
}: SlideBoard): Draft {
  const { mirrors = [], target, rules } = record;
  const board = withSymbol(cells, rules.paint ? [] : gems, "$");
  return { board, walls, mirrors, robots, reds: redMarbles || 1, goals, target, rules };
}

export function draftIn({ now }: Store<SlideGame>): Draft {
  return now.draft ?? draftOf(now.puzzle.board);
}

/** The parts of a draft that its rules allow. */
export function recordOf(draft: Draft): Omit<SlideRecord, "board"> & { board: readonly string[] } {
  const { walls, mirrors, robots, reds, target, rules } = draft;
  const goals = draft.goals.length > 0 ? draft.goals : undefined;
  if (rules.tilt) {
    if (new Set(robots.map(String)).size < robots.length)
      throw new Error("that cell has a marble already");
    const bare = draft.board.map((row) => ".".repeat(row.length));
    const board = withSymbol(withSymbol(bare, robots, "B"), robots.slice(0, reds), "R");
    const obstacles = cellsWith(draft.board, "#");
    return { board, walls, obstacles, goals, rules: { tilt: true, max_moves: rules.max_moves } };
  }
  const unused = [...lonePortals(draft), ...(rules.paint ? cellsWith(draft.board, "$") : [])];
  const parts = { board: withSymbol(draft.board, unused, "."), walls, mirrors, robots, goals };
  if (draft.goals.length <= 1) return { ...parts, target, rules };
  return { ...parts, rules: { ...rules, must_turn: false, strict_turn: false } };
}

/** Those that wait for a partner. */
export function lonePortals({ board }: Draft): Cell[] {
  return PORTALS.map((symbol) => cellsWith(board, symbol))
    .filter((ends) => ends.length === 1)
    .flat();
}

/** Changes the puzzle. The engine decides whether the result is one. */
export function edit(
  store: Store<SlideGame>,
  change: (draft: Draft) => Partial<Draft>,
  stroke?: object,
): boolean {
  return attempt(() => {
    const before = draftIn(store);
    const draft = { ...before, ...change(before) };
    if (JSON.stringify(draft) === JSON.stringify(before)) return;
    store.change({ puzzle: store.open(JSON.stringify(recordOf(draft))), draft }, stroke);
  });
}

/** The first `count` of these cells, with free ones after them if they are too few. */
export function counting(draft: Draft, cells: readonly Cell[], count: number): Cell[] {
  const all = [...cells, ...freeCells(draft)].slice(0, count);
  if (all.length < count) throw new Error("there is no free cell for another");
  return all;
}

/** With robots taken off the end, or put on the first cells that are free. */
export function withRobots(draft: Draft, count: number): Partial<Draft> {
  const isKept = (robot: Target | undefined): boolean => typeof robot !== "number" || robot < count;
  return {
    robots: counting(draft, draft.robots, count),
    reds: Math.min(draft.reds, count),
    goals: draft.goals.slice(0, count),
    target: isKept(draft.target) ? draft.target : 0,
    mirrors: draft.mirrors.map((it) => (isKept(it.passes) ? it : { ...it, passes: undefined })),
  };
}

export function freeCells({ board, walls, robots, goals, mirrors }: Draft): Cell[] {
  const taken = new Set([...robots, ...goals, ...mirrors.map(({ at }) => at)].map(String));
  return cellsWith(board, ".").filter(
    (cell) => !taken.has(String(cell)) && !isWalledIn(walls, cell),
  );
}
