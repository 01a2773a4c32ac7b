import { useEffect } from "preact/hooks";
import { isBoardOutOfView, showBoard } from "../board/attention";
import { changed, type Game } from "./game";
import { useStateOf } from "./search";

interface Position<G> {
  /** The game after each move so far. It is extended only as far as it is watched. */
  games: G[];
  length: number;
  playMove(game: G, index: number): unknown;
  step: number;
  isPlaying: boolean;
}

/** Watching a solution, which leaves the user's own game as it is. */
export interface Replay<G> {
  now?: { game: G; step: number; length: number; isPlaying: boolean };
  open(from: G, length: number, playMove: Position<G>["playMove"], step?: number): void;
  go(step: number, isPlaying?: boolean): void;
  close(): void;
}

/** It closes when its `subject` changes. Without a `step` to stop at, `open` plays it all. */
export function useReplay<G extends Game>(subject: unknown, msPerMove: number): Replay<G> {
  const [position, setPosition] = useStateOf<Position<G> | undefined>(subject, undefined);
  const go = (step: number, isPlaying = false): void => {
    if (position)
      setPosition({ ...position, step, isPlaying: isPlaying && step < position.length });
  };

  useEffect(() => {
    if (!position?.isPlaying) return;
    const timer = setTimeout(() => go(position.step + 1, true), msPerMove);
    return () => clearTimeout(timer);
  }, [position]);

  return {
    now: position && { ...position, game: gameAt(position, position.step) },
    open(from, length, playMove, step) {
      const isPlaying = step === undefined && length > 0;
      if (isPlaying || isBoardOutOfView()) showBoard();
      setPosition({
        games: [from],
        length,
        playMove,
        step: Math.min(step ?? 0, length),
        isPlaying,
      });
    },
    go,
    close: () => setPosition(undefined),
  };
}

function gameAt<G extends Game>(position: Position<G>, step: number): G {
  const { games, playMove } = position;
  games[step] ??= changed(gameAt(position, step - 1), (game) => playMove(game, step - 1));
  return games[step];
}
