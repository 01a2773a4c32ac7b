// The puzzle is kept apart from its game, and no board is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { command } from "./support.js";
import { visit } from "./visitor.js";

const rows = async (it, option) => JSON.parse(await it.shared("Record", option)).board;
const hashOf = (link) => link.split("#")[1];

async function downloaded(it, button = "Download") {
  const [download] = await Promise.all([
    it.page.waitForEvent("download"),
    it.page.getByText(button, { exact: true }).click(),
  ]);
  return download.path();
}

async function picture(it, form) {
  await it.click("Share");
  await it.page.getByRole("dialog").getByRole("button", { name: form }).click();
  const text = readFileSync(await downloaded(it), "utf8");
  await it.click("Close");
  return text;
}

test("a won game shares its puzzle, and its position only on request", async (t) => {
  const it = await visit(t, "ice/R..D/..G.");
  await it.press("ArrowRight", "ArrowDown");
  await it.says("Solved");
  await it.click("Build");
  assert.deepEqual(await rows(it), ["R..#", "..G."]);
  assert.equal(command("ricochet solve --format answer", await it.shared("Text")), "2\n");
  assert.match(await picture(it, "Solution"), />2<\/text>/);
  assert.deepEqual(JSON.parse(await it.shared("Record", "The position")).robots, [[1, 2]]);
  const friend = await visit(t, hashOf(await it.shared("Link")));
  await friend.press("ArrowRight");
  await friend.says("1 move so far");

  const table = await visit(t, "robots/182B+42+FB8CB2B1+49");
  await table.press("ArrowRight");
  await table.says("1 move so far");
  assert.equal(await table.shared("Game ID"), "182B+42+FB8CB2B1+49");
});

test("undo in the editor takes back edits, and in play only moves", async (t) => {
  const it = await visit(t, "ice:edit/R.../..../...G");
  await it.tap([1, 1]);
  await it.click("Play");
  await it.press("ArrowRight", "ArrowLeft", "Control+z", "Control+z", "Control+z");
  assert.deepEqual(await rows(it), ["R...", ".#..", "...G"]);
  await it.press("ArrowRight");
  await it.click("Build");
  await it.click("Undo");
  assert.deepEqual(await rows(it), ["R...", "....", "...G"]);
  await it.click("Redo");
  await it.click("Play");
  await it.says("1 move so far");
});

test("the whole deal outlasts shuffles, changes of rule and a reload", async (t) => {
  const it = await visit(t, "tiles/AABB/CCDD");
  await it.tap([0, 0]);
  await it.tap([0, 1]);
  for (const _ of [1, 2]) {
    await it.click("Shuffle");
    await it.says("Shuffled");
  }
  await it.choose("Turns in a path", "3");
  await it.page.reload();
  await it.says("6 tiles left");
  await it.click("Start again");
  await it.says("at most 3 turns");
  assert.deepEqual(await rows(it, "The position"), ["AABB", "CCDD"]);
});

test("what marbles or an obstacle hide comes back", async (t) => {
  const it = await visit(t, "ice");
  const before = await it.shared("Record");
  await it.unfold("Pieces and rules");
  await it.tick("Tilted marbles");
  await it.click("Play");
  await it.page.reload();
  await it.click("Build");
  await it.unfold("Pieces and rules");
  await it.tick("Tilted marbles", false);
  assert.equal(await it.shared("Record"), before);

  await it.click("Wall");
  await it.tap([0, 1.4]);
  const walled = await it.shared("Record");
  await it.click("Obstacle");
  await it.tap([0, 1]);
  await it.tap([0, 1]);
  assert.equal(await it.shared("Record"), walled);
  assert.notEqual(walled, before);
});

test("a link and a reload keep the mode, and give no solution away", async (t) => {
  const it = await visit(t, "ice");
  const [forPlay, forEditing] = [
    await it.shared("Link"),
    await it.shared("Link", "opens the editor"),
  ];
  await (await visit(t, hashOf(forEditing))).isIn("Build");
  const friend = await visit(t, hashOf(forPlay));
  await friend.isIn("Play");
  await it.click("Generate");
  await it.says("Stop on the star");
  await it.page.reload();
  await it.isIn("Play");
  for (const tab of [it, friend]) assert.equal(await tab.board.locator(".tag").count(), 0);
});

test("a drawn level outlasts two generated ones", async (t) => {
  const it = await visit(t, "ice:edit/R..../...../...../....G");
  await it.tap([1, 1]);
  await it.choose("Moves", "3");
  for (const count of [2, 3]) {
    await it.click("Generate");
    await it.page.waitForFunction((count) => localStorage.length === count, count);
  }
  await it.page.reload();
  await it.click("Boards");
  await it.click("Open Link 1");
  assert.deepEqual(await rows(it), ["R....", ".#...", ".....", "....G"]);
});

