import type { Cell, Dir } from "grid-puzzles";

/** A cell's side, in the units of a board's SVG. */
export const SIDE = 40;

/** In the order of a wall digit's bits. */
export const DIRS: readonly Dir[] = ["up", "right", "down", "left"];

export const ARROW_KEYS: Partial<Record<string, Dir>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

export function same(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}

export function beside([row, col]: Cell, dir: Dir): Cell {
  const cells: Record<Dir, Cell> = {
    up: [row - 1, col],
    right: [row, col + 1],
    down: [row + 1, col],
    left: [row, col - 1],
  };
  return cells[dir];
}

/** The direction that is nearest to an offset. */
export function towards(down: number, right: number): Dir {
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "down" : "up";
  return right > 0 ? "right" : "left";
}

/** How many king's moves apart two cells are. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

/** The cells of a straight line after `from`, up to `to`. */
export function lineTo(from: Cell, to: Cell): Cell[] {
  const steps = distance(from, to);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step), along(1, step)]);
}

export function has(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((it) => same(it, cell));
}

export function allCells(rows: number, cols: number): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => [
    Math.floor(index / cols),
    index % cols,
  ]);
}

export function centre([row, col]: Cell): [x: number, y: number] {
  return [(col + 0.5) * SIDE, (row + 0.5) * SIDE];
}

/** A transform that suits both SVG's attribute and, with `px`, CSS. */
export function moveTo(cell: Cell, unit = ""): string {
  const [x, y] = centre(cell);
  return `translate(${x}${unit},${y}${unit})`;
}
