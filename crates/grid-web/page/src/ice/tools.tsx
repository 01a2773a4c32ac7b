import type { Cell, SlideBoard } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { same } from "../board/geometry";
import type { Gestures, Spot } from "../board/surface";
import { type Draft, edit } from "../slides/draft";
import { describeCell, look, robotAt } from "../slides/names";
import { Goal, Hole, Mirror, Robot, Swatch, Terrain } from "../slides/pieces";
import { tell } from "../state/notice";
import { ice as store } from "../state/stores";
import { capitalized } from "../text";
import { Button, Card } from "../ui/controls";
import { mirrorTurned, painted, wallToggled } from "./edits";

/** A terrain's symbol, a robot's index, or one of the other three. */
export type Tool = "#" | "_" | "X" | "." | "wall" | "mirror" | "goal" | number;

export function toolsFor(board: SlideBoard): [Tool, string, JSX.Element | null][] {
  const { tilt } = board.record.rules;
  const tools: [Tool, string, JSX.Element | null][] = [
    ["#", "Obstacle", <Terrain key="#" symbol="#" />],
    ["wall", "Wall", <path key="wall" class="wall" d="M-13 13V-13H13" />],
    ["_", "Ground", <Terrain key="_" symbol="_" />],
    ["X", "Pit", <Terrain key="X" symbol="X" />],
    ["mirror", "Mirror", <Mirror key="mirror" slant="/" />],
    [
      ".",
      "Ice",
      <rect key="." class="floor other" x={-18} y={-18} width={36} height={36} rx={5} />,
    ],
    tilt
      ? ["goal", "Hole", <Hole key="hole" />]
      : ["goal", "Goal", <Goal key="goal" look={look(board, board.record.target)} />],
  ];
  for (const robot of board.robots.keys()) {
    const its = look(board, robot);
    tools.push([
      robot,
      capitalized(its.name.replace(" marble", "")),
      <Robot look={its} isMarble={tilt} />,
    ]);
  }
  return tools.filter(([tool]) => !(tilt && ["_", "X", "mirror"].includes(String(tool))));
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
        {toolsFor(store.game.start).map(([it, title, picture]) => (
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
  if (tool === "goal" || typeof tool === "number") return "Tap the cell to put it on.";
  return tool === "#"
    ? "Tap or drag to paint. Drag a robot or the goal to move it."
    : "Tap or drag to paint.";
}

/** A stroke keeps the tool that it began with. One that begins on a piece carries that piece. */
export function useEditing(chosen: Tool): Gestures {
  const stroke = useRef<{ tool: Tool; last?: Cell }>({ tool: chosen });
  const apply = (tool: Tool, { cell, side }: Spot, together?: object): void => {
    const change = (draft: Draft): Partial<Draft> => {
      if (tool === "wall") return wallToggled(draft, cell, side);
      if (tool === "mirror") return mirrorTurned(draft, cell);
      if (tool === "goal") return { goal: cell };
      if (typeof tool === "number") return { robots: draft.robots.with(tool, cell) };
      return painted(draft, cell, tool);
    };
    edit(store, change, together);
  };
  /** Painting what is already there takes it away. */
  const toolAt = ([row, col]: Cell): Tool =>
    store.game.start.cells[row]?.[col] === chosen ? "." : chosen;
  const pieceAt = (cell: Cell): Tool | undefined => {
    const { start } = store.game;
    const mayCarry = chosen === "#" || chosen === "X" || chosen === "mirror";
    return mayCarry
      ? (robotAt(start, cell) ?? (same(start.goal, cell) ? "goal" : undefined))
      : undefined;
  };

  return {
    describe: (cell) => describeCell(store.game.start, cell),
    onSide: (spot) => apply("wall", spot),
    onTap(cell) {
      if (chosen === "wall") tell("Press Shift and an arrow key for the wall on that side.");
      else apply(toolAt(cell), { cell, side: "up" });
    },
    onPaint(spot, isFirst) {
      if (isFirst) stroke.current = { tool: pieceAt(spot.cell) ?? toolAt(spot.cell) };
      const { tool, last } = stroke.current;
      if (same(last, spot.cell) || (last && (tool === "wall" || tool === "mirror"))) return;
      stroke.current.last = spot.cell;
      apply(tool, spot, stroke.current);
    },
  };
}
