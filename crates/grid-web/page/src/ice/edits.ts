// What the editor's tools do to a draft.

import type { Cell, Dir } from "grid-puzzles";
import { has, same } from "../board/geometry";
import { counting, type Draft, freeCells, PORTALS, withRobots } from "../slides/draft";
import { cellsWith, hasWall, withSymbol, withWall } from "../slides/walls";

export function painted(draft: Draft, cells: readonly Cell[], symbol: string): Draft {
  const portals = draft.rules.portals?.filter(
    ({ from, to }) => !has(cells, from) && !has(cells, to),
  );
  return {
    ...draft,
    board: withSymbol(draft.board, cells, symbol),
    mirrors: draft.mirrors.filter(({ at }) => !has(cells, at)),
    rules: { ...draft.rules, portals },
    filled: draft.filled?.filter((it) => !has(cells, it)),
  };
}

export function wallToggled({ walls }: Draft, cell: Cell, side: Dir): Partial<Draft> {
  return { walls: withWall(walls, cell, side, !hasWall(walls, cell, side)) };
}

/** From none to rising, to falling, and to none again. */
export function mirrorTurned(draft: Draft, cell: Cell): Draft {
  const old = draft.mirrors.find(({ at }) => same(at, cell));
  const bare = painted(draft, [cell], ".");
  if (old?.slant === "\\") return bare;
  return { ...bare, mirrors: [...bare.mirrors, { ...old, at: cell, slant: old ? "\\" : "/" }] };
}

/** Takes away the portal on `cell`, or else completes a pair, or starts one. */
export function portalToggled(draft: Draft, cell: Cell): Draft {
  const ends = (symbol: string): Cell[] => cellsWith(draft.board, symbol);
  if (PORTALS.some((it) => has(ends(it), cell))) return painted(draft, [cell], ".");
  const [symbol] = [1, 0].flatMap((count) => PORTALS.filter((it) => ends(it).length === count));
  if (!symbol) throw new Error("a board has at most two pairs of portals; tap one to take it away");
  return painted(draft, [cell], symbol);
}

/** Pieces that fall off the board move to free cells. */
export function resized(draft: Draft, rows: number, cols: number): Draft {
  const fit = (lines: readonly string[], filler: string): string[] =>
    Array.from({ length: rows }, (_, row) =>
      (lines[row] ?? "").slice(0, cols).padEnd(cols, filler),
    );
  const isOn = ([row, col]: Cell): boolean => row < rows && col < cols;
  const portals = draft.rules.portals?.filter(({ from, to }) => isOn(from) && isOn(to));
  const cut = {
    ...draft,
    board: fit(draft.board, "."),
    walls: fit(draft.walls, "0"),
    mirrors: draft.mirrors.filter(({ at }) => isOn(at)),
    rules: { ...draft.rules, portals },
  };
  const free = freeCells(cut);
  const keep = (cell: Cell): Cell => {
    const kept = isOn(cell) ? cell : free.pop();
    if (!kept) throw new Error("the robots and the goal do not fit on so small a board");
    return kept;
  };
  return { ...cut, goals: draft.goals.map(keep), robots: draft.robots.map(keep) };
}

/** Whether anything is drawn beyond so many rows or columns. */
export function losesDrawing(
  { board, walls, mirrors }: Draft,
  rows: number,
  cols: number,
): boolean {
  const beyond = (lines: readonly string[]): string =>
    lines.map((line, row) => line.slice(row < rows ? cols : 0)).join("");
  return (
    /[^.]/.test(beyond(board)) ||
    /[^0]/.test(beyond(walls)) ||
    mirrors.some(({ at: [row, col] }) => row >= rows || col >= cols)
  );
}

export function cleared(draft: Draft): Partial<Draft> {
  const fill = (symbol: string): string[] => draft.board.map((row) => symbol.repeat(row.length));
  const rules = { ...draft.rules, portals: undefined };
  return withGoal({
    ...draft,
    board: fill("."),
    walls: fill("0"),
    mirrors: [],
    rules,
    filled: undefined,
  });
}

/** With a goal, unless there is paint or a gem to win by. */
export function withGoal(draft: Draft): Draft {
  const { goals, board, rules } = draft;
  const needsNone = !rules.tilt && (rules.paint || cellsWith(board, "$").length > 0);
  return goals.length > 0 || needsNone ? draft : { ...draft, goals: counting(draft, [], 1) };
}

/** The draft keeps what marbles have no use for, but for a pit or a mirror that a piece has moved onto. */
export function tilted(draft: Draft, tilt: boolean): Draft {
  const rules = { ...draft.rules, tilt };
  if (tilt) return withGoal({ ...draft, rules });
  const goals = draft.goals.slice(0, draft.robots.length);
  const closed = [...cellsWith(draft.board, "X"), ...draft.mirrors.map(({ at }) => at)];
  const covered = [...draft.robots, ...goals].filter((cell) => has(closed, cell));
  return painted({ ...draft, goals, rules }, covered, ".");
}

export function withMarbles(draft: Draft, reds: number, blues: number): Partial<Draft> {
  const red = counting(draft, draft.robots.slice(0, draft.reds), reds);
  const taken = { ...draft, robots: [...draft.robots, ...red] };
  const robots = [...red, ...counting(taken, draft.robots.slice(draft.reds), blues)];
  return { ...withRobots({ ...draft, robots }, robots.length), goals: draft.goals, reds };
}
