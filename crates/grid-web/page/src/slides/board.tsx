import type { Cell, PlayedSlide, SlideBoard, SlideGame, SlideMap } from "grid-puzzles";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { allCells, moveTo, SIDE, same } from "../board/geometry";
import { type Gestures, Surface } from "../board/surface";
import { classicLook, look } from "./names";
import { Chip, Goal, Hole, Mirror, Robot, Terrain } from "./pieces";
import { Trail } from "./trail";
import { isWalledIn, wallLines } from "./walls";

interface Props extends Gestures {
  game: SlideGame;
  label: string;
  /** The lines to draw, in place of the game's own moves. */
  trail?: PlayedSlide[];
  hint?: PlayedSlide;
  map?: SlideMap;
  selected?: number;
}

export function SlideBoardView({ game, trail, hint, map, selected, ...rest }: Props): JSX.Element {
  const { board, moves } = game;
  const { rows, cols, record } = board;
  const floor = useMemo(() => <Floor board={game.start} />, [game.start]);
  return (
    <Surface
      {...rest}
      rows={rows}
      cols={cols}
      margin={7}
      class={board.classic ? "classic" : "slides"}
    >
      {floor}
      {map && <Distances map={map} board={board} />}
      <path class="wall" d={wallLines(board.walls)} />
      <rect
        class={record.rules.open_edges ? "edge open" : "edge"}
        x={-2}
        y={-2}
        width={cols * SIDE + 4}
        height={rows * SIDE + 4}
        rx={5}
      />
      <Trail board={board} moves={trail ?? moves} />
      {hint && <Trail board={board} moves={[hint]} isHint />}
      <g transform={moveTo(board.goal)}>
        {record.rules.tilt ? (
          <Hole />
        ) : (
          <Goal look={look(board, record.target)} hasRing={board.classic !== null} />
        )}
      </g>
      {board.robots.map((cell, robot) => (
        <Sliding key={robot} cell={cell} move={moves.at(-1)} robot={robot}>
          <g class={record.rules.tilt && board.isWon && robot === 0 ? "dropped" : ""}>
            {robot === selected && <circle class="selected" r={20} />}
            <Robot look={look(board, robot)} isMarble={record.rules.tilt} />
          </g>
        </Sliding>
      ))}
    </Surface>
  );
}

/** What no move changes. */
function Floor({ board }: { board: SlideBoard }): JSX.Element {
  const { rows, cols, record } = board;
  const isTaken = (cell: Cell): boolean =>
    [board.goal, ...board.robots].some((it) => same(it, cell));
  const symbol = (cell: Cell): string => {
    if (isWalledIn(board.walls, cell) && !isTaken(cell)) return board.classic ? "centre" : "#";
    return record.rules.goal_stops && same(cell, board.goal)
      ? "_"
      : (board.cells[cell[0]]?.[cell[1]] ?? ".");
  };
  const place = (cell: Cell, thing: JSX.Element): JSX.Element => (
    <g key={String(cell)} transform={moveTo(cell)}>
      {thing}
    </g>
  );
  const [cells, chips] = [allCells(rows, cols), board.classic?.goals ?? []];
  const squares = (cells: Cell[]): string =>
    cells.map(([row, col]) => `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`).join("");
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
        {chips.map(
          ({ at, target }) =>
            !same(at, board.goal) && place(at, <Chip look={classicLook(target)} />),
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
    </>
  );
}

function Distances({ map, board }: { map: SlideMap; board: SlideBoard }): JSX.Element {
  const farthest = Math.max(1, ...map.distances.flat().map((moves) => moves ?? 0));
  const traps = new Set(map.traps?.map(String));
  return (
    <g>
      {allCells(board.rows, board.cols).map((cell) => {
        const [moves, isTrap] = [
          map.distances[cell[0]]?.[cell[1]] ?? null,
          traps.has(String(cell)),
        ];
        if ((moves === null && !isTrap) || same(cell, board.goal)) return null;
        return (
          <g
            key={String(cell)}
            class={isTrap ? "distance trap" : "distance"}
            transform={moveTo(cell)}
          >
            <rect
              x={-17}
              y={-17}
              width={34}
              height={34}
              rx={7}
              fill-opacity={isTrap ? 0.25 : 0.12 + (0.4 * (moves ?? 0)) / farthest}
            />
            <text>
              {moves}
              {isTrap && "!"}
            </text>
          </g>
        );
      })}
    </g>
  );
}

interface SlidingProps {
  cell: Cell;
  robot: number;
  /** The last move played. */
  move: PlayedSlide | undefined;
  children: JSX.Element;
}

/** Follows the path of a move that has just been played, and otherwise jumps. */
function Sliding({ cell, robot, move, children }: SlidingProps): JSX.Element {
  const element = useRef<SVGGElement>(null);
  const before = useRef(cell);
  useLayoutEffect(() => {
    const path = move?.slides.find((slide) => slide.robot === robot)?.path ?? [];
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (same(path[0], before.current) && !isCalm) {
      const frames = path.map((at) => ({ transform: moveTo(at, "px") }));
      element.current?.animate(frames, {
        duration: 120 + 140 * (path.length - 1),
        easing: "ease-in",
      });
    }
    before.current = cell;
  }, [cell, robot, move]);
  return (
    <g ref={element} style={{ transform: moveTo(cell, "px") }}>
      {children}
    </g>
  );
}
