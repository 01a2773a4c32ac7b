// The smaller modules for games, beside the whole one.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as everything from "grid-puzzles";
import * as slides from "grid-puzzles/slides";
import * as tiles from "grid-puzzles/tiles";
import { fixture } from "./support.js";

const whole = { ...everything };

await Promise.all([whole, slides, tiles].map((it) => it.default()));

const lines = (name) => fixture(`${name}.jsonl`).trim().split("\n").slice(0, 20);

test("records and rows give the same results", () => {
  const cases = [
    [
      "ricochet",
      slides,
      ["classic", "ice", "mirrors", "tilt"].flatMap((it) => lines(`robots/${it}`)),
    ],
    ["ricochet", slides, [["R..D", "..G."], [[..."R.G"]], ["1.#", "..G", "2.."]]],
    ["sacheon", tiles, ["standard", "small", "halves"].flatMap((it) => lines(`tiles/${it}`))],
    [
      "sacheon",
      tiles,
      [
        ["ABAB", "BABA"],
        [
          [1, 2, 0],
          [2, 1, -1],
        ],
        [["cat", "cat"]],
      ],
    ],
  ];
  for (const [name, small, inputs] of cases) {
    const options = { defaultRules: name === "sacheon" ? "onet" : { goal_stops: true } };
    for (const input of inputs) {
      for (const operation of ["solve", "hint", "read", "replay"]) {
        assert.deepEqual(
          small[name][operation](input, options),
          whole[name][operation](input, options),
        );
      }
    }
  }
});

test("levels are the same, and games are played and saved alike", async () => {
  for (const [name, game, small, options] of [
    ["ricochet", "SlideGame", slides, { rows: 8, cols: 8, moves: 6, seed: 7 }],
    ["sacheon", "TileGame", tiles, { mask: ["xxx.", "#xxx"], copies: 2, rules: "onet", seed: 7 }],
  ]) {
    const level = await new small.PuzzleWorker()[name].generate(options);
    assert.deepEqual(level, whole[name].generate(options));
    const played = new small[game](level);
    while (!played.board.isWon) played.play(played.hint().move);
    assert.deepEqual(new whole[game](played.save()).moves, played.moves);
  }
});

test("text and pictures are refused, with the way to get them", () => {
  const refused = { name: "PuzzleError", message: /import grid-puzzles for the rest/ };
  assert.throws(() => tiles.sacheon.solve("AA"), refused);
  assert.throws(() => tiles.sacheon.solve(["AA"], { format: "svg" }), refused);
  assert.throws(() => tiles.sacheon.check("AA"), refused);
  assert.throws(() => slides.ricochet.hardest(["R.G"]), refused);
  assert.throws(() => new slides.SlideGame("R.G"), refused);
  assert.throws(() => slides.ricochet.solve(["R?G"]), { kind: "input", message: /column 2/ });
});
