// What both games do alike. The module knows the rules and the saved form. A game here only remembers
// its turns, so that it needs no freeing and outlives any instance of the module.

import type { Engine } from "./engine.js";
import { type AnyOptions, run } from "./operation.js";

/** A board, and the move that led to it from an earlier one. Games share their turns. */
interface Turn<Board, Move> {
  board: Board;
  /** What the module needs to go on from here. It changes when a solution is found. */
  position: string;
  last?: { move: Move; before: Turn<Board, Move> };
}

/** The one game of a kind that a module holds: the last that was used. */
interface Held {
  game: number;
  generation: number;
  turn: object | undefined;
}

const heldBy = new WeakMap<Engine, Record<string, Held | undefined>>();

export abstract class Game<Board extends { record: unknown }, Move> {
  #turn: Turn<Board, Move>;

  protected constructor(input: unknown, options?: AnyOptions) {
    const isCopy = input instanceof Game && input.family() === this.family();
    this.#turn = isCopy ? input.#turn : this.engine().together(() => this.#begin(input, options));
  }

  protected abstract engine(): Engine;

  /** `slide_game` or `tile_game`. */
  protected abstract family(): string;

  /** The board as it is now. */
  get board(): Board {
    return this.#turn.board;
  }

  /** The board before the first move. */
  get start(): Board {
    let turn = this.#turn;
    while (turn.last) turn = turn.last.before;
    return turn.board;
  }

  /** The moves played and not taken back. */
  get moves(): Move[] {
    const moves = [];
    for (let last = this.#turn.last; last; last = last.before.last) moves.push(last.move);
    return moves.reverse();
  }

  /** Takes back the last move and returns it, or `null` at the start. */
  undo(): Move | null {
    const { last } = this.#turn;
    this.#turn = last?.before ?? this.#turn;
    return last?.move ?? null;
  }

  /** Runs an operation that changes nothing. */
  protected ask<Result>(operation: string, options?: object): Result {
    return this.engine().together(() => this.#call(this.#held(), operation, options));
  }

  /** Runs an operation that may find a solution. */
  protected search<Result>(operation: string, options?: object): Result {
    return this.engine().together(() => {
      const result = this.ask<Result>(operation, options);
      this.#turn.position = this.#position(this.#held());
      return result;
    });
  }

  /** Runs an operation that plays a move. */
  protected advance<Played>(operation: string, options?: object): Played {
    return this.engine().together(() => {
      const held = this.#held();
      const move = this.#call<Played & Move>(held, operation, options);
      this.#turn = { ...this.#turnOf(held), last: { move, before: this.#turn } };
      held.turn = this.#turn;
      return move;
    });
  }

  protected saved<Saved>(): Saved {
    return this.ask("save", { start: this.start.record, played: this.moves });
  }

  /** A saved game comes with moves. Taking them back shows each of its turns. */
  #begin(input: unknown, options?: AnyOptions): Turn<Board, Move> {
    const held = this.#open(input, options);
    const latest = this.#turnOf(held);
    for (let turn = latest; ; turn = turn.last.before) {
      held.turn = turn;
      const move = this.#call<Move | null>(held, "undo");
      if (!move) return latest;
      turn.last = { move, before: this.#turnOf(held) };
    }
  }

  /** This game in the module, at this turn. */
  #held(): Held {
    const held = heldBy.get(this.engine())?.[this.family()];
    if (held?.turn === this.#turn && held.generation === this.engine().generation) return held;
    return Object.assign(this.#open(this.#turn.position), { turn: this.#turn });
  }

  #open(input: unknown, options?: AnyOptions): Held {
    const engine = this.engine();
    const family = this.family();
    const game = run<number>(engine, { name: `${family}.new` }, input, options);
    const all = heldBy.get(engine) ?? {};
    const before = all[family];
    if (before?.generation === engine.generation) this.#call(before, "end");
    all[family] = { game, generation: engine.generation, turn: undefined };
    heldBy.set(engine, all);
    return all[family];
  }

  #turnOf(held: Held): Turn<Board, Move> {
    return { board: this.#call(held, "board"), position: this.#position(held) };
  }

  #position({ game }: Held): string {
    const request = { operation: `${this.family()}.position`, input: "" };
    return this.engine().execute({ ...request, settings: `{"game":${game}}` }, {});
  }

  #call<Result>({ game }: Held, operation: string, options?: object): Result {
    const name = `${this.family()}.${operation}`;
    const calling = operation === "board" ? ({ name, isBoard: true } as const) : { name };
    return run(this.engine(), calling, "", { ...options, game } as AnyOptions);
  }
}