test("two tabs that change one board keep both versions", async (t) => {
  const one = await visit(t, "ice");
  await one.paste("R...\n....\n...G");
  const other = await one.anotherTab();
  await one.tap([1, 1]);
  await other.tap([1, 2]);
  await other.says("yours is now a copy");
  await one.tap([0, 1]);
  for (const tab of [one, other]) await tab.page.reload();
  assert.deepEqual(await rows(one), ["R#..", ".#..", "...G"]);
  assert.deepEqual(await rows(other), ["R...", "..#.", "...G"]);
  assert.deepEqual(await one.names(), ["Pasted 1", "Pasted 1 (copy)"]);
});

test("boards are named, deleted, exported as a pack and imported", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("R.G");
  await it.paste("R..\n..G");
  await it.click("Boards");
  await it.page.getByRole("textbox", { name: "Name" }).last().fill("<b>Hall</b>");
  await it.press("Tab");
  await it.click("Delete <b>Hall</b>");
  await it.click("Bring back <b>Hall</b>");
  const path = await downloaded(it, "Export");
  const pack = readFileSync(path, "utf8");
  assert.deepEqual(
    pack
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).optimal),
    [1, 2],
  );

  const other = await visit(t, "ice");
  await other.click("Boards");
  const file = {
    name: "pack.jsonl",
    mimeType: "text/plain",
    buffer: Buffer.from(`${pack}{"board":["R"]}\n`),
  };
  await other.page.locator("input[type=file]").setInputFiles(file);
  await other.shows("Added 2 boards. Level 3: there is no goal");
  await other.click("Open <b>Hall</b>");
  assert.deepEqual(await rows(other), ["R.G"]);
});

test("a double tap deletes one board", async (t) => {
  const it = await visit(t, "ice");
  for (const text of ["R.G", "R..G", "R...G"]) await it.paste(text);
  await it.click("Boards");
  const { x, y } = await it.button("Delete Pasted 2").boundingBox();
  for (const _ of [1, 2]) await it.page.mouse.click(x + 10, y + 10);
  await it.click("Close");
  assert.deepEqual(await it.names(), ["Pasted 3", "Pasted 1"]);
});

test("shrinking or clearing a drawing keeps a copy, and growing does not", async (t) => {
  const it = await visit(t, "ice:edit/R#G/.../.#./.#.");
  for (const count of ["5", "3", "2"]) await it.choose("Rows", count);
  await it.page.reload();
  await it.click("Clear");
  await it.says("“Before clearing 1”");
  assert.equal((await it.names()).length, 3);
  await it.click("Boards");
  await it.click("Open Before shrinking 1");
  assert.deepEqual(await rows(it), ["R#G", "...", ".#.", ".#.", "..."]);
});

test("undo says when it reaches another board", async (t) => {
  const it = await visit(t, "ice");
  for (const text of ["R.G", "R..G"]) await it.paste(text);
  await it.click("Undo");
  await it.says("This is another board, “Pasted 1”. Redo returns");
});

test("a note does not hide that a board is stuck, and a link's fault names no control", async (t) => {
  const it = await visit(t, "tiles");
  await it.paste("3 4\n1 2 3 4\n0 0 0 0\n4 3 2 1");
  await it.says("skipped “3 4”. No pair can go");
  const other = await visit(t, "ice/R?G");
  await other.says("this link did not open");
  assert.doesNotMatch(await other.page.locator(".status").textContent(), /Symbols/);
});

test("pasted rows get the rules that the dialog shows", async (t) => {
  const it = await visit(t, "tiles");
  const order = async () => command("sacheon solve --format answer", await it.shared("Record"));
  await it.paste("NRYN\nARYA");
  assert.equal(await order(), "RYAN\n");
  await it.paste("NRYN\nARYA", () =>
    it.choose("Rules, if the text has none", "Onet: 2 turns, round the outside"),
  );
  assert.equal(await order(), "ANRY\n");
});

test("pasting asks about unknown symbols, shows notes, and takes a game ID as it is printed", async (t) => {
  const it = await visit(t, "ice");
  await it.paste("S.F.\n..0.");
  await it.choose("S is", "Robot");
  await it.choose("F is", "Goal");
  await it.choose("0 is", "Obstacle");
  await it.click("Open");
  assert.deepEqual(await rows(it), ["R.G.", "..#."]);
  await it.shows("if the goal stops the slide, use “The goal stops a slide”");

  const table = await visit(t, "robots");
  await table.paste("Game ID 0765+41+2E21BD0F+1C");
  assert.equal(await table.shared("Game ID"), "0765+41+2E21BD0F+1C");
  await (await visit(t, "robots/C5E7+40+BE8496E7+BC")).says("leaves out the diagonal barriers");
});

test("a picture has the page's colours and opens again, or says that it cannot", async (t) => {
  for (const [screen, shape] of [
    ["ice", ".floor"],
    ["robots", ".floor"],
    ["tiles", ".table"],
  ]) {
    const it = await visit(t, screen);
    const record = await it.shared("Record");
    const colour = await it.board
      .locator(shape)
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
    for (const form of ["Picture", "Solution", "Animation"]) {
      const svg = await picture(it, form);
      assert.equal(svg.includes(`fill="${colour}"`), form !== "Animation");
      await it.paste(svg);
      assert.equal(await it.shared("Record"), record);
    }
    await it.paste(command("ricochet solve --format svg", "R.G"));
    await it.shows("This picture cannot be opened");
  }
});
