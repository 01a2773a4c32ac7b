import type { ErrorFields, ErrorKind, MessagePart, NamedOption, Place } from "./declared/types.js";

/** Why there is no result. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly kind: ErrorKind;
  /** Where the input is at fault, unless the fault is with all of it or with something else. */
  readonly place: Place | null;
  /** The message with the options apart from the words, for a program that words them for its own users. */
  readonly parts: MessagePart[];
  /** The options that would help. */
  readonly remedies: NamedOption[];

  constructor(fields: Pick<ErrorFields, "kind" | "message" | "place"> & Partial<ErrorFields>) {
    super(fields.message);
    this.kind = fields.kind;
    this.place = fields.place;
    this.parts = fields.parts ?? [fields.message];
    this.remedies = fields.remedies ?? [];
  }
}

/** The system refused memory that the search's own limit would have allowed. */
export class OutOfMemory extends PuzzleError {
  constructor() {
    super({ kind: "gave-up", message: "gave up, since there is no more memory", place: null });
  }
}
