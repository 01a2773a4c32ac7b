// One definition of each operation serves both the plain calls and the worker.

import type { Format } from "./declared/types.js";
import type { Engine, Request } from "./engine.js";
import { OutOfMemory, PuzzleError } from "./error.js";
import { parse } from "./json.js";
import type { Listeners, Seeded } from "./options.js";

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

/** How an operation is called. */
export interface Calling {
  name: string;
  /** Its first argument is a board or a text. */
  hasInput?: true;
  /** The option that holds its input. */
  inputOption?: string;
  /** The option that is its only argument. */
  argument?: string;
  hasStatus?: true;
  isList?: true;
  isBoard?: true;
}

export type Table = Record<string, Calling>;

function describe(calling: Calling, input: unknown, options: AnyOptions = {}): Job {
  const { onNote, onMessage, onProgress, signal, seed, ...settings } = options;
  const finish = (text: string): unknown => {
    if (settings.format) return text;
    return calling.isBoard ? inCamelCase(parse(text) as object) : parse(text);
  };
  return {
    request: {
      operation: calling.name,
      input: asText(input),
      settings: JSON.stringify({ ...settings, seed: seed?.toString() }, finiteOnly),
    },
    listeners: { onNote, onMessage, onProgress },
    signal,
    finish,
    recover(error) {
      const hasStatus = calling.hasStatus && (settings.format ?? "json") === "json";
      if (!(hasStatus && error instanceof OutOfMemory)) throw error;
      const { id } = input as { id?: unknown };
      const reply = { id, status: "unknown", message: error.message, limit: "memory" };
      return finish(`${JSON.stringify(calling.isList && !settings.format ? [reply] : reply)}\n`);
    },
  };
}

/** Runs operations on this thread. */
export function runnerOn(engine: Engine): Runner {
  return (describe) => {
    const job = describe();
    try {
      return job.finish(engine.execute(job.request, job.listeners));
    } catch (error) {
      return job.recover(error);
    }
  };
}

/** Runs one operation on this thread. */
export function run<Result>(
  engine: Engine,
  calling: Calling,
  input: unknown,
  options?: AnyOptions,
): Result {
  return runnerOn(engine)(() => describe(calling, input, options)) as Result;
}

/** A function for each row of the table. The caller says what types they have. */
export function operations<Operations>(table: Table, runner: Runner): Operations {
  const each = Object.entries(table).map(([name, calling]) => [
    name,
    (first: unknown, second?: AnyOptions) => runner(() => describeCall(calling, first, second)),
  ]);
  return Object.fromEntries(each);
}

function describeCall(calling: Calling, first: unknown, second?: AnyOptions): Job {
  const { hasInput, inputOption = "", argument } = calling;
  if (hasInput) return describe(calling, first, second);
  if (argument) return describe(calling, "", { [argument]: first });
  const { [inputOption]: input = "", ...options } = (first ?? {}) as Record<string, unknown>;
  return describe(calling, input, options);
}

/** Unlike a record's, a board's own fields are in camel case. */
function inCamelCase(board: object): object {
  const camel = (key: string): string => key.replace(/_(.)/g, (_, first) => first.toUpperCase());
  return Object.fromEntries(Object.entries(board).map(([key, value]) => [camel(key), value]));
}

function asText(input: unknown): string {
  if (typeof input === "string") return input;
  if (typeof input === "object" && input !== null) {
    // A board from `read` has some of a record's fields, and would pass for another puzzle.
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
