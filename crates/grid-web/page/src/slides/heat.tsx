import type { Cell } from "grid-puzzles";
import type { JSX } from "preact";
import { moveTo } from "../board/geometry";

/** A number on a cell, a warning, or both. */
export interface Figure {
  at: Cell;
  moves: number | null;
  isBad: boolean;
}

/** A map whose cells are darker for more moves. */
export function Heat({ figures }: { figures: Figure[] }): JSX.Element {
  const most = Math.max(1, ...figures.map(({ moves }) => moves ?? 0));
  return (
    <g>
      {figures.map(({ at, moves, isBad }) => (
        <g key={String(at)} class={isBad ? "distance trap" : "distance"} transform={moveTo(at)}>
          <rect
            x={-17}
            y={-17}
            width={34}
            height={34}
            rx={7}
            fill-opacity={isBad ? 0.25 : 0.12 + (0.4 * (moves ?? 0)) / most}
          />
          <text>
            {moves}
            {isBad && "!"}
          </text>
        </g>
      ))}
    </g>
  );
}
