// What the levels must never miss, in games of one's own.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { seeded } from "../support/js-games.js";
import { Project } from "../support/project.js";

const duel = (name, beats, moves) => `
  export const name = "${name}", players = 2, unit = "winChance";
  export const start = () => [];
  export const turn = (picks) => (picks.length < 2 ? picks.length : null);
  export const moves = () => ${JSON.stringify(moves)};
  export const apply = (picks, move) => [...picks, move];
  export const scores = ([a, b]) => [${beats}, 1 - (${beats})];
  export const view = (picks, seat) => picks.map((pick, by) => (by === seat ? pick : "?"));
  export const sample = (seen, random) =>
    seen.map((pick) => (pick === "?" ? moves()[Math.floor(random() * moves().length)] : pick));`;

const GAMES = {
  noughts: `
    export const name = "noughts", players = 2;
    const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
    const has = (board, mark) => LINES.some((line) => [...line].every((cell) => board[cell] === mark));
    export const start = () => ".........";
    export const moves = (board) => [..."012345678"].filter((cell) => board[cell] === ".");
    export const turn = (board) =>
      has(board, "x") || has(board, "o") || !board.includes(".") ? null : 1 - (moves(board).length % 2);
    export const apply = (board, cell) => [...board].with(+cell, "xo"[turn(board)]).join("");
    export const scores = (board) => (has(board, "x") ? [1, 0] : has(board, "o") ? [0, 1] : [0.5, 0.5]);`,
  corridor: `
    export const name = "corridor", players = 1;
    export const start = () => 0;
    export const turn = (place) => (place === 10 ? null : 0);
    export const moves = () => ["back", "wait", "on"];
    export const apply = (place, move) => Math.max(place + moves().indexOf(move) - 1, 0);
    export const scores = (place) => [Number(place === 10)];`,
  haystack: `
    export const name = "haystack", players = 2, unit = "winChance";
    const ALL = Array.from({ length: 4000 }, (_, index) => String(index));
    export const start = () => [];
    export const turn = (made) => (made[0] === "2718" || made.length === 4 ? null : made.length % 2);
    export const moves = () => ALL;
    export const apply = (made, move) => [...made, move];
    export const scores = (made) => (made.length === 1 || made[3] % 9 ? [1, 0] : [0, 1]);`,
  pennies: duel("pennies", "Number(a === b)", ["heads", "tails"]),
  roshambo: duel("roshambo", '(a === b ? 0.5 : Number("rspr".includes(a[0] + b[0])))', ["rock", "paper", "scissors"]),
  round: `
    export const name = "round", players = 2;
    export const start = () => ({ place: 0, turn: 0 });
    export const turn = (state) => state.turn;
    export const moves = () => ["1", "2"];
    export const apply = ({ place, turn }, move) => ({ place: (place + +move) % 5, turn: 1 - turn });
    export const scores = () => [0, 0];`,
  billion: `
    export const name = "billion", players = 1;
    export const start = () => [];
    export const turn = (made) => (made.length < 3 ? 0 : null);
    export const moves = () => ["0", "1"];
    export const apply = (made, move) => [...made, +move];
    export const scores = (made) => [1e9 + (made[0] ?? 0)];`,
};

const project = new Project();
for (const [name, source] of Object.entries(GAMES)) project.write(`${name}.js`, source);
const engine = seeded(await createEngine({ games: Object.keys(GAMES).map((name) => project.path(`${name}.js`)) }));
after(() => engine.close());

const LEVELS = ["easy", "medium", "hard"];
const think = (game, state, options) => engine.think({ game, state }, options);

test("of two wins the sooner is taken", async () => {
  for (const bot of LEVELS) {
    for (let seed = 0; seed < 10; seed++) {
      const { move, proven, provenIn } = await think("noughts", "xx.xoo.o.", { bot, seed });
      assert.match(move, /^[26]$/);
      assert.deepEqual([proven, provenIn], ["win", 1]);
    }
  }
});

test("a player who can't lose still gets on with it", async () => {
  for (const bot of LEVELS)
    for (let place = 0; place < 10; place++) assert.equal((await think("corridor", place, { bot })).move, "on");
});

test("one winning move among 4,000 is found", async () => {
  for (const bot of LEVELS) assert.equal((await think("haystack", [], { bot })).move, "2718");
});

test("a hidden coin is worth a half to both", async () => {
  for (const state of [[], ["?"]]) {
    const { value, proven } = await think("pennies", state);
    assert.ok(Math.abs(value - 0.5) <= 0.1, String(value));
    assert.equal(proven, undefined);
  }
});

test("rock, paper and scissors are mixed from either seat", async () => {
  for (const state of [[], ["?"]]) {
    const counts = { rock: 0, paper: 0, scissors: 0 };
    for (let seed = 0; seed < 300; seed++) counts[(await think("roshambo", state, { seed, bot: "medium" })).move]++;
    assert.ok(Math.max(...Object.values(counts)) <= 0.45 * 300, JSON.stringify(counts));
  }
});

test("a game that never ends gets an answer, and can be aborted within a rollout", async () => {
  const state = { place: 0, turn: 0 };
  for (const options of [{ bot: "hard" }, { bot: "uct", iterations: 200 }, { bot: "flat:depth=1000000", ms: 20 }])
    assert.match((await think("round", state, options)).move, /^[12]$/);
  const signal = AbortSignal.timeout(50);
  await assert.rejects(think("round", state, { bot: "uct:depth=1000000", signal }), { name: "TimeoutError" });
  assert.match((await think("round", state, { bot: "easy" })).move, /^[12]$/);
});

test("a point in a billion counts", async () => {
  for (const bot of [...LEVELS, "uct", "flat"]) {
    for (let seed = 0; seed < 5; seed++) {
      const { move, value } = await think("billion", [], { bot, seed, iterations: 200 });
      assert.deepEqual([move, value], ["1", 1e9 + 1]);
    }
  }
});
