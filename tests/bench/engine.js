// Sends the requests of `playout bench` to the wasm engine too, and sets both against the native yardstick.
import { execFileSync } from "node:child_process";

import { createEngine } from "playout";

import { compileWasm, instantiateEngine } from "../../build/site/playout/wasm.js";

const ROUNDS = 4;
const ROUND_MS = 200;
const BUDGET_MS = 100;
const BUDGET_TRIALS = 20;

const wasm = await instantiateEngine(
  await compileWasm(new URL("../../build/site/playout/engine.wasm", import.meta.url)),
);
const engine = wasm.call("po_engine_new");

function unitsPerSecond(request) {
  const start = performance.now();
  let runs = 0;
  let reply;
  for (; performance.now() - start < ROUND_MS; runs++) reply = wasm.call("po_request", engine, request);
  const seconds = (performance.now() - start) / 1000;
  const { iterations, replay } = JSON.parse(wasm.string(reply));
  return (runs * (iterations ?? replay.moves.length)) / seconds;
}

const { yardstick, workloads } = JSON.parse(execFileSync("build/native/playout", ["bench", "--json"]));
const rounded = (number) => Number(number.toPrecision(3));
const rows = workloads.map(({ name, unit, request, perSecond }) => {
  const inWasm = Math.max(...Array.from({ length: ROUNDS }, () => unitsPerSecond(JSON.stringify(request))));
  const figures = {
    unit,
    "native µs": rounded(1e6 / perSecond),
    "wasm µs": rounded(1e6 / inWasm),
    "native cost": rounded(yardstick / perSecond),
    "wasm cost": rounded(yardstick / inWasm),
    "wasm speed": rounded(inWasm / perSecond),
  };
  return [name, figures];
});
console.log(`The yardstick takes ${rounded(1e6 / yardstick)} µs an iteration. Costs are in yardstick iterations.`);
console.table(Object.fromEntries(rows));

const client = await createEngine();
const overruns = {};
for (const { name, players } of (await client.request({ op: "games" })).games) {
  const { replay } = await client.request({
    op: "play",
    game: name,
    players: Array(players).fill("easy"),
    maxMoves: 6,
  });
  const position = client.open(replay).position();
  const late = [];
  for (let seed = 0; seed < BUDGET_TRIALS; seed++) {
    const start = performance.now();
    // The planners of the real-time games take no budget.
    await client.think(position, { bot: players === 1 ? "uct" : "hard", ms: BUDGET_MS, seed });
    late.push(performance.now() - start - BUDGET_MS);
  }
  late.sort((a, b) => a - b);
  overruns[name] = { "median ms": rounded(late[BUDGET_TRIALS / 2]), "worst ms": rounded(late.at(-1)) };
}
client.close();
console.log(`How far a budget of ${BUDGET_MS} ms overruns, from the call of think to its answer:`);
console.table(overruns);
