// Each screen's main flow, and what all of them share, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, fixture, HOPELESS, ROOT } from "./support.js";
import { PHONE, visit } from "./visitor.js";

const figures = async ({ page }, ...expected) => {
  for (const [index, value] of expected.entries()) {
    await page
      .locator("dd")
      .nth(index)
      .filter({ hasText: new RegExp(`^${value}$`) })
      .waitFor();
  }
};

test("robots: set up a table on a phone, reveal by steps, and go on", async (t) => {
  const it = await visit(t, "robots", PHONE);
  await it.click("Change the top left quarter");
  await it.page.getByRole("button", { name: /^Quarter 5:/ }).click();
  await it.tap([15, 11]);
  await it.tap([0, 0]);
  await it.drag([8, 12], [3, 3]);
  await it.tap([6, 1]);
  const id = "582B+41+0033B2B1+61";
  assert.equal(await it.shared("Game ID"), id);

  const solution = command("ricochet solve --strict-turn", id);
  const [length] = solution.match(/^\d+(?= moves$)/m);
  await it.click("How many moves?");
  await it.button(`${length} moves`).waitFor();
  await it.click("Which robots?");
  await it.page.getByRole("button", { name: /green/ }).waitFor();
  await it.click("First move");
  await it.says(`move 1 of ${length}`);
  assert.match(
    await it.page.getByRole("listitem").textContent(),
    new RegExp(solution.match(/^1\. (\w+ \w+)/m)[1]),
  );
  await it.click("Whole solution");
  await it.says(`move ${length} of ${length}`);
  await it.click("Next round");
  const robotsOf = (text) => text.trim().split("+").at(-2);
  assert.equal(robotsOf(await it.shared("Game ID")), robotsOf(solution));
  await it.button("How many moves?").waitFor();
});

test("robots: try moves by keys and swipe, compare, and practise", async (t) => {
  const it = await visit(t, "robots");
  await it.click("Try it");
  await it.drag([8, 12], [6, 12]);
  await it.press("ArrowDown");
  await it.says("last moved along that axis");
  await it.press(
    "ArrowLeft",
    "3",
    "ArrowRight",
    "ArrowUp",
    "ArrowLeft",
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
  );
  await it.says("Solved in 8 moves. Nothing is shorter!");
  await it.choose("Moves", "3");
  await it.click("New puzzle");
  await it.says("takes 3 moves");
  assert.equal(command("ricochet solve --format answer", await it.shared("Record")), "3\n");
  await it.paste("0765+41+2E21BD0F+1C");
  assert.equal(JSON.parse(await it.shared("Record")).rules.strict_turn, true);
});

test("ice: every edit is solved again, and undone", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R...\n....\n...G");
  await figures(it, 2, 2, 0);
  await it.drag([1, 0], [1, 1]);
  await figures(it, 2, "Unique");
  await it.click("Wall");
  await it.tap([0, 1.4]);
  await figures(it, "–");
  await it.shows("There is no solution.");
  await it.click("Ground");
  await it.tap([0, 1]);
  await it.click("Pit");
  await it.drag([2, 2], [2, 3]);
  await it.says("is on a pit");
  await it.click("Mirror");
  await it.tap([0, 3]);
  const record = JSON.parse(await it.shared("Record"));
  assert.deepEqual(
    [record.board, record.mirrors],
    [["._..", "##..", "..X."], [{ at: [0, 3], slant: "/" }]],
  );
  await it.press(...Array(5).fill("Control+z"));
  await figures(it, 2, 2, 0);
  await it.click("Distances");
  assert.deepEqual(await it.board.locator(".distance").allTextContents(), ["0", "1", "1"]);
});

test("ice: the keyboard alone builds a board", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R...\n...G");
  await it.board.focus();
  await it.press("ArrowDown", "Enter", "ArrowRight", "Shift+ArrowRight");
  await it.shows("row 2, column 2: wall right");
  assert.match(await it.shared("Text"), /\|# {2}\. \|\. {2}G \|/);
});

