import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Eight robots on an open floor with the goal in the middle: far beyond any limit set here. */
export const HOPELESS = {
  id: "hopeless",
  walls: Array(40).fill("0".repeat(40)),
  robots: [0, 1, 2, 3, 4, 5, 6, 7].map((col) => [0, col]),
  goal: [20, 20],
};

export function fixture(name) {
  return readFileSync(join(ROOT, "fixtures", name), "utf8");
}

/** What a command prints. `cargo build --release -p grid-cli` builds them. */
export function command(line, input = "") {
  const [name, ...words] = line.split(" ");
  const ran = spawnSync(join(ROOT, "target/release", name), words, { input, encoding: "utf8" });
  if (ran.status !== 0) throw ran.error ?? new Error(`${line}: ${ran.stderr}`);
  return ran.stdout;
}

/** `$CHROMIUM`, or the one on the path. */
export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((directory) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(directory, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({ executablePath, args });
}
