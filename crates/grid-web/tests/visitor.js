// Serves the built page, and gives a test a browser tab on it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { preview } from "vite";
import { ROOT, startBrowser } from "./support.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "dark" };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

const server = await preview({ root: join(ROOT, "crates/grid-web/page"), logLevel: "error" });
const browser = await startBrowser();
const [address] = server.resolvedUrls.local;

after(() => Promise.all([browser.close(), server.close()]));

/** The test fails if the page throws, logs an error or asks another host for anything. */
export async function visit(t, hash, device = DESKTOP) {
  const page = await (await browser.newContext(device)).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${address}#${hash}`);
  const board = page.getByRole("application");
  await board.waitFor();

  const button = (name) => page.getByRole("button", { name, exact: true });
  const click = (name) => button(name).click();
  /** The middle of a cell, in pixels. A fraction reaches its sides. */
  const point = async ([row, col]) => {
    await board.scrollIntoViewIfNeeded();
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
    choose: (label, option) =>
      page.getByRole("combobox", { name: label }).selectOption({ label: option }),
    says: (text) => page.locator(".status").filter({ hasText: text }).waitFor(),
    shows: (text) => page.getByText(text).first().waitFor(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async tap(cell) {
      const at = await point(cell);
      await (device.hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    },
    async drag(from, to) {
      await page.mouse.move(...(await point(from)));
      await page.mouse.down();
      await page.mouse.move(...(await point(to)), { steps: 12 });
      await page.mouse.up();
    },
    async paste(text) {
      await click("Paste");
      await page.getByRole("dialog").locator("textarea").fill(text);
      await click("Open");
    },
    async shared(form) {
      await click("Share");
      await click(form);
      const text = await page.getByRole("dialog").locator("textarea").inputValue();
      await click("Close");
      return text;
    },
  };
}
