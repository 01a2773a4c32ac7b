import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support.js";

const path = (file) => join(ROOT, "xtask/pins", file);

export function readPins(file) {
  const lines = readFileSync(path(file), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function writePins(file, pins) {
  writeFileSync(path(file), pins.map((pin) => `${JSON.stringify(pin)}\n`).join(""));
}

/** `now` without the fields that were added since `was`, and with its wording of each message. */
export function asReleased(now, was) {
  if (typeof now !== "object" || typeof was !== "object" || now === null || was === null)
    return now;
  if (Array.isArray(now)) return now.map((item, index) => asReleased(item, was[index]));
  const kept = Object.keys(was).filter((key) => key in now);
  const field = (key) => (key === "message" ? was[key] : asReleased(now[key], was[key]));
  return Object.fromEntries(kept.map((key) => [key, field(key)]));
}
