// The forms in which a game can be shared.

import { ricochet, SlideGame, sacheon } from "grid-puzzles";
import { SlideBoardView } from "../slides/board";
import { pathsOf } from "../slides/play";
import type { Game } from "../state/game";
import type { Mode } from "../state/library";
import { linkTo, screen } from "../state/link";
import { type Control, exporter } from "../state/search";
import { TileBoardView } from "../tiles/board";
import { pictureOf, withRecord } from "./picture";

const SOLVE_MS = 30_000;
const OPENS_AGAIN = "Paste or Import opens it again.";

export interface Form {
  title: string;
  help: string;
  file?: string;
  /** `mode` is the one that a link opens in. */
  write(game: Game, mode: Mode, control: Control): string | Promise<string>;
}

export const LINK: Form = {
  title: "Link",
  help: "It opens this page on this board.",
  write: (game, mode) => linkTo(screen.value, game, mode),
};

export const GAME_ID: Form = {
  title: "Game ID",
  help: "For DriftingDroids. It holds no rules and no barriers.",
  write: (game) => (game instanceof SlideGame && game.board.gameId) || "",
};

export const FORMS: Form[] = [
  LINK,
  GAME_ID,
  {
    title: "Record",
    help: "The board as JSON.",
    file: "board.json",
    write: (game) => shown(game, "json"),
  },
  {
    title: "Text",
    help: "The board with its rules.",
    file: "board.txt",
    write: (game) => shown(game, "text"),
  },
  {
    title: "Picture",
    help: `The board as SVG. ${OPENS_AGAIN}`,
    file: "board.svg",
    write(game) {
      const board =
        game instanceof SlideGame ? (
          <SlideBoardView game={game} trail={[]} label="" />
        ) : (
          <TileBoardView game={game} />
        );
      return withRecord(pictureOf(board), game.board.record);
    },
  },
  {
    title: "Solution",
    help: `The board with its moves numbered, as SVG. ${OPENS_AGAIN}`,
    file: "solution.svg",
    write: async (game, _, control) => withRecord(await solved(game, control), game.board.record),
  },
  {
    title: "Animation",
    help: `An SVG picture that plays the solution, as the commands draw it. ${OPENS_AGAIN}`,
    file: "animation.svg",
    async write(game, _, control) {
      const options = { ...control, format: "svg", timeLimitMs: SOLVE_MS } as const;
      const picture = await (game instanceof SlideGame
        ? exporter.ricochet.solve(game.board.record, options)
        : exporter.sacheon.solve(game.board.record, options));
      return withRecord(picture, game.board.record);
    },
  },
];

function shown(game: Game, format: "json" | "text"): string {
  if (game instanceof SlideGame) return ricochet.show(game.board.record, { format });
  return sacheon.show(game.board.record, { format });
}

async function solved(game: Game, control: Control): Promise<string> {
  const options = { ...control, timeLimitMs: SOLVE_MS };
  const refuse = (result: { status: string; message?: string }): never => {
    throw new Error(result.message ?? "this board has no solution");
  };
  if (game instanceof SlideGame) {
    const result = await exporter.ricochet.solve(game.board.record, options);
    const trail = result.status === "solved" ? pathsOf(game, result.moves) : refuse(result);
    return pictureOf(<SlideBoardView game={game} trail={trail} label="" />);
  }
  const result = await exporter.sacheon.solve(game.board.record, options);
  const solution = result.status === "solved" ? result.moves : refuse(result);
  return pictureOf(<TileBoardView game={game} solution={solution} />);
}
