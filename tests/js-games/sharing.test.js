// Objects that a state holds twice, or shares with its module.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const { engineOf } = await packageIn(await projectWithPackage());

const solo = (constants, members) => `${constants}
  export default { name: "solo", players: 1, unit: "points", scale: 1,
    turn: ({ left }) => (left ? 0 : null), moves: () => ["rest", "work"], ${members} };`;

test("an object that is held in two places, and changed through one, is refused with both paths", async (t) => {
  const engine = await engineOf(
    t,
    solo(
      "",
      `start() { const unit = { power: 0 }; return { units: [unit], chosen: unit, left: 3 }; },
      apply(state, move) { state.chosen.power += move === "work"; state.left--; return state; },
      scores: ({ units }) => [units[0].power]`,
    ),
  );
  const refusal = { code: "game_error", reason: "sharing", message: /state\.units\[0\] and state\.chosen/ };
  await assert.rejects(engine.think({ game: "solo" }), refusal);
  assert.throws(() => engine.match("solo").play("work"), refusal);
  const { findings } = await engine.request({ op: "test", game: "solo" });
  assert.match(findings.find(({ kind }) => kind === "sharing").message, refusal.message);
});

const CONSTANTS = {
  start: `start: () => ({ purse: EMPTY, left: 4 }),
    apply(state, move) { state.purse.coins += move === "work"; state.left--; return state; }`,
  apply: `start: () => ({ purse: null, left: 5 }),
    apply(state, move) {
      if (state.purse) state.purse.coins += move === "work";
      else state.purse = EMPTY;
      state.left--;
      return state;
    }`,
};

for (const [source, members] of Object.entries(CONSTANTS))
  test(`a module's constant that \`${source}\` puts in the state stays as it is`, async (t) => {
    const scores = "scores: ({ purse }) => [purse?.coins ?? 0]";
    const engine = await engineOf(t, solo("const EMPTY = { coins: 0 };", `${members}, ${scores}`));
    for (let seed = 0; seed < 3; seed++) {
      const { result, link } = await engine.request({ op: "play", game: "solo", players: ["hard"], seed });
      assert.deepEqual([result.scores, engine.open(link).result().scores], [[4], [4]]);
      const { value } = await engine.think({ game: "solo" }, { bot: "uct:iterations=300", seed });
      assert.ok(value > 2 && value <= 4, String(value));
    }
  });

test("constants that are shared and never changed are no fault", async (t) => {
  const engine = await engineOf(
    t,
    solo(
      "const PACK = [{ worth: 1 }, { worth: 5 }];",
      `start: () => ({ pack: PACK, top: PACK[1], won: [], left: 3 }),
      apply(state, move) { state.won.push(move === "work" ? state.top : PACK[0]); state.left--; return state; },
      scores: ({ won }) => [won.reduce((sum, { worth }) => sum + worth, 0)]`,
    ),
  );
  assert.deepEqual((await engine.request({ op: "play", game: "solo", players: ["hard"] })).result.scores, [15]);
  assert.deepEqual((await engine.request({ op: "test", game: "solo" })).findings, []);
});

test("rules that know a module's constant by its identity are refused, with its path", async (t) => {
  const engine = await engineOf(
    t,
    solo(
      "const GOLD = { worth: 5 };",
      `start: () => ({ hand: [{ worth: 1 }, GOLD], coins: 0, left: 3 }),
      apply: (state, move) => ({ ...state, left: state.left - 1, coins: state.coins + (move === "work" && state.hand.includes(GOLD)) }),
      scores: ({ coins }) => [coins]`,
    ),
  );
  await assert.rejects(engine.think({ game: "solo" }), { reason: "sharing", message: /state\.hand\[1\]/ });
});

test("sharing that `clone` keeps is refused too, as a position would lose it", async (t) => {
  const engine = await engineOf(
    t,
    solo(
      "",
      `start() { const unit = { power: 0 }; return { units: [unit], chosen: unit, left: 3 }; },
      clone: (state) => structuredClone(state),
      apply(state, move) { state.chosen.power += move === "work"; state.left--; return state; },
      scores: ({ units }) => [units[0].power]`,
    ),
  );
  await assert.rejects(engine.think({ game: "solo" }), { reason: "sharing" });
});
