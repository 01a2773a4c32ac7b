// The plain calls, beside the commands.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, { PuzzleError, ricochet, sacheon } from "grid-puzzles";
import { command, fixture, HOPELESS } from "./support.js";

await init();

const PUZZLES = { ricochet, sacheon };
const ROBOTS = "1..#./...../.#G../2....";
const TILES = "ABAB/BABA";
const SHISEN_SHO = { turns: 2, outside: true };
/** Every way across this ground is a shortest one, and there are 78 choose 39. */
const FIELD = { board: Array(40).fill("_".repeat(40)), robots: [[0, 0]], goal: [39, 39] };

function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof PuzzleError, error.stack);
    return error;
  }
  assert.fail("it was not refused");
}

test("solving the fixtures gives the bytes of batch", () => {
  const files = {
    ricochet: ["classic", "any", "ice", "mirrors", "strict-turn", "tilt", "saved"].map(
      (it) => `robots/${it}`,
    ),
    sacheon: ["standard", "small", "gravity", "halves", "unsolvable"].map((it) => `tiles/${it}`),
  };
  for (const [name, puzzle] of Object.entries(PUZZLES)) {
    for (const file of files[name]) {
      const lines = fixture(`${file}.jsonl`).trim().split("\n").slice(0, 100);
      const printed = command(`${name} batch`, lines.join("\n"));
      assert.equal(lines.map((line) => puzzle.solve(line, { format: "json" })).join(""), printed);
      assert.deepEqual(puzzle.solve(JSON.parse(lines[0])), JSON.parse(printed.split("\n")[0]));
    }
  }
});

test("each operation gives the bytes of its command, in each format", () => {
  const cases = [
    ["ricochet solve --count", ROBOTS, { countSolutions: true }, ["json", "text", "svg"]],
    [
      "ricochet solve --strict-turn --target blue",
      "182B+42+FB8CB2B1+49",
      { rules: { strict_turn: true }, target: "blue" },
    ],
    [
      "ricochet solve --symbols 0=ice,1=obstacle --robot r1c1 --goal r2c2",
      "001\n000",
      { symbols: "0=ice,1=obstacle", robotCells: [[0, 0]], goal: [1, 1] },
    ],
    ["ricochet hint --target any", ROBOTS, { target: "any" }],
    ["ricochet analyze", ROBOTS, {}],
    ["ricochet replay --route 1u,1r,0u", ROBOTS, { route: "1u 1r 0u" }],
    ["sacheon replay", '{"board":["ABBA"],"moves":[{"from":[0,1],"to":[0,2]}]}', {}],
    ["ricochet hardest --moves 5 --seed 3", ROBOTS, { moves: 5, seed: 3 }],
    ["sacheon solve --rules shisen-sho --first", TILES, { rules: SHISEN_SHO, first: true }],
    ["sacheon hint --rules shisen-sho", TILES, { rules: "onet" }],
    ["sacheon analyze --rules shisen-sho", TILES, { rules: SHISEN_SHO }],
    ["sacheon shuffle --seed 18446744073709551615", TILES, { seed: 2n ** 64n - 1n }],
    [
      "ricochet generate --rows 8 --cols 9 --moves 7 --unique --no-traps --ground --pits --seed 7 --start 2",
      null,
      {
        rows: 8,
        cols: 9,
        moves: 7,
        unique: true,
        noTraps: true,
        ground: true,
        pits: true,
        seed: 7,
        level: 2,
      },
    ],
    [
      "ricochet generate --classic --robots 3 --moves 4 --seed 1 --with-solution",
      null,
      { classic: true, robots: 3, moves: 4, seed: 1, withSolution: true },
      ["json"],
    ],
    [
      "sacheon generate --rows 6 --cols 7 --kinds 9 --gravity left --difficulty 0.2-0.7 --seed 1",
      null,
      { rows: 6, cols: 7, kinds: 9, rules: { gravity: "left" }, difficulty: [0.2, 0.7], seed: 1 },
    ],
    [
      "sacheon generate --mask - --copies 2 --any --seed 1 --no-solution",
      "xx.\n#xx",
      { mask: "xx.\n#xx", copies: 2, any: true, seed: 1, noSolution: true },
      ["svg"],
    ],
  ];
  for (const [line, input, options, formats = ["json", "text", "answer", "svg"]] of cases) {
    const [name, operation] = line.split(" ");
    for (const format of formats) {
      const all =
        operation === "generate" ? [{ ...options, format }] : [input, { ...options, format }];
      assert.equal(
        PUZZLES[name][operation](...all),
        command(`${line} --format ${format}`, input ?? ""),
        line,
      );
    }
  }
});

