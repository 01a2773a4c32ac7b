// One definition of each operation serves both the plain calls and the worker.

import { execute, type Listeners, OutOfMemory, type Request } from "./engine.js";
import { PuzzleError } from "./error.js";
import { parse } from "./json.js";
import type { Format, Seeded } from "./options.js";

export type Mode = "plain" | "worker";
export type Returned<M extends Mode, T> = M extends "worker" ? Promise<T> : T;
export type Abortable<M extends Mode> = M extends "worker" ? { signal?: AbortSignal } : unknown;

/** Returns an object, or with a `format` the text that the command prints. */
export interface Operation<M extends Mode, Input, Options, Result> {
  (input: Input, options: Options & Abortable<M> & { format: Format }): Returned<M, string>;
  (input: Input, options?: Options & Abortable<M> & { format?: undefined }): Returned<M, Result>;
  (
    input: Input,
    options: Options & Abortable<M> & { format?: Format },
  ): Returned<M, Result | string>;
}

/** Returns a record, or with a `format` the text that the command prints. */
export interface Generate<M extends Mode, Options, Level> {
  (options: Options & Abortable<M> & { format: Format }): Returned<M, string>;
  (options: Options & Abortable<M> & { format?: undefined }): Returned<M, Level>;
  (options: Options & Abortable<M> & { format?: Format }): Returned<M, Level | string>;
}

export interface AnyOptions extends Listeners, Seeded {
  format?: Format;
  signal?: AbortSignal;
  argument?: unknown;
}

export interface Job {
  request: Request;
  listeners: Listeners;
  signal: AbortSignal | undefined;
  /** Makes the result from the module's text. */
  finish(text: string): unknown;
  /** Makes the result from an error, or throws it. */
  recover(error: unknown): unknown;
}

export type Runner = (describe: () => Job) => unknown;

/** How each operation differs from the usual one, which returns one object. */
const HAS_STATUS = /\.(solve|solveAll|hint|analyze|shuffle|hardest)$/;
const IS_LIST = /\.(solveAll|hardest)$/;
const IS_RANDOM = /\.(generate|shuffle)$/;
/** Short enough to type, and exact in any JSON reader. */
const PICKED_SEEDS = 1e12;

export function describe(operation: string, input: unknown, options: AnyOptions = {}): Job {
  const { onNote, onProgress, signal, seed, ...settings } = options;
  const picked = IS_RANDOM.test(operation) ? Math.floor(Math.random() * PICKED_SEEDS) : undefined;
  const finish = (text: string): unknown => {
    if (settings.format) return text;
    if (!IS_LIST.test(operation)) return parse(text);
    const lines = text.split("\n").filter((line) => line);
    return lines.map(parse);
  };
  return {
    request: {
      operation,
      input: asText(input),
      settings: JSON.stringify({ ...settings, seed: (seed ?? picked)?.toString() }, finiteOnly),
    },
    listeners: { onNote, onProgress },
    signal,
    finish,
    recover(error) {
      const hasStatus = HAS_STATUS.test(operation) && (settings.format ?? "json") === "json";
      if (!(hasStatus && error instanceof OutOfMemory)) throw error;
      const { id } = input as { id?: unknown };
      const reply = { id, status: "unknown", message: error.message, limit: "memory" };
      return finish(`${JSON.stringify(reply)}\n`);
    },
  };
}

export const runHere: Runner = (describe) => {
  const job = describe();
  try {
    return job.finish(execute(job.request, job.listeners));
  } catch (error) {
    return job.recover(error);
  }
};

/** Runs an operation on this thread. */
export function run<Result>(operation: string, input: unknown, options?: AnyOptions): Result {
  return runHere(() => describe(operation, input, options)) as Result;
}

/** A function for each of `names`. The caller says what types they have. */
export function operations(puzzle: string, names: string[], runner: Runner): unknown {
  const each = names.map((name) => [
    name,
    (input: unknown, options?: AnyOptions) =>
      runner(() => describe(`${puzzle}.${name}`, input, options)),
  ]);
  const generate = ({ mask = "", ...options }: AnyOptions & { mask?: unknown } = {}) =>
    runner(() => describe(`${puzzle}.generate`, mask, options));
  return { ...Object.fromEntries(each), generate };
}

function asText(input: unknown): string {
  if (typeof input === "string") return input;
  if (typeof input === "object" && input !== null) {
    // A board that is spelt out has some of a record's fields, and would pass for another puzzle.
    return JSON.stringify("record" in input && "isWon" in input ? input.record : input);
  }
  const message = `expected a text or a record, not ${input === null ? "null" : typeof input}`;
  throw new PuzzleError({ kind: "input", message, place: null });
}

/** JSON would write NaN as null, which means "not given". */
function finiteOnly(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  if (key === "timeLimitMs" && value > 0) return undefined;
  throw new PuzzleError({ kind: "options", message: `${key} is ${value}`, place: null });
}
