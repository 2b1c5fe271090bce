// Sends the requests of `playout bench` to the wasm engine too, and sets both against the native yardstick.
import { execFileSync } from "node:child_process";

import { compileWasm, instantiateEngine } from "../../build/site/playout/wasm.js";

const ROUNDS = 4;
const ROUND_MS = 200;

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
