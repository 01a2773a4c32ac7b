// This thread's instance of the module.

import { __wbg_reset_state, call, initSync, is_out_of_memory } from "../generated/grid_web.js";
import { type ErrorFields, PuzzleError } from "./error.js";
import type { Progress } from "./options.js";

const PROGRESS_EVERY_MS = 50;
/** An instance never gives memory back, so one that has grown past this is replaced. */
const MOST_BYTES_KEPT = 256 << 20;

/** An operation as the module takes it. It can be posted to a worker. */
export interface Request {
  operation: string;
  input: string;
  settings: string;
}

export interface Listeners {
  onNote?: ((note: string) => void) | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** The system refused memory that the search's own limit would have allowed. */
export class OutOfMemory extends PuzzleError {
  constructor() {
    super({ kind: "gave-up", message: "gave up, since there is no more memory", place: null });
  }
}

let compiled: WebAssembly.Module | undefined;
let isBusy = false;

export function start(module: WebAssembly.Module): void {
  initSync({ module });
  compiled = module;
}

export function execute({ operation, input, settings }: Request, listeners: Listeners): string {
  if (!compiled) throw new Error("call `await init()` before using grid-puzzles");
  if (isBusy) throw new Error("grid-puzzles cannot be called from its own callbacks");
  const began = performance.now();
  let due = PROGRESS_EVERY_MS;
  const tick = (work: number, depth: number): number => {
    const elapsedMs = performance.now() - began;
    if (elapsedMs >= due) {
      due = elapsedMs + PROGRESS_EVERY_MS;
      listeners.onProgress?.({ work, depth, elapsedMs });
    }
    return elapsedMs;
  };

  let isSound = true;
  isBusy = true;
  try {
    return call(operation, input, settings, { tick, note: (note) => listeners.onNote?.(note) });
  } catch (thrown) {
    const fields = errorFields(thrown);
    if (fields) throw new PuzzleError(fields);
    // Anything else has left Rust in the middle of a call.
    isSound = false;
    const isTrap = thrown instanceof WebAssembly.RuntimeError;
    throw isTrap && is_out_of_memory() ? new OutOfMemory() : thrown;
  } finally {
    isBusy = false;
    const { memory } = initSync({ module: compiled });
    if (!isSound || memory.buffer.byteLength > MOST_BYTES_KEPT) __wbg_reset_state();
  }
}

function errorFields(thrown: unknown): ErrorFields | null {
  return typeof thrown === "string" && thrown.startsWith('{"kind"') ? JSON.parse(thrown) : null;
}
