// The links that a release's page made, and what it left in the browser's storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../visitor.js";
import { asReleased, readPins } from "./pins.js";

/** The page shows the first of `records`, and each of the others after one more Undo. */
async function assertUndoesThrough(it, records) {
  for (const [undos, record] of records.entries()) {
    if (undos > 0) await it.click("Undo");
    assert.deepEqual(
      asReleased(JSON.parse(await it.shared("Record", "The position")), record),
      record,
    );
  }
}

for (const { name, screen, link, storage, game, before } of readPins("page.jsonl")) {
  test(`a link to ${name} opens`, async (t) => {
    await assertUndoesThrough(await visit(t, link), game.slice(0, 1));
  });

  test(`${name} opens from storage, with its moves and the board before it`, async (t) => {
    const it = await visit(t, screen);
    await it.page.evaluate((items) => {
      localStorage.clear();
      sessionStorage.clear();
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    }, storage);
    await it.page.reload();
    await assertUndoesThrough(it, [...game, before]);
  });
}
