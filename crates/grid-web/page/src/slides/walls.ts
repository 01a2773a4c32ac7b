// A record's `walls`: a hex digit for each cell, with a bit for each side.

import type { Cell, Dir } from "grid-puzzles";
import { allCells, beside, DIRS, SIDE } from "../board/geometry";

export function hasWall(walls: readonly string[], [row, col]: Cell, side: Dir): boolean {
  return (Number.parseInt(walls[row]?.[col] ?? "0", 16) & (1 << DIRS.indexOf(side))) !== 0;
}

/** Like the centre of the physical game's board. */
export function isWalledIn(walls: readonly string[], cell: Cell): boolean {
  return DIRS.every((side) => hasWall(walls, cell, side));
}

/** Both cells beside a wall have it. */
export function withWall(
  walls: readonly string[],
  cell: Cell,
  side: Dir,
  isWall: boolean,
): string[] {
  const set = (walls: readonly string[], at: Cell, bit: number): string[] => {
    const digit = Number.parseInt(walls[at[0]]?.[at[1]] ?? "0", 16);
    return withSymbol(
      walls,
      [at],
      (isWall ? digit | (1 << bit) : digit & ~(1 << bit)).toString(16),
    );
  };
  const bit = DIRS.indexOf(side);
  return set(set(walls, cell, bit), beside(cell, side), (bit + 2) % 4);
}

export function withSymbol(
  rows: readonly string[],
  cells: readonly Cell[],
  symbol: string,
): string[] {
  const changed = new Set(cells.map(String));
  return rows.map((text, row) =>
    [...text].map((old, col) => (changed.has(`${row},${col}`) ? symbol : old)).join(""),
  );
}

export function cellsWith(rows: readonly string[], symbol: string): Cell[] {
  return allCells(rows.length, rows[0]?.length ?? 0).filter(
    ([row, col]) => rows[row]?.[col] === symbol,
  );
}

/** Every wall, as the data of an SVG path. */
export function wallLines(walls: readonly string[]): string {
  const lines = allCells(walls.length, walls[0]?.length ?? 0).map((cell) => {
    const corner = `M${(cell[1] + 1) * SIDE} ${(cell[0] + 1) * SIDE}`;
    const right = hasWall(walls, cell, "right") ? `${corner}v${-SIDE}` : "";
    return hasWall(walls, cell, "down") ? `${right}${corner}h${-SIDE}` : right;
  });
  return lines.join("");
}
