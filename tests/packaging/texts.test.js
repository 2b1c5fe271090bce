import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

import { createEngine } from "playout";
import { textsFor } from "playout/element";

import GAME_TEXTS from "../../build/wasm/web/playout/texts/games.js";
import { compileWasm, instantiateEngine } from "../../build/wasm/web/playout/runtime/wasm.js";
import arenaPhrases from "../../web/page/arena/phrases.js";
import developersPhrases from "../../web/page/developers/phrases.js";
import learnPhrases from "../../web/page/learn/phrases.js";
import phrases from "../../web/page/phrases.js";
import studioPhrases from "../../web/page/studio/phrases.js";
import common from "../../web/playout/texts/common.js";
import viewerPhrases from "../../web/playout/viewer/phrases.js";
import { SITE } from "../support/browser.js";

const engine = await createEngine();
const { games } = await engine.request({ op: "games" });
engine.close();
const { bundles } = (
  await instantiateEngine(await compileWasm(new URL(import.meta.resolve("playout/engine.wasm"))))
).json("po_web_bundles");

test("every phrase is in both languages, with the same placeholders", () => {
  const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const table of [
    phrases,
    learnPhrases,
    arenaPhrases,
    studioPhrases,
    developersPhrases,
    viewerPhrases,
    common,
    ...Object.values(GAME_TEXTS).map((game) => game.phrases),
  ]) {
    for (const [key, [english, chinese]] of Object.entries(table)) {
      assert.ok(english && chinese, key);
      assert.deepEqual(placeholders(chinese), placeholders(english), key);
    }
  }
});

for (const game of games) {
  test(`${game.name} has a cover, and words for all its bots and rules`, () => {
    assert.ok(existsSync(`${SITE}/covers/${game.name}.svg`));
    const rules = Object.entries(game.rules).flatMap(([name, { choices = [] }]) => [
      `rule.${name}`,
      ...choices.filter((choice) => typeof choice === "string").map((choice) => `rule.${name}.${choice}`),
    ]);
    const bots = game.bots.map(({ name }) => `player.${name}`);
    const words = textsFor(game.name, "en", phrases);
    const missing = ["title", "tagline", "kind", "keys", "howToPlay", "howBotWorks", ...rules, ...bots].filter(
      (key) => !words.find(key),
    );
    assert.deepEqual(missing, []);
  });

  test(`${game.name} translates just the reasons that its rules give`, () => {
    const { reasons } = bundles.find(({ name }) => name === game.name);
    assert.deepEqual(Object.keys(GAME_TEXTS[game.name].reasons).sort(), reasons.sort());
  });
}
