import { after, afterEach } from "node:test";
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { launchChromium } from "../../web/dev/chromium.js";
import { serve } from "../../web/dev/server.js";
import { launchHeadlessShell } from "./headless-shell.js";
import { shared } from "./steps.js";

export const SITE = fileURLToPath(new URL("../../build/site", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** How long a test waits for a page. Set it low to hear of a failure sooner. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60000);

export { launchChromium };

/** Serves the site, or another folder, to one Chromium for a file's tests. Any uncaught error in a page fails its test. */
export function useSite(folder = SITE, launch = launchHeadlessShell) {
  let browser, server;
  const contexts = [];
  const errors = [];
  const start = shared(async () => {
    server = await serve(folder);
    browser = await launch();
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    server?.close();
  });
  return async function visit(address, { prepare, ...device } = DESKTOP) {
    await start();
    const context = await browser.newContext({
      ...DESKTOP,
      serviceWorkers: "block",
      ...device,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack));
    await prepare?.(page);
    await page.goto(new URL(address, server.url).href);
    return page;
  };
}

/** Runs a function of the page's <playout-game>. */
export function onBoard(page, callback, argument) {
  return page.locator("playout-game").evaluate(callback, argument);
}

/** Waits until a function of the page's <playout-game> is true. */
export function untilBoard(page, condition, argument, timeout = PATIENCE_MS) {
  const source = `(() => { const board = document.querySelector("playout-viewer")?.shadowRoot?.querySelector("playout-game") ?? document.querySelector("playout-game");
    return Boolean(board?.match) && (${condition})(board, ${JSON.stringify(argument)}); })()`;
  return page.waitForFunction(source, undefined, { timeout });
}

/**
 * Lets a board's clock run, before a check that it has stayed as it was. Like a board, this counts frames and no more
 * than a tenth of a second for each, so a page that is starved of them can't pass by doing nothing.
 */
export function passBoardTime(page, seconds) {
  return page.evaluate(async (seconds) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    let last = await nextFrame();
    for (let passed = 0; passed < seconds;) {
      const now = await nextFrame();
      passed += Math.min((now - last) / 1000, 0.1);
      last = now;
    }
  }, seconds);
}

/** What the site has in its list of the visitor's games. */
export function savedMatches(page) {
  return page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith("playout.game.") ? JSON.parse(text) : [])),
  );
}

export async function setSpeed(page, speed) {
  await untilBoard(page, () => true);
  await onBoard(page, (board, speed) => (board.speed = speed), speed);
}

export function action(page, id) {
  return page.locator(`playout-game .bar [data-action="${id}"]`);
}

/** The page's coordinates of a point on the canvas, given as shares of its width and height. */
export async function canvasPoint(page, across, down) {
  const box = await page.locator("playout-game canvas").boundingBox();
  return [box.x + across * box.width, box.y + down * box.height];
}

/** The page's coordinates of a point of a JavaScript game's drawing, which has this size. */
export async function pointOnSketch(page, [width, height], x, y) {
  const box = await page.locator("playout-game canvas").boundingBox();
  const scale = Math.min((box.width - 20) / width, (box.height - 20) / height);
  return [box.x + box.width / 2 + scale * (x - width / 2), box.y + box.height / 2 + scale * (y - height / 2)];
}

/** Of all that a page loads while it is used. */
export async function gzippedBytes(visit, address, use) {
  const sizes = new Map();
  const prepare = (page) => page.context().on("response", (response) => sizes.set(response.url(), 0));
  const page = await visit(address, { prepare });
  await use(page);
  for (const url of sizes.keys()) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length);
  assert.ok(
    [...sizes.keys()].some((url) => url.endsWith("worker.js")),
    "the worker's files are counted",
  );
  return [...sizes.values()].reduce((sum, size) => sum + size);
}
