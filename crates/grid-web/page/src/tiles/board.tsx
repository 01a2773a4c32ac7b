import type { Cell, TileGame, TileMove } from "grid-puzzles";
import type { JSX } from "preact";
import { centre, moveTo, SIDE, same } from "../board/geometry";
import { type Gestures, Surface } from "../board/surface";
import { Terrain } from "../slides/pieces";
import { faceOf } from "./faces";

/** The ring round the board is drawn narrower than a cell. */
const RING = 12;

interface Props extends Gestures {
  game: TileGame;
  selected?: Cell;
  hint?: TileMove | null;
}

export function TileBoardView({ game, selected, hint, ...gestures }: Props): JSX.Element {
  const { board, start, moves } = game;
  const { rows, cols } = board;
  const last = moves.at(-1);
  const line = ({ from, via, to }: TileMove): string => {
    const within = (at: number, cells: number): number =>
      Math.max(-RING / 2, Math.min(at, cells * SIDE + RING / 2));
    return [from, ...via, to]
      .map(centre)
      .map(([x, y]) => `${within(x, cols)},${within(y, rows)}`)
      .join(" ");
  };
  const places = placesOf(game);
  return (
    <Surface
      {...gestures}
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
        <g key={String(cell)} transform={moveTo(cell)}>
          <Terrain symbol="#" />
        </g>
      ))}
      {/* Its key keeps the tiles of a new board from sliding out of the old one. */}
      <g key={JSON.stringify(start.record)}>
        {start.tiles.map(({ at: home, kind }, index) => {
          const { cell = home, isGone = false } = places[index] ?? {};
          const isHinted = !isGone && (same(cell, hint?.from) || same(cell, hint?.to));
          const state = isGone
            ? "gone"
            : same(cell, selected)
              ? "picked"
              : isHinted
                ? "hinted"
                : "";
          return (
            <g key={String(home)} class={`tile ${state}`} style={{ transform: moveTo(cell, "px") }}>
              <Tile kind={kind} />
            </g>
          );
        })}
      </g>
      {last && <polyline key={moves.length} class="join taken" points={line(last)} />}
      {hint && <polyline class="join hinted" points={line(hint)} />}
    </Surface>
  );
}

function Tile({ kind }: { kind: string }): JSX.Element {
  const { address, text = "" } = faceOf(kind);
  const length = address ? 0 : [...new Intl.Segmenter().segment(text)].length;
  return (
    <>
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
    </>
  );
}

/** Where each tile of the start is now, or was when it went, so that it can be seen to fall. */
function placesOf({ start, moves }: TileGame): { cell: Cell; isGone: boolean }[] {
  const places = start.tiles.map(({ at }) => ({ cell: at, isGone: false }));
  const byCell = new Map(places.map((place) => [String(place.cell), place]));
  const lift = (cell: Cell): (typeof places)[number] | undefined => {
    const place = byCell.get(String(cell));
    byCell.delete(String(cell));
    return place;
  };
  for (const { from, to, shifts } of moves) {
    for (const place of [lift(from), lift(to)]) if (place) place.isGone = true;
    for (const shift of shifts) {
      const place = lift(shift.from);
      if (place) byCell.set(String(shift.to), Object.assign(place, { cell: shift.to }));
    }
  }
  return places;
}
