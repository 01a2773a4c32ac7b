import { type Cell, type ClassicBoard, ricochet } from "grid-puzzles";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { moveTo, SIDE } from "../board/geometry";
import { classicLook } from "../slides/names";
import { Chip } from "../slides/pieces";
import { wallLines } from "../slides/walls";
import { cellName } from "../text";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
/** In rows of one colour mark, which is a quarter's number modulo 4. */
const QUARTERS = [0, 1, 2, 3].flatMap((mark) => [0, 4, 8, 12].map((first) => first + mark));
const WIDTH = 8 * SIDE;

interface Props {
  quarters: readonly number[];
  onChange(quarters: number[]): void;
}

export function QuarterPicker({ quarters, onChange }: Props): JSX.Element {
  const [corner, setCorner] = useState<number>();
  const close = (): void => setCorner(undefined);
  return (
    <>
      <div class="quarters">
        {[0, 1, 3, 2].map((it) => (
          <Button
            key={it}
            label={`Change the ${CORNERS[it]} quarter`}
            onClick={() => setCorner(it)}
          >
            <Quarter quarter={quarters[it] ?? 0} corner={it} />
            <span>{CORNERS[it]}</span>
          </Button>
        ))}
      </div>
      {corner !== undefined && (
        <Dialog title={`Which quarter is at the ${CORNERS[corner]}?`} onClose={close}>
          <div class="quarters all">
            {QUARTERS.map((quarter) => (
              <Button
                key={quarter}
                label={`Quarter ${quarter.toString(16).toUpperCase()}: ${describe(quarter, corner)}`}
                pressed={quarter === quarters[corner]}
                onClick={() => {
                  onChange(quarters.with(corner, quarter));
                  close();
                }}
              >
                <Quarter quarter={quarter} corner={corner} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** As it lies in that corner. */
function Quarter({ quarter, corner }: { quarter: number; corner: number }): JSX.Element {
  const { walls, goals } = useMemo(() => lying(quarter, corner), [quarter, corner]);
  const [x, y] = [corner === 1 || corner === 2 ? WIDTH : 0, corner >= 2 ? WIDTH : 0];
  const lines = [1, 2, 3, 4, 5, 6, 7].map(
    (it) => `M${x + it * SIDE} ${y}v${WIDTH}M${x} ${y + it * SIDE}h${WIDTH}`,
  );
  return (
    <svg class="classic" viewBox={`${x} ${y} ${WIDTH} ${WIDTH}`} aria-hidden="true">
      <rect class="floor" x={x} y={y} width={WIDTH} height={WIDTH} />
      <path class="grid" d={lines.join("")} />
      <rect class="centre" x={WIDTH - SIDE} y={WIDTH - SIDE} width={2 * SIDE} height={2 * SIDE} />
      {goals.map(({ at, target }) => (
        <g key={String(at)} transform={`${moveTo(at)}scale(1.3)`}>
          <Chip look={classicLook(target)} />
        </g>
      ))}
      <path class="wall" d={wallLines(walls)} />
    </svg>
  );
}

/** The walls of a board with that quarter, and that quarter's own chips. */
function lying(quarter: number, corner: number): Pick<ClassicBoard, "walls" | "goals"> {
  // Quarter 0 has no wall on its border that would show in a neighbour's picture.
  const { walls, goals } = ricochet.classic([0, 0, 0, 0].with(corner, quarter));
  const cornerOf = ([row, col]: Cell): number => (row < 8 ? (col < 8 ? 0 : 1) : col < 8 ? 3 : 2);
  return { walls, goals: goals.filter(({ at }) => cornerOf(at) === corner) };
}

function describe(quarter: number, corner: number): string {
  const each = lying(quarter, corner).goals.map(
    ({ at, target }) => `${classicLook(target).name} at ${cellName(at)}`,
  );
  return each.join("; ");
}
