// The search with no rollouts, the net that learns for it, and a bot of one's own to try them against.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
const { createEngine, engineOf } = await packageIn(project);

/** Whoever takes the last stick wins. */
const sticks = (more = "") => `export default { name: "sticks", players: 2, unit: "winChance",
  start: () => ({ left: 41, turn: 0 }), turn: ({ left, turn }) => (left ? turn : null),
  moves: ({ left }) => ["1", "2", "3"].slice(0, left),
  apply: ({ left, turn }, move) => ({ left: left - move, turn: 1 - turn }),
  scores: ({ left, turn }) => (left ? [0.5, 0.5] : [turn, 1 - turn]), ${more} };`;
const think = (engine, state, options) =>
  engine.think({ game: "sticks", state }, { bot: "minimax", seed: "1", ...options });

test("minimax merges equal positions with no key, and so proves a game that has billions of lines", async (t) => {
  const engine = await engineOf(t, sticks());
  const { move, proven, value, iterations } = await think(engine, { left: 41, turn: 0 });
  assert.deepEqual([move, proven, value], ["1", "win", 1]);
  assert.ok(iterations < 500, String(iterations));
  assert.equal((await think(engine, { left: 40, turn: 1 })).proven, "loss");
  assert.equal((await think(engine, { left: 41, turn: 0 }, { only: ["2", "3"] })).proven, undefined);
  assert.equal((await think(engine, { left: 41, turn: 0 }, { threads: 3 })).move, "1");
});

test("a key merges positions, but nothing is proven by one that joins unequal states", async (t) => {
  const engine = await engineOf(t, sticks("key: ({ left, turn }) => (left > 2 ? turn : left * 2 + turn)"));
  const { proven, iterations } = await think(engine, { left: 41, turn: 0 }, { iterations: 200 });
  assert.deepEqual([proven, iterations], [undefined, 200]);
});

test("it handles extra turns and three seats", async (t) => {
  const engine = await engineOf(
    t,
    sticks(`players: 3, scores: ({ left, last }) => [0, 1, 2].map((seat) => Number(!left && seat === last)),
      apply: ({ left, turn }, move) => ({ left: left - move, last: turn, turn: move === "3" ? turn : (turn + 1) % 3 })`),
  );
  const { move, proven } = await think(engine, { left: 14, turn: 2 });
  assert.deepEqual([move, proven], ["3", "win"]);
});

test("rules that change their state only in rare positions are still searched rightly", async (t) => {
  const engine = await engineOf(
    t,
    sticks(`apply(state, move) {
      const next = state.left === 50 ? state : { ...state };
      return Object.assign(next, { left: state.left - move, turn: 1 - state.turn });
    }`),
  );
  const { move, proven } = await think(engine, { left: 55, turn: 0 });
  assert.deepEqual([move, proven], ["3", "win"]);
});

/** Each takes a coin from either end of a row, and the richer wins. `evaluate` is in a scale of its own. */
const coins = (evaluate) => `export default { name: "coins", players: 2, unit: "winChance",
  start: (random) => ({ row: Array.from({ length: 200 }, () => Math.floor(9 * random())), lead: 0, turn: 0 }),
  turn: ({ row, turn }) => (row.length ? turn : null), moves: () => ["left", "right"],
  apply: ({ row, lead, turn }, move) => ({ row: move === "left" ? row.slice(1) : row.slice(0, -1),
    lead: lead + (turn ? -1 : 1) * row.at(move === "left" ? 0 : -1), turn: 1 - turn }),
  scores: ({ lead }) => [(1 + Math.sign(lead)) / 2, (1 - Math.sign(lead)) / 2], evaluate: ${evaluate} };`;

for (const evaluate of ["({ lead }) => [1000 * lead, 0]", "({ lead }) => lead / 1000"])
  test(`\`hard\` searches on an \`evaluate\` in any scale: ${evaluate}`, async (t) => {
    const engine = await engineOf(t, coins(evaluate));
    // The 3 would uncover the 30.
    const position = { game: "coins", state: { row: [3, 30, ...Array(197).fill(0), 1], lead: 0, turn: 1 } };
    for (const bot of ["hard", "hard:c=0.5"]) {
      const { move, value } = await engine.think(position, { bot, iterations: 300, seed: "1" });
      assert.equal(move, "right", bot);
      assert.ok(value > 0 && value < 1, `${bot}: ${value}`);
    }
    await engine.think(position, { bot: "hard:explore=2", iterations: 9 });
  });

test("rules too slow to search get a warning that says what would help", async (t) => {
  const slowly = `evaluate({ left }) { for (const end = Date.now() + (left > 99) * 15; Date.now() < end; ); return left % 7; }`;
  const engine = await engineOf(t, sticks(slowly));
  t.mock.method(console, "warn", () => {});
  assert.match((await think(engine, { left: 999, turn: 0 }, { ms: 400 })).warning, /so slow.*`ms`/);
});

