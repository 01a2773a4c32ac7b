import { defineConfig } from "vite";
import { offline } from "./offline/plugin.ts";

export default defineConfig({
  // Relative addresses, so that the site works in any folder of any host.
  base: "./",
  plugins: [offline()],
  build: {
    outDir: "../../../target/web/site",
    emptyOutDir: true,
    // `cargo xtask web` makes licences.txt of this list.
    license: { fileName: "bundled.json" },
  },
  preview: { host: "127.0.0.1" },
});
