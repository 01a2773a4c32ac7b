import type { SlideAnalysis, SlideSolution } from "grid-puzzles";
import type { JSX } from "preact";
import { mapOf, withoutSolution } from "../slides/solution";
import type { Search } from "../state/search";
import { ice as store } from "../state/stores";
import { counted } from "../text";
import { Card, Segments } from "../ui/controls";
import { Waiting } from "../ui/waiting";

const OVERLAYS = [
  ["solution", "Solution"],
  ["distances", "Distances"],
  ["none", "Neither"],
] as const;

export type Overlay = (typeof OVERLAYS)[number][0];

interface Props {
  solution: Search<SlideSolution>;
  analysis: Search<SlideAnalysis>;
  overlay: Overlay;
  onOverlay(overlay: Overlay): void;
}

export function Answer({ solution, analysis, overlay, onOverlay }: Props): JSX.Element {
  const result = solution.is === "done" ? solution.value : undefined;
  const solved = result?.status === "solved" ? result : undefined;
  const map = mapOf(analysis);
  const none = result ? "–" : "…";
  const traps = map?.traps?.length ?? (analysis.is === "done" ? "?" : "…");
  return (
    <Card title="Answer">
      <dl class="figures" aria-live="polite">
        <Figure title="Fewest moves" value={solved?.length ?? none} />
        <Figure
          title="Shortest ways"
          value={
            solved?.solution_count === 1
              ? "Unique"
              : (solved?.solution_count?.toLocaleString("en") ?? none)
          }
        />
        <Figure title="Traps" value={traps} />
      </dl>
      {result && !solved && <p class="figure">{withoutSolution(result, store.game.start)}</p>}
      <Segments label="Show on the board" choices={OVERLAYS} value={overlay} onChange={onOverlay} />
      {overlay === "distances" && (
        <p class="aside">
          Each number is the fewest moves to stop there. A trap, marked !, is a stop where the goal
          can be out of reach for good.
        </p>
      )}
      {traps === "?" && (
        <p class="aside">
          These robots have too many positions to find the traps.
          {map?.horizon ? ` The distances end at ${counted(map.horizon, "move")}.` : ""}
        </p>
      )}
      <Waiting search={solution} doing="Solving" />
      <Waiting search={analysis} doing="Mapping" />
    </Card>
  );
}

function Figure({ title, value }: { title: string; value: number | string }): JSX.Element {
  return (
    <div>
      <dt>{title}</dt>
      <dd>{value}</dd>
    </div>
  );
}
