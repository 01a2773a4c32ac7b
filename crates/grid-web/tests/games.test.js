import assert from "node:assert/strict";
import { test } from "node:test";
import init, { ricochet, SlideGame, sacheon, TileGame } from "grid-puzzles";
import { command, fixture } from "./support.js";

await init();

test("hints win slide games in the fewest moves, through a save after each", () => {
  for (const file of [
    "ice",
    "mirrors",
    "strict-turn",
    "tilt",
    "gems",
    "paint",
    "portals",
    "goals",
    "marbles",
  ]) {
    const records = fixture(`robots/${file}.jsonl`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const record of records.filter(({ optimal }) => optimal > 0).slice(0, 20)) {
      let game = new SlideGame(record);
      while (!game.board.isWon) {
        const legal = game.legalMoves();
        const played = game.play(game.hint().move);
        assert.ok(legal.some((move) => JSON.stringify(move) === JSON.stringify(played)));
        game = new SlideGame(JSON.stringify(game.save()));
      }
      assert.equal(game.moves.length, record.optimal);
      while (game.undo());
      assert.deepEqual(game.board, ricochet.read(record));
    }
  }
});

test("an illegal move says why, and changes nothing", () => {
  const [slides, tiles] = [new SlideGame("R.X\n..G"), new TileGame("ABBA")];
  assert.throws(() => slides.play({ dir: "right" }), { kind: "illegal-move", message: /pit/ });
  assert.throws(() => slides.play({ robot: 3, dir: "down" }), { message: /no such robot/ });
  assert.throws(() => slides.play({ dir: "north" }), { kind: "options" });
  assert.throws(() => tiles.play({ from: [0, 0], to: [0, 3] }), {
    kind: "illegal-move",
    message: /no path/,
  });
  assert.deepEqual([slides.moves, tiles.moves, tiles.undo()], [[], [], null]);
});

test("a move has its path and what fell", () => {
  const mirror = new SlideGame(fixture("typed/mirror.txt"));
  assert.deepEqual(mirror.play({ dir: "right" }).slides, [
    {
      robot: 0,
      path: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    },
  ]);
  const game = new TileGame(fixture("typed/gravity.txt"));
  assert.deepEqual(game.legalMoves(), [{ from: [1, 0], to: [1, 1], via: [] }]);
  assert.deepEqual(game.play({ from: [1, 1], to: [1, 0] }).shifts, [{ from: [0, 0], to: [1, 0] }]);
});

test("a copy is played apart from its original", () => {
  const game = new TileGame("AABB");
  const copy = new TileGame(game);
  copy.play(copy.hint().move);
  assert.deepEqual([game.moves.length, copy.moves.length], [0, 1]);
});

test("a level's solution serves hints with no time to search, even after a save", () => {
  const rules = { turns: 2, outside: true, gravity: "left" };
  let game = new TileGame(
    sacheon.generate({ rows: 9, cols: 16, rules, seed: 1, withSolution: true }),
  );
  while (!game.board.isWon) {
    // Another game's hint in between must not make this one forget.
    new TileGame("AA").hint();
    const { outlook, move } = game.hint({ timeLimitMs: 0 });
    assert.equal(outlook, "winnable");
    game.play(move);
    if (game.moves.length % 20 === 0) game = new TileGame(JSON.stringify(game.save()));
  }
  assert.equal(game.moves.length, 72);
});

test("a hint says when the game is lost, and still names a move", () => {
  const game = new TileGame("CCAB\n**BA");
  game.useSolution([{ from: [0, 0], to: [0, 1] }]);
  assert.deepEqual(game.hint(), {
    outlook: "lost",
    move: { from: [0, 0], to: [0, 1], via: [] },
    line: [{ from: [0, 0], to: [0, 1] }],
  });
});

test("a saved game is a record for the commands, and a damaged one is refused", () => {
  const game = new SlideGame("R..D\n..G.");
  game.play({ dir: "right" });
  assert.equal(command("ricochet solve --format answer", JSON.stringify(game.save())), "1\n");
  const damaged = { ...game.save(), played: [{ robot: 0, dir: "up" }] };
  assert.throws(() => new SlideGame(damaged), { kind: "input", message: /move 1 is not legal/ });
});

test("a shuffle is a move that keeps its solution, and tiles keep their ids", () => {
  const rules = { turns: 2, outside: true, gravity: "left" };
  const game = new TileGame(sacheon.generate({ rows: 9, cols: 16, rules, any: true, seed: 1 }));
  game.play(game.legalMoves()[0]);
  const before = game.board;
  // The module then has to take this game up again from its position.
  new TileGame("AA").hint();
  const shuffle = game.shuffle({ seed: 7 });
  const after = game.board;
  const landed = new Map(shuffle.shifts.map(({ from, to }) => [`${from}`, to]));
  const byId = (tiles) => tiles.toSorted((a, b) => a.id - b.id);
  const moved = before.tiles.map((tile) => ({ ...tile, at: landed.get(`${tile.at}`) ?? tile.at }));
  assert.deepEqual(byId(after.tiles), byId(moved));

  const resumed = new TileGame(JSON.stringify(game.save()));
  assert.deepEqual([resumed.board, resumed.moves], [after, game.moves]);
  assert.equal(game.undo(), shuffle);
  assert.equal(game.board, before);
  game.play(shuffle);
  assert.deepEqual(game.board, after);
  while (!resumed.board.isWon) {
    const { outlook, move } = resumed.hint({ timeLimitMs: 0 });
    assert.equal(outlook, "winnable");
    resumed.play(move);
  }
  assert.throws(() => new TileGame("A*A").shuffle(), { kind: "illegal-move" });
});

test("a game outlives the instance that held it", () => {
  const game = new SlideGame("R../..G");
  game.play({ dir: "right" });
  const onNote = () => assert.fail("this ends the instance");
  assert.throws(() => ricochet.solve("RG.", { onNote }), /ends the instance/);
  // It has the number that the first game had.
  new SlideGame("R.G").legalMoves();
  game.play({ dir: "down" });
  assert.deepEqual([game.board.isWon, game.save().played.length], [true, 2]);
});

test("a move through a portal says where it jumps, and takes its gems", () => {
  const game = new SlideGame("R@#@$./$.....");
  assert.deepEqual(game.play({ dir: "right" }).slides[0].jumps, [2]);
  assert.deepEqual(game.board.gems, [[1, 0]]);
});

test("hints that give up on a maze still win it, in no more moves than the first said", () => {
  const board = ["R".padEnd(14, "_"), ...Array(13).fill("_".repeat(14))];
  const game = new SlideGame({ board, rules: { paint: true } });
  const limit = { memoryLimitMib: 1 };
  const first = game.hint(limit);
  assert.equal(first.status, "unknown");
  while (!game.board.isWon) game.play(game.hint(limit).move);
  assert.ok(game.moves.length <= first.fallback_moves.length);
});
