// What bots play for, and what they claim to be sure of.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn, sticksWith } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
const { engineOf } = await packageIn(project);

/** Seat 0's one move picks the final scores. */
const offers = (endings, more = "") => `const ENDINGS = ${JSON.stringify(endings)};
  export default { name: "offers", players: 2, start: () => ({ pick: null }),
    turn: ({ pick }) => (pick ? null : 0), moves: () => Object.keys(ENDINGS), apply: (_, pick) => ({ pick }),
    scores: ({ pick }) => ENDINGS[pick] ?? Object.values(ENDINGS)[0].map(() => 0), ${more} };`;
const WIN_OR_MORE = { loss: [11, 30], win: [10, 5] };

const CHOICES = {
  "a game for points is played to win": [offers(WIN_OR_MORE), "win", "winChance"],
  "the lead breaks a tie between wins": [offers({ ...WIN_OR_MORE, rout: [9, 0] }), "rout", "winChance"],
  '`aim` can be "score"': [offers(WIN_OR_MORE, 'aim: "score"'), "loss", "points"],
  "a win alone is better than a shared one": [
    offers({ tie: [10, 10, 0], win: [3, 2, 2] }, "players: 3"),
    "win",
    "winChance",
  ],
  "seats that share one score play for it": [offers({ low: [3, 3], high: [8, 8] }), "high", "points"],
  "so do seats whose scores add up to zero": [offers({ small: [1, -1], large: [9, -9] }), "large", "points"],
};

for (const [name, [game, move, unit]] of Object.entries(CHOICES))
  test(name, async (t) => {
    const engine = await engineOf(t, game);
    for (const bot of ["medium", "hard", "uct"]) {
      const thought = await engine.think({ game: "offers" }, { bot, seed: "1" });
      assert.deepEqual([thought.move, thought.unit], [move, unit], bot);
    }
  });

test("review, the arena and training go by the same aim", async (t) => {
  const engine = await engineOf(t, offers(WIN_OR_MORE));
  const review = await engine.request({ op: "review", replay: { game: "offers", moves: ["loss"] } });
  assert.deepEqual([review.unit, review.moves[0].best], ["winChance", "win"]);

  const players = ["hard", "random"];
  const arena = await engine.request({ op: "arena", game: "offers", players, games: 400, untilClear: true, seed: "1" });
  assert.equal(arena.verdict, "better");

  const { weights } = await engine.train("offers", { games: 500, seed: "1" });
  project.write("offers.js", offers(WIN_OR_MORE));
  project.write("offers.weights", weights);
  const thought = await project.run(`echo '{"game": "offers"}' |
    npx playout think - --game ./offers.js --weights offers.weights --bot learned:iterations=9,look=0 --json`);
  assert.equal(JSON.parse(thought).move, "win");
});

/** Stopping scores 1 at once, and nearly all else 0. Only one long line, which random play never finds, scores 9. */
const LADDER = `export default { name: "ladder", players: 1, start: () => ({ rung: 0, score: null }),
  turn: ({ score }) => (score === null ? 0 : null),
  moves: ({ rung }) => (rung ? ["up", "a", "b", "c"] : ["stop", "up"]),
  apply: ({ rung }, move) => ({ rung: rung + 1, score: move === "stop" ? 1 : move !== "up" ? 0 : rung === 7 ? 9 : null }),
  scores: ({ score }) => [score ?? 0] };`;

test("no proof rests on a guess at the unit", async (t) => {
  const engine = await engineOf(t, LADDER);
  const { move, value, candidates } = await engine.think({ game: "ladder" }, { seed: "1" });
  assert.deepEqual([move, value], ["up", 9]);
  assert.equal(candidates.find((each) => each.move === "stop").proven, undefined);
});

test("slow: nor does a finding, where a random game comes upon the rare score", async (t) => {
  const engine = await engineOf(t, LADDER);
  assert.deepEqual((await engine.request({ op: "test", game: "ladder", games: 100_000 })).findings, []);
});

/** Only one long line reaches the `last` endings, so random games see just the `early` ones. */
const maze = (early, last, more = "") => `const [EARLY, LAST] = ${JSON.stringify([early, last])};
  export default { name: "maze", players: 2, start: () => ({ depth: 0, scores: null }),
    turn: ({ scores }) => (scores ? null : 0),
    moves: ({ depth }) => (depth < 5 ? ["on", ...Object.keys(EARLY)] : Object.keys(LAST)),
    apply: ({ depth }, move) => ({ depth: depth + 1, scores: EARLY[move] ?? LAST[move] ?? null }),
    scores: ({ scores }) => scores ?? [0, 0], ${more} };`;
const endings = (scores) => Object.fromEntries([..."abcdef"].map((name) => [name, scores]));

