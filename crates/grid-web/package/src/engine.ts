// This thread's instance of a module.

import type * as Generated from "../generated/grid_web.js";
import type { ErrorFields, Message } from "./declared/types.js";
import { OutOfMemory, PuzzleError } from "./error.js";
import type { Listeners } from "./options.js";

const PROGRESS_EVERY_MS = 50;
/** An instance never gives memory back, so one that has grown past this is replaced. */
const MOST_BYTES_KEPT = 256 << 20;
/** Short enough to type, and exact in any JSON reader. */
const PICKED_SEEDS = 1e12;

/** The JavaScript that wasm-bindgen writes for a module. */
export type Glue = Pick<
  typeof Generated,
  "__wbg_reset_state" | "call" | "initSync" | "is_out_of_memory"
>;

/** An operation as the module takes it. It can be posted to a worker. */
export interface Request {
  operation: string;
  input: string;
  settings: string;
}

export class Engine {
  /** Counts the instances that have been thrown away, with the games that they held. */
  generation = 0;
  readonly #glue: Glue;
  #started: { module: WebAssembly.Module; memory: WebAssembly.Memory } | undefined;
  #isBusy = false;
  /** How many runs of `together` have begun and not ended. */
  #depth = 0;

  constructor(glue: Glue) {
    this.#glue = glue;
  }

  start(module: WebAssembly.Module): void {
    this.#started = { module, memory: this.#glue.initSync({ module }).memory };
  }

  /** Runs calls that need one instance, which is therefore replaced for its size only after the last. */
  together<Result>(calls: () => Result): Result {
    this.#depth++;
    try {
      return calls();
    } finally {
      const bytes = this.#started?.memory.buffer.byteLength ?? 0;
      if (--this.#depth === 0 && bytes > MOST_BYTES_KEPT) this.#replace();
    }
  }

  execute(request: Request, listeners: Listeners): string {
    if (!this.#started) throw new Error("call `await init()` before using grid-puzzles");
    if (this.#isBusy) throw new Error("grid-puzzles cannot be called from its own callbacks");
    const host = new Host(listeners);
    const text = this.together(() => this.#call(request, host));
    if (host.refusal) throw new PuzzleError(host.refusal);
    return text ?? "";
  }

  #call({ operation, input, settings }: Request, host: Host): string | undefined {
    this.#isBusy = true;
    try {
      return this.#glue.call(operation, input, settings, host);
    } catch (thrown) {
      // Whatever was thrown has left Rust in the middle of a call.
      const isTrap = thrown instanceof WebAssembly.RuntimeError;
      const error = isTrap && this.#glue.is_out_of_memory() ? new OutOfMemory() : thrown;
      this.#replace();
      throw error;
    } finally {
      this.#isBusy = false;
    }
  }

  #replace(): void {
    this.#glue.__wbg_reset_state();
    this.generation++;
    if (this.#started) this.start(this.#started.module);
  }
}

/** What the module calls during one operation. */
class Host implements Generated.Host {
  refusal: ErrorFields | undefined;
  readonly #listeners: Listeners;
  readonly #began = performance.now();
  #due = PROGRESS_EVERY_MS;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  tick(work: number, depth: number): number {
    const elapsedMs = performance.now() - this.#began;
    if (elapsedMs >= this.#due) {
      this.#due = elapsedMs + PROGRESS_EVERY_MS;
      this.#listeners.onProgress?.({ work, depth, elapsedMs });
    }
    return elapsedMs;
  }

  note(json: string): void {
    tell(this.#listeners, JSON.parse(json));
  }

  refuse(json: string): void {
    this.refusal = JSON.parse(json);
  }

  seed(): number {
    return Math.floor(Math.random() * PICKED_SEEDS);
  }
}

export function tell({ onNote, onMessage }: Listeners, note: Message): void {
  onNote?.(note.message);
  onMessage?.(note);
}
