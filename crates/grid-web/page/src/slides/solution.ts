import type {
  SlideAnalysis,
  SlideBoard,
  SlideGame,
  SlideMap,
  SlideMove,
  SlideSolution,
} from "grid-puzzles";
import { useMemo } from "preact/hooks";
import { rewound } from "../state/game";
import type { Replay } from "../state/replay";
import { type Search, solver, useSearch, useStateOf } from "../state/search";
import { counted, sentence } from "../text";

export const MS_PER_MOVE = 700;
/** After this a search for gems gives the best route that it knows. */
const GEMS_TIME_MS = 5000;
const MORE_MEMORY_MIB = 1024;

export type Solving = Search<SlideSolution & { notes: string[] }> & {
  /** Searches again with more memory, if that might help. It holds for this board until a reload. */
  allowMoreMemory?(): void;
};

/** Searches until it is done or cancelled. It does nothing for a null board. */
export function useSolution(board: SlideBoard | null, countSolutions = false): Solving {
  const [hasMore, setHasMore] = useStateOf(board, false);
  const subject = useMemo(() => board && { board }, [board, hasMore]);
  const search = useSearch(subject, async (control) => {
    const notes: string[] = [];
    const result = await solver.ricochet.solve(board?.record ?? "", {
      ...control,
      ...(hasMore && { memoryLimitMib: MORE_MEMORY_MIB }),
      timeLimitMs: board?.gems.length ? GEMS_TIME_MS : undefined,
      countSolutions,
      onMessage: (note) => notes.push(sentence(note)),
    });
    return { ...result, notes };
  });
  const lacksMemory =
    search.is === "done" && search.value.status === "unknown" && search.value.limit === "memory";
  return {
    ...search,
    allowMoreMemory: lacksMemory && !hasMore ? () => setHasMore(true) : undefined,
  };
}

/** Those of a shortest solution. */
export function movesOf(search: Solving): SlideMove[] | undefined {
  return search.is === "done" && search.value.status === "solved" ? search.value.moves : undefined;
}

/** The moves of the best route that is known to win. */
export function routeOf(search: Solving): SlideMove[] | undefined {
  const result = search.is === "done" ? search.value : undefined;
  return result?.status === "unknown" ? result.fallback_moves : movesOf(search);
}

/** Why a finished search has no shortest solution. */
export function withoutSolution(search: Solving, { record }: SlideBoard): string | undefined {
  if (search.is !== "done" || search.value.status === "solved") return undefined;
  const result = search.value;
  const most = record.rules.max_moves;
  const within = most === undefined ? "" : ` within ${counted(most, "move")}`;
  if (result.status !== "unknown")
    return [`There is no solution${within}.`, ...result.notes].join(" ");
  const { limit, lower_bound, fallback_moves } = result;
  const facts = [
    `The search ran out of ${limit === "memory" ? "memory" : "time"}.`,
    lower_bound && `It needs at least ${counted(lower_bound, "move")}.`,
    fallback_moves && `It can be done in ${fallback_moves.length}.`,
  ];
  return facts.filter(Boolean).join(" ");
}

/** Shows the solution from the start of the game: all of it, or up to a `step`. */
export function watch(
  replay: Replay<SlideGame>,
  game: SlideGame,
  moves: SlideMove[],
  step?: number,
): void {
  replay.open(
    rewound(game),
    moves.length,
    (copy, index) => copy.play(moves[index] as SlideMove),
    step,
  );
}

/** How the user's own play is going, beside the `best` that can be done. */
export function progress(game: SlideGame, best: number | undefined, atStart: string): string {
  const [played, { isWon, isStuck }] = [counted(game.moves.length, "move"), game.board];
  if (isWon && best === undefined) return `Solved in ${played}.`;
  if (isWon && best === game.moves.length) return `Solved in ${played}. Nothing is shorter!`;
  if (isWon) return `Solved in ${played}. It can be done in ${best}.`;
  if (isStuck) return "No move is left. Undo, or start again.";
  const left = game.board.record.rules.max_moves;
  const limit = left === undefined ? "" : ` You have ${counted(left, "move")} left.`;
  return (game.moves.length > 0 ? `${played} so far.` : atStart) + limit;
}

export function mapOf(search: Search<SlideAnalysis>): SlideMap | undefined {
  return search.is === "done" && search.value.status !== "unknown" ? search.value : undefined;
}
