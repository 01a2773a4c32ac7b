// Work on other threads. A result belongs to the thing that it was asked about, and shows for no other.

import { type Progress, PuzzleError, PuzzleWorker } from "grid-puzzles";
import { useEffect, useState } from "preact/hooks";
import { showBoard } from "../board/attention";
import { complain } from "./notice";

/** One for the screen's own searches, and one for what the user starts, so that neither waits. */
export const solver = new PuzzleWorker();
export const maker = new PuzzleWorker();

export interface Control {
  signal: AbortSignal;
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
  /** `work` gives what to do with its result, which is dropped if the subject has changed by then. */
  start(work: (control: Control) => Promise<() => void>): void;
};

/** Work that the user starts, such as making a level. */
export function useTask(subject: unknown): Task {
  const [asked, ask] = useStateOf<{ work: Parameters<Task["start"]>[0] } | null>(subject, null);
  const search = useSearch(asked, async (control) => {
    try {
      const apply = await asked?.work(control);
      if (control.signal.aborted) return;
      apply?.();
    } catch (error) {
      if (control.signal.aborted) return;
      const gaveUp = error instanceof PuzzleError && error.kind === "gave-up";
      complain(gaveUp ? "no such level was found; try another size, length or difficulty" : error);
    }
    showBoard();
  });
  return { ...search, start: (work) => ask({ work }) };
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