test("ice: generate a level and play it by its hints, for a robot and for marbles", async (t) => {
  const it = await visit(t, "ice", PHONE);
  for (const isTilt of [false, true]) {
    await it.click("Build");
    await it.page.getByLabel("Tilted marbles").setChecked(isTilt);
    await it.choose("Moves", "4");
    await it.click("Generate");
    for (let left = 4; left > 0; left--) {
      await it.click("Hint");
      await it.says(`It is ${left} move`);
      const [, dir] = (await it.page.locator(".status").textContent()).match(/^Go (\w+)/);
      await it.drag([5, 5], { up: [3, 5], right: [5, 7], down: [7, 5], left: [5, 3] }[dir]);
    }
    await it.says("Solved in 4 moves");
    assert.equal(JSON.parse(await it.shared("Record")).rules.tilt, isTilt);
  }
});

test("a long search can be cancelled, and never answers for another board", async (t) => {
  const it = await visit(t, "ice");
  await figures(it, 9);
  await it.paste(JSON.stringify(HOPELESS));
  assert.deepEqual(await it.page.locator("dd").allTextContents(), ["…", "…", "…"]);
  await it.click("Cancel");
  await it.click("Try again");
  await it.shows("Solving…");
  await it.click("Undo");
  await figures(it, 9);
});

test("tiles: play under gravity, lose, undo, shuffle and watch", async (t) => {
  const it = await visit(t, "tiles", PHONE);
  await it.paste(fixture("typed/gravity.txt"));
  await it.tap([0, 0]);
  await it.tap([1, 2]);
  await it.says("No path");
  await it.click("Hint");
  await it.says("can still be won");
  await it.board.focus();
  await it.press("Enter", "ArrowLeft", "Enter", "ArrowLeft", "Enter");
  await it.says("2 tiles left");
  assert.equal(await it.board.locator(".join.taken").count(), 1);
  await it.tap([1, 0]);
  await it.tap([1, 2]);
  await it.says("Cleared!");
  await it.click("Undo");
  await it.says("2 tiles left");

  await it.paste('{"board":["CCAB","**BA"]}');
  await it.click("Hint");
  await it.says("cannot be won");
  await it.click("Shuffle");
  await it.says("Shuffled");
  await it.click("Watch the solution");
  await it.says("pair 3 of 3");

  await it.choose("Gravity", "Left");
  await it.choose("Rows", "6");
  await it.click("Deal");
  await it.board.locator(".tile").nth(23).waitFor();
  assert.equal(JSON.parse(await it.shared("Record")).rules.gravity, "left");
});

test("work survives a reload, and a link brings it to someone else", async (t) => {
  const it = await visit(t, "tiles");
  await it.paste("AABBCC");
  await it.tap([0, 0]);
  await it.tap([0, 1]);
  await it.page.reload();
  await it.says("4 tiles left");
  const other = await visit(t, (await it.shared("Link")).split("#")[1]);
  await other.says("the link's board");
  await other.page.reload();
  await other.says("4 tiles left");
  await other.click("Undo");
  assert.deepEqual(JSON.parse(await other.shared("Record")).board, ["AABBCC"]);
  await other.click("Undo");
  assert.equal(await other.board.locator(".tile").count(), 96);
  await it.click("Undo");
  await it.says("Pick two");
});

test("what is shared pastes back as the same puzzle, whatever rules are set", async (t) => {
  for (const [screen, rule] of [
    ["robots", "Strict turn"],
    ["ice", "Open edges"],
    ["tiles", "round the outside"],
  ]) {
    const it = await visit(t, screen);
    const record = await it.shared("Record");
    for (const form of ["Link", "Record", "Text"]) {
      const text = await it.shared(form);
      await it.page.getByRole("checkbox", { name: rule }).click();
      await it.paste(text);
      assert.equal(await it.shared("Record"), record, `${screen} ${form}`);
    }
  }
});