test("pasted forms are read as the commands read them", () => {
  const rows = fixture("pasted/expected.tsv").trim().split("\n").slice(1);
  // A string has no encoding.
  for (const row of rows.filter((row) => !/cp949|utf16/.test(row))) {
    const [file, name, status, expected] = row.split("\t");
    const solve = () => PUZZLES[name].solve(fixture(`pasted/${file}`), { format: "answer" });
    if (status === "0") assert.equal(solve(), `${expected}\n`, file);
    else assert.ok(refusal(solve).message.includes(expected), file);
  }
});

test("solveAll lists as many as are asked for", () => {
  assert.equal(
    ricochet.solveAll("R.\n.G", { format: "text" }),
    command("ricochet solve --all", "R.\n.G"),
  );
  const indices = (count) => ricochet.solveAll("R.\n.G", { count }).map((it) => it.solution_index);
  assert.deepEqual([0, 1, 2, 3].map(indices), [[], [0], [0, 1], [0, 1]]);
  assert.equal(ricochet.solveAll(FIELD).length, 100);
});

test("a board that is shown reads back with its rules", () => {
  const files = {
    ricochet: ["robots/ice", "robots/tilt", "robots/any", "robots/mirrors"],
    sacheon: ["tiles/shifts", "tiles/small"],
  };
  for (const [name, puzzle] of Object.entries(PUZZLES)) {
    for (const line of files[name].flatMap((file) => fixture(`${file}.jsonl`).trim().split("\n"))) {
      const { record } = puzzle.read(line);
      assert.deepEqual(puzzle.read(puzzle.show(line, { format: "text" })).record, record);
      assert.deepEqual(puzzle.show(record), record);
    }
  }
});

test("a board that is spelt out is the same puzzle", () => {
  for (const file of ["ice", "tilt", "mirrors", "cells"]) {
    for (const line of fixture(`robots/${file}.jsonl`).trim().split("\n")) {
      const { cells, walls, robots, goal, record } = ricochet.read(line);
      const { mirrors, target, rules } = record;
      const rebuilt = ricochet.read({ board: cells, walls, robots, goal, mirrors, target, rules });
      assert.deepEqual(ricochet.solve(rebuilt.record), ricochet.solve(record));
    }
  }
  const { classic, gameId } = ricochet.read("182B+42+FB8CB2B1+49");
  assert.deepEqual([gameId, classic], ["182B+42+FB8CB2B1+49", ricochet.classic([1, 8, 2, 11])]);
  assert.equal(classic.goals.length, 17);
});

test("a board is read as its record, and a target may be an index", () => {
  const board = ricochet.read("182B+42+FB8CB2B1+49");
  assert.equal(ricochet.solve(board).length, 8);
  assert.deepEqual(
    [0, 3, "blue", "any"].map((target) => ricochet.read(board, { target }).record.target),
    [0, 3, 2, "any"],
  );
  assert.equal(ricochet.read("12345678G", { target: 7 }).record.target, 7);
  assert.equal(refusal(() => ricochet.read(board, { target: 4 })).kind, "options");
});

test("default rules give way to a text's own", () => {
  const turns = (input) => sacheon.read(input, { defaultRules: { turns: 3 } }).record.rules.turns;
  assert.deepEqual(["AA", "turns: 2\n\nAA", { board: ["AA"] }].map(turns), [3, 2, 1]);
});

