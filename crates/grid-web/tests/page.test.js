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
  await it.says(/move 1$/);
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
  await it.says("No solution.");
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
    await it.unfold("Pieces and rules");
    await it.tick("Tilted marbles", isTilt);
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
  await it.page.waitForFunction(() => document.getAnimations().length === 0);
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
  await it.says("move 3 of 3");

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
  const other = await visit(t, (await it.shared("Link", "The position")).split("#")[1]);
  await other.says("the link's board");
  await other.page.reload();
  await other.says("4 tiles left");
  await other.click("Undo");
  await other.says("Pick two");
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
    if (screen === "ice") await it.unfold("Pieces and rules");
    for (const form of ["Link", "Record", "Text"]) {
      const text = await it.shared(form);
      if (screen === "robots") await it.click("Set up");
      if (screen === "ice" && form === "Record") {
        await it.click("Build");
        await it.unfold("Pieces and rules");
      }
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
  assert.equal(await it.shared("Record"), record);
});

test("robots: a chip under a robot can be picked", async (t) => {
  const it = await visit(t, "robots:edit/182B+42+FB21B2B1+49", PHONE);
  await it.tap([2, 1]);
  await it.tap([2, 1]);
  assert.equal(await it.shared("Game ID"), "182B+40+FB21B2B1+21");
});

test("an error is shown at its place, and users' text stays text", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R..\n.?G");
  await it.shows("Line 2, column 2");
  assert.equal(await it.page.locator("mark").textContent(), "?");
  await it.shows("Say below what each symbol means");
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
    ["robots/R.$G", "belong on the Ice and slides screen"],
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
  await it.page.getByLabel("Diagonal barriers", { exact: true }).uncheck();
  assert.equal(await mirrors(it), undefined);
  await it.click("Change the top right quarter");
  assert.equal(await it.page.getByRole("dialog").locator(".mirror").count(), 8);
  await it.page.getByRole("button", { name: /^Quarter C:/ }).click();
  assert.equal(await mirrors(it), 4);
});

test("robots: every chip has its shape, and is drawn once a game", async (t) => {
  const it = await visit(t, "robots");
  await it.says("Blue must reach the blue ");
  for (const shape of ["circle", "triangle", "square", "hexagon"]) {
    assert.equal(await it.board.locator(`.chip.${shape}`).count(), 4);
  }
  const drawn = new Set([
    (await it.page.locator(".status").textContent()).match(/the (blue \w+)/)[1],
  ]);
  for (let chip = 2; chip <= 17; chip++) {
    await it.click("Next round");
    await it.says(`Chip ${chip} of 17`);
    drawn.add((await it.page.locator(".status").textContent()).match(/: the ([\w ]+)\./)[1]);
    if (chip === 9) await it.page.reload();
  }
  assert.equal(drawn.size, 17);
  await it.click("Next round");
  await it.says("A new game. Chip 1 of 17");
});

test("robots: a practice puzzle needs no waiting move", async (t) => {
  const it = await visit(t, "robots");
  await it.click("New puzzle");
  await it.says("takes 5 moves, with no rebounds");
  assert.equal(
    command("ricochet solve --no-rebound --format answer", await it.shared("Record")),
    "5\n",
  );
});

test("ice: gems, portals, paint and marbles are drawn and played", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R...\n....\n...G");
  await it.click("Gem");
  await it.tap([0, 3]);
  await it.click("Portal");
  await it.tap([1, 0]);
  assert.equal(await it.board.locator(".portal.broken").count(), 1);
  await it.tap([1, 1]);
  assert.deepEqual(JSON.parse(await it.shared("Record")).board, ["R..$", "@@..", "...G"]);
  await it.click("Play");
  await it.press("ArrowRight");
  assert.equal(await it.board.locator(".gem").count(), 0);
  await it.press("ArrowDown");
  await it.says("Nothing is shorter");

  await it.paste("R..\n##.", () => it.tick("Paint every cell"));
  await it.says("Paint every cell.");
  await it.press("ArrowRight", "ArrowDown");
  await it.says("Solved in 2 moves");

  await it.click("Build");
  await it.paste("R..\n...\n..O");
  await it.unfold("Pieces and rules");
  await it.choose("Red marbles", "2");
  await it.choose("Blue marbles", "1");
  assert.deepEqual(JSON.parse(await it.shared("Record")).board, ["RRB", "...", "..O"]);
});

test("ice: a drawn room is filled, again and again, and its edits are mapped", async (t) => {
  const it = await visit(t, "ice");
  const room = ["#####G##", "#......#", "#......#", "#..X...#", "#......#", "#......#", "##R#####"];
  await it.paste(room.join("\n"));
  await it.choose("Moves", "6");
  for (const _ of [1, 2]) {
    await it.click("Fill room");
    await it.says("takes 7 moves");
    const record = await it.shared("Record");
    const cells = [...JSON.parse(record).board.join("")];
    assert.ok(
      [...room.join("")].every((old, at) => [old, old.replace(".", "#")].includes(cells[at])),
    );
    const idle = JSON.parse(command("ricochet analyze --format json", record)).idle_obstacles;
    assert.ok(idle.every(([row, col]) => room[row][col] === "#"));
  }
  assert.deepEqual(await it.names(), ["Level 2", "Level 1", "Pasted 1"]);

  await it.paste("R..#.\n.....\n.G...\n....#");
  await it.click("Edits");
  await it.board.locator(".distance", { hasText: "4" }).waitFor();
  assert.equal(await it.board.locator(".distance").count(), 1);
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