test("a setting that is put back costs nothing", async (t) => {
  const it = await visit(t, "ice");
  const record = await it.shared("Record");
  await it.choose("Rows", "1");
  await it.choose("Rows", "10");
  await it.page.getByLabel("Tilted marbles").check();
  await it.page.getByLabel("Tilted marbles").uncheck();
  assert.equal(await it.shared("Record"), record);
});

test("robots: a chip under a robot can be picked", async (t) => {
  const it = await visit(t, "robots/182B+42+FB21B2B1+49", PHONE);
  await it.tap([2, 1]);
  await it.tap([2, 1]);
  assert.equal(await it.shared("Game ID"), "182B+40+FB21B2B1+21");
});

test("a picture downloads as the command draws it", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R..D\n..G.");
  await it.click("Share");
  await it.page.getByRole("dialog").getByRole("button", { name: "Solution" }).click();
  const [download] = await Promise.all([
    it.page.waitForEvent("download"),
    it.page.getByText("Download").click(),
  ]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    command("ricochet solve --format svg", "R..D\n..G."),
  );
});

test("an error is shown at its place, and users' text stays text", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R..\n.?G");
  await it.shows("Line 2, column 2");
  assert.equal(await it.page.locator("mark").textContent(), "?");
  await it.shows("use ?=ROLE in “Symbols”");
  assert.doesNotMatch(await it.page.getByRole("dialog").textContent(), /--/);
  await it.click("Close");
  await it.paste('{"board":["R.G"],"goal_stops":true}');
  await it.shows("or use “The goal stops a slide”");
  const markup = "<b>x</b>";
  const tiles = await visit(
    t,
    `tiles/${encodeURIComponent(JSON.stringify({ tiles: [[markup, markup]] }))}`,
  );
  await tiles.click("Hint");
  await tiles.says(markup);
  assert.equal(await tiles.page.locator("b").count(), 0);
});

test("a link that is broken or too large gets a message, over a working board", async (t) => {
  const links = [
    ["ice/%7B%22board%2", "cut short or damaged"],
    ["ice/%7B%22board%22:", "cut short"],
    [`ice/${"R".repeat(70_000)}`, "over the limit"],
    [`ice/R${".".repeat(100)}G`, "at most 48 cells"],
    ["ice/R.$G", "cannot show a board with gems"],
    ["constructor", "names no screen"],
  ];
  for (const [hash, words] of links) await (await visit(t, hash)).says(words);
});

test("no screen is wider than a phone, and every control has a name", async (t) => {
  for (const screen of ["robots", "ice", "tiles"]) {
    const { page } = await visit(t, screen, { viewport: { width: 320, height: 640 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, screen);
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|combobox|checkbox|link)(?! ")/,
    );
  }
});

test("robots: a quarter brings its barriers, and a link keeps them", async (t) => {
  const it = await visit(t, "robots");
  const mirrors = async (on) => JSON.parse(await on.shared("Record")).mirrors?.length;
  await it.click("Change the top left quarter");
  await it.page.getByRole("button", { name: /^Quarter (D|13):/ }).click();
  assert.equal(await mirrors(it), 2);
  assert.equal(await mirrors(await visit(t, (await it.shared("Link")).split("#")[1])), 2);
  await it.page.getByLabel("Diagonal barriers").uncheck();
  assert.equal(await mirrors(it), undefined);
});

test("the site has the licence of everything in it", () => {
  const text = readFileSync(join(ROOT, "target/web/site/licences.txt"), "utf8");
  const sections = text.split(/^=+$/m);
  const works = [
    "grid-puzzles",
    "serde_json",
    "miniz_oxide",
    "standard library",
    "preact",
    "emoji",
  ];
  for (const work of works) {
    const has = (section) => section.includes(work) && section.includes("Permission is hereby");
    assert.ok(sections.some(has), work);
  }
  assert.match(text, /Copyright \(c\) Microsoft Corporation/);
});
