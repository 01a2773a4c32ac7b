import type { Cell, SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { distance, lineTo, same } from "../board/geometry";
import type { Spot } from "../board/pointer";
import type { Gestures } from "../board/surface";
import { type Draft, draftIn, edit } from "../slides/draft";
import { describeCell, look, targetLook } from "../slides/names";
import { Gem, Goal, Hole, Mirror, Portal, Robot, Swatch, Terrain } from "../slides/pieces";
import { tell } from "../state/notice";
import { ice as store } from "../state/stores";
import { capitalized } from "../text";
import { Button, Card } from "../ui/controls";
import { mirrorTurned, painted, portalToggled, wallToggled, withGoal } from "./edits";

/** A cell's symbol, a robot's index, or one of the others. */
export type Tool = "#" | "_" | "X" | "." | "$" | "wall" | "mirror" | "portal" | "goal" | number;

/** One of the robots or the goals of a draft. */
type Piece = { list: "robots" | "goals"; index: number };

/** These act on one cell, and not along a stroke. */
const SINGLE: Tool[] = ["wall", "mirror", "portal"];
const NOT_FOR_MARBLES: Tool[] = ["_", "X", "$", "mirror", "portal"];

export function toolsFor(board: SlideBoard): [Tool, string, JSX.Element | null][] {
  const { tilt, paint } = board.record.rules;
  const tools: [Tool, string, JSX.Element | null][] = [
    ["#", "Obstacle", <Terrain key="#" symbol="#" />],
    ["wall", "Wall", <path key="wall" class="wall" d="M-13 13V-13H13" />],
    ["_", "Ground", <Terrain key="_" symbol="_" />],
    ["X", "Pit", <Terrain key="X" symbol="X" />],
    [
      ".",
      "Ice",
      <rect key="." class="floor other" x={-18} y={-18} width={36} height={36} rx={5} />,
    ],
    ["$", "Gem", <Gem key="$" />],
    ["portal", "Portal", <Portal key="portal" number={0} isWayIn />],
    ["mirror", "Mirror", <Mirror key="mirror" slant="/" />],
    tilt
      ? ["goal", "Hole", <Hole key="hole" />]
      : ["goal", "Goal", <Goal key="goal" look={targetLook(board)} />],
  ];
  for (const robot of board.robots.keys()) {
    const its = look(board, robot);
    tools.push([
      robot,
      capitalized(its.name.replace(" marble", "")),
      <Robot look={its} isMarble={tilt} />,
    ]);
  }
  return tools.filter(
    ([tool]) => !(tilt && NOT_FOR_MARBLES.includes(tool)) && !(paint && tool === "$"),
  );
}

export function Palette({
  tool,
  onChange,
}: {
  tool: Tool;
  onChange(tool: Tool): void;
}): JSX.Element {
  return (
    <Card title="Paint">
      <div class="palette slides">
        {toolsFor(store.puzzle.board).map(([it, title, picture]) => (
          <Button key={it} pressed={it === tool} onClick={() => onChange(it)}>
            <Swatch>{picture}</Swatch>
            {title}
          </Button>
        ))}
      </div>
    </Card>
  );
}

export function instruction(tool: Tool): string {
  if (tool === "wall") return "Tap the side of a cell to add or remove a wall.";
  if (tool === "mirror")
    return "Tap a cell to add a mirror, again to turn it, and again to remove it.";
  if (tool === "portal") return "Tap two cells to join them. Tap a portal to remove it.";
  if (tool === "goal" || typeof tool === "number") return "Tap the cell to put it on.";
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const paint = isTouched ? "Tap to paint, or hold and drag." : "Click or drag to paint.";
  return tool === "#" ? `${paint} Drag a piece to move it.` : paint;
}

function pieceAt(draft: Draft, cell: Cell): Piece | undefined {
  const lists = ["robots", "goals"] as const;
  const pieces = lists.map((list) => ({
    list,
    index: draft[list].findIndex((it) => same(it, cell)),
  }));
  return pieces.find(({ index }) => index >= 0);
}

/** What a stroke that starts on `cell` does with the `chosen` tool. */
function actionAt(chosen: Tool, cell: Cell): Tool | Piece {
  const draft = draftIn(store);
  if (typeof chosen === "number") return { list: "robots", index: chosen };
  if (chosen === "goal") {
    const away = draft.goals.map((goal) => distance(goal, cell));
    return { list: "goals", index: Math.max(0, away.indexOf(Math.min(...away))) };
  }
  const carried = ["#", "X", "mirror"].includes(chosen) ? pieceAt(draft, cell) : undefined;
  // Painting what is already there takes it away.
  return carried ?? (draft.board[cell[0]]?.[cell[1]] === chosen ? "." : chosen);
}

function applied(draft: Draft, action: Tool | Piece, { cell, side }: Spot): Partial<Draft> {
  if (typeof action === "object")
    return { [action.list]: draft[action.list].toSpliced(action.index, 1, cell) };
  if (action === "wall") return wallToggled(draft, cell, side);
  if (action === "mirror") return withGoal(mirrorTurned(draft, cell));
  if (action === "portal") return withGoal(portalToggled(draft, cell));
  return withGoal(painted(draft, [cell], String(action)));
}

/** A stroke keeps the tool that it began with. One that begins on a piece carries that piece. */
export function useEditing(chosen: Tool): Gestures {
  const stroke = useRef<{ action: Tool | Piece; last?: Cell }>({ action: chosen });
  const apply = (action: Tool | Piece, spot: Spot, together?: object): boolean =>
    edit(store, (draft) => applied(draft, action, spot), together);

  return {
    describe: (cell) => describeCell(store.puzzle.board, cell),
    canDrag: (cell) => pieceAt(draftIn(store), cell) !== undefined,
    onSide: (spot) => apply("wall", spot),
    onTap(cell) {
      if (chosen === "wall") tell("Press Shift and an arrow key for the wall on that side.");
      else apply(actionAt(chosen, cell), { cell, side: "up" });
    },
    onPaint({ cell, side }, isFirst) {
      if (isFirst) stroke.current = { action: actionAt(chosen, cell) };
      const { action, last } = stroke.current;
      const isCarried = typeof action === "object";
      if (same(last, cell) || (last && !isCarried && SINGLE.includes(action))) return;
      stroke.current.last = cell;
      // A quick pointer is not seen on every cell that it crosses.
      const cells = last && !isCarried ? lineTo(last, cell) : [cell];
      for (const it of cells) apply(action, { cell: it, side }, stroke.current);
    },
  };
}
