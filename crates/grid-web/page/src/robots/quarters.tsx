import { type ClassicBoard, ricochet } from "grid-puzzles";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { moveTo, SIDE } from "../board/geometry";
import { chipLook, classicLook, cornerOf } from "../slides/names";
import { Chip, Mirror } from "../slides/pieces";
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
  onChange(corner: number, quarter: number): void;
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
                  onChange(corner, quarter);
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
  const board = useMemo(() => lying(quarter, corner), [quarter, corner]);
  const [x, y] = [corner === 1 || corner === 2 ? WIDTH : 0, corner >= 2 ? WIDTH : 0];
  const lines = [1, 2, 3, 4, 5, 6, 7].map(
    (it) => `M${x + it * SIDE} ${y}v${WIDTH}M${x} ${y + it * SIDE}h${WIDTH}`,
  );
  return (
    <svg class="classic" viewBox={`${x} ${y} ${WIDTH} ${WIDTH}`} aria-hidden="true">
      <rect class="floor" x={x} y={y} width={WIDTH} height={WIDTH} />
      <path class="grid" d={lines.join("")} />
      <rect class="centre" x={WIDTH - SIDE} y={WIDTH - SIDE} width={2 * SIDE} height={2 * SIDE} />
      {board.goals.map((chip) => (
        <g key={String(chip.at)} transform={`${moveTo(chip.at)}scale(1.3)`}>
          <Chip look={chipLook(board, chip)} />
        </g>
      ))}
      {board.barriers.map(({ at, slant, passes = 0 }) => (
        <g key={String(at)} transform={moveTo(at)}>
          <Mirror slant={slant} passes={classicLook(passes)} />
        </g>
      ))}
      <path class="wall" d={wallLines(board.walls)} />
    </svg>
  );
}

/** A board with that quarter, and only that quarter's chips. */
function lying(quarter: number, corner: number): ClassicBoard {
  // Quarter 0 has no barrier, and no wall on its border that would show in a neighbour's picture.
  const board = ricochet.classic([0, 0, 0, 0].with(corner, quarter));
  return { ...board, goals: board.goals.filter(({ at }) => cornerOf(at) === corner) };
}

function describe(quarter: number, corner: number): string {
  const board = lying(quarter, corner);
  const chips = board.goals.map((chip) => `${chipLook(board, chip).name} at ${cellName(chip.at)}`);
  return [...chips, ...(board.barriers.length > 0 ? ["diagonal barriers"] : [])].join("; ");
}