/** Three in a row on four by four, with the board kept in several ways. */
const BOARDS = {
  "a string of 16 letters": ['"e".repeat(16)', "[...board]", 'cells.join("")'],
  "rows of words": [
    'Array.from({ length: 4 }, () => Array(4).fill("empty"))',
    "board.flat().map((word) => word[0])",
    '[0, 4, 8, 12].map((at) => cells.slice(at, at + 4).map((cell) => ({ e: "empty", x: "xenon", o: "oxygen" })[cell]))',
  ],
};
const threes = ([first, unpack, pack]) => `const cellsOf = (board) => ${unpack};
  const LINES = [...Array(16).keys()].flatMap((at) => [1, 4, 5, 3].map((step) => [at, at + step, at + 2 * step]))
    .filter(([a, b, c]) => c < 16 && (a % 4) + (c % 4) === 2 * (b % 4) && Math.abs((a % 4) - (b % 4)) < 2);
  export default { name: "threes", players: 2, unit: "winChance", start: () => ({ board: ${first}, ply: 0, won: false }),
    turn: ({ ply, won }) => (won || ply === 16 ? null : ply % 2),
    moves: ({ board }) => cellsOf(board).flatMap((cell, at) => (cell === "e" ? [String(at)] : [])),
    apply({ board, ply }, move) {
      const cells = cellsOf(board), mark = (cells[move] = "xo"[ply % 2]);
      return { board: ${pack}, ply: ply + 1, won: LINES.some((line) => line.every((at) => cells[at] === mark)) };
    },
    scores: ({ ply, won }) => (won ? [ply % 2, 1 - (ply % 2)] : [0.5, 0.5]) };`;

for (const [name, board] of Object.entries(BOARDS))
  test(`a net learns the first seat's forced win on ${name}`, async (t) => {
    project.write("threes.js", threes(board));
    const { weights } = await (await engineOf(t, threes(board))).train("threes", { games: 2000, seed: "1" });
    const engine = await createEngine({ games: [`${project.path("threes.js")}?${name.length}`], weights: [weights] });
    t.after(() => engine.close());
    for (let seed = 0; seed < 4; seed++) {
      // One iteration only asks the net about each move.
      const players = ["learned:iterations=1", "uct:iterations=300"];
      assert.deepEqual((await engine.request({ op: "play", game: "threes", players, seed })).result.scores, [1, 0]);
    }
  });

const PERFECT = "({ left }) => String(left % 4 || 1)";

test("a function plays in the arena, with its view, its time and a stream of its own", async (t) => {
  const engine = await engineOf(t, sticks());
  const arena = (player) =>
    engine.request({ op: "arena", game: "sticks", players: ["random", player], games: 6, ms: 7, seed: "1" });
  const given = [];
  const { players } = await arena(async function mine(view, { ms, random }) {
    given.push([ms, random() < 1 && Math.random() < 1]);
    return eval(PERFECT)(view);
  });
  assert.deepEqual([players[1].bot, players[1].winRate, given[0]], ["mine (1)", 1, [7, true]]);
  await assert.rejects(
    arena(() => "9"),
    { code: "illegal_move", message: /function \(1\)/ },
  );
  await assert.rejects(
    arena(() => {}),
    /returned undefined/,
  );
  await assert.rejects(
    arena(() => assert.fail("oops")),
    /threw.*oops/,
  );
});

test("a module plays in the command's arena, and no request can name one", async () => {
  project.write("sticks.js", sticks());
  project.write("my bot.js", `export default ${PERFECT};`);
  const reply = await project.run(
    `npx playout arena ./sticks.js --players 'random,./my bot.js' --games 8 --ms 5 --json`,
  );
  const { bot, winRate } = JSON.parse(reply).players[1];
  assert.deepEqual([bot, winRate], ["./my bot.js", 1]);
  const request = { op: "arena", game: "sticks", players: ["random", "./my bot.js"], games: 1 };
  const served = await project.run(`echo '${JSON.stringify(request)}' | npx playout serve --game ./sticks.js`);
  assert.match(JSON.parse(served).error.message, /only in `npx playout arena`/);
});

test("a net of patterns is the same bytes natively and in wasm", async () => {
  const train = "playout train connect4 --games 300 --seed 1 --out";
  await project.run(`${train} native.weights --jobs 1; npx ${train} wasm.weights; cmp native.weights wasm.weights`);
  assert.match(
    await project.run(
      `echo '{"game": "connect4"}' | playout think - --weights wasm.weights --bot learned:explore=1,iterations=9 --json`,
    ),
    /"learned": ?true/,
  );
});
