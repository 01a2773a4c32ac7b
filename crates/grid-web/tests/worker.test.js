import assert from "node:assert/strict";
import { test } from "node:test";
import init, { PuzzleError, PuzzleWorker, ricochet, sacheon } from "grid-puzzles";
import { HOPELESS } from "./support.js";

await init();

test("it gives what the plain calls give", async () => {
  const [worker, notes, deal] = [new PuzzleWorker(), [], { rows: 4, cols: 4, seed: 1 }];
  const results = await Promise.all([
    worker.ricochet.solve("RG.", { onNote: (note) => notes.push(note) }),
    worker.ricochet.solve("R.G", { format: "svg" }),
    worker.sacheon.generate(deal),
  ]);
  assert.deepEqual(results, [
    ricochet.solve("RG."),
    ricochet.solve("R.G", { format: "svg" }),
    sacheon.generate(deal),
  ]);
  assert.equal(notes.length, 1);
});

test("bad input is a rejection with its place", async () => {
  const worker = new PuzzleWorker();
  await assert.rejects(
    worker.ricochet.solve("R?G"),
    (error) => error instanceof PuzzleError && error.place.column === 2,
  );
  await assert.rejects(worker.ricochet.solve(null), { kind: "input" });
});

test("a time limit gives up", async () => {
  const { status, limit } = await new PuzzleWorker().ricochet.solve(HOPELESS, { timeLimitMs: 50 });
  assert.deepEqual([status, limit], ["unknown", "time"]);
});

test("aborting one call leaves the others", async () => {
  const [worker, running, waiting] = [
    new PuzzleWorker(),
    new AbortController(),
    new AbortController(),
  ];
  const onProgress = () => {
    waiting.abort();
    running.abort(new Error("enough"));
  };
  const settled = await Promise.allSettled([
    worker.ricochet.solve(HOPELESS, { signal: running.signal, onProgress }),
    worker.ricochet.solve(HOPELESS, { signal: waiting.signal }),
    worker.ricochet.solve(HOPELESS, { signal: AbortSignal.abort() }),
    worker.ricochet.solve("R.G"),
  ]);
  const outcomes = settled.map(({ reason, value }) => value?.length ?? reason.name);
  assert.deepEqual(outcomes, ["Error", "AbortError", "AbortError", 1]);
});

test("closing aborts everything, and a later call works", async () => {
  const worker = new PuzzleWorker();
  const early = worker.ricochet.solve(HOPELESS);
  worker.close();
  await assert.rejects(early, { name: "AbortError" });
  await assert.rejects(worker.ricochet.solve(HOPELESS, { onProgress: () => worker.close() }), {
    name: "AbortError",
  });
  assert.equal((await worker.sacheon.solve("AA")).order, "A");
});
