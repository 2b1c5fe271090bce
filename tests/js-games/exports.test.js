// What a game's module exports besides its functions, and how a command finds it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn, sticksWith, untimed } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
project.borrow("ws");
const { createEngine, engineOf } = await packageIn(project);

test("`threads` in a game's levels counts as it does in a bot string", async (t) => {
  const bot = "uct:iterations=300,threads=3";
  const engine = await engineOf(t, sticksWith(`levels: { hard: "${bot}" }`));
  const think = async (options) => untimed(await engine.think({ game: "sticks" }, { ...options, seed: "1" }));
  assert.deepEqual(await think({ bot: "hard" }), await think({ bot }));
  assert.notDeepEqual(await think({ bot: "hard" }), await think({ bot, threads: 1 }));
});

test("making an engine plays no move", async (t) => {
  const apply = t.mock.fn((left) => left - 1);
  const game = { name: "slow", players: 1, start: () => 9, turn: (left) => (left ? 0 : null), apply };
  (await createEngine({ games: [{ ...game, moves: () => ["on"], scores: () => [0] }], worker: false })).close();
  assert.equal(apply.mock.callCount(), 0);
});

test("honest names get no warning", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  await engineOf(t, sticksWith("LABELS: {}, same: () => true, RULES: {}, unite() {}, aim() {}"));
  assert.deepEqual(warn.mock.calls, []);
});

test("a malformed export is refused by name", async (t) => {
  for (const wrong of ['unit: "wins"', 'aim: "points"', 'levels: "hard"', "levels: { hard: 9 }", "version: 1.5"])
    await assert.rejects(engineOf(t, sticksWith(wrong)), { code: "game_error", message: RegExp(wrong.split(":")[0]) });
});

test("the command takes GAME.JS as a path, and prints a message's lines as lines", async () => {
  project.write("GAME.JS", sticksWith('moves() { throw new Error("one\\ntwo"); }'));
  assert.match(await project.run("! npx playout play GAME.JS --players easy,easy"), /moves\(\) threw.*one\n\s*two/);
});

test("the table refuses a bot that does not exist", async () =>
  assert.match(await project.run("! PORT=0 timeout 20 node_modules/.bin/playout-table --bot hrad"), /"hrad".*"hard"/));
