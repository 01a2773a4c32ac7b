import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";

/** Writes the service worker, with the list of the site's files in it. */
export function offline(): Plugin {
  const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  return {
    name: "offline",
    apply: "build",
    writeBundle({ dir }, bundle) {
      const assets = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
      // The names of the assets have their digests in them, and the page has those names.
      const page = bundle["index.html"];
      const version = createHash("sha256").update(page?.type === "asset" ? page.source : "");
      buildSync({
        entryPoints: [path("worker.ts")],
        outfile: `${dir}/offline.js`,
        format: "iife",
        define: {
          FILES: JSON.stringify(["./", ...assets, ...readdirSync(path("../public"))]),
          VERSION: JSON.stringify(version.digest("hex")),
        },
      });
    },
  };
}
