import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";
import { createEngine } from "playout";

import { untilBoard, useSite } from "../support/browser.js";
import { slowUnless } from "../support/slow.js";

const visit = useSite();
const engine = await createEngine();
after(() => engine.close());
const { games } = await engine.request({ op: "games" });
const { link } = await engine.request({ op: "play", game: "connect4", seed: "3", players: ["random", "easy"] });

const untilShown = (selector) => (page) => page.locator(selector).first().waitFor();
const untilPlaying = (page) => untilBoard(page, () => true);

async function untilSearched(page) {
  await page.locator("#run").click();
  await page.locator(".comparison [aria-current]").waitFor();
}

async function untilMistakeShown(page) {
  await page.locator(".totals").waitFor();
  await page.locator(".runner[hidden]").waitFor({ state: "attached", timeout: 120000 });
  await page.getByRole("button", { name: "Next mistake" }).click();
  await page.getByRole("button", { name: "Show the better move" }).waitFor();
}

const PAGES = [
  ["the gallery", "", untilShown("a.card")],
  ...games.map(({ name }) => [name, `#game=${name}`, untilPlaying]),
  ["a replay", `${link}&m=5`, untilPlaying],
  ["a finished match", `${link}&m=42&play=0`, untilShown("#review-game")],
  ["a finished review", `${link}&m=0&review`, untilMistakeShown],
  ["Studio", "studio.html", untilShown(".verdict .running")],
  ["the page for developers", "developers.html", untilShown(".seats")],
  ["the rules", "#game=paodekuai", (page) => page.locator("#show-rules").click()],
  ["Learn", "learn.html", untilSearched],
  ["Arena", "arena.html#game=aeroplane&players=easy,easy,random,random&games=12", untilShown(".standings")],
  ["Arena with bad input", "arena.html#game=connect4&players=hrad,easy", untilShown(".alert")],
];

async function seriousViolations(page) {
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

for (const [name, address, untilReady] of PAGES) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${slowUnless(colorScheme === "light")}${name}, ${colorScheme}: axe finds no serious violation`, async () => {
      const page = await visit(address, { colorScheme, reducedMotion: "reduce" });
      await untilReady(page);
      // axe skips what is folded away, and can't judge contrast against a gradient.
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await page.addStyleTag({ content: "body { background-image: none }" });
      await page.evaluate(axe.source);
      assert.deepEqual(await seriousViolations(page), []);
    });
  }
}