test("what random games never score still counts", async (t) => {
  const scoring = await engineOf(t, maze(endings([0, 0]), WIN_OR_MORE, 'aim: "score"'));
  assert.equal((await scoring.think({ game: "maze", state: { depth: 5, scores: null } })).move, "loss");
  const [end, late] = [
    { game: "maze", state: { depth: 5, scores: null } },
    { low: [2, 2], high: [7, 7] },
  ];
  const moveIn = async (last) => (await (await engineOf(t, maze(endings([0, 0]), last))).think(end)).move;
  assert.deepEqual([await moveIn(WIN_OR_MORE), await moveIn(late)], ["win", "high"]);
  const zeroSum = await engineOf(t, maze({ ...endings([-1, 1]), a: [1, -1] }, { rout: [9, -9] }));
  assert.equal((await zeroSum.think({ game: "maze" })).move, "on");
});

test("a sure win is not risked for a larger one", async (t) => {
  const engine = await engineOf(
    t,
    `export default { name: "bet", players: 2, start: () => ({ ply: 0, scores: null }),
      turn: ({ ply, scores }) => (scores ? null : ply % 2), moves: ({ ply }) => (ply ? ["a", "b"] : ["safe", "bet"]),
      apply: ({ ply }, move, random) => ({ ply: ply + 1,
        scores: move === "bet" ? (random() < 0.999 ? [100, 0] : [0, 100]) : ply === 4 ? [2, 1] : null }),
      scores: ({ scores }) => scores ?? [0, 0] };`,
  );
  for (let seed = 0; seed < 10; seed++) assert.equal((await engine.think({ game: "bet" }, { seed })).move, "safe");
});

test("rules that call Math.random are refused by name, and others may still call it", async (t) => {
  const gamble = sticksWith("apply: ({ turn }) => ({ left: 0, turn: Math.random() < 0.4 ? 1 - turn : turn })");
  const engine = await engineOf(t, gamble);
  const refusal = { code: "game_error", reason: "random", message: /apply\(\).*Math\.random/ };
  await assert.rejects(engine.think({ game: "sticks" }), refusal);
  assert.throws(() => engine.match("sticks").play("1"), refusal);
  assert.notEqual(Math.random(), Math.random());
});

test("with `only`, moves that lose don't make the position a loss", async (t) => {
  const engine = await engineOf(t, sticksWith());
  const think = (left, only) => engine.think({ game: "sticks", state: { left, turn: 0 } }, { only, seed: "1" });
  const { proven, candidates } = await think(5, ["2", "3"]);
  assert.deepEqual([proven, ...candidates.map((each) => each.proven)], [undefined, "loss", "loss"]);
  assert.equal((await think(5, ["1", "2"])).proven, "win");
  assert.equal((await think(4, ["1", "2", "3"])).proven, "loss");
});

/** Three right steps in a row win. Giving up at once wins one time in five, which is the better first impression. */
const SAFE = `export default { name: "safe", players: 2, unit: "winChance", start: () => ({ dialled: "", winner: null }),
  turn: ({ winner }) => (winner === null ? 0 : null),
  moves: ({ dialled }) => ["pull", ...(dialled.length < 3 ? "0123456789" : "")],
  apply: ({ dialled }, move, random) => move !== "pull" ? { dialled: dialled + move, winner: null }
    : { dialled, winner: dialled === "738" || (!dialled && random() < 0.2) ? 0 : 1 },
  scores: ({ winner }) => (winner === 0 ? [1, 0] : [0, 1]) };`;

/** A point for each digit that is copied in turn. The first is lost in the noise of the rest. */
const COPY = `export default { name: "copy", players: 1, start: () => ({ points: 0, left: "3142" }),
  turn: ({ left }) => (left ? 0 : null), moves: ({ left }) => [...left].sort(), scores: ({ points }) => [points],
  apply: ({ points, left }, move) => ({ points: points + (move === left[0]), left: left.slice(1) }) };`;

/** Random play draws from anywhere, so only a look ahead shows that some moves let the rival end all hope at once. */
const SIEGE = `export default { name: "siege", players: 2, unit: "winChance", start: () => ({ ply: 0, isOpen: false, isOver: false }),
  turn: ({ ply, isOver }) => (isOver || ply === 60 ? null : ply % 2),
  moves: ({ ply, isOpen }) => (ply % 2 ? [..."abcd", ...(isOpen ? ["truce"] : [])] : [..."0123456789"]),
  apply: ({ ply, path = 1 }, move) => ({ ply: ply + 1, isOpen: ply === 0 && move !== "6", isOver: move === "truce",
    path: (path * 31 + move.charCodeAt(0)) % 1000003 }),
  scores: ({ ply, path }) => (ply === 60 && path === 0 ? [1, 0] : [0.5, 0.5]) };`;

for (const [game, source, bots, best] of [
  ["safe", SAFE, ["hard"], "7"],
  ["copy", COPY, ["easy", "medium", "hard"], "3"],
  ["siege", SIEGE, ["medium"], "6"],
])
  test(`a first impression does not hide the sure thing in ${game}`, async (t) => {
    const engine = await engineOf(t, source);
    for (const bot of bots)
      for (let seed = 0; seed < 10; seed++)
        assert.equal((await engine.think({ game }, { bot, seed })).move, best, `${bot}, seed ${seed}`);
  });
