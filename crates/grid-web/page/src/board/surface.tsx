import type { Cell, Dir } from "grid-puzzles";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { notice } from "../state/notice";
import { cellName } from "../text";
import { ARROW_KEYS, beside, moveTo, SIDE, towards } from "./geometry";

/** A pointer that moves fewer pixels than this has tapped. */
const TAP_PIXELS = 14;

/** Where a pointer is: its cell, and the side of it that is nearest. */
export interface Spot {
  cell: Cell;
  side: Dir;
}

export interface Gestures {
  /** A tap, or Enter or Space on the keyboard's cursor. */
  onTap?(cell: Cell): void;
  onSwipe?(from: Cell, dir: Dir, to: Cell): void;
  /** In place of the pointer's taps and swipes: each spot of a stroke. */
  onPaint?(spot: Spot, isFirst: boolean): void;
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
  children: ComponentChildren;
}

/** The SVG of a board, which turns the pointer and the keyboard into gestures on cells. */
export function Surface(props: Props): JSX.Element {
  const { rows, cols, margin, onTap, onSwipe, onPaint, onSide, describe } = props;
  const [kept, setCursor] = useState<Cell>([0, 0]);
  const [usesKeys, setUsesKeys] = useState(true);
  const press = useRef<{ cell: Cell; x: number; y: number } | null>(null);
  const clamp = ([row, col]: Cell): Cell => [
    Math.max(0, Math.min(row, rows - 1)),
    Math.max(0, Math.min(col, cols - 1)),
  ];
  const cursor = clamp(kept);
  const [width, height] = [cols * SIDE + 2 * margin, rows * SIDE + 2 * margin];

  const spot = (event: PointerEvent): Spot => {
    const matrix = (event.currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    const [down, right] = [point.y / SIDE, point.x / SIDE];
    const cell = clamp([Math.floor(down), Math.floor(right)]);
    return { cell, side: towards(down - cell[0] - 0.5, right - cell[1] - 0.5) };
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press.current = { cell: spot(event).cell, x: event.clientX, y: event.clientY };
    setCursor(press.current.cell);
    setUsesKeys(false);
    notice.value = null;
    onPaint?.(spot(event), true);
  };
  const onPointerUp = (event: PointerEvent): void => {
    const start = press.current;
    press.current = null;
    if (!start || onPaint) return;
    const [down, right] = [event.clientY - start.y, event.clientX - start.x];
    if (Math.hypot(down, right) < TAP_PIXELS) onTap?.(start.cell);
    else onSwipe?.(start.cell, towards(down, right), spot(event).cell);
  };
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
      onPointerDown={onPointerDown}
      onPointerMove={(event) => press.current && event.isPrimary && onPaint?.(spot(event), false)}
      onPointerUp={onPointerUp}
      onPointerCancel={() => {
        press.current = null;
      }}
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
