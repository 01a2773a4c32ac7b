// Turns a pointer into gestures on cells.
//
// A finger that sets off up or down scrolls the page, as it does anywhere else. It stays with the board if
// it sets off sideways, rests first, or starts on something that can be moved.

import type { Cell, Dir } from "grid-puzzles";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { towards } from "./geometry";

/** A pointer that moves fewer pixels than this has tapped. */
const TAP_PIXELS = 14;
/** After this many, a finger has shown which way it sets off. */
const SETTING_OFF_PIXELS = 6;
const REST_MS = 250;

/** Where a pointer is: its cell, and the side of it that is nearest. */
export interface Spot {
  cell: Cell;
  side: Dir;
}

export interface PointerGestures {
  /** A tap, or Enter or Space on the keyboard's cursor. */
  onTap?(cell: Cell): void;
  onSwipe?(from: Cell, dir: Dir, to: Cell): void;
  /** In place of the pointer's taps and swipes: each spot of a stroke. */
  onPaint?(spot: Spot, isFirst: boolean): void;
  /** Whether a finger that starts on this cell moves something. */
  canDrag?(cell: Cell): boolean;
}

interface Press {
  start: Spot;
  event: PointerEvent;
  owner?: "board" | "page";
}

/** `locate` gives nothing where a press should do nothing. */
export function usePointer(
  { onTap, onSwipe, onPaint, canDrag }: PointerGestures,
  locate: (event: PointerEvent) => Spot | undefined,
  onPress: (cell: Cell) => void,
): JSX.IntrinsicElements["div"] {
  const press = useRef<Press | null>(null);
  const offset = (from: Press, event: PointerEvent): [down: number, right: number] => [
    event.clientY - from.event.clientY,
    event.clientX - from.event.clientX,
  ];
  const claim = (it: Press): void => {
    it.owner = "board";
    onPaint?.(it.start, true);
  };
  return {
    onPointerDown(event) {
      const start = event.isPrimary && event.button === 0 ? locate(event) : undefined;
      press.current = start ? { start, event } : null;
      if (!press.current || !start) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      onPress(start.cell);
      if (event.pointerType !== "touch" || canDrag?.(start.cell)) claim(press.current);
    },
    onPointerMove(event) {
      const it = press.current;
      if (!it || !event.isPrimary || !(onPaint || onSwipe)) return;
      const [down, right] = offset(it, event);
      if (!it.owner && Math.hypot(down, right) >= SETTING_OFF_PIXELS) {
        const hasRested = event.timeStamp - it.event.timeStamp >= REST_MS;
        if (hasRested || Math.abs(right) > Math.abs(down)) claim(it);
        else it.owner = "page";
      }
      if (it.owner === "board") onPaint?.(locate(event) ?? it.start, false);
    },
    onTouchMove(event) {
      if (press.current?.owner === "board" && event.cancelable) event.preventDefault();
    },
    onPointerUp(event) {
      const it = press.current;
      press.current = null;
      if (!it) return;
      const [down, right] = offset(it, event);
      const isTap = Math.hypot(down, right) < TAP_PIXELS;
      if (onPaint) {
        if (isTap && it.owner !== "board") claim(it);
      } else if (isTap) onTap?.(it.start.cell);
      else if (it.owner === "board") {
        onSwipe?.(it.start.cell, towards(down, right), (locate(event) ?? it.start).cell);
      }
    },
    onPointerCancel() {
      press.current = null;
    },
    // A finger that rests is about to draw.
    onContextMenu(event) {
      if (press.current) event.preventDefault();
    },
  };
}
