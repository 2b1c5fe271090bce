/** Takes the README's picture, the preview for chats and the home-screen icon from the site in build/site/. */
import { fileURLToPath } from "node:url";

import { launchChromium } from "./chromium.js";
import { serve } from "./server.js";

/** @import { PlayoutGame } from "../playout/element.js" */

/** @param {string} path From the top of the checkout. */
const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Time for the board and the panel to show the last thought. */
const SETTLE_MS = 1500;
const ICON_SIZE = 180;

const [browser, server] = await Promise.all([launchChromium(), serve(at("build/site"))]);

/**
 * Bots play up to a move, where a person takes over and asks what the bot would do. Unlike a bot's turn, that holds still.
 * @param {string} path
 * @param {{width: number, height: number}} viewport
 * @param {{game: string, seed: string, ply: number}} scene
 */
async function photographGame(path, viewport, { game, seed, ply }) {
  const page = await browser.newPage({ viewport, locale: "en-GB", reducedMotion: "reduce" });
  await page.goto(`${server.url}#game=${game}&seed=${seed}&players=human,human`);
  await page.locator("playout-game canvas").waitFor();
  await page.locator("playout-game").evaluate(
    async (/** @type {PlayoutGame} */ board, { request, engineUrl }) => {
      const engine = await (await import(engineUrl)).createEngine();
      const { replay } = await engine.request(request);
      await board.open(replay, { players: engine.open(replay).turn() ? ["hard", "human"] : ["human", "hard"] });
      await board.hint();
    },
    {
      request: { op: "play", game, seed, players: ["medium", "medium"], maxMoves: ply },
      engineUrl: `${server.url}playout/index.js`,
    },
  );
  await page.locator(".thinking tbody tr").first().waitFor();
  await page.waitForTimeout(SETTLE_MS);
  // The page's dithered glow would take most of the file's bytes.
  await page.screenshot({ path: at(path), style: "body { background-image: none } .tip { display: none }" });
  await page.close();
}

/** @param {string} path */
async function photographIcon(path) {
  const page = await browser.newPage({ viewport: { width: ICON_SIZE, height: ICON_SIZE } });
  await page.goto(`${server.url}icon.svg`);
  // iOS rounds the corners itself, and would fill clear ones with black.
  await page.locator("rect").evaluate((background) => background.removeAttribute("rx"));
  await page.screenshot({ path: at(path) });
  await page.close();
}

try {
  await photographGame("docs/screenshot.png", { width: 1200, height: 760 }, { game: "curling", seed: "7", ply: 45 });
  await photographGame("web/preview.png", { width: 1200, height: 630 }, { game: "connect4", seed: "7", ply: 14 });
  await photographIcon("web/apple-touch-icon.png");
} finally {
  await browser.close();
  server.close();
}
