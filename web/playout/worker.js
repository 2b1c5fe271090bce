/**
 * The search's thread. Requests take turns in short slices, so that it always hears of new ones and of aborts.
 *
 * In: {module} once, then {ticket, request, wantsProgress?} or {abort: ticket}.
 * Out: {ticket, reply} or {ticket, progress}, as JSON text; {failure} if the engine can't go on.
 */
import { messageOf } from "./error.js";
import { instantiateEngine, nodeModule } from "./wasm.js";

const SLICE_MS = 6;
const PROGRESS_MS = 50;

/** @typedef {{module?: WebAssembly.Module, ticket: number, request?: string, wantsProgress?: boolean, abort?: number}} Message */
/** @typedef {{pointer: number, nextProgress: number}} Task */

/** @type {MessagePort} */
const port = nodeModule("worker_threads")?.parentPort ?? globalThis;

class Scheduler {
  /** @type {Map<number, Task>} In the order of their turns. */
  #tasks = new Map();
  #isScheduled = false;
  #defer = makeDefer(() => guarded(() => this.#takeTurn()));
  #wasm;
  #engine;

  /** @param {import("./wasm.js").Wasm} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
    this.#engine = wasm.call("po_engine_new");
  }

  /** @param {Message} message */
  receive({ ticket, request, wantsProgress, abort }) {
    if (abort !== undefined) this.#drop(abort);
    if (request === undefined) return;
    const pointer = this.#wasm.call("po_task_start", this.#engine, request, new TextEncoder().encode(request).length);
    this.#runSlice(ticket, { pointer, nextProgress: wantsProgress ? performance.now() + PROGRESS_MS : Infinity });
  }

  /** @param {number} ticket */
  #drop(ticket) {
    this.#wasm.call("po_task_free", this.#tasks.get(ticket)?.pointer ?? 0);
    this.#tasks.delete(ticket);
  }

  #takeTurn() {
    this.#isScheduled = false;
    const [first] = this.#tasks;
    if (first) this.#runSlice(...first);
  }

  /**
   * @param {number} ticket
   * @param {Task} task
   */
  #runSlice(ticket, task) {
    this.#tasks.delete(ticket);
    this.#tasks.set(ticket, task);
    const readReply = () => this.#wasm.string(this.#wasm.call("po_task_reply", task.pointer));
    if (this.#wasm.call("po_task_run", task.pointer, SLICE_MS)) {
      port.postMessage({ ticket, reply: readReply() });
      this.#drop(ticket);
    } else if (performance.now() >= task.nextProgress) {
      port.postMessage({ ticket, progress: readReply() });
      task.nextProgress = performance.now() + PROGRESS_MS;
    }
    if (this.#tasks.size && !this.#isScheduled) {
      this.#isScheduled = true;
      this.#defer();
    }
  }
}

/**
 * A way to run `callback` once waiting messages have been handled. setTimeout would waste 4 ms each time.
 * @param {() => void} callback
 * @returns {() => void}
 */
function makeDefer(callback) {
  const timers = nodeModule("timers");
  if (timers) return () => timers.setImmediate(callback);
  const channel = new MessageChannel();
  channel.port1.onmessage = callback;
  return () => channel.port2.postMessage(null);
}

/** @param {() => unknown} work */
async function guarded(work) {
  try {
    await work();
  } catch (error) {
    port.postMessage({ failure: messageOf(error) });
  }
}

/** @type {Promise<Scheduler>} */
let scheduler;

port.addEventListener("message", (/** @type {MessageEvent<Message>} */ { data }) => {
  if (data.module) scheduler = instantiateEngine(data.module).then((wasm) => new Scheduler(wasm));
  guarded(async () => (await scheduler).receive(data));
});
