import type { Cell } from "grid-puzzles";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { notice } from "../state/notice";
import { cellName } from "../text";
import { ARROW_KEYS, beside, moveTo, SIDE, towards } from "./geometry";
import { type PointerGestures, type Spot, usePointer } from "./pointer";

export interface Gestures extends PointerGestures {
  /** Shift and an arrow key. */
  onSide?(spot: Spot): void;
  /** What is on a cell. With it, the arrow keys move a cursor. */
  describe?(cell: Cell): string;
}

interface Props extends Gestures {
  rows: number;
  cols: number;
  margin: number;
  label: string;
  class: string;
  /** In place of the cell under a pointer, that of the element which is drawn there. */
  cellOf?(element: Element): Cell | undefined;
  children: ComponentChildren;
}

/** The SVG of a board, which turns the pointer and the keyboard into gestures on cells. */
export function Surface(props: Props): JSX.Element {
  const { rows, cols, margin, onTap, onSwipe, onPaint, onSide, describe, cellOf } = props;
  const [kept, setCursor] = useState<Cell>([0, 0]);
  const [usesKeys, setUsesKeys] = useState(true);
  const clamp = ([row, col]: Cell): Cell => [
    Math.max(0, Math.min(row, rows - 1)),
    Math.max(0, Math.min(col, cols - 1)),
  ];
  const cursor = clamp(kept);
  const [width, height] = [cols * SIDE + 2 * margin, rows * SIDE + 2 * margin];

  const locate = (event: PointerEvent): Spot | undefined => {
    if (cellOf) {
      const cell = cellOf(event.target as Element);
      return cell && { cell, side: "up" };
    }
    const matrix = (event.currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    const [down, right] = [point.y / SIDE, point.x / SIDE];
    const cell = clamp([Math.floor(down), Math.floor(right)]);
    return { cell, side: towards(down - cell[0] - 0.5, right - cell[1] - 0.5) };
  };
  const pointer = usePointer(props, locate, (cell) => {
    setCursor(cell);
    setUsesKeys(false);
    notice.value = null;
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const dir = ARROW_KEYS[event.key];
    if (!describe || event.altKey || !(dir || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    setUsesKeys(true);
    notice.value = null;
    if (!dir) onTap?.(cursor);
    else if (event.shiftKey) onSide?.({ cell: cursor, side: dir });
    else setCursor(clamp(beside(cursor, dir)));
  };

  return (
    <div
      class={`board ${props.class} ${onSwipe || onPaint ? "dragged" : ""}`}
      style={{ "--shape": width / height, "--widest": `${width * 2}px` }}
      role="application"
      aria-label={props.label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
      tabIndex={0}
      {...pointer}
      onKeyDown={onKeyDown}
      onBlur={() => setUsesKeys(true)}
    >
      <svg viewBox={`${-margin} ${-margin} ${width} ${height}`} aria-hidden="true">
        {props.children}
        {describe && usesKeys && (
          <rect
            class="cursor"
            transform={moveTo(cursor)}
            x={-20}
            y={-20}
            width={40}
            height={40}
            rx={7}
          />
        )}
      </svg>
      <span class="unseen" aria-live="polite">
        {describe && `${cellName(cursor)}: ${describe(cursor)}`}
      </span>
    </div>
  );
}
