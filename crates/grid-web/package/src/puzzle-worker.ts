import { startThread } from "#platform";
import { tell } from "./engine.js";
import { OutOfMemory, PuzzleError } from "./error.js";
import type { Loader } from "./init.js";
import type { FromThread, Thread } from "./messages.js";
import { type Job, operations, type Table } from "./operation.js";

interface Task {
  job: Job;
  module: WebAssembly.Module;
  resolve(text: string): void;
  reject(error: unknown): void;
}

export interface WorkerOptions {
  /** The address of `grid-puzzles/worker`, once it is bundled, if your bundler does not find it by itself. */
  script?: string | URL;
}

/** The queue and the thread of a `PuzzleWorker`. */
export abstract class AnyWorker {
  readonly #loader: Loader;
  readonly #script: string | URL | undefined;
  /** The first is running. */
  #tasks: Task[] = [];
  #thread: Thread | undefined;
  #closing = new AbortController();

  protected constructor(loader: Loader, options?: WorkerOptions) {
    this.#loader = loader;
    this.#script = options?.script;
  }

  protected operations<Operations>(table: Table): Operations {
    return operations(table, async (describe) => {
      const job = describe();
      return this.#run(job).then(job.finish, job.recover);
    });
  }

  /** Aborts what has not finished, and ends the thread. A later call starts another. */
  close(): void {
    const closing = this.#closing;
    this.#closing = new AbortController();
    closing.abort();
    this.#endThread();
    for (const task of this.#tasks.splice(0)) task.reject(closing.signal.reason);
  }

  async #run(job: Job): Promise<string> {
    const closed = this.#closing.signal;
    const module = await this.#loader.load();
    closed.throwIfAborted();
    job.signal?.throwIfAborted();
    let abort = (): void => {};
    return new Promise<string>((resolve, reject) => {
      const task = { job, module, resolve, reject };
      abort = () => this.#drop(task, job.signal?.reason);
      job.signal?.addEventListener("abort", abort);
      if (this.#tasks.push(task) === 1) this.#startNext();
    }).finally(() => job.signal?.removeEventListener("abort", abort));
  }

  #startNext(): void {
    const [task] = this.#tasks;
    if (!task) {
      this.#thread?.idle();
      return;
    }
    try {
      const thread: Thread =
        this.#thread ??
        startThread((message) => {
          if (this.#thread === thread) this.#receive(message);
        }, this.#script);
      this.#thread = thread;
      thread.post({ module: task.module, request: task.job.request });
    } catch (error) {
      this.#drop(task, error);
    }
  }

  #receive(message: FromThread): void {
    const [task] = this.#tasks;
    if (!task) return;
    try {
      if (message.type === "progress") task.job.listeners.onProgress?.(message.progress);
      else if (message.type === "note") tell(task.job.listeners, message.note);
      else if (message.type === "failed") this.#drop(task, message.error);
      else {
        if (message.type === "done") task.resolve(message.text);
        else if (message.type === "refused") task.reject(new PuzzleError(message.fields));
        else task.reject(new OutOfMemory());
        this.#tasks.shift();
        this.#startNext();
      }
    } catch (error) {
      this.#drop(task, error);
    }
  }

  /** A busy thread reads no messages, so the only way to stop its search is to end it. */
  #drop(task: Task, reason: unknown): void {
    const index = this.#tasks.indexOf(task);
    if (index < 0) return;
    this.#tasks.splice(index, 1);
    task.reject(reason);
    if (index === 0) {
      this.#endThread();
      this.#startNext();
    }
  }

  #endThread(): void {
    this.#thread?.end();
    this.#thread = undefined;
  }
}
