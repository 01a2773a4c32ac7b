// The diagonal barriers that are printed on some quarters. A game ID leaves them out.

import type { Mirror, SlideBoard } from "grid-puzzles";
import { same } from "../board/geometry";
import { type Draft, freeCells, withRobots } from "../slides/draft";

export function leavesOutBarriers({ classic, record }: SlideBoard): boolean {
  return classic !== null && classic.barriers.length > 0 && !record.mirrors;
}

/** A robot that stands on one of the `barriers` goes to a free cell. */
export function withBarriers(draft: Draft, barriers: Mirror[]): Draft {
  const barred = { ...draft, mirrors: barriers };
  const free = freeCells(barred);
  const robots = draft.robots.map((cell) =>
    barriers.some(({ at }) => same(at, cell)) ? (free.shift() ?? cell) : cell,
  );
  return { ...barred, ...withRobots({ ...barred, robots }, robots.length) };
}
