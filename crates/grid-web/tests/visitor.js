// Gives a test a tab of Chromium on the built page.

import assert from "node:assert/strict";
import { after } from "node:test";
import { address } from "./site.js";
import { startBrowser } from "./support.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "dark" };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const browser = await startBrowser();

after(() => browser.close());

/** The test fails if the page throws, logs an error or asks another host for anything. */
export async function visit(t, hash, device = DESKTOP, site = address) {
  const context = await browser.newContext(device);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return openTab(context, `${site}#${hash}`, device);
}

async function openTab(context, url, device) {
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  await page.goto(url);
  const board = page.getByRole("application");
  await board.waitFor();

  const button = (name) => page.getByRole("button", { name, exact: true });
  const click = (name) => button(name).click();
  /** The middle of a cell, in pixels. A fraction reaches its sides. */
  const point = async ([row, col]) => {
    await page.locator("body:not(.settling)").waitFor();
    await board.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
    return board.locator("svg").evaluate(
      (svg, [x, y]) => {
        const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return [at.x, at.y];
      },
      [40 * col + 20, 40 * row + 20],
    );
  };
  return {
    page,
    board,
    button,
    click,
    point,
    /** One that shares this tab's storage. */
    anotherTab: () => openTab(context, url, device),
    unfold: (title) => page.locator("details:not([open]) > summary", { hasText: title }).click(),
    tick: (name, is = true) => page.getByRole("checkbox", { name }).setChecked(is),
    isIn: async (mode) => assert.equal(await button(mode).getAttribute("aria-pressed"), "true"),
    choose: (label, option) =>
      page.getByRole("combobox", { name: label }).last().selectOption({ label: option }),
    says: (text) => page.locator(".status").filter({ hasText: text }).waitFor(),
    shows: (text) => page.getByText(text).first().waitFor(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async tap(cell) {
      const at = await point(cell);
      await (device.hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    },
    async drag(from, to, steps = 12) {
      await page.mouse.move(...(await point(from)));
      await page.mouse.down();
      await page.mouse.move(...(await point(to)), { steps });
      await page.mouse.up();
    },
    /** A real finger, which the browser may take for a scroll. */
    async stroke(from, to, restMs = 0) {
      const [[x, y], [toX, toY]] = [await point(from), await point(to)];
      const session = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      await page.waitForTimeout(restMs);
      for (const part of [0.25, 0.5, 0.75, 1]) {
        await touch("touchMove", { x: x + (toX - x) * part, y: y + (toY - y) * part });
      }
      // A finger that leaves while it moves would fling the page on.
      await page.waitForTimeout(200);
      await touch("touchEnd");
    },
    async paste(text, beforeOpening) {
      await click("Paste");
      await page.getByRole("dialog").locator("textarea").fill(text);
      await beforeOpening?.();
      await click("Open");
    },
    async names() {
      await click("Boards");
      const names = await page
        .getByRole("textbox", { name: "Name" })
        .evaluateAll((all) => all.map((it) => it.value));
      await click("Close");
      return names;
    },
    /** `option` is one to tick, if it can be. */
    async shared(form, option) {
      await click("Share");
      await page.getByRole("dialog").getByRole("button", { name: form, exact: true }).click();
      const box = option && page.getByRole("checkbox", { name: option });
      if (await box?.isEnabled()) await box.check();
      const text = await page.getByRole("dialog").locator("textarea").inputValue();
      await click("Close");
      return text;
    },
  };
}
