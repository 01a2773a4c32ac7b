// The address is `#screen`, or `#screen/BOARD` for a link to a board to play, or
// `#screen:edit/BOARD` for one that opens in the editor.

import { signal } from "@preact/signals";
import type { Message } from "grid-puzzles";
import { cause, sentence, worded } from "../text";
import type { Game } from "./game";
import type { Mode } from "./library";
import { complain, notice, tell } from "./notice";
import type { Store } from "./store";
import { ice, robots, tiles } from "./stores";

const LONGEST_LINK = 64_000;
const FIRST_SCREEN = "robots";
const EDIT = ":edit";
const STORES = { robots, ice, tiles };

export type ScreenName = keyof typeof STORES;

export const screen = signal<ScreenName>(FIRST_SCREEN);

export function linkTo(name: ScreenName, game: Game, mode: Mode): string {
  const record = game.moves.length > 0 ? { ...game.save(), moves: undefined } : shortRecord(game);
  const board = encodeURIComponent(JSON.stringify(record));
  if (board.length > LONGEST_LINK)
    throw new Error("this game is too long for a link; share its record");
  return `${location.href.split("#")[0]}#${name}${mode === "edit" ? EDIT : ""}/${board}`;
}

function shortRecord({ board }: Game): object {
  const { record } = board;
  const isFresh = !["travelled", "last_move", "last_axes", "painted"].some((it) => it in record);
  return "gameId" in board && board.gameId && isFresh
    ? { game_id: board.gameId, mirrors: board.record.mirrors, rules: record.rules }
    : record;
}

/** Follows `text` if it is a link to a board, on any copy of this page. */
export function followIfLink(text: string): boolean {
  const [, hash] = /^\s*https?:\S*?(#(?:robots|ice|tiles)(?::edit)?\/\S+)\s*$/.exec(text) ?? [];
  if (hash) location.hash = hash;
  return hash !== undefined;
}

export function followLinks(): void {
  follow();
  addEventListener("hashchange", follow);
}

function follow(): void {
  const [place, ...parts] = location.hash.slice(1).split("/");
  const name = place?.replace(EDIT, "") || FIRST_SCREEN;
  const mode = place?.endsWith(EDIT) && name !== "tiles" ? "edit" : "play";
  notice.value = null;
  if (!Object.hasOwn(STORES, name)) {
    complain("this link names no screen of the page");
    return;
  }
  screen.value = name as ScreenName;
  if (parts.length === 0) return;
  // Otherwise a reload would bring the link's board back over newer work.
  history.replaceState(null, "", `#${name}`);
  try {
    load(STORES[screen.value] as Store<Game>, parts.join("/"), mode);
  } catch (error) {
    const why = error instanceof URIError ? "it is cut short or damaged" : worded(cause(error));
    complain(`this link did not open, so your own board is shown: ${why}`);
  }
}

function load(store: Store<Game>, board: string, mode: Mode): void {
  if (board.length > LONGEST_LINK) {
    throw new Error(`it is over the limit of ${LONGEST_LINK.toLocaleString("en")} characters`);
  }
  const notes: string[] = [];
  const onMessage = (note: Message): number => notes.push(sentence(note));
  store.add(store.open(decodeURIComponent(board), { onMessage }), "Link", mode);
  tell(notes.join(" ") || "This is the link's board. Your own are under Boards.");
}
