import type { Cell, ClassicBoard, Colour, PrintedGoal, SlideBoard, Target } from "grid-puzzles";
import { DIRS, has, same } from "../board/geometry";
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
    const { name, letter, colour } = classicLook(robot < board.redMarbles ? 0 : 2);
    return { name: `${name} marble`, letter, colour };
  }
  if (board.classic && robot < COLOURS.length) return classicLook(robot);
  if (board.robots.length === 1) return { name: "robot", letter: "", colour: "piece-0" };
  return { name: `robot ${robot + 1}`, letter: `${robot + 1}`, colour: `piece-${robot}` };
}

/** That of whoever must reach a goal. */
export function targetLook(board: SlideBoard): Look {
  return look(board, board.goals.length > 1 ? "any" : board.record.target);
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

export function chipAt(board: SlideBoard, cell: Cell | undefined): PrintedGoal | undefined {
  return board.classic?.goals.find(({ at }) => same(at, cell));
}

export type Shape = "circle" | "triangle" | "square" | "hexagon" | "vortex";

/** By a quarter's number modulo 4, the shapes of its red, green, blue and yellow goals. */
const SHAPES: readonly (readonly Shape[])[] = [
  ["circle", "triangle", "square", "hexagon"],
  ["square", "hexagon", "triangle", "circle"],
  ["triangle", "circle", "hexagon", "square"],
  ["hexagon", "square", "circle", "triangle"],
];

/** Clockwise from 0 at the top left. */
export function cornerOf([row, col]: Cell): number {
  return row < 8 ? (col < 8 ? 0 : 1) : col < 8 ? 3 : 2;
}

/** A printed goal is named as its chip is, such as `red circle`. */
export function chipLook(
  { quarters }: ClassicBoard,
  { at, target }: PrintedGoal,
): Look & { shape: Shape } {
  const plain = classicLook(target);
  if (target === "any") return { ...plain, name: "vortex", letter: "", shape: "vortex" };
  const shape = SHAPES[(quarters[cornerOf(at)] ?? 0) % 4]?.[target] ?? "circle";
  return { ...plain, name: `${plain.name} ${shape}`, shape };
}

const SURFACES: Partial<Record<string, string>> = { _: "ground", X: "pit", "#": "obstacle" };

/** What is on a cell, for a screen reader. */
export function describeCell(board: SlideBoard, cell: Cell): string {
  const robot = robotAt(board, cell);
  const chip = chipAt(board, cell);
  const mirror = board.record.mirrors?.find((it) => same(it.at, cell));
  const things = [
    robot !== undefined && look(board, robot).name,
    has(board.goals, cell) && (board.record.rules.tilt ? "hole" : "goal"),
    chip && board.classic && chipLook(board.classic, chip).name,
    has(board.gems, cell) && (board.record.rules.paint ? "not painted" : "gem"),
    board.portals.some(({ from }) => same(from, cell)) && "portal",
    mirror && `${mirror.slant === "/" ? "rising" : "falling"} mirror`,
    SURFACES[board.cells[cell[0]]?.[cell[1]] ?? ""],
    ...DIRS.filter((side) => hasWall(board.walls, cell, side)).map((side) => `wall ${side}`),
  ];
  return things.filter(Boolean).join(", ") || "empty";
}
