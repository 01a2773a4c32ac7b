// What a `PuzzleWorker` and its thread say to each other.

import { execute, OutOfMemory, type Request, start } from "./engine.js";
import { type ErrorFields, PuzzleError } from "./error.js";
import type { Progress } from "./options.js";

export interface ToThread {
  module: WebAssembly.Module;
  request: Request;
}

export type FromThread =
  | { type: "progress"; progress: Progress }
  | { type: "note"; note: string }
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

export function serve({ module, request }: ToThread, post: (message: FromThread) => void): void {
  try {
    start(module);
    const text = execute(request, {
      onNote: (note) => post({ type: "note", note }),
      onProgress: (progress) => post({ type: "progress", progress }),
    });
    post({ type: "done", text });
  } catch (error) {
    if (error instanceof OutOfMemory) {
      post({ type: "out-of-memory" });
    } else if (error instanceof PuzzleError) {
      const { kind, message, place } = error;
      post({ type: "refused", fields: { kind, message, place } });
    } else {
      post({ type: "failed", error });
    }
  }
}
