// Nothing moves under a finger or leaves the screen, and the page works on what a phone has.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { address, serve } from "./site.js";
import { command, HOPELESS, ROOT } from "./support.js";
import { browser, PHONE, visit } from "./visitor.js";

const sized = (width, height) => ({ ...PHONE, isMobile: true, viewport: { width, height } });
const SHORT_PHONE = sized(390, 720);
const link = (screen, record) => `${screen}/${encodeURIComponent(JSON.stringify(record))}`;
const rows = async (it) => JSON.parse(await it.shared("Record")).board;

/** Where each button of the cards is on the page. */
const places = ({ page }) =>
  page
    .locator(".cards button:not(.waiting *)")
    .evaluateAll((all) =>
      all
        .map((it) => it.getBoundingClientRect())
        .map(({ x, y }) => [Math.round(x), Math.round(y + scrollY)]),
    );

async function assertOnScreen(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height);
}

test("no button moves while a solution is revealed, and a tap or Escape stops it", async (t) => {
  const it = await visit(t, "robots/182B+42+FB8CB2B1+49", SHORT_PHONE);
  const before = await places(it);
  for (const name of [
    "How many moves?",
    "Which robots?",
    "First move",
    "One more move",
    "Whole solution",
  ]) {
    await it.click(name);
    assert.deepEqual(await places(it), before, name);
  }
  await assertOnScreen(it.button("Stop watching"));
  await it.tap([0, 0]);
  await it.says("must reach");
  await it.click("Whole solution");
  await it.press("Escape");
  await it.says("must reach");
});

test("a solution brings the board into view, and its first move keeps its length secret", async (t) => {
  const it = await visit(t, "robots", SHORT_PHONE);
  for (const name of ["First move", "Whole solution"]) {
    assert.ok(await it.button("How many moves?").isVisible());
    await it.button(name).evaluate((button) => button.scrollIntoView());
    await it.click(name);
    await assertOnScreen(it.board);
  }
});

test("a double tap on Next round plays one round, and Enter keeps the focus", async (t) => {
  const it = await visit(t, "robots");
  await it.button("Next round").dblclick({ delay: 100 });
  await it.says("Chip 2 of");
  await it.page.locator("button[aria-disabled=false]", { hasText: "Next round" }).focus();
  await it.press("Enter");
  await it.says("Chip 3 of");
  assert.equal(await it.page.locator(":focus").textContent(), "Next round");
});

test("a tap picks the tile that is drawn there, while tiles fall", async (t) => {
  const it = await visit(
    t,
    link("tiles", { board: ["BB", "CC", "AA"], rules: { gravity: "down" } }),
    PHONE,
  );
  await it.page.addStyleTag({ content: ".tile { transition-delay: 60s !important }" });
  for (const cell of [
    [2, 0],
    [2, 1],
    [1, 0],
    [1, 1],
  ])
    await it.tap(cell);
  assert.deepEqual(JSON.parse(await it.shared("Record", "The position")).board, ["..", "..", "BB"]);
});

test("the answer and the messages stay on a short screen", async (t) => {
  const it = await visit(t, "ice", SHORT_PHONE);
  const status = it.page.locator(".status");
  await it.says("9 moves");
  await assertOnScreen(status);
  await it.button("Generate").scrollIntoViewIfNeeded();
  await assertOnScreen(status);
});

test("a finger scrolls from the board, unless it rests, goes sideways or starts on a piece", async (t) => {
  const open = ["R....", ".....", ".....", ".....", "....G"];
  const it = await visit(t, `ice:edit/${open.join("/")}`, SHORT_PHONE);
  await it.stroke([4, 2], [1, 2]);
  await it.page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await rows(it), open);
  await it.stroke([3, 1], [1, 1], 400);
  await it.stroke([0, 2], [0, 3]);
  await it.stroke([0, 0], [2, 0]);
  assert.deepEqual(await rows(it), ["..##.", ".#...", "R#...", ".#...", "....G"]);
  await it.click("Play");
  await it.stroke([4, 3], [2, 3]);
  await it.stroke([2, 0], [4, 0]);
  await it.says("1 move so far");
});

