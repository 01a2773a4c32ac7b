// One list of steps serves both modes. Undo takes back what the mode shows: in the editor a change of
// the puzzle, and in play anything but an edit.

import type { Draft } from "../slides/draft";
import type { Mode } from "./library";

const MOST_UNDOS = 1000;

export interface Step<G> {
  /** Which of the user's boards it is. */
  id: string;
  name: string;
  mode: Mode;
  /** A game with no moves. */
  puzzle: G;
  game: G;
  draft?: Draft;
  /** Whether the editor made it of the step before. */
  isEdit: boolean;
}

export interface History<G> {
  steps: Step<G>[];
  now: Step<G>;
}

export function pushed<G>({ steps, now }: History<G>, step: Step<G>): History<G> {
  const past = steps.slice(0, steps.indexOf(now) + 1).slice(-MOST_UNDOS);
  return { steps: [...past, step], now: step };
}

/** With `step` in place of the present one. */
export function amended<G>({ steps, now }: History<G>, step: Step<G>): History<G> {
  return { steps: steps.with(steps.indexOf(now), step), now: step };
}

export function undone<G>(history: History<G>): History<G> | undefined {
  const { steps, now } = history;
  const past = steps.slice(0, steps.indexOf(now));
  if (now.mode === "play") return now.isEdit ? undefined : at(history, past.at(-1));
  return at(
    history,
    past.findLast((step) => step.puzzle !== now.puzzle),
  );
}

export function redone<G>(history: History<G>): History<G> | undefined {
  const { steps, now } = history;
  const future = steps.slice(steps.indexOf(now) + 1);
  if (now.mode === "play") return future[0]?.isEdit ? undefined : at(history, future[0]);
  const next = future.find((step) => step.puzzle !== now.puzzle);
  return at(
    history,
    future.findLast((step) => step.puzzle === next?.puzzle),
  );
}

/** The mode changes only with the board. */
function at<G>({ steps, now }: History<G>, step: Step<G> | undefined): History<G> | undefined {
  if (!step) return undefined;
  return amended(
    { steps, now: step },
    { ...step, mode: step.id === now.id ? now.mode : step.mode },
  );
}
