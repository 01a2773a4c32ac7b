// The package as its users get it: packed, and installed in a project elsewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build, createServer, preview } from "vite";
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
