// What a `PuzzleWorker` and its thread say to each other.

import * as glue from "../generated/grid_web.js";
import type { ErrorFields, Message } from "./declared/types.js";
import { Engine, type Request } from "./engine.js";
import { OutOfMemory, PuzzleError } from "./error.js";
import type { Progress } from "./options.js";

export interface ToThread {
  module: WebAssembly.Module;
  request: Request;
}

export type FromThread =
  | { type: "progress"; progress: Progress }
  | { type: "note"; note: Message }
  | { type: "done"; text: string }
  | { type: "refused"; fields: ErrorFields }
  | { type: "out-of-memory" }
  | { type: "failed"; error: unknown };

/** A thread as each platform has it. */
export interface Thread {
  post(message: ToThread): void;
  /** An idle thread must not keep a program running. */
  idle(): void;
  end(): void;
}

/** The modules have one interface, so this runs whichever is posted. */
const engine = new Engine(glue);

export function serve({ module, request }: ToThread, post: (message: FromThread) => void): void {
  try {
    engine.start(module);
    const text = engine.execute(request, {
      onMessage: (note) => post({ type: "note", note }),
      onProgress: (progress) => post({ type: "progress", progress }),
    });
    post({ type: "done", text });
  } catch (error) {
    if (error instanceof OutOfMemory) {
      post({ type: "out-of-memory" });
    } else if (error instanceof PuzzleError) {
      const { kind, message, place, parts, remedies } = error;
      post({ type: "refused", fields: { kind, message, place, parts, remedies } });
    } else {
      post({ type: "failed", error });
    }
  }
}
