import type { Cell, PlayedSlide, SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { beside, centre, DIRS, SIDE, towards } from "../board/geometry";
import { look } from "./names";

/** How far from the middle of the cells each robot's lines run, so that they do not hide each other. */
const LANES = [0, 6, -6, 11, -11, 3, -3, 9];
/** More would hide the board. */
const MOST_MOVES = 60;

/** The lines of the moves, each with its number on a tag that points along it. */
export function Trail(props: {
  board: SlideBoard;
  moves: PlayedSlide[];
  isHint?: boolean;
}): JSX.Element {
  const { board, moves, isHint } = props;
  const slides = moves.flatMap((move, index) =>
    index < moves.length - MOST_MOVES
      ? []
      : move.slides.map((slide) => ({ ...slide, dir: move.dir, number: index + 1 })),
  );
  const taken: [number, number][] = [];
  const drawn = slides.map(({ robot, path, jumps = [], dir, number }) => {
    const lane = LANES[robot] ?? 0;
    const stretches = [0, ...jumps].map((first, index) => path.slice(first, jumps[index]));
    const point = (cell: Cell): number[] => centre(cell).map((at) => at + lane);
    // The first point comes twice, so that a stretch of one cell is a dot.
    const line = stretches
      .map((it) => `M${[...it.slice(0, 1), ...it].map(point).join(" ")}`)
      .join("");
    const [from = [0, 0], to = beside(from, dir)] =
      stretches.find((it) => it.length > 1) ?? path.slice(0, 1);
    const { colour } = look(board, robot);
    return {
      key: `${number} ${robot}`,
      colour,
      line,
      number,
      tag: placeTag(from, to, lane, taken),
    };
  });
  return (
    <g class={isHint ? "trail hinted" : "trail"}>
      {drawn.map(({ key, colour, line }) => (
        <path key={key} class={colour} d={line} />
      ))}
      {drawn.map(({ key, colour, number, tag }) => (
        <g key={key} class={`tag ${colour}`} transform={`translate(${tag.x} ${tag.y})`}>
          <path d="M-10-10H5l9 10-9 10h-15z" transform={`rotate(${tag.angle})`} />
          {!isHint && <text>{number}</text>}
        </g>
      ))}
    </g>
  );
}

/** The first place on a leg that is clear of the `taken` ones, or else the clearest. */
function placeTag(
  from: Cell,
  to: Cell,
  lane: number,
  taken: [number, number][],
): { x: number; y: number; angle: number } {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(down) + Math.abs(right);
  const at = (cells: number): [number, number] => {
    const [x, y] = centre([from[0] + Math.sign(down) * cells, from[1] + Math.sign(right) * cells]);
    return [x + lane, y + lane];
  };
  const places = Array.from({ length: 2 * length - 2 }, (_, half) => at(0.75 + half / 2));
  const room = ([x, y]: [number, number]): number =>
    Math.min(SIDE * 0.6, ...taken.map((other) => Math.hypot(x - other[0], y - other[1])));
  const [x, y] = [...places, at(0.5)].reduce((best, next) =>
    room(next) > room(best) ? next : best,
  );
  taken.push([x, y]);
  return { x, y, angle: 90 * DIRS.indexOf(towards(down, right)) - 90 };
}
