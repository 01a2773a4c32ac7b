import type { Cell, ClassicBoard, Colour, SlideBoard, Target } from "grid-puzzles";
import { DIRS, same } from "../board/geometry";
import { hasWall } from "./walls";

export const COLOURS: readonly Colour[] = ["red", "green", "blue", "yellow", "silver"];

/** How a piece is shown. Its letter says all that its colour does. */
export interface Look {
  name: string;
  letter: string;
  /** The class that sets `--piece`. */
  colour: string;
}

export function look(board: SlideBoard, robot: Target): Look {
  if (robot === "any") return classicLook(robot);
  if (board.record.rules.tilt) {
    const { name, letter, colour } = classicLook(robot === 0 ? 0 : 2);
    return { name: `${name} marble`, letter, colour };
  }
  if (board.classic && robot < COLOURS.length) return classicLook(robot);
  if (board.robots.length === 1) return { name: "robot", letter: "", colour: "piece-0" };
  return { name: `robot ${robot + 1}`, letter: `${robot + 1}`, colour: `piece-${robot}` };
}

export function classicLook(robot: Target): Look {
  if (robot === "any") return { name: "any robot", letter: "?", colour: "any" };
  const name = COLOURS[robot] ?? "";
  return { name, letter: name.charAt(0).toUpperCase(), colour: `piece-${robot}` };
}

export function robotAt(board: SlideBoard, cell: Cell): number | undefined {
  const robot = board.robots.findIndex((it) => same(it, cell));
  return robot < 0 ? undefined : robot;
}

export function chipAt(
  board: SlideBoard,
  cell: Cell | undefined,
): ClassicBoard["goals"][number] | undefined {
  return board.classic?.goals.find(({ at }) => same(at, cell));
}

const SURFACES: Partial<Record<string, string>> = { _: "ground", X: "pit", "#": "obstacle" };

/** What is on a cell, for a screen reader. */
export function describeCell(board: SlideBoard, cell: Cell): string {
  const robot = robotAt(board, cell);
  const chip = chipAt(board, cell);
  const mirror = board.record.mirrors?.find((it) => same(it.at, cell));
  const things = [
    robot !== undefined && look(board, robot).name,
    same(board.goal, cell) ? "the goal" : chip && `chip for ${classicLook(chip.target).name}`,
    mirror && `${mirror.slant === "/" ? "rising" : "falling"} mirror`,
    SURFACES[board.cells[cell[0]]?.[cell[1]] ?? ""],
    ...DIRS.filter((side) => hasWall(board.walls, cell, side)).map((side) => `wall ${side}`),
  ];
  return things.filter(Boolean).join(", ") || "empty";
}
