// Weights, shards and links, after their game's source has been edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { forPoints, forWins } from "../golden/js-games/race.js";
import { packageIn, sticksWith } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";
import { shared } from "../support/steps.js";

const project = await projectWithPackage();
const { createEngine, engineOf, save } = await packageIn(project);

const PILE = `rules: { bonus: { default: false } },
  start: (random) => ({ left: 30 + Math.floor(20 * random()), turn: 0 })`;
const FLIPPED = "scores: ({ left, turn }) => (left ? [0.5, 0.5] : [1 - turn, turn])";
const REORDERED = `apply: (state, move) => ({ turn: 1 - state.turn, left: state.left - move }),
  moves: ({ left }) => ["3", "2", "1"].filter((move) => move <= left)`;

const trained = shared(async () => {
  const engine = await createEngine({ games: [save(sticksWith(PILE))] });
  return (await engine.train("sticks", { games: 1500, seed: 1 }).finally(() => engine.close())).weights;
});

async function thoughtWith(t, edit, rules) {
  const warn = t.mock.method(console, "warn", () => {});
  const engine = await createEngine({ games: [save(sticksWith(`${PILE}, ${edit}`))], weights: [await trained()] });
  t.after(() => engine.close());
  const { learned, warning } = await engine.think({ game: "sticks", rules }, { iterations: 9 });
  assert.equal(warn.mock.callCount(), warning ? 1 : 0);
  return { learned, warning };
}

test("weights outlast an edit that changes nothing", async (t) =>
  assert.deepEqual(await thoughtWith(t, REORDERED), { learned: true, warning: undefined }));

for (const [what, edit] of Object.entries({
  scores: FLIPPED,
  moves: 'moves: ({ left }) => ["1", "2"].slice(0, left)',
  features: "features: ({ left }) => ({ sticks: left })",
}))
  test(`weights are not trusted once the ${what} change, and the user is told`, async (t) => {
    const { learned, warning } = await thoughtWith(t, edit);
    assert.equal(learned, undefined);
    assert.match(warning, /rules have changed/);
  });

test("weights for other house rules are not dropped without a word", async (t) =>
  assert.match((await thoughtWith(t, "", { bonus: true })).warning, /other house rules/));

test("`merge` refuses shards of different rules", async (t) => {
  const [engine, edited] = [await engineOf(t, sticksWith(PILE)), await engineOf(t, sticksWith(`${PILE}, ${FLIPPED}`))];
  for (const run of [{ op: "arena", players: ["random", "random"] }, { op: "train" }]) {
    const shard = (host, part) => host.request({ ...run, game: "sticks", games: 8, shard: `${part}/2` });
    const first = await shard(engine, 1);
    assert.ok(await engine.request({ op: "merge", shards: [first, await shard(engine, 2)] }));
    await assert.rejects(engine.request({ op: "merge", shards: [first, await shard(edited, 2)] }), /rules/);
  }
});

test("a link outlasts the order of an object's keys, and not a change of its result", async (t) => {
  const request = { op: "play", game: "sticks", players: ["random", "random"] };
  const { link, result } = await (await engineOf(t, sticksWith(PILE))).request(request);
  assert.deepEqual((await engineOf(t, sticksWith(`${PILE}, ${REORDERED}`))).open(link).result(), result);
  const flipped = await engineOf(t, sticksWith(`${PILE}, ${FLIPPED}`));
  assert.throws(() => flipped.open(link), { code: "bad_replay" });
});

test("the links and weights of release 43509d1 still open, and the weights are trusted", async (t) => {
  const stored = (name) => readFileSync(new URL(`../golden/js-games/${name}`, import.meta.url));
  const weights = [stored("wins.weights"), stored("points.weights")];
  const engine = await createEngine({ games: [forWins, forPoints], weights, worker: false });
  t.after(() => engine.close());
  for (const [link, scores] of Object.entries(JSON.parse(stored("links.json"))))
    assert.deepEqual(engine.open(link).result()?.scores ?? scores, scores);
  for (const game of ["wins", "points"])
    for (const left of [37, 42, 47]) {
      const state = { left, turn: 0, taken: new Set() };
      const { move, learned, value } = await engine.think({ game, state }, { iterations: 20, seed: "1" });
      assert.deepEqual([move, learned, value > 0.7], [String(left % 4), true, true], `${game}: ${value}`);
    }
});
