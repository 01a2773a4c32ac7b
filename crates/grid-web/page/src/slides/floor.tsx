// What no move changes.

import type { Cell, SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { allCells, has, moveTo, SIDE, same } from "../board/geometry";
import { chipLook, look } from "./names";
import { Chip, Mirror, Portal, Terrain } from "./pieces";
import { isWalledIn } from "./walls";

export function place(cell: Cell, thing: JSX.Element): JSX.Element {
  return (
    <g key={String(cell)} transform={moveTo(cell)}>
      {thing}
    </g>
  );
}

/** Whole cells, as the data of an SVG path. */
export function squares(cells: Cell[]): string {
  return cells
    .map(([row, col]) => `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`)
    .join("");
}

export function Floor({ board }: { board: SlideBoard }): JSX.Element {
  const { rows, cols, record, classic, goals } = board;
  const taken = [...goals, ...board.robots, ...board.gems, ...board.portals.map(({ to }) => to)];
  const symbol = (cell: Cell): string => {
    if (isWalledIn(board.walls, cell) && !has(taken, cell)) return classic ? "centre" : "#";
    return record.rules.goal_stops && has(goals, cell)
      ? "_"
      : (board.cells[cell[0]]?.[cell[1]] ?? ".");
  };
  const cells = allCells(rows, cols);
  return (
    <>
      <rect class="floor" width={cols * SIDE} height={rows * SIDE} />
      <path class="floor other" d={squares(cells.filter(([row, col]) => (row + col) % 2))} />
      <path class="centre" d={squares(cells.filter((cell) => symbol(cell) === "centre"))} />
      <g>
        {cells.map(
          (cell) => symbol(cell) !== "." && place(cell, <Terrain symbol={symbol(cell)} />),
        )}
      </g>
      <g>
        {classic?.goals.map(
          (chip) => !has(goals, chip.at) && place(chip.at, <Chip look={chipLook(classic, chip)} />),
        )}
      </g>
      <g>
        {record.mirrors?.map(({ at, slant, passes }) =>
          place(
            at,
            <Mirror
              slant={slant}
              passes={passes === undefined ? undefined : look(board, passes)}
            />,
          ),
        )}
      </g>
      <Portals board={board} />
    </>
  );
}

function Portals({ board: { portals } }: { board: SlideBoard }): JSX.Element {
  const leadsBack = ({ from, to }: (typeof portals)[number], index: number): boolean =>
    portals.slice(0, index).some((other) => same(other.from, to) && same(other.to, from));
  const ways = portals.filter((portal, index) => !leadsBack(portal, index));
  const entries = portals.map(({ from }) => from);
  return (
    <g>
      {ways.map(({ from, to }, number) => (
        <g key={String(from)}>
          {[to, from].map((cell) =>
            place(cell, <Portal number={number} isWayIn={has(entries, cell)} />),
          )}
        </g>
      ))}
    </g>
  );
}
