// Work on other threads. A result belongs to the thing that it was asked about, and shows for no other.

import { type Progress, PuzzleError, PuzzleWorker } from "grid-puzzles";
import { useEffect, useRef, useState } from "preact/hooks";
import { showBoard } from "../board/attention";
import { attempt, complain, tell } from "./notice";

/** For the screen's own searches, for what the user starts, and for exports, so that none waits. */
export const solver = new PuzzleWorker();
export const maker = new PuzzleWorker();
export const exporter = new PuzzleWorker();

/** Growing tables leave copies behind: the module then reaches 220 MiB, of the 256 that a phone can spare. */
const MEMORY_MIB = 128;

export interface Control {
  signal: AbortSignal;
  memoryLimitMib: number;
  onProgress(progress: Progress): void;
}

type State<T> =
  | { is: "idle" | "cancelled" }
  | { is: "running"; progress?: Progress }
  | { is: "done"; value: T }
  | { is: "failed"; error: unknown };

export type Search<T> = State<T> & { cancel(): void; retry(): void };

/** Runs `search` whenever its `subject` changes, unless that is null. */
export function useSearch<T>(
  subject: unknown,
  search: (control: Control) => Promise<T>,
): Search<T> {
  const [run, setRun] = useState<{ subject: unknown; state: State<T>; stop: AbortController }>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (subject === null) return;
    const stop = new AbortController();
    const report = (state: State<T>): void => {
      if (!stop.signal.aborted) setRun({ subject, state, stop });
    };
    report({ is: "running" });
    search({
      signal: stop.signal,
      memoryLimitMib: MEMORY_MIB,
      onProgress: (progress) => report({ is: "running", progress }),
    }).then(
      (value) => report({ is: "done", value }),
      (error: unknown) => report({ is: "failed", error }),
    );
    return () => stop.abort();
  }, [subject, tries]);

  const own = subject !== null && run?.subject === subject ? run : undefined;
  return {
    ...(own?.state ?? { is: subject === null ? "idle" : "running" }),
    cancel() {
      own?.stop.abort();
      if (own) setRun({ ...own, state: { is: "cancelled" } });
    },
    retry: () => setTries(tries + 1),
  };
}

export type Task = Search<void> & {
  /** `work` gives what to do with its result. */
  start(work: (control: Control) => Promise<() => void>): void;
};

/**
 * Work that the user starts, such as making a level. If they leave the screen, or its `subject` changes,
 * it stops and says so.
 */
export function useTask(name: string, subject?: unknown): Task {
  const [asked, ask] = useStateOf<{ work: Parameters<Task["start"]>[0] } | null>(subject, null);
  const isAwaited = useRef(false);
  const search = useSearch(asked, async (control) => {
    isAwaited.current = true;
    const apply = await asked?.work(control).catch((error: unknown) => () => fail(error));
    if (control.signal.aborted) return;
    isAwaited.current = false;
    attempt(() => apply?.());
    showBoard();
  });
  useEffect(
    () => () => {
      if (isAwaited.current) tell(`${name} was stopped, since you went on to something else.`);
      isAwaited.current = false;
    },
    [subject],
  );
  return {
    ...search,
    start: (work) => ask({ work }),
    cancel() {
      isAwaited.current = false;
      search.cancel();
    },
  };
}

function fail(error: unknown): void {
  const gaveUp = error instanceof PuzzleError && error.kind === "gave-up";
  complain(gaveUp ? "no such level was found; try another size, length or difficulty" : error);
}

/** State that goes back to `initial` when its `subject` changes. */
export function useStateOf<T>(subject: unknown, initial: T): [T, (value: T) => void] {
  const [kept, keep] = useState({ subject, value: initial });
  // An undo may bring a subject back, and must not start its work again.
  useEffect(
    () => keep((it) => (it.subject === subject ? it : { subject, value: initial })),
    [subject],
  );
  return [kept.subject === subject ? kept.value : initial, (value) => keep({ subject, value })];
}
