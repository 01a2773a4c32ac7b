import type { SlideAnalysis, SlideBoard, SlideEdits } from "grid-puzzles";
import type { JSX } from "preact";
import { allCells, has } from "../board/geometry";
import type { Figure } from "../slides/heat";
import { mapOf, type Solving, withoutSolution } from "../slides/solution";
import { WaitingForSolution } from "../slides/solving";
import { type Search, solver, useSearch } from "../state/search";
import { counted } from "../text";
import { Card, Segments } from "../ui/controls";
import { Waiting } from "../ui/waiting";

/** A map is made on every edit. */
const TIME_LIMIT_MS = 10_000;

const OVERLAYS = [
  ["solution", "Solution"],
  ["distances", "Distances"],
  ["edits", "Edits"],
  ["none", "None"],
] as const;

export type Overlay = (typeof OVERLAYS)[number][0];

const LEGENDS: Record<Overlay, string> = {
  solution: "The first of the shortest solutions.",
  distances:
    "The fewest moves to stop on each cell. At a trap, marked !, the game can be lost for good.",
  edits:
    "The new length if you add or remove an obstacle there. A ! means that no solution is left.",
  none: "The board as a player sees it.",
};

export interface Maps {
  analysis: Search<SlideAnalysis>;
  edits: Search<SlideEdits>;
  /** Those of the overlay. */
  figures: Figure[];
}

/** It does nothing for a null board. */
export function useMaps(board: SlideBoard | null, overlay: Overlay): Maps {
  const record = board?.record ?? "";
  const limit = { timeLimitMs: TIME_LIMIT_MS };
  const analysis = useSearch(board, (control) =>
    solver.ricochet.analyze(record, { ...control, ...limit }),
  );
  const edits = useSearch(overlay === "edits" ? board : null, (control) =>
    solver.ricochet.edits(record, { ...control, ...limit }),
  );
  const figures = board && overlay === "distances" ? distances(board, analysis) : changes(edits);
  return { analysis, edits, figures };
}

function distances({ rows, cols, goals }: SlideBoard, analysis: Search<SlideAnalysis>): Figure[] {
  const map = mapOf(analysis);
  const traps = new Set(map?.traps?.map(String));
  return allCells(rows, cols)
    .map((at) => ({
      at,
      moves: map?.distances[at[0]]?.[at[1]] ?? null,
      isBad: traps.has(String(at)),
    }))
    .filter(({ at, moves, isBad }) => (moves !== null || isBad) && !has(goals, at));
}

function changes(search: Search<SlideEdits>): Figure[] {
  if (search.is !== "done" || search.value.status === "unknown") return [];
  const now = search.value;
  return now.edits
    .filter(
      ({ length, solution_count }) =>
        length !== now.length || solution_count !== now.solution_count,
    )
    .map(({ at, length }) => ({ at, moves: length, isBad: length === null }));
}

/** The answer in a few words. */
export function headline(solution: Solving): string {
  if (solution.is !== "done") return "";
  const result = solution.value;
  if (result.status !== "solved")
    return result.status === "unknown" ? "Not solved." : "No solution.";
  const { length, solution_count: count = 1 } = result;
  return `${counted(length, "move")}, ${count === 1 ? "one way" : counted(count, "way")}.`;
}

interface Props {
  board: SlideBoard;
  solution: Solving;
  maps: Maps;
  overlay: Overlay;
  onOverlay(overlay: Overlay): void;
}

export function Answer({ board, solution, maps, overlay, onOverlay }: Props): JSX.Element {
  const { analysis, edits, figures } = maps;
  const result = solution.is === "done" ? solution.value : undefined;
  const solved = result?.status === "solved" ? result : undefined;
  const map = mapOf(analysis);
  const none = result ? "–" : "…";
  const count = solved?.solution_count;
  const traps = map?.traps?.length ?? (analysis.is === "done" ? "?" : "…");
  const legend = (): string => {
    if (edits.is === "done" && edits.value.status === "unknown")
      return "This board takes too long to try every edit.";
    if (edits.is === "done" && figures.length === 0)
      return "No single obstacle changes the answer.";
    if (overlay !== "distances" || traps !== "?") return LEGENDS[overlay];
    const end = map?.horizon ? ` The distances end at ${counted(map.horizon, "move")}.` : "";
    return `There are too many positions to find the traps.${end}`;
  };
  const fault = withoutSolution(solution, board);
  return (
    <Card title="Answer">
      <dl class="figures" aria-live="polite">
        <Total title="Fewest moves" value={solved?.length ?? none} />
        <Total
          title="Shortest ways"
          value={count === 1 ? "Unique" : (count?.toLocaleString("en") ?? none)}
        />
        <Total title="Traps" value={traps} />
      </dl>
      <Segments label="Show on the board" choices={OVERLAYS} value={overlay} onChange={onOverlay} />
      <p class="aside legend">{fault && overlay === "solution" ? fault : legend()}</p>
      <WaitingForSolution search={solution} />
      <Waiting search={analysis.is === "done" ? edits : analysis} doing="Mapping" />
    </Card>
  );
}

function Total({ title, value }: { title: string; value: number | string }): JSX.Element {
  return (
    <div>
      <dt>{title}</dt>
      <dd>{value}</dd>
    </div>
  );
}
