// What the benchmarks share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { instantiateEngine } from "../../build/site/playout/wasm.js";

export const PLAYOUT = "build/native/playout";
export const ENGINE = "build/site/playout/engine.wasm";

export const rounded = (number) => Number(number.toPrecision(3));

export const natively = (request, ...flags) =>
  JSON.parse(execFileSync(PLAYOUT, ["serve", ...flags], { input: JSON.stringify(request), maxBuffer: Infinity }));

/** A fresh instance on this thread, with no worker in the way. */
export async function bareEngine(path = ENGINE) {
  const wasm = await instantiateEngine(await WebAssembly.compile(readFileSync(path)));
  const engine = wasm.call("po_engine_new");
  return {
    ask: (request) => wasm.json("po_request", engine, JSON.stringify(request)),
    mebibytes: () => wasm.buffer().byteLength / 2 ** 20,
  };
}

/** The best of a few rounds, so that a busy moment spoils no ratio. `work` gives how many units it did. */
export async function bestRate(work, rounds = 4, roundMs = 200) {
  let best = 0;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    let units = 0;
    while (performance.now() - start < roundMs) units += await work();
    best = Math.max(best, (1000 * units) / (performance.now() - start));
  }
  return best;
}
