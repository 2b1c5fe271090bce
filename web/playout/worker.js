/**
 * The search's thread. Requests take turns in short slices, so that it always hears of new ones and of aborts.
 *
 * In: {module, games?} once, then {ticket, request, wantsProgress?, isOwn?} or {abort: ticket}.
 * Out: {ticket, reply} or {ticket, progress}, as JSON text; {failure} if the engine can't go on.
 */
import { messageOf, PlayoutError } from "./error.js";
import { OwnGame } from "./own-game.js";
import { instantiateWithGames } from "./own-games.js";
import { nodeModule } from "./wasm.js";

const SLICE_MS = 6;
const PROGRESS_MS = 50;

/**
 * @typedef {object} Message
 * @property {WebAssembly.Module} [module]
 * @property {string[]} [games] The addresses of games written in JavaScript.
 * @property {number} ticket
 * @property {string} [request]
 * @property {boolean} [wantsProgress]
 * @property {boolean} [isOwn] The request may be about one of those games.
 * @property {number} [abort]
 */

/** @typedef {{wasm: import("./wasm.js").Wasm, pointer: number, nextProgress: number}} Task */

/** @type {MessagePort} */
const port = nodeModule("worker_threads")?.parentPort ?? globalThis;

class Scheduler {
  /** @type {Map<number, Task>} In the order of their turns. */
  #tasks = new Map();
  #isScheduled = false;
  #defer = makeDefer(() => this.#takeTurn());
  /** @type {ReturnType<typeof instantiateWithGames> | undefined} For the built-in games. */
  #shared;
  /** @type {Promise<OwnGame[]> | undefined} */
  #games;
  #module;
  #urls;

  /**
   * @param {WebAssembly.Module} module
   * @param {string[]} urls
   */
  constructor(module, urls) {
    this.#module = module;
    this.#urls = urls;
  }

  /** @param {Message} message */
  async receive({ ticket, request, wantsProgress, isOwn, abort }) {
    try {
      if (abort !== undefined) this.#drop(abort);
      if (request === undefined) return;
      const { wasm, engine } = await this.#instanceFor(isOwn);
      const pointer = wasm.call("po_task_start", engine, request, new TextEncoder().encode(request).length);
      this.#runSlice(ticket, {
        wasm,
        pointer,
        nextProgress: wantsProgress ? performance.now() + PROGRESS_MS : Infinity,
      });
    } catch (error) {
      this.#fail(ticket, error);
    }
  }

  /** @param {boolean} [isOwn] */
  async #instanceFor(isOwn) {
    if (!isOwn) return (this.#shared ??= instantiateWithGames(this.#module, []));
    return instantiateWithGames(this.#module, await (this.#games ??= Promise.all(this.#urls.map(OwnGame.load))));
  }

  /**
   * @param {number} ticket
   * @param {unknown} error
   */
  #fail(ticket, error) {
    this.#tasks.delete(ticket);
    if (!(error instanceof PlayoutError)) port.postMessage({ failure: messageOf(error) });
    else port.postMessage({ ticket, reply: JSON.stringify({ error: { code: error.code, message: error.message } }) });
  }

  /** @param {number} ticket */
  #drop(ticket) {
    const task = this.#tasks.get(ticket);
    task?.wasm.call("po_task_free", task.pointer);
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
    const readReply = () => task.wasm.string(task.wasm.call("po_task_reply", task.pointer));
    try {
      if (task.wasm.call("po_task_run", task.pointer, SLICE_MS)) {
        port.postMessage({ ticket, reply: readReply() });
        this.#drop(ticket);
      } else if (performance.now() >= task.nextProgress) {
        port.postMessage({ ticket, progress: readReply() });
        task.nextProgress = performance.now() + PROGRESS_MS;
      }
    } catch (error) {
      this.#fail(ticket, error);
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

/** @type {Scheduler} */
let scheduler;
/** Messages are handled one after another, so that an abort never overtakes its request. */
let handled = Promise.resolve();

port.addEventListener("message", (/** @type {MessageEvent<Message>} */ { data }) => {
  if (data.module) scheduler = new Scheduler(data.module, data.games ?? []);
  else handled = handled.then(() => scheduler.receive(data));
});
