// The protocol's limits, natively under a cap on memory and processor time, and in wasm; and the command as a process.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { createEngine } from "playout";

import { capped, MIB, PLAYOUT } from "../support/capped.js";

const BOARD = { game: "connect4" };

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const padded = (bytes) => ({ op: "moves", position: BOARD, id: "x".repeat(bytes - 53) });
const [{ replay: LONGEST }] = capped(256, [
  { op: "play", game: "runner", players: ["dp:horizon=30,replanEvery=8"], maxMoves: 1e6 },
]);

/** Each is a request at a limit, and one just over it. */
const LIMITS = {
  size: [padded(16 * MIB), padded(16 * MIB + 1)],
  nesting: [
    { op: "games", id: nested(31) },
    { op: "games", id: nested(32) },
  ],
  moves: [
    { op: "step", replay: LONGEST },
    { op: "verify", replay: { ...LONGEST, moves: [...LONGEST.moves, "stay"] } },
  ],
  threads: [64, 65].map((threads) => ({ op: "think", position: BOARD, iterations: 6400, threads })),
  memory: [1024, 1025].map((memory) => ({ op: "think", position: BOARD, bot: `uct:memory=${memory}` })),
  games: [1e6, 1e6 + 1].map((games) => ({ op: "arena", game: "flappy", players: ["rule"], games, maxMoves: 0 })),
};

test("slow: each limit can be reached and not passed, natively within 256 MiB, and in wasm", async (t) => {
  assert.equal(JSON.stringify(LIMITS.size[0]).length, 16 * MIB);
  assert.equal(LONGEST.moves.length, 1e6);
  const engine = await createEngine();
  t.after(() => engine.close());
  for (const [name, [within, over]] of Object.entries(LIMITS)) {
    const replies = capped(256, [within, over, { op: "games" }]);
    assert.deepEqual(
      replies.map(({ error }) => error?.code),
      [undefined, "too_large", undefined],
      name,
    );
    assert.ok(await engine.request(within), name);
    await assert.rejects(engine.request(over), replies[1].error, name);
  }
});

test("a search that fills its 64 MiB goes on within them", () => {
  const [{ iterations }] = capped(72, [{ op: "think", position: BOARD, bot: "uct", iterations: 3e6 }]);
  assert.equal(iterations, 3e6);
});

const GREEDY = { op: "think", position: BOARD, bot: "uct:memory=1024", iterations: 1e9 };

test("running out of memory is an error natively, and the next request works", () => {
  const replies = capped(48, [GREEDY, { op: "games", id: Array(1e6).fill(0) }, { op: "moves", position: BOARD }]);
  const error = { code: "too_large", message: "out of memory" };
  assert.deepEqual(replies.slice(0, 2), [{ error }, { error }]);
  assert.equal(replies[2].moves.length, 7);
});

test("running out of memory is an error in wasm, and harms no other search", async (t) => {
  const engine = await createEngine();
  t.after(() => engine.close());
  const controller = new AbortController();
  // The queue can't count what a session keeps between its requests.
  const kept = { ...GREEDY, position: { ...BOARD, moves: "171717" }, bot: `${GREEDY.bot},prove=true`, session: "kept" };
  assert.equal((await engine.request(kept)).move, "1");
  const other = engine.request({ ...GREEDY, bot: "uct", session: "other" }, { signal: controller.signal });
  await assert.rejects(engine.request({ ...GREEDY, session: "greedy" }), {
    code: "too_large",
    message: "out of memory",
  });
  controller.abort();
  await assert.rejects(other, { name: "AbortError" });
  assert.equal((await engine.request(kept)).move, "1");
});

test("slow: serve keeps its memory flat over 100,000 requests", async () => {
  const server = spawn(PLAYOUT, ["serve"]);
  const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const round = [
    { op: "think", position: BOARD, iterations: 20, tree: 2 },
    { op: "step", replay: { game: "paodekuai" } },
    { op: "play", game: "flappy", players: ["random"] },
    { op: "moves", position: { game: "aeroplane", roll: 7 } },
  ]
    .map((request) => JSON.stringify(request))
    .join("\n");
  async function kibibytesAfter(count) {
    server.stdin.write(`${round}\n{"op":\xff\0\n`.repeat(count / 5));
    for (let i = 0; i < count; i++) assert.match((await replies.next()).value, /^\{.*\}$/);
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)]));
  }
  const [early, late] = [await kibibytesAfter(5000), await kibibytesAfter(95000)];
  server.stdin.end();
  assert.deepEqual(await once(server, "exit"), [0, null]);
  assert.ok(late - early < 256, `from ${early} to ${late} KiB`);
});

test("serve ends cleanly when its output closes", async () => {
  const server = spawn(PLAYOUT, ["serve"]);
  server.stdout.destroy();
  server.stdin.write('{"op":"games"}\n');
  assert.deepEqual(await once(server, "exit"), [0, null]);
});

test("an interrupted arena prints what it has", async () => {
  const flags = "arena connect4 --players easy,random --games 5000 --jobs 2 --json --sweep iterations=1,900";
  const arena = spawn(PLAYOUT, flags.split(" "));
  const lines = createInterface({ input: arena.stdout })[Symbol.asyncIterator]();
  const exit = once(arena, "exit");
  assert.equal(JSON.parse((await lines.next()).value).games, 5000);
  // Nothing is printed as the second run starts, and a signal before then would end the sweep with the first.
  await setTimeout(500);
  arena.kill("SIGINT");
  const { games, players } = JSON.parse((await lines.next()).value);
  assert.ok(games > 0 && games < 5000 && players[0].winRate > 0.5, `${games} games`);
  assert.deepEqual(await exit, [130, null]);
});
