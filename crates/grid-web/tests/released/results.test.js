// What the package gave in a release, and the games that it saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as puzzles from "grid-puzzles";
import { asReleased, readPins, writePins } from "./pins.js";

const { default: init, ...exported } = puzzles;
await init();

/** The value of a pinned expression over the package's exports, or the fields of its error. */
async function evaluate(expression) {
  const run = new Function(...Object.keys(exported), `return ${expression}`);
  try {
    return JSON.parse(JSON.stringify(await run(...Object.values(exported))));
  } catch (error) {
    if (!(error instanceof exported.PuzzleError)) throw error;
    return { threw: error.kind, place: error.place };
  }
}

test("every pinned call has kept its result", async () => {
  const pins = readPins("package.jsonl");
  for (const pin of pins) {
    const now = await evaluate(pin.run);
    if (process.env.PIN && pin.gave === "?") pin.gave = now;
    assert.deepEqual(asReleased(now, pin.gave), pin.gave, pin.run);
  }
  if (process.env.PIN) writePins("package.jsonl", pins);
});

test("a result may gain a field, but not lose or change one", () => {
  const was = { status: "solved", moves: [{ dir: "up" }] };
  assert.deepEqual(asReleased({ ...was, added: 1 }, was), was);
  for (const moves of [undefined, [], [{ dir: "down" }], [{ dir: "up" }, { dir: "up" }]]) {
    assert.notDeepEqual(asReleased({ ...was, moves }, was), was);
  }
});

test("every saved game opens whole, and undoes to its start", () => {
  for (const { ricochet, sacheon } of readPins("games.jsonl")) {
    const saved = ricochet ?? sacheon;
    const game = new (ricochet ? exported.SlideGame : exported.TileGame)(JSON.stringify(saved));
    assert.deepEqual(asReleased(game.save(), saved), saved);
    while (game.undo());
    assert.deepEqual(asReleased(game.board.record, saved.start), saved.start);
  }
});
