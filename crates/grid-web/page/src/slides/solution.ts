import type {
  SlideAnalysis,
  SlideBoard,
  SlideGame,
  SlideMap,
  SlideMove,
  SlideSolution,
} from "grid-puzzles";
import type { Replay } from "../state/replay";
import { type Search, solver, useSearch } from "../state/search";
import { rewound } from "../state/store";
import { counted } from "../text";

export const MS_PER_MOVE = 700;

/** Searches until it is done or cancelled. It does nothing for a null board. */
export function useSolution(
  board: SlideBoard | null,
  countSolutions = false,
): Search<SlideSolution> {
  return useSearch(board, (control) =>
    solver.ricochet.solve(board?.record ?? "", { ...control, countSolutions }),
  );
}

export function movesOf(search: Search<SlideSolution>): SlideMove[] | undefined {
  return search.is === "done" && search.value.status === "solved" ? search.value.moves : undefined;
}

/** Why a finished search has no moves. */
export function withoutSolution(result: SlideSolution, { record }: SlideBoard): string {
  const most = record.rules.max_moves;
  const within = most === undefined ? "" : ` within ${counted(most, "move")}`;
  if (result.status !== "unknown") return `There is no solution${within}.`;
  const bound = result.lower_bound
    ? ` It needs at least ${counted(result.lower_bound, "move")}.`
    : "";
  return `The search ran out of memory.${bound}`;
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
