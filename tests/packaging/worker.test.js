// The worker's script, run on this thread so that its calls into the engine can be watched.
import assert from "node:assert/strict";
import { EventEmitter, on } from "node:events";
import { test } from "node:test";

import { errorReply, parseReply, PlayoutError } from "../../build/wasm/web/playout/error.js";
import { readSpec } from "../../build/wasm/web/playout/js-games/spec.js";
import { compileWasm } from "../../build/wasm/web/playout/runtime/wasm.js";

const LARGEST_ALLOCATION = 1e5;
const FAULTY_GAME = `data:text/javascript,${encodeURIComponent(`
  export const name = "faulty", players = 2;
  export const start = () => 0, turn = (count) => (count < 4 ? count % 2 : null), moves = () => ["a", "b"];
  export const scores = () => [1, 0];
  let calls = 0;
  export function apply(count) {
    if (++calls > 20000) throw new Error("worn out");
    return count + 1;
  }`)}`;

const tasks = { started: 0, freed: 0 };
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parameters) => {
  const { exports } = await instantiate(...parameters);
  const watched = {
    malloc: (size) => (size > LARGEST_ALLOCATION ? 0 : exports.malloc(size)),
    po_task_start_shard: (...numbers) => (tasks.started++, exports.po_task_start_shard(...numbers)),
    po_task_free: (task) => (tasks.freed++, exports.po_task_free(task)),
  };
  return { exports: { ...exports, ...watched } };
};

const port = new EventEmitter();
globalThis.addEventListener = (_type, listener) => port.on("in", listener);
globalThis.postMessage = (message) => port.emit("out", message);
await import("playout/worker.js");
const games = [{ url: FAULTY_GAME, spec: readSpec(await import(FAULTY_GAME), "faulty", () => Infinity) }];
port.emit("in", { data: { module: await compileWasm(new URL(import.meta.resolve("playout/engine.wasm"))), games } });

async function replyTo(...messages) {
  Object.assign(tasks, { started: 0, freed: 0 });
  for (const data of messages) port.emit("in", { data });
  for await (const [{ reply }] of on(port, "out", { signal: AbortSignal.timeout(60_000) }))
    if (reply) return JSON.parse(reply);
}

const thinkAbout = (game, iterations) => JSON.stringify({ op: "think", position: { game }, bot: "uct", iterations });

test("a search with no memory for its helper's findings is freed, and the next one works", async () => {
  const { error } = await replyTo(
    { ticket: 1, job: { request: thinkAbout("flappy", 1e6), shards: 2, helpers: 1 } },
    { ticket: 1, findings: "0".repeat(LARGEST_ALLOCATION), isLast: true },
  );
  assert.equal(error.code, "too_large");
  assert.deepEqual(tasks, { started: 1, freed: 1 });
  assert.equal((await replyTo({ ticket: 2, job: { request: thinkAbout("flappy", 50) } })).iterations, 50);
});

test("a game's exception stops at the boundary, so its task is freed", async () => {
  const { error } = await replyTo({ ticket: 3, job: { request: thinkAbout("faulty", 1e6) } });
  assert.match(error.message, /worn out/);
  assert.deepEqual(tasks, { started: 1, freed: 1 });
});

test("the worker's own error replies keep an error's field and reason, if it has them", () => {
  const details = { field: "move", reason: "columnFull" };
  assert.throws(() => parseReply(errorReply(new PlayoutError("illegal_move", "full", details))), details);
  assert.throws(
    () => parseReply(errorReply(new PlayoutError("too_large", "out of memory"))),
    (error) => error.code === "too_large" && !("field" in error || "reason" in error),
  );
});
