import type { Cell, SlideBoard, SlideGame, SlideRecord, Target } from "grid-puzzles";
import { allCells } from "../board/geometry";
import { attempt } from "../state/notice";
import type { Store } from "../state/store";
import { isWalledIn } from "./walls";

/** A record with every part spelt out, so that an edit replaces one of them. */
export type Draft = Required<
  Pick<SlideRecord, "walls" | "robots" | "goal" | "mirrors" | "target" | "rules">
> & {
  board: readonly string[];
};

export function draftOf({ cells, walls, robots, goal, record }: SlideBoard): Draft {
  const { mirrors = [], target, rules } = record;
  return { board: cells, walls, robots, goal, mirrors, target, rules };
}

/** Changes the board at the start of the game. The engine decides whether the result is a puzzle. */
export function edit(
  store: Store<SlideGame>,
  change: (draft: Draft) => Partial<Draft>,
  stroke?: object,
): boolean {
  return attempt(() => {
    const draft = draftOf(store.game.start);
    const game = store.open(JSON.stringify({ ...draft, ...change(draft) }));
    const isSame = JSON.stringify(game.board.record) === JSON.stringify(store.game.start.record);
    if (!isSame) store.set(game, stroke);
  });
}

/** With robots taken off the end, or put on the first cells that are free. */
export function withRobots(
  draft: Draft,
  count: number,
): Pick<Draft, "robots" | "target" | "mirrors"> {
  const robots = [...draft.robots, ...freeCells(draft)].slice(0, count);
  if (robots.length < count) throw new Error("there is no free cell for another robot");
  const isKept = (robot: Target | undefined): boolean => typeof robot !== "number" || robot < count;
  return {
    robots,
    target: isKept(draft.target) ? draft.target : 0,
    mirrors: draft.mirrors.map((it) => (isKept(it.passes) ? it : { ...it, passes: undefined })),
  };
}

export function freeCells({ board, walls, robots, goal, mirrors }: Draft): Cell[] {
  const taken = new Set([...robots, goal, ...mirrors.map(({ at }) => at)].map(String));
  return allCells(board.length, board[0]?.length ?? 0).filter(
    (cell) =>
      board[cell[0]]?.[cell[1]] === "." && !taken.has(String(cell)) && !isWalledIn(walls, cell),
  );
}