test("a level file is checked and blessed", () => {
  const text = "name: Short\noptimal: 2\n\nR.G\n";
  const { levels, blessed } = ricochet.check(text);
  const place = { line: 2, column: 10, start: 21, end: 22 };
  const mismatches = [{ key: "optimal", expected: "2", found: "1", place }];
  assert.deepEqual(levels, [{ line: 1, name: "Short", mismatches, error: null }]);
  assert.equal(blessed, text.replace("2", "1"));
  const lines = sacheon.check('{"board":["AA"],"solvable":true}\n{"board":["A"],"answer":"A"}');
  assert.deepEqual(
    lines.levels.map(({ error }) => error?.place.line),
    [undefined, 2],
  );
});

test("bad input throws a typed error with its place", () => {
  const text = '{"id":"😀😀",\n"board":["R?G"]}';
  const { kind, place } = refusal(() => ricochet.solve(text));
  assert.deepEqual(
    [kind, place.line, place.column, text.slice(place.start, place.end)],
    ["input", 2, 12, "?"],
  );
  for (const input of [undefined, null, 7, "", {}, []]) {
    assert.equal(refusal(() => sacheon.solve(input)).kind, "input");
  }
  const bad = [
    { rule: {} },
    { rules: { turn: 2 } },
    { format: "png" },
    { timeLimitMs: -1 },
    { timeLimitMs: Number.NaN },
    { seed: 1.5 },
  ];
  for (const options of bad)
    assert.equal(refusal(() => sacheon.shuffle("AA", options)).kind, "options");
  assert.equal(refusal(() => ricochet.classic([0, 1, 2, 16])).kind, "options");
  assert.equal(refusal(() => ricochet.generate({ rows: 4, cols: 4 })).kind, "options");
});

