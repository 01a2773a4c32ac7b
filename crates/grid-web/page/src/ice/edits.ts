// What the editor's tools do to a draft.

import type { Cell, Dir } from "grid-puzzles";
import { same } from "../board/geometry";
import { type Draft, freeCells, withRobots } from "../slides/draft";
import { hasWall, withSymbol, withWall } from "../slides/walls";

export function painted(draft: Draft, cell: Cell, symbol: string): Partial<Draft> {
  return {
    board: withSymbol(draft.board, cell, symbol),
    mirrors: draft.mirrors.filter(({ at }) => !same(at, cell)),
  };
}

export function wallToggled({ walls }: Draft, cell: Cell, side: Dir): Partial<Draft> {
  return { walls: withWall(walls, cell, side, !hasWall(walls, cell, side)) };
}

/** From none to rising, to falling, and to none again. */
export function mirrorTurned(draft: Draft, cell: Cell): Partial<Draft> {
  const old = draft.mirrors.find(({ at }) => same(at, cell));
  const { board, mirrors = [] } = painted(draft, cell, ".");
  if (old?.slant === "\\") return { board, mirrors };
  return { board, mirrors: [...mirrors, { ...old, at: cell, slant: old ? "\\" : "/" }] };
}

/** Pieces that fall off the board move to free cells. */
export function resized(draft: Draft, rows: number, cols: number): Draft {
  const fit = (lines: readonly string[], filler: string): string[] =>
    Array.from({ length: rows }, (_, row) =>
      (lines[row] ?? "").slice(0, cols).padEnd(cols, filler),
    );
  const isOn = ([row, col]: Cell): boolean => row < rows && col < cols;
  const cut = {
    ...draft,
    board: fit(draft.board, "."),
    walls: fit(draft.walls, "0"),
    mirrors: draft.mirrors.filter(({ at }) => isOn(at)),
  };
  const free = freeCells(cut);
  const keep = (cell: Cell): Cell => {
    const kept = isOn(cell) ? cell : free.pop();
    if (!kept) throw new Error("the robots and the goal do not fit on so small a board");
    return kept;
  };
  return { ...cut, goal: keep(draft.goal), robots: draft.robots.map(keep) };
}

export function cleared(draft: Draft): Partial<Draft> {
  const fill = (symbol: string): string[] => draft.board.map((row) => symbol.repeat(row.length));
  return { board: fill("."), walls: fill("0"), mirrors: [] };
}

/** Marbles have only walls and obstacles, so the rest is cleared away. */
export function tilted(draft: Draft, tilt: boolean): Partial<Draft> {
  if (tilt === (draft.rules.tilt ?? false)) return {};
  const rules = { tilt, max_moves: draft.rules.max_moves };
  if (!tilt) return { rules };
  const bare = {
    ...draft,
    board: draft.board.map((row) => row.replace(/[_X]/g, ".")),
    mirrors: [],
  };
  return { ...bare, ...withRobots(bare, 2), target: 0, rules };
}
