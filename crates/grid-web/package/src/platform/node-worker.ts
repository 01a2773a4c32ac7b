import { parentPort } from "node:worker_threads";
import { serve, type ToThread } from "../messages.js";

parentPort?.on("message", (message: ToThread) =>
  serve(message, (it) => parentPort?.postMessage(it)),
);
