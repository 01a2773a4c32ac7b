// The package as its users get it: packed, and installed in a project elsewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { build, createServer, preview } from "vite";
import webpack from "webpack";
import { ROOT, startBrowser } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "grid-puzzles-"));
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: project, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(project, name), text);

const PROGRAM = `
  import init, { PuzzleWorker, ricochet } from "grid-puzzles";
  await init();
  const tiles = await new PuzzleWorker().sacheon.solve("ABBA");
  console.log(["answers", ricochet.solve({ board: ["R..D", "..G."] }).length, tiles.order].join(" "));`;

before(() => {
  write("package.json", '{"type":"module"}');
  write("main.js", PROGRAM);
  write("index.html", '<script type="module" src="./main.js"></script>');
  const packed = run("npm", "pack", "--silent", join(ROOT, "target/web/package")).trim();
  run("npm", "install", "--offline", "--no-audit", `./${packed}`);
});

after(() => rmSync(project, { recursive: true }));

test("it runs in Node, and lets the program end", () => {
  assert.equal(run(process.execPath, "main.js"), "answers 2 BA\n");
});

test("it comes with the licences of the crates in its module", () => {
  const text = readFileSync(join(project, "node_modules/grid-puzzles/licences.txt"), "utf8");
  assert.match(text, /^serde_json \d/m);
});

test("every link in its manuals leads to a file that is installed", () => {
  const installed = join(project, "node_modules/grid-puzzles");
  const manuals = readdirSync(installed, { recursive: true }).filter((it) => it.endsWith(".md"));
  assert.ok(manuals.some((it) => it.endsWith("OPERATIONS.md")));
  for (const manual of manuals) {
    const prose = readFileSync(join(installed, manual), "utf8").replace(/```.*?```/gs, "");
    for (const [, path] of prose.matchAll(/\]\(([^)#:]+)[)#]/g)) {
      assert.ok(existsSync(join(installed, manual, "..", path)), `${manual}: ${path}`);
    }
  }
});

test("in Node, init takes a file's address or its path", () => {
  const address = 'import.meta.resolve("grid-puzzles/tiles.wasm")';
  for (const source of [address, `new URL(${address})`, `new URL(${address}).pathname`]) {
    write(
      "given.js",
      `import init, { sacheon } from "grid-puzzles/tiles";
      await init(${source});
      console.log(sacheon.solve(["ABBA"]).order);`,
    );
    assert.equal(run(process.execPath, "given.js"), "BA\n");
  }
});

test("it runs on a server that webpack has built, as Next.js does", async () => {
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./main.js",
    target: "node20",
    output: { path: join(project, "server"), filename: "route.cjs", publicPath: "/_next/" },
    module: { parser: { javascript: { url: "relative" } } },
  });
  assert.deepEqual(stats.compilation.errors, []);
  assert.equal(run(process.execPath, "server/route.cjs"), "answers 2 BA\n");
});

/** What a page in `directory` logs, and the modules that it downloads. */
async function visit(t, directory) {
  const server = await preview({
    root: project,
    logLevel: "error",
    build: { outDir: directory },
    preview: { host: "127.0.0.1" },
  });
  const browser = await startBrowser();
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  const modules = [];
  page.on("request", (it) => it.url().endsWith(".wasm") && modules.push(it.url()));
  const said = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(server.resolvedUrls.local[0]);
  return [(await said).text(), modules.map((url) => /(\w+)_bg/.exec(url)[1])];
}

test("the README's recipe for esbuild works", async (t) => {
  const readme = readFileSync(join(ROOT, "crates/grid-web/README.md"), "utf8");
  const [, line, program] = /```sh\nnpx (esbuild .*?)\n```\s+```javascript\n(.*?)```/s.exec(readme);
  const [, ...words] = line.split(" ");
  write("app.js", program);
  run(join(ROOT, "crates/grid-web/node_modules/.bin/esbuild"), ...words);
  write("out/index.html", '<script type="module" src="./app.js"></script>');
  assert.deepEqual(await visit(t, "out"), ["BA", ["tiles"]]);
});

test("a game that Vite has built downloads only its own module", async (t) => {
  write(
    "game.js",
    `import init, { PuzzleWorker, ricochet } from "grid-puzzles/slides";
    await init();
    console.log(ricochet.solve(["RG"]).length + (await new PuzzleWorker().ricochet.solve(["RG"])).length);`,
  );
  await build({
    root: project,
    logLevel: "error",
    base: "./",
    build: {
      outDir: "game",
      rollupOptions: { input: join(project, "game.js"), output: { entryFileNames: "game.js" } },
    },
  });
  write("game/index.html", '<script type="module" src="./game.js"></script>');
  assert.deepEqual(await visit(t, "game"), ["2", ["slides"]]);
  assert.equal(
    readdirSync(join(project, "game/assets")).filter((it) => it.endsWith(".wasm")).length,
    1,
  );
});

test("the READMEs' examples run, and pass a strict type check", () => {
  const readmes = ["README.md", "crates/grid-web/README.md"].map((it) =>
    readFileSync(join(ROOT, it), "utf8"),
  );
  const examples = [...readmes.join("").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length >= 4);
  const misuse = `import { ricochet } from "grid-puzzles";
    // @ts-expect-error: the status must be checked first.
    ricochet.solve("RG").moves;
    // @ts-expect-error: it is timeLimitMs.
    ricochet.solve("RG", { timeLimit: 1 });
    const picture = { format: "svg" };
    // @ts-expect-error: that gives a text.
    ricochet.solve("RG", picture).status;`;
  const files = [...examples, misuse].map((code, index) => {
    write(`example-${index}.ts`, code);
    return `example-${index}.ts`;
  });
  for (const code of examples) run(process.execPath, "--input-type=module", "-e", code);
  const tsc = join(ROOT, "crates/grid-web/node_modules/.bin/tsc");
  run(tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", ...files);
});

test("it runs in a Vite project, in development and built", async (t) => {
  const settings = {
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1" },
    preview: { host: "127.0.0.1" },
  };
  await build(settings);
  const servers = [await (await createServer(settings)).listen(), await preview(settings)];
  const browser = await startBrowser();
  t.after(() => Promise.all([browser, ...servers].map((it) => it.close())));
  for (const server of servers) {
    const page = await browser.newPage();
    const said = page.waitForEvent("console", (message) => message.text().startsWith("answers"));
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal((await said).text(), "answers 2 BA");
  }
});
