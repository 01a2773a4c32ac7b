import type { FromThread, Thread } from "../messages.js";

// Bundlers find the files by these exact forms of `new URL` and `new Worker`.

export async function loadOwnModule(): Promise<URL | BufferSource> {
  return new URL("../../generated/grid_web_bg.wasm", import.meta.url);
}

export function startThread(receive: (message: FromThread) => void): Thread {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<FromThread>) => receive(event.data);
  worker.onerror = (event) => {
    receive({ type: "failed", error: new Error(event.message ?? "the worker did not start") });
  };
  return {
    post: (message) => worker.postMessage(message),
    idle() {},
    end: () => worker.terminate(),
  };
}
