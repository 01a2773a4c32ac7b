import type { Cell, PlayedSlide, SlideBoard, SlideGame } from "grid-puzzles";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { allCells, has, moveTo, SIDE, same } from "../board/geometry";
import { type Gestures, Surface } from "../board/surface";
import { type Draft, lonePortals } from "./draft";
import { Floor, place, squares } from "./floor";
import { type Figure, Heat } from "./heat";
import { chipAt, chipLook, look, targetLook } from "./names";
import { Chip, Gem, Goal, Hole, Portal, Robot } from "./pieces";
import { Trail } from "./trail";
import { wallLines } from "./walls";

interface Props extends Gestures {
  game: SlideGame;
  label: string;
  /** The lines to draw, in place of the game's own moves. */
  trail?: PlayedSlide[];
  hint?: PlayedSlide;
  figures?: Figure[];
  selected?: number;
  /** In the editor, for what is drawn but not yet part of the puzzle. */
  draft?: Draft;
}

export function SlideBoardView({
  game,
  trail,
  hint,
  figures,
  selected,
  draft,
  ...rest
}: Props): JSX.Element {
  const { board, moves } = game;
  const { rows, cols, goals, portals } = board;
  const { tilt, paint, open_edges, wrap } = board.record.rules;
  const floor = useMemo(() => <Floor board={game.start} />, [game.start]);
  const unpaired = draft && !tilt ? lonePortals(draft) : [];
  return (
    <Surface
      {...rest}
      rows={rows}
      cols={cols}
      margin={7}
      class={board.classic ? "classic" : "slides"}
    >
      {floor}
      {paint && <path class="painted" d={squares(paintedCells(board))} />}
      <g>{unpaired.map((cell) => place(cell, <Portal number={portals.length / 2} />))}</g>
      <path class="wall" d={wallLines((draft ?? board).walls)} />
      <rect
        class={open_edges ? "edge open" : wrap ? "edge wraps" : "edge"}
        x={-2}
        y={-2}
        width={cols * SIDE + 4}
        height={rows * SIDE + 4}
        rx={5}
      />
      <Trail board={board} moves={trail ?? moves} />
      {hint && <Trail board={board} moves={[hint]} isHint />}
      <g>{goals.map((cell) => place(cell, <GoalOn board={board} cell={cell} />))}</g>
      <g>{!paint && board.gems.map((cell) => place(cell, <Gem />))}</g>
      {figures && <Heat figures={figures} />}
      {board.robots.map((cell, robot) => (
        <Sliding key={robot} cell={cell} move={moves.at(-1)} robot={robot}>
          <g class={tilt && has(goals, cell) ? "dropped" : ""}>
            {robot === selected && <circle class="selected" r={20} />}
            <Robot look={look(board, robot)} isMarble={tilt} />
          </g>
        </Sliding>
      ))}
    </Surface>
  );
}

function GoalOn({ board, cell }: { board: SlideBoard; cell: Cell }): JSX.Element {
  const { classic, record } = board;
  const chip = chipAt(board, cell);
  if (record.rules.tilt) return <Hole />;
  if (classic && chip?.target === record.target)
    return <Chip look={chipLook(classic, chip)} isGoal />;
  return <Goal look={targetLook(board)} />;
}

function paintedCells({ rows, cols, cells, gems }: SlideBoard): Cell[] {
  const left = new Set(gems.map(String));
  return allCells(rows, cols).filter(
    (cell) => !left.has(String(cell)) && !"#X".includes(cells[cell[0]]?.[cell[1]] ?? "#"),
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
    const { path = [], jumps = [] } = move?.slides.find((slide) => slide.robot === robot) ?? {};
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (same(path[0], before.current) && !isCalm) {
      const frames = path.map((at, index) => ({
        transform: moveTo(at, "px"),
        easing: jumps.includes(index + 1) ? "step-start" : "linear",
      }));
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
