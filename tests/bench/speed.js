// The requests of `playout bench`, natively and in wasm, and Connect Four beside other engines.
// Usage: node tests/bench/speed.js [SCALAR.wasm]
import { execFileSync } from "node:child_process";

import { bareEngine, bestRate, PLAYOUT, rounded } from "./measure.js";
import { boardgameIo } from "./rivals/boardgame-io.js";
import { handWritten } from "./rivals/hand-written.js";

const [scalarPath] = process.argv.slice(2);

const unitsOf = ({ iterations, replay }) => iterations ?? replay.moves.length;

const { yardstick, workloads } = JSON.parse(execFileSync(PLAYOUT, ["bench", "--json"]));
const rows = {};
for (const workload of workloads) {
  const { name, unit, request, perSecond, peakMiB } = workload;
  const [engine, scalar] = [await bareEngine(), scalarPath && (await bareEngine(scalarPath))];
  const inWasm = (workload.inWasm = await bestRate(() => unitsOf(engine.ask(request))));
  const shown = (rate) => (unit === "move" ? `${rounded(1000 / rate)} ms` : `${rounded(rate / 1000)}k/s`);
  rows[name] = {
    native: shown(perSecond),
    wasm: shown(inWasm),
    "wasm / native": rounded(inWasm / perSecond),
    ...(scalar && { "SIMD / scalar": rounded(inWasm / (await bestRate(() => unitsOf(scalar.ask(request))))) }),
    yardsticks: rounded(yardstick / perSecond),
    "native MiB": peakMiB,
    "wasm MiB": rounded(engine.mebibytes()),
  };
}
console.log(`Rollouts a second and time a move. The yardstick takes ${rounded(1e6 / yardstick)} µs an iteration.`);
console.table(rows);

const rates = {
  "the yardstick": yardstick,
  "Playout, native": workloads[0].perSecond,
  "Playout, wasm": workloads[0].inWasm,
  "hand-specialised JavaScript": await bestRate(() => handWritten(10000)),
  "boardgame.io, at 100 iterations": await bestRate(() => boardgameIo(100), 3),
};
console.log("Connect Four, 10,000 iterations from the empty board:");
console.table(
  Object.fromEntries(
    Object.entries(rates).map(([name, rate]) => [
      name,
      { "a second": rounded(rate), "of the yardstick": rounded(rate / yardstick) },
    ]),
  ),
);