test("at 320 pixels nothing covers a button, and with large text no tab leaves the screen", async (t) => {
  const it = await visit(t, "robots", sized(320, 640));
  const [mode, undo] = [
    await it.button("Try it").boundingBox(),
    await it.button("Undo").boundingBox(),
  ];
  assert.ok(mode.x + mode.width <= undo.x || mode.y + mode.height <= undo.y);
  await it.page.addStyleTag({ content: "nav a, button { font-size: 28px !important }" });
  for (const tab of await it.page.locator("nav a, .toolbar button").all())
    await assertOnScreen(tab);
});

test("a wide deal is turned on a phone, and plays the same", async (t) => {
  const deal = JSON.parse(
    command(
      "sacheon generate --rows 9 --cols 16 --rules onet --seed 1 --format json --with-solution",
    ),
  );
  const it = await visit(t, link("tiles", deal), SHORT_PHONE);
  assert.ok((await it.board.locator(".tile").first().boundingBox()).width > 30);
  const [{ from, to }] = deal.moves;
  for (const [row, col] of [from, to]) await it.tap([col, 8 - row]);
  await it.says("142 tiles left");
});

test("a quick drag leaves no hole, Ctrl-Z works from a list, and Back returns to the first screen", async (t) => {
  const it = await visit(t, "");
  await it.page.getByRole("link", { name: "Ice and slides" }).click();
  await it.paste("R......\n.......\n......G");
  await it.drag([1, 0], [1, 5], 1);
  assert.equal((await rows(it))[1], "######.");
  await it.page.getByRole("combobox", { name: "Rows" }).focus();
  await it.press("Control+z");
  assert.equal((await rows(it))[1], ".......");
  await it.page.goBack();
  await it.button("Try it").waitFor();
});

test("the page installs, and works with no connection", async (t) => {
  const server = await serve();
  const it = await visit(t, "ice", PHONE, server.resolvedUrls.local[0]);
  await it.page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await it.page.context().newCDPSession(it.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await server.close();
  await it.page.reload();
  await it.says("9 moves");
  await it.click("Generate");
  await it.says("Stop on the star");
});

test("a search stays within 256 MiB unless the user allows more", async (t) => {
  const it = await visit(t, link("ice", HOPELESS));
  await it.page.addInitScript(() => {
    window.limits = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      limits.push(JSON.parse(message.request.settings).memoryLimitMib);
      post.call(this, message);
    };
  });
  await it.page.reload();
  await it.page.getByRole("button", { name: /^Search on with 1 GB/ }).click({ timeout: 120_000 });
  await it.shows("Solving…");
  assert.deepEqual(await it.page.evaluate(() => limits), [128, 1024]);
});

test("a slow deal takes the closest difficulty, lets the game go on, and says if it is stopped", async (t) => {
  const it = await visit(t, "tiles");
  await it.choose("Rows", "3");
  const widths = await it.page
    .getByRole("combobox", { name: "Columns" })
    .locator("option")
    .allTextContents();
  assert.ok(widths.every((it) => it % 2 === 0));
  await it.choose("Columns", "4");
  await it.choose("Difficulty", "Hard");
  await it.click("Deal");
  await it.choose("Turns in a path", "3");
  assert.equal(JSON.parse(await it.shared("Record")).rules.outside, true);
  await it.says("as close to hard as was found");
  await it.click("Deal");
  await it.page.getByRole("link", { name: "Ice and slides" }).click();
  await it.says("The deal was stopped");
});

test("a file, or an old browser, gets a message", async (t) => {
  const context = await browser.newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(ROOT, "target/web/site/index.html")).href);
  await page.getByText("it cannot be opened as a file").waitFor();
  await page.addInitScript(() => delete Array.prototype.toSpliced);
  await page.goto(address);
  await page.getByText("This browser is too old").waitFor();
});
