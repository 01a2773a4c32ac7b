// What each screen accepts, and what it opens on.

import {
  SlideGame,
  type SlideInput,
  type SlideReadOptions,
  sacheon,
  TileGame,
  type TileReadSettings,
} from "grid-puzzles";
import type { Game } from "./game";
import { Store } from "./store";

/** Past these a cell is too small to touch. */
export const MOST_SLIDE_CELLS = 48;
export const MOST_TILE_CELLS = 32;

const ICE_ROOM = `
.....G_...
..#..._...
..__..#_..
..X......X
#_...._...
##...X....
.._XXXR.X.
#X#X_.X...
_.##.#....
.X....#.X.`;

export const robots = new Store({
  name: "robots",
  open: openRobots,
  example: () => openRobots("182B+42+FB8CB2B1+49"),
  mode: "edit",
});
export const ice = new Store({
  name: "ice",
  open: openIce,
  example: () => openIce(ICE_ROOM),
  mode: "edit",
});
export const tiles = new Store({
  name: "tiles",
  open: openTiles,
  example: firstDeal,
  mode: "play",
});

function firstDeal(): TileGame {
  const size = matchMedia("(orientation: portrait)").matches
    ? { rows: 8, cols: 7 }
    : { rows: 8, cols: 12 };
  const rules = { turns: 2, outside: true };
  return new TileGame(sacheon.generate({ ...size, rules, seed: 7, withSolution: true }));
}

export function openRobots(input: SlideInput, options?: SlideReadOptions): SlideGame {
  const game = openIce(input, { defaultRules: { strict_turn: true }, ...options });
  const { gems, goals, record } = game.start;
  if (!record.rules.tilt && gems.length === 0 && goals.length === 1) return game;
  throw new Error("marbles, gems, paint and several goals belong on the Ice and slides screen");
}

export function openIce(input: SlideInput, options?: SlideReadOptions): SlideGame {
  return fitting(new SlideGame(input, options), MOST_SLIDE_CELLS);
}

export function openTiles(text: string, options?: TileReadSettings): TileGame {
  return fitting(new TileGame(text, options), MOST_TILE_CELLS);
}

function fitting<G extends Game>(game: G, most: number): G {
  const { rows, cols } = game.board;
  if (Math.max(rows, cols) <= most) return game;
  throw new Error(
    `this board is ${rows} by ${cols}, and the page shows at most ${most} cells a side; the commands and the package take larger ones`,
  );
}
