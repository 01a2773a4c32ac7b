// Each screen's main flow in Firefox and in WebKit, by WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { By, Key, Origin, until, WebDriver } from "selenium-webdriver";
import http from "selenium-webdriver/http/index.js";
import util from "selenium-webdriver/http/util.js";
import ports from "selenium-webdriver/net/portprober.js";
import { address } from "./site.js";

const PATIENCE_MS = 30_000;

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver", "--host", "127.0.0.1"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // It has no mode without a display.
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1"],
    capabilities: {},
  },
};

async function start(t, { driver: [program, ...words], capabilities }) {
  const port = await ports.findFreePort("127.0.0.1");
  const server = spawn(program, [...words, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(server, "spawn");
  let browser;
  t.after(async () => {
    await browser?.quit().catch(() => {});
    process.kill(-server.pid);
  });
  const url = `http://127.0.0.1:${port}`;
  await util.waitForServer(url, PATIENCE_MS);
  browser = WebDriver.createSession(new http.Executor(new http.HttpClient(url)), capabilities);
  await browser.manage().window().setRect({ width: 1280, height: 1000 });
  return browser;
}

function visitor(browser) {
  const find = (locator) =>
    browser.wait(until.elementLocated(locator), PATIENCE_MS, String(locator));
  const settled = () => find(By.css("body:not(.settling)"));
  const click = async (name) => {
    await settled();
    const named = `(@aria-label="${name}" or normalize-space()="${name}") and not(@aria-disabled="true")`;
    await (await find(By.xpath(`(//*[self::button or self::a][${named}])[last()]`))).click();
  };
  return {
    click,
    says: (text) => find(By.xpath(`//*[@role="status"][contains(., "${text}")]`)),
    press: (...keys) =>
      browser
        .actions()
        .sendKeys(...keys)
        .perform(),
    async tap([row, col]) {
      await settled();
      const [x, y] = await browser.executeScript(
        (x, y) => {
          const at = new DOMPoint(x, y).matrixTransform(
            document.querySelector(".board svg").getScreenCTM(),
          );
          return [Math.round(at.x), Math.round(at.y)];
        },
        40 * col + 20,
        40 * row + 20,
      );
      await browser
        .actions()
        .move({ x, y, origin: Origin.VIEWPORT, duration: 0 })
        .press()
        .release()
        .perform();
    },
    async paste(text) {
      await click("Paste");
      await (await find(By.css("textarea"))).sendKeys(text);
      await click("Open");
    },
    async pictureWidth() {
      await click("Share");
      await click("Picture");
      const picture = await find(By.css(".shared img"));
      const width = await browser.wait(
        () => browser.executeScript((it) => it.naturalWidth, picture),
        PATIENCE_MS,
      );
      await click("Close");
      return width;
    },
  };
}

for (const [name, settings] of Object.entries(BROWSERS)) {
  test(`${name}: reveal and play a table, build and generate a level, and clear tiles`, async (t) => {
    const browser = await start(t, settings);
    const it = visitor(browser);
    await browser.get(address);

    await it.click("First move");
    await it.says("Solution, move 1");
    await it.click("Try it");
    await it.press(
      "2",
      Key.UP,
      Key.LEFT,
      "3",
      Key.RIGHT,
      Key.UP,
      Key.LEFT,
      Key.UP,
      Key.LEFT,
      Key.DOWN,
    );
    await it.says("Solved in 8 moves");
    await it.click("Next round");
    await it.says("Chip 2 of 17");

    await it.click("Ice and slides");
    await it.says("9 moves");
    assert.ok((await it.pictureWidth()) > 300);
    await it.click("Generate");
    await it.says("Stop on the star");
    await it.click("Hint");
    await it.says("It is 8 moves");
    await it.click("Build");
    await it.paste("R.../..../...G");
    await it.tap([1, 0]);
    await browser.navigate().refresh();
    await it.says("2 moves, one way");

    await it.click("Tiles");
    await it.paste("AABB");
    for (const col of [0, 1, 2, 3]) await it.tap([0, col]);
    await it.says("Cleared!");
  });
}
