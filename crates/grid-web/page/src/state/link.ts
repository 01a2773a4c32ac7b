// The address is `#screen`, or `#screen/BOARD` for a link to a board.

import { signal } from "@preact/signals";
import { worded } from "../text";
import { complain, notice, tell } from "./notice";
import type { Game, Store } from "./store";
import { ice, robots, tiles } from "./stores";

const LONGEST_LINK = 64_000;
const STORES = { robots, ice, tiles };

export type ScreenName = keyof typeof STORES;

export const screen = signal<ScreenName>("robots");

export function linkTo(name: ScreenName, game: Game): string {
  const record = game.moves.length > 0 ? { ...game.save(), moves: undefined } : shortRecord(game);
  const board = encodeURIComponent(JSON.stringify(record));
  if (board.length > LONGEST_LINK)
    throw new Error("this game is too long for a link; share its record");
  return `${location.href.split("#")[0]}#${name}/${board}`;
}

function shortRecord({ board }: Game): object {
  const { record } = board;
  const isFresh = !("travelled" in record || "last_move" in record || "last_axes" in record);
  return "gameId" in board && board.gameId && isFresh
    ? { game_id: board.gameId, mirrors: board.record.mirrors, rules: record.rules }
    : record;
}

/** Follows `text` if it is a link to a board, on any copy of this page. */
export function followIfLink(text: string): boolean {
  const [, hash] = /^\s*https?:\S*?(#(?:robots|ice|tiles)\/\S+)\s*$/.exec(text) ?? [];
  if (hash) location.hash = hash;
  return hash !== undefined;
}

export function followLinks(): void {
  follow();
  addEventListener("hashchange", follow);
}

function follow(): void {
  const [name = "", ...parts] = location.hash.slice(1).split("/");
  notice.value = null;
  if (!Object.hasOwn(STORES, name)) {
    if (name) complain("this link names no screen of the page");
    return;
  }
  screen.value = name as ScreenName;
  if (parts.length === 0) return;
  // Otherwise a reload would bring the link's board back over newer work.
  history.replaceState(null, "", `#${name}`);
  try {
    load(STORES[screen.value] as Store<Game>, parts.join("/"));
  } catch (error) {
    const why = error instanceof URIError ? "it is cut short or damaged" : worded(error);
    complain(`this link did not open, so your own board is shown: ${why}`);
  }
}

function load(store: Store<Game>, board: string): void {
  if (board.length > LONGEST_LINK) {
    throw new Error(`it is over the limit of ${LONGEST_LINK.toLocaleString("en")} characters`);
  }
  store.set(store.open(decodeURIComponent(board)));
  tell("This is the link's board. Undo brings back the one that you had.");
}
