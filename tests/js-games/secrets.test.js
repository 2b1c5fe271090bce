// With no option set, nothing that a player should not know reaches that player, or a bot.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn, sticksWith, untimed } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
const { engineOf } = await packageIn(project, (unseeded) => unseeded);

test("`step` answers the seat that sent the move", async (t) => {
  const engine = await engineOf(t);
  const step = (request) => engine.request({ op: "step", ...request });
  const first = await step({ replay: { game: "paodekuai", seed: "7" } });
  const sent = await step({ replay: first.replay, move: first.moves[0], by: first.turn });
  assert.notEqual(sent.turn, first.turn);
  assert.deepEqual([sent.seat, sent.moves], [first.turn, []]);
  assert.deepEqual(sent.position, (await step({ replay: sent.replay, seat: first.turn })).position);
  assert.equal((await step({ replay: sent.replay })).seat, sent.turn);
});

const coin = (view, sample) => `export default { name: "coin", players: 1, unit: "winChance",
  start: (random) => ({ coin: random() < 0.5 ? "heads" : "tails", guess: null }),
  turn: ({ guess }) => (guess ? null : 0),
  moves: () => ["heads", "tails"],
  apply: (state, guess) => ({ ...state, guess }),
  scores: ({ coin, guess }) => [Number(coin === guess)],
  view: ${view}, sample: ${sample} };`;
const TOSS = '(random() < 0.5 ? "heads" : "tails")';

const VIEWS = {
  "blanks the secret": [
    "(state) => ({ ...state, coin: null })",
    `(seen, random) => ({ ...seen, coin: seen.coin ?? ${TOSS} })`,
    { coin: null, guess: null },
  ],
  "leaves it out": ["({ guess }) => ({ guess })", `(seen, random) => ({ coin: ${TOSS}, ...seen })`, { guess: null }],
  "has another shape": ["({ guess }) => [guess]", `([guess], random) => ({ coin: ${TOSS}, guess })`, [null]],
};

for (const [how, [view, sample, seen]] of Object.entries(VIEWS))
  test(`a bot that is given the whole state sees only a view that ${how}`, async (t) => {
    const engine = await engineOf(t, coin(view, sample));
    const think = async (state) =>
      untimed(await engine.think({ game: "coin", state }, { seed: "1", iterations: 2000 }));
    const blind = await think(seen);
    assert.ok(Math.abs(blind.value - 0.5) < 0.1, String(blind.value));
    for (const coin of ["heads", "tails"]) assert.deepEqual(await think({ coin, guess: null }), blind);
  });

const SEEDED = {
  think: { position: { game: "connect4" }, bot: "uct:iterations=99" },
  play: { game: "paodekuai", players: ["random", "random", "random"] },
  arena: { game: "connect4", players: ["random", "random"], games: 10 },
  train: { game: "connect4", games: 2 },
};

test("with no seed, each request draws one, and names it so that it can be repeated", async (t) => {
  const engine = await engineOf(t);
  for (const [op, fields] of Object.entries(SEEDED)) {
    const ask = async (more) => untimed(await engine.request({ op, ...fields, ...more }));
    const [one, other] = [await ask(), await ask()];
    assert.match(one.seed, /^\w{26}$/, op);
    assert.notEqual(one.seed, other.seed, op);
    assert.deepEqual({ ...(await ask({ seed: one.seed })), seed: one.seed }, one, op);
  }
});

test("each new match is another deal, whose seed no seat's update holds", async (t) => {
  const engine = await engineOf(t);
  const matches = [engine.match("paodekuai"), engine.match("paodekuai")];
  assert.notEqual(matches[0].position(0).hand, matches[1].position(0).hand);
  assert.ok(!JSON.stringify(matches[0].update(0)).includes(matches[0].replay().seed));

  const step = () => engine.request({ op: "step", replay: { game: "paodekuai" }, seat: 0 });
  const [{ replay, ...update }, other] = [await step(), await step()];
  assert.notEqual(update.position.hand, other.position.hand);
  assert.ok(!JSON.stringify(update).includes(replay.seed));
});

test('a stored replay and a shard still mean "0" by no seed', async (t) => {
  const engine = await engineOf(t);
  const { replay, link } = await engine.request({ op: "play", ...SEEDED.play, seed: "0" });
  const bare = { game: replay.game, players: replay.players, moves: replay.moves };
  assert.equal(engine.open(bare).link(), link);
  assert.equal((await engine.request({ op: "step", replay: bare })).replay.hash, replay.hash);
  const shard = (more) => engine.request({ op: "arena", ...SEEDED.arena, shard: "1/2", ...more });
  assert.deepEqual((await shard()).findings, (await shard({ seed: "0" })).findings);
});

test("both commands, and `serve`, draw a fresh seed each time", async () => {
  const request = JSON.stringify({ op: "play", ...SEEDED.play });
  const output = await project.run(`for command in playout "npx playout"; do
      $command play paodekuai --players random,random,random --json
      printf '%s\\n' '${request}' '${request}' | $command serve
    done`);
  const replies = output.trim().split("\n").map(JSON.parse);
  assert.equal(new Set(replies.map(({ replay }) => replay.moves.join())).size, 6);
  for (const { seed, replay } of replies) assert.equal(seed, replay.seed);
});

/** From a state that says so, the work of `easy` takes longer than its `within`. */
const SLOW = sticksWith(`start: () => ({ left: 400, turn: 0 }),
  apply(state, move) {
    if (state.isSlow) for (const end = performance.now() + 0.1; performance.now() < end; );
    return { ...state, left: state.left - move, turn: 1 - state.turn };
  }`);

test("with a seed the clock cuts nothing, unless it is asked to, and then the reply says so", async (t) => {
  const engine = await engineOf(t, SLOW);
  const state = { left: 300, turn: 0 };
  const think = (isSlow, options) => engine.think({ game: "sticks", state: { ...state, isSlow } }, options);
  const [quick, slow] = [await think(false, { bot: "easy", seed: "1" }), await think(true, { bot: "easy", seed: "1" })];
  assert.deepEqual([untimed(slow), slow.timing.cutShort], [untimed(quick), undefined]);
  assert.equal((await think(true, { bot: "easy:within=1", seed: "1" })).timing.cutShort, true);

  const players = ["hard:within=0.001", "random"];
  assert.equal((await engine.request({ op: "play", game: "sticks", players, seed: "1", maxMoves: 1 })).cutShort, true);
  assert.equal((await engine.request({ op: "arena", game: "sticks", players, games: 2, maxMoves: 2 })).cutShort, true);
});
