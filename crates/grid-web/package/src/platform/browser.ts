import type { FromThread, Thread } from "../messages.js";

export { download as readAddress } from "./download.js";

const NO_WORKER =
  "the worker did not start; if a bundler left its script behind, bundle grid-puzzles/worker and give its address to `new PuzzleWorker({ script })`";

export function locateModule(_file: string, bundled: () => URL): string | URL {
  return bundled();
}

export function startThread(receive: (message: FromThread) => void, script?: string | URL): Thread {
  // Bundlers find the script by this exact form of `new Worker`.
  const worker = script
    ? new Worker(script, { type: "module" })
    : new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<FromThread>) => receive(event.data);
  worker.onerror = (event) => {
    receive({ type: "failed", error: new Error(event.message ?? NO_WORKER) });
  };
  return {
    post: (message) => worker.postMessage(message),
    idle() {},
    end: () => worker.terminate(),
  };
}
