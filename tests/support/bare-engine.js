import { readdirSync, readFileSync } from "node:fs";

import { instantiateEngine } from "../../build/wasm/web/playout/runtime/wasm.js";

const PACKAGE = "build/site/playout";

/** A fresh instance on this thread, with every game's net and no worker in the way. */
export async function bareEngine(path = `${PACKAGE}/engine.wasm`) {
  const wasm = await instantiateEngine(await WebAssembly.compile(readFileSync(path)));
  for (const file of readdirSync(PACKAGE).filter((name) => name.endsWith(".weights"))) {
    const bytes = readFileSync(`${PACKAGE}/${file}`);
    if (!wasm.call("po_web_add_net", file.replace(".weights", ""), bytes, bytes.length)) throw new Error(file);
  }
  const engine = wasm.call("po_engine_new");
  const answer = (text) => wasm.string(wasm.call("po_request", engine, text));
  return {
    answer,
    ask: (request) => JSON.parse(answer(JSON.stringify(request))),
    mebibytes: () => wasm.buffer().byteLength / 2 ** 20,
  };
}