test("notes and progress reach their callbacks", () => {
  const [notes, seen] = [[], []];
  ricochet.solve("RG.", { onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /use rules: {"goal_stops":true}/);
  const result = ricochet.solve(HOPELESS, { timeLimitMs: 200, onProgress: (it) => seen.push(it) });
  assert.deepEqual([result.id, result.status, result.limit], ["hopeless", "unknown", "time"]);
  assert.ok(seen.length > 0 && seen[0].work > 0);
  assert.equal(
    refusal(() => ricochet.solve(HOPELESS, { timeLimitMs: 1, format: "answer" })).kind,
    "gave-up",
  );
});

test("a callback that throws ends the search, and the next call works", () => {
  const onProgress = () => ricochet.solve("RG");
  assert.throws(() => ricochet.solve(HOPELESS, { onProgress }), /own callbacks/);
  assert.equal(ricochet.solve("RG").length, 1);
});

test("running out of memory is giving up, and the next call works", () => {
  assert.equal(ricochet.solve(HOPELESS, { memoryLimitMib: 8 }).limit, "memory");
  // Here the engine refuses the memory before the search's own limit is reached.
  const program = `
    import init, { ricochet, PuzzleWorker, SlideGame } from "grid-puzzles";
    await init();
    const [game, hopeless, worker] = [new SlideGame("R.G"), ${JSON.stringify(HOPELESS)}, new PuzzleWorker()];
    for (const { solve } of [ricochet, worker.ricochet]) {
      console.log(JSON.stringify([await solve(hopeless), (await solve("RG")).length]));
    }
    console.log(game.play({ dir: "right" }).dir);`;
  const printed = execFileSync(
    process.execPath,
    ["--wasm-max-mem-pages=512", "--input-type=module", "-e", program],
    { cwd: import.meta.dirname },
  );
  const result = {
    id: "hopeless",
    status: "unknown",
    message: "gave up, since there is no more memory",
    limit: "memory",
  };
  assert.equal(String(printed), `${`${JSON.stringify([result, 1])}\n`.repeat(2)}right\n`);
});

test("a trap that is no lack of memory is not called one", () => {
  const onNote = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  assert.throws(() => ricochet.solve("RG.", { onNote }), WebAssembly.RuntimeError);
  assert.equal(ricochet.solve("RG").length, 1);
});

test("a list that outgrows the memory limit ends by saying so", () => {
  const solutions = ricochet.solveAll(FIELD, { count: 1e9, memoryLimitMib: 16 });
  assert.ok(solutions.length > 100);
  assert.deepEqual([solutions.at(-2).status, solutions.at(-1).limit], ["solved", "memory"]);
  assert.equal(ricochet.solveAll(FIELD, { count: 1e9 }).at(-1).limit, "memory");
});

test("a number above 2^53 comes with its digits", () => {
  const paths = "27217014869199032015600";
  assert.equal(ricochet.solve(FIELD, { countSolutions: true }).solution_count_exact, paths);
  assert.equal(ricochet.solveAll(FIELD, { count: 1 })[0].solution_count_exact, paths);
  assert.equal(ricochet.analyze(FIELD).solution_count_exact, paths);
  const seed = 2n ** 64n - 1n;
  assert.equal(sacheon.generate({ rows: 2, cols: 2, seed }).seed_exact, String(seed));
  assert.equal(sacheon.shuffle("AA", { seed }).seed_exact, String(seed));
  assert.equal(sacheon.solve(`{"id":${seed},"board":["AA"]}`).id_exact, String(seed));
  for (const id of [2 ** 53 - 1, `"seed":${seed},`]) {
    const result = sacheon.solve({ id, board: ["AA"] });
    assert.deepEqual([result.id, result.id_exact], [id, undefined]);
  }
});

test("each level of a file has the whole time limit, and names it", () => {
  const quick = { game_id: "0765+41+2E21BD0F+1C", optimal: 5 };
  const { levels } = ricochet.check(JSON.stringify([HOPELESS, quick]), { timeLimitMs: 300 });
  assert.match(levels[0].error.message, /time limit of 0.3 s/);
  assert.deepEqual([levels[1].error, levels[1].mismatches], [null, []]);
});

test("the physical game has its barriers on request, and may forbid rebounds", () => {
  const id = "C5E7+40+BE8496E7+BC";
  assert.equal(ricochet.solve(id, { rules: { strict_turn: true }, barriers: true }).length, 4);
  const { classic, gameId, record } = ricochet.read(id, { barriers: true });
  assert.equal(gameId, id);
  assert.deepEqual(new Set(classic.barriers), new Set(record.mirrors));
  const rules = { strict_turn: true, no_rebound: true };
  assert.equal(ricochet.solve("1CAF+43+F9BF2898+92", { rules }).length, 8);
});

test("an option that does not apply gets a note, and a misspelt one lists the right ones", () => {
  const notes = [];
  ricochet.hint("R.G", { countSolutions: true, seed: 1, onNote: (note) => notes.push(note) });
  assert.deepEqual(notes, [
    "ignored countSolutions, which is not an option of ricochet.hint",
    "ignored seed, which is not an option of ricochet.hint",
  ]);
  const { kind, message } = refusal(() => ricochet.solveAll("R.G", { timeLimit: 1 }));
  assert.equal(kind, "options");
  assert.match(message, /^ricochet.solveAll has no option 'timeLimit'; .* count, .* timeLimitMs/);
});

test("a remedy is an option with its value, and no message names a flag", () => {
  const notes = [];
  ricochet.solve("RG.", { onMessage: (note) => notes.push(note) });
  const [{ option, value }] = notes[0].remedies;
  assert.equal(ricochet.solve("RG.", { [option]: value }).length, 1);
  const error = refusal(() => ricochet.solve("..G"));
  assert.deepEqual(error.remedies.at(-1), { option: "robotCells", value: [[0, 0]] });
  assert.match(error.message, /or use symbols: "SYMBOL=robot" or robotCells: \[\[0,0\]\]$/);
});

test("a room is filled with a pack, and a level has its edits", () => {
  const options = { room: ["R????", "?????", "?????", "????G"], moves: [4, 7], seed: 1 };
  const pack = ricochet.pack({ ...options, count: 3 });
  assert.deepEqual(pack[2], ricochet.generate({ ...options, level: 2 }));
  assert.match(ricochet.pack({ ...options, count: 3, format: "svg" }), /A sheet of boards/);
  const { edits } = ricochet.edits(["R.G."], { moves: 1 });
  assert.deepEqual(edits, [{ at: [0, 3], edit: "add", length: 1, solution_count: 1 }]);
});
