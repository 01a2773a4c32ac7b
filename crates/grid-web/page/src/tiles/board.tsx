import type { Cell, Pair, TileBoard, TileGame, TileMove } from "grid-puzzles";
import type { JSX } from "preact";
import { centre, moveTo, SIDE, same } from "../board/geometry";
import { type Gestures, Surface } from "../board/surface";
import { Terrain } from "../slides/pieces";
import { changed } from "../state/game";
import { faceOf } from "./faces";

/** The ring round the board is drawn narrower than a cell. */
const RING = 12;

interface Props extends Gestures {
  game: TileGame;
  selected?: Cell;
  hint?: TileMove | null;
  /** A quarter turn clockwise, for a wide board on a narrow screen. */
  isTurned?: boolean;
  /** For a picture: the pairs to number, in order. */
  solution?: Pair[];
}

/** Where a cell is on the screen. */
export function shownAt({ rows }: TileBoard, [row, col]: Cell, isTurned?: boolean): Cell {
  return isTurned ? [col, rows - 1 - row] : [row, col];
}

export function TileBoardView({
  game,
  selected,
  hint,
  isTurned,
  solution,
  onTap,
  describe,
}: Props): JSX.Element {
  const { board, start, moves } = game;
  const [rows, cols] = isTurned ? [board.cols, board.rows] : [board.rows, board.cols];
  const shown = (cell: Cell): Cell => shownAt(board, cell, isTurned);
  const real = ([row, col]: Cell): Cell => (isTurned ? [board.rows - 1 - col, row] : [row, col]);
  const last = moves.at(-1);
  const line = ({ from, via, to }: TileMove): string => {
    const within = (at: number, cells: number): number =>
      Math.max(-RING / 2, Math.min(at, cells * SIDE + RING / 2));
    return [from, ...via, to]
      .map((cell) => centre(shown(cell)))
      .map(([x, y]) => `${within(x, cols)},${within(y, rows)}`)
      .join(" ");
  };
  const places = placesOf(game);
  const numbers = solution && turnsOfRemoval(game, solution);
  // While tiles fall, the one under a finger is not yet on its cell.
  const cellOf = (element: Element): Cell | undefined => {
    const place = places[Number(element.closest(".tile")?.getAttribute("data-index") ?? -1)];
    return place && !place.isGone ? shown(place.cell) : undefined;
  };
  return (
    <Surface
      onTap={onTap && ((cell) => onTap(real(cell)))}
      describe={describe && ((cell) => describe(real(cell)))}
      cellOf={describe && cellOf}
      rows={rows}
      cols={cols}
      margin={RING}
      class="tiles"
      label="The board. Arrow keys move the cursor, and Enter picks a tile."
    >
      <rect
        class="table"
        x={-RING}
        y={-RING}
        width={cols * SIDE + 2 * RING}
        height={rows * SIDE + 2 * RING}
        rx={10}
      />
      {board.obstacles.map((cell) => (
        <g key={String(cell)} transform={moveTo(shown(cell))}>
          <Terrain symbol="#" />
        </g>
      ))}
      {/* Its key keeps the tiles of a new board from sliding out of the old one. */}
      <g key={JSON.stringify([start.record, isTurned])}>
        {start.tiles.map(({ at: home, kind }, index) => {
          const { cell = home, isGone = false } = places[index] ?? {};
          const isHinted = same(cell, hint?.from) || same(cell, hint?.to);
          const state = isGone
            ? "gone"
            : same(cell, selected)
              ? "picked"
              : isHinted
                ? "hinted"
                : "";
          return (
            <g
              key={String(home)}
              class={`tile ${state}`}
              data-index={index}
              style={{ transform: moveTo(shown(cell), "px") }}
            >
              <Tile kind={kind} number={numbers?.[index]} />
            </g>
          );
        })}
      </g>
      {last && <polyline key={moves.length} class="join taken" points={line(last)} />}
      {hint && <polyline class="join hinted" points={line(hint)} />}
    </Surface>
  );
}

/** For each tile of the start, the number of the pair of `solution` that takes it. */
function turnsOfRemoval(game: TileGame, solution: Pair[]): number[] {
  const played = changed(game, (copy) => solution.map((pair) => copy.play(pair)));
  return placesOf(played).map(({ turn }) => turn - game.moves.length);
}

function Tile({ kind, number }: { kind: string; number?: number }): JSX.Element {
  const { address, text = "" } = faceOf(kind);
  const length = address ? 0 : [...new Intl.Segmenter().segment(text)].length;
  return (
    <>
      <rect class="reach" x={-20} y={-20} width={40} height={40} />
      <rect class="side" x={-19} y={-16} width={38} height={35} rx={7} />
      <rect class="face" x={-19} y={-19} width={38} height={35} rx={7} />
      {address && <image href={address} x={-14} y={-15.5} width={28} height={28} />}
      {address && text && (
        <text class="corner" x={17} y={10}>
          {text}
        </text>
      )}
      {!address && (
        <text
          class="word"
          y={-1}
          font-size={Math.max(9, 24 / Math.sqrt(length))}
          textLength={length > 3 ? 33 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {text}
        </text>
      )}
      {number !== undefined && (
        <text class="corner number" x={-17} y={-11}>
          {number}
        </text>
      )}
    </>
  );
}

/** Where each tile of the start is now, or was when it went, so that it can be seen to fall. */
function placesOf({ start, moves }: TileGame): { cell: Cell; isGone: boolean; turn: number }[] {
  const places = start.tiles.map(({ at }) => ({ cell: at, isGone: false, turn: 0 }));
  const byCell = new Map(places.map((place) => [String(place.cell), place]));
  const lift = (cell: Cell): (typeof places)[number] | undefined => {
    const place = byCell.get(String(cell));
    byCell.delete(String(cell));
    return place;
  };
  for (const [index, { from, to, shifts }] of moves.entries()) {
    for (const place of [lift(from), lift(to)])
      if (place) Object.assign(place, { isGone: true, turn: index + 1 });
    for (const shift of shifts) {
      const place = lift(shift.from);
      if (place) byCell.set(String(shift.to), Object.assign(place, { cell: shift.to }));
    }
  }
  return places;
}
