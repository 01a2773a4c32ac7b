import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { FromThread, Thread } from "../messages.js";
import { download } from "./download.js";

/** webpack turns a `new URL` into an address for a browser, but leaves `import.meta.url` as this file's. */
function besideThisFile(path: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), path);
}

export function locateModule(file: string, _bundled: () => URL): string | URL {
  return besideThisFile(`../../generated/${file}`);
}

export async function readAddress(address: string | URL): Promise<BufferSource> {
  if (/^(https?|data|blob):/i.test(String(address))) return download(address);
  return new Uint8Array(await readFile(asPath(address)));
}

function asPath(address: string | URL): string {
  const text = String(address);
  return /^file:/i.test(text) ? fileURLToPath(text) : text;
}

export function startThread(receive: (message: FromThread) => void, script?: string | URL): Thread {
  const path = script ? asPath(script) : besideThisFile("node-worker.js");
  // The program's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(resolve(path), { execArgv: [] });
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
