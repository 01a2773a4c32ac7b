import type { SlideMove } from "grid-puzzles";
import { showBoard } from "../board/attention";
import { has } from "../board/geometry";
import { draftIn, edit } from "../slides/draft";
import { chipLook } from "../slides/names";
import { after } from "../slides/play";
import { tell } from "../state/notice";
import { robots as store } from "../state/stores";

/**
 * Leaves the robots where the user's own solution stopped, or else the `best`, and draws a chip. Each is
 * drawn once a game.
 */
export function nextRound(best: SlideMove[]): void {
  const { puzzle, game } = store.now;
  const isOwn = game.board.isWon && game.moves.length > 0;
  const { classic, robots, goal } = (isOwn ? game : after(puzzle, best)).board;
  const all = (classic?.goals ?? []).filter(
    ({ target }) => target === "any" || target < robots.length,
  );
  const played = [...(draftIn(store).drawn ?? []), goal];
  const isNewGame = all.every(({ at }) => has(played, at));
  const drawn = isNewGame ? [] : played;
  const left = all.filter(({ at }) => !has(drawn, at));
  // One under a robot waits, unless it is the last.
  const clear = left.filter(({ at }) => !has(robots, at));
  const chips = clear.length > 0 ? clear : left;
  const chip = chips[Math.floor(Math.random() * chips.length)];
  if (
    !edit(store, () => ({ robots, drawn, ...(chip && { goals: [chip.at], target: chip.target }) }))
  )
    return;

  const where =
    isOwn || best.length > 0
      ? `The robots are where ${isOwn ? "your" : "the best"} solution left them.`
      : "";
  const number = all.length - left.length + 1;
  const next =
    classic && chip
      ? `${isNewGame ? "A new game. " : ""}Chip ${number} of ${all.length}: the ${chipLook(classic, chip).name}.`
      : "In Set up, tap the next goal.";
  tell(`${next} ${where}`);
  showBoard();
}
