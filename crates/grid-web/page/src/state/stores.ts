// What each screen accepts, and what it opens on.

import {
  SlideGame,
  type SlideInput,
  type SlideReadOptions,
  sacheon,
  TileGame,
  type TileReadOptions,
} from "grid-puzzles";
import { type Game, Store } from "./store";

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

export const robots = new Store("robots", openRobots, () => openRobots("182B+42+FB8CB2B1+49"));
export const ice = new Store("ice", openIce, () => openIce(ICE_ROOM));
export const tiles = new Store("tiles", openTiles, () => {
  const size = matchMedia("(orientation: portrait)").matches
    ? { rows: 8, cols: 7 }
    : { rows: 8, cols: 12 };
  const rules = { turns: 2, outside: true };
  return new TileGame(sacheon.generate({ ...size, rules, seed: 7, withSolution: true }));
});

export function openRobots(input: SlideInput, options?: SlideReadOptions): SlideGame {
  const game = openIce(input, { defaultRules: { strict_turn: true }, ...options });
  if (game.board.record.rules.tilt) throw new Error("marbles belong on the Ice and slides screen");
  return game;
}

export function openIce(input: SlideInput, options?: SlideReadOptions): SlideGame {
  const game = fitting(new SlideGame(input, options), MOST_SLIDE_CELLS);
  const { gems, goals, portals, redMarbles, robots, record } = game.start;
  const unshown = [
    [gems.length > 0 || record.rules.paint, "gems or paint"],
    [portals.length > 0 || record.rules.wrap, "portals or edges that wrap"],
    [goals.length !== 1, "other than one goal"],
    [record.rules.tilt && (redMarbles !== 1 || robots.length !== 2), "other than two marbles"],
  ].find(([isThere]) => isThere);
  if (!unshown) return game;
  throw new Error(
    `the page cannot show a board with ${unshown[1]}; the commands and the package can`,
  );
}

export function openTiles(text: string, options?: TileReadOptions): TileGame {
  return fitting(new TileGame(text, options), MOST_TILE_CELLS);
}

function fitting<G extends Game>(game: G, most: number): G {
  const { rows, cols } = game.board;
  if (Math.max(rows, cols) <= most) return game;
  throw new Error(
    `this board is ${rows} by ${cols}, and the page shows at most ${most} cells a side; the commands and the package take larger ones`,
  );
}
