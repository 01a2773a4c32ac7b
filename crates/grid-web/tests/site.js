// Serves the built page until the tests of a file have ended.

import { join } from "node:path";
import { after } from "node:test";
import { preview } from "vite";
import { ROOT } from "./support.js";

export function serve() {
  return preview({ root: join(ROOT, "crates/grid-web/page"), logLevel: "error" });
}

const server = await serve();

export const [address] = server.resolvedUrls.local;

after(() => server.close());
