// Watches bots play each game in Chromium, and reports what that costs the page's own thread.
import { createEngine } from "playout";

import { serve } from "../../web/dev/server.js";
import { launchChromium, SITE, untilBoard } from "../support/browser.js";

// Software WebGL takes a second or two to start, with long tasks of its own.
const WARM_UP_MS = 3000;
const WATCH_MS = 8000;

function timeFrames() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.push(performance.now() - start);
    });
}

async function watch(milliseconds) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  window.frameTimes = [];
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  const times = window.frameTimes.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
  return {
    frames: times.length,
    "median ms": at(0.5),
    "95% ms": at(0.95),
    "worst ms": at(1),
    "tasks over 50 ms": tasks.length,
  };
}

const { games } = await (await createEngine()).request({ op: "games" });
const [browser, server] = await Promise.all([launchChromium(), serve(SITE)]);
const rows = {};
for (const { name, players } of games) {
  // A real-time game's medium is the search with the most to draw.
  const bot = players === 1 ? "medium" : "hard";
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  await page.addInitScript(timeFrames);
  await page.goto(`${server.url}#game=${name}&seed=1&players=${bot}`);
  await untilBoard(page, () => true);
  await page.waitForTimeout(WARM_UP_MS);
  rows[`${name}: ${bot}`] = await page.evaluate(watch, WATCH_MS);
  await page.close();
}
console.log("Script time for each frame, while bots think:");
console.table(rows);
await browser.close();
server.close();
