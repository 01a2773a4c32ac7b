import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { FromThread, Thread } from "../messages.js";

export async function loadOwnModule(): Promise<URL | BufferSource> {
  return new Uint8Array(
    await readFile(new URL("../../generated/grid_web_bg.wasm", import.meta.url)),
  );
}

export function startThread(receive: (message: FromThread) => void): Thread {
  // The program's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ type: "failed", error }));
  return {
    post(message) {
      worker.ref();
      worker.postMessage(message);
    },
    idle: () => worker.unref(),
    end: () => void worker.terminate(),
  };
}
