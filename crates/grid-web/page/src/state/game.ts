// The page never changes a game. It changes a copy, so that undo can keep the one before.

import type { SlideGame, TileGame } from "grid-puzzles";

export type Game = SlideGame | TileGame;

/** A copy of `game` after a `change`. */
export function changed<G extends Game>(game: G, change: (copy: G) => unknown): G {
  const copy = new (game.constructor as new (game: G) => G)(game);
  change(copy);
  return copy;
}

/** The game before its first move. */
export function rewound<G extends Game>(game: G): G {
  return changed(game, (copy) => {
    while (copy.undo());
  });
}

/** The game before each of its moves, in order. */
export function earlier<G extends Game>(game: G): G[] {
  let next = game;
  const games = game.moves.map(() => {
    next = changed(next, (copy) => copy.undo());
    return next;
  });
  return games.reverse();
}
