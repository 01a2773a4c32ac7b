// A program written against a release's types still compiles. `cargo xtask compat` unpacks the
// source of each release into a directory of `$RELEASES`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support.js";

const TSC = join(ROOT, "crates/grid-web/node_modules/.bin/tsc");
const FLAGS = "--ignoreConfig --strict --module nodenext --target es2022".split(" ");

const PRELUDE = `
  import * as Now from "grid-puzzles";
  import * as Was from "./was/index.js";

  /** Without private members, and with methods as functions, whose parameters are checked strictly. */
  type Public<T> = {
    [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => R : T[K];
  };
  type Keys<T> = T extends object ? keyof T : never;
  function keeps<Was, _Now extends Was>(): void {}

  keeps<typeof Was.default, typeof Now.default>();
  keeps<typeof Was.ricochet, typeof Now.ricochet>();
  keeps<typeof Was.sacheon, typeof Now.sacheon>();
  keeps<Public<Was.PuzzleError>, Now.PuzzleError>();
  keeps<Public<Was.PuzzleWorker>, Public<Now.PuzzleWorker>>();
  keeps<Public<Was.SlideGame>, Public<Now.SlideGame>>();
  keeps<Public<Was.TileGame>, Public<Now.TileGame>>();
  (input: Was.SlideInput | Was.SavedSlideGame, options: Was.SlideReadOptions) =>
    new Now.SlideGame(new Now.SlideGame(input, options));
  (input: Was.TileInput | Was.SavedTileGame, options: Was.TileReadOptions) =>
    new Now.TileGame(new Now.TileGame(input, options));
`;

/** A line for each type that the release exported: it still exists, with every field. */
function typeChecks(declarations) {
  const index = readFileSync(join(declarations, "index.d.ts"), "utf8");
  const named = [...index.matchAll(/\btype (\w+)/g)].map(([, name]) => name);
  const declared = [...index.matchAll(/export type \* from "(.*)\.js"/g)].flatMap(([, file]) => {
    const source = readFileSync(join(declarations, `${file}.d.ts`), "utf8");
    const types = source.matchAll(/^export (?:type|interface) (\w+)(<)?/gm);
    return [...types].map(([, name, isGeneric]) => (isGeneric ? `${name}<{}>` : name));
  });
  assert.ok(declared.length > 20);
  return [...named, ...declared].map((type) => `keeps<Keys<Now.${type}>, Keys<Was.${type}>>();`);
}

function tsc(cwd, ...words) {
  return spawnSync(TSC, [...FLAGS, ...words], { cwd, encoding: "utf8" });
}

const projects = readdirSync(process.env.RELEASES)
  .map((commit) => [commit, join(process.env.RELEASES, commit, "crates/grid-web/package")])
  .filter(([, project]) => existsSync(project));
assert.ok(projects.length > 0);

for (const [commit, source] of projects) {
  const project = join(process.env.RELEASES, commit, "user");
  const declarations = join(project, "was");
  const compile = () => tsc(project, "--noEmit", "user.ts");

  test(`the types of ${commit} still hold`, () => {
    const emit = "--declaration --emitDeclarationOnly --noCheck --rootDir src".split(" ");
    tsc(source, ...emit, "--outDir", declarations, "src/index.ts");
    mkdirSync(join(project, "node_modules"));
    symlinkSync(join(ROOT, "target/web/package"), join(project, "node_modules/grid-puzzles"));
    writeFileSync(join(project, "package.json"), '{"type":"module"}');
    writeFileSync(join(project, "user.ts"), PRELUDE + typeChecks(declarations).join("\n"));
    const { status, stdout } = compile();
    assert.equal(status, 0, stdout);
  });

  test(`they would not if ${commit} had had another result, option or method`, () => {
    for (const [file, now, then] of [
      ["slides/types", "moves_left: number", "moves_left: string"],
      ["slides/types", "unique?: boolean", "single?: boolean"],
      ["options", "timeLimitMs?: number", "timeLimitMs?: number | string"],
      ["tiles/game", "useSolution(", "useMoves("],
    ]) {
      const path = join(declarations, `${file}.d.ts`);
      const text = readFileSync(path, "utf8");
      writeFileSync(path, text.replace(now, then));
      assert.notEqual(compile().status, 0, then);
      writeFileSync(path, text);
    }
  });
}
