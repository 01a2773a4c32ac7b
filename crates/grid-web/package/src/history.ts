import { type AnyOptions, run } from "./operation.js";

/** A board, and the move that led to it from an earlier one. It never changes, so games share it. */
export interface Turn<Board, Move> {
  board: Board;
  last?: { move: Move; before: Turn<Board, Move> };
}

/** What both games do alike. The module knows the rules; a game only remembers its boards. */
export abstract class History<Record, Board extends { record: Record }, Move> {
  protected turn: Turn<Board, Move>;

  protected constructor(turn: Turn<Board, Move>) {
    this.turn = turn;
  }

  /** The board as it is now. */
  get board(): Board {
    return this.turn.board;
  }

  /** The board before the first move. */
  get start(): Board {
    let turn = this.turn;
    while (turn.last) turn = turn.last.before;
    return turn.board;
  }

  /** The moves played and not taken back. */
  get moves(): Move[] {
    const moves = [];
    for (let last = this.turn.last; last; last = last.before.last) moves.push(last.move);
    return moves.reverse();
  }

  /** Takes back the last move and returns it, or `null` at the start. */
  undo(): Move | null {
    const { last } = this.turn;
    this.turn = last?.before ?? this.turn;
    return last?.move ?? null;
  }

  protected advance(puzzle: string, argument: unknown): Move {
    const [move, board] = run<[Move, Board]>(`${puzzle}.play`, this.board.record, { argument });
    this.turn = { board, last: { move, before: this.turn } };
    return move;
  }
}

/** The first board of a game and the moves to replay, which only a saved game has. */
export function open<Board, Played>(
  puzzle: string,
  input: unknown,
  options: AnyOptions,
): { board: Board; played: Played[] } {
  const saved = run<{ start: unknown; played: Played[] } | null>(`${puzzle}.resume`, input);
  const board = run<Board>(`${puzzle}.read`, saved?.start ?? input, options);
  return { board, played: saved?.played ?? [] };
}
