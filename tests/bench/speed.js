// The requests of `playout bench`, natively and in wasm, and Connect Four beside other engines.
// Usage: node tests/bench/speed.js [SCALAR.wasm]
import { execFileSync } from "node:child_process";

import { bareEngine, bestRates, nativeEngine, PLAYOUT, rounded } from "./measure.js";
import { boardgameIo } from "./rivals/boardgame-io.js";
import { handWritten } from "./rivals/hand-written.js";

const [scalarPath] = process.argv.slice(2);

const unitsOf = ({ iterations, replay }) => iterations ?? replay.moves.length;

const { yardstick, workloads } = JSON.parse(execFileSync(PLAYOUT, ["bench", "--json"]));
const native = nativeEngine();
const working = (engine, request) => async () => unitsOf(await engine.ask(request));
const rows = {};
for (const { name, unit, request, perSecond, peakMiB } of workloads) {
  const engines = [native, await bareEngine(), ...(scalarPath ? [await bareEngine(scalarPath)] : [])];
  const [natively, inWasm, scalar] = await bestRates(engines.map((engine) => working(engine, request)));
  const shown = (rate) => (unit === "move" ? `${rounded(1000 / rate)} ms` : `${rounded(rate / 1000)}k/s`);
  rows[name] = {
    native: shown(natively),
    wasm: shown(inWasm),
    "wasm / native": rounded(inWasm / natively),
    ...(scalar && { "SIMD / scalar": rounded(inWasm / scalar) }),
    yardsticks: rounded(yardstick / perSecond),
    "native MiB": peakMiB,
    "wasm MiB": rounded(engines[1].mebibytes()),
  };
}
console.log(`Rollouts a second and time a move. The yardstick takes ${rounded(1e6 / yardstick)} µs an iteration.`);
console.table(rows);

const [{ request, perSecond }] = workloads;
const rivals = {
  "Playout, native": working(native, request),
  "Playout, wasm": working(await bareEngine(), request),
  "hand-specialised JavaScript": () => handWritten(10000),
  "boardgame.io, at 100 iterations": () => boardgameIo(100),
};
const rates = await bestRates(Object.values(rivals));
native.close();
// The yardstick took turns with the native engine, and so did the others.
const rowOf = (rate) => ({
  "a second": rounded(rate),
  "of the yardstick": rounded((rate / rates[0]) * (perSecond / yardstick)),
});
console.log("Connect Four, 10,000 iterations from the empty board:");
console.table(Object.fromEntries(Object.keys(rivals).map((name, index) => [name, rowOf(rates[index])])));
