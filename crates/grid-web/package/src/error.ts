/** A part of the input. For a record given as an object, it is a part of `JSON.stringify(record)`. */
export interface Place {
  /** Counted from 1. */
  line: number;
  /** In characters, counted from 1. */
  column: number;
  /** `input.slice(start, end)` is the text at fault. */
  start: number;
  end: number;
}

export type ErrorKind = "input" | "options" | "illegal-move" | "gave-up";

export interface ErrorFields {
  kind: ErrorKind;
  message: string;
  place: Place | null;
}

/** Why there is no result. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly kind: ErrorKind;
  /** Where the input is at fault, unless the fault is with all of it or with something else. */
  readonly place: Place | null;

  constructor({ kind, message, place }: ErrorFields) {
    super(message);
    this.kind = kind;
    this.place = place;
  }
}
