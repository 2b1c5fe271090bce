/**
 * What runs in the search's thread. Requests take turns in short slices, so that it always hears of new ones and of aborts.
 *
 * In: a Greeting once, then a Job with its ticket, {ticket, findings, isLast}, {ticket, isResting} or {abort: ticket}.
 * Out: {ticket, reply} or {ticket, progress}, as JSON text; just {ticket} for an abort;
 * {failure} if the engine can't go on.
 * Where workers share a job, the others' replies are findings, which the first takes in. It may have new work for
 * them: {ticket, errand}.
 */
import { makeDefer } from "./defer.js";
import { errorReply, messageOf, PlayoutError } from "../error.js";
import { Bridge } from "../js-games/bridge.js";
import { importGame, JsGame } from "../js-games/game.js";

const SLICE_MS = 6;
const PROGRESS_MS = 50;
/** A training's progress has all its weights. */
const TOOLS_PROGRESS_MS = 250;
/** The reply so far of an op that is still playing its replay through. */
const NOTHING_YET = /^\{\s*\}$/;

/**
 * @typedef {object} Greeting
 * @property {WebAssembly.Module} module
 * @property {import("../js-games/registry.js").GameSource[]} games
 * @property {import("../engine/training.js").Weights[]} [weights]
 */

/**
 * @typedef {object} Message
 * @property {number} ticket
 * @property {import("../pool/worker-link.js").Job} [job]
 * @property {boolean} [wantsProgress]
 * @property {string} [findings]
 * @property {boolean} [isLast] No more findings will come from that worker.
 * @property {boolean} [isResting]
 * @property {number} [abort]
 */

/**
 * @typedef {object} Task
 * @property {import("./wasm.js").Wasm} wasm
 * @property {number} pointer
 * @property {boolean} [isJsGame] It is in the instance for games written in JavaScript.
 * @property {boolean} usesTools
 * @property {number} nextProgress
 * @property {boolean} isHelping It gives findings, not a reply.
 * @property {number} helpers
 * @property {number} awaited How many workers have yet to send their last findings.
 * @property {boolean} [isResting] Its caller has asked it to wait.
 * @property {boolean} [isIdle] Its own shard is done.
 */

/** @type {(isJsGame: boolean | undefined, usesTools: boolean) => string} */
const instanceKey = (isJsGame, usesTools) => `${isJsGame ? "own" : "built-in"} ${usesTools ? "tools" : "engine"}`;

export class Scheduler {
  /** @type {Map<number, Task>} In the order of their turns. */
  #tasks = new Map();
  /** @type {Set<number>} The tasks that have yet to have a slice. */
  #newcomers = new Set();
  #isScheduled = false;
  #defer = makeDefer(() => this.#takeTurn());
  /** @type {Map<string, Bridge>} */
  #instances = new Map();
  /** @type {Promise<JsGame[]> | undefined} */
  #games;
  /** Messages are handled one after another, so that an abort never overtakes its request. */
  #handled = Promise.resolve();
  #greeting = /** @type {Greeting} */ ({});
  #post;
  #modules;

  /**
   * @param {(message: object) => void} post
   * @param {import("../types.js").GameModule[]} modules Games that come with no address.
   */
  constructor(post, modules) {
    this.#post = post;
    this.#modules = modules;
  }

  /** @param {Greeting | Message} message */
  hear(message) {
    if ("module" in message) this.#greeting = message;
    else this.#handled = this.#handled.then(() => this.#receive(message));
  }

  stop() {
    this.#handled = this.#handled.then(() => this.#tasks.clear());
  }

  /** @param {Message} message */
  async #receive({ ticket, job, wantsProgress, findings, isLast, isResting, abort }) {
    try {
      if (abort !== undefined) {
        this.#drop(abort);
        this.#post({ ticket: abort });
      }
      if (findings !== undefined) this.#join(ticket, findings, isLast);
      if (isResting !== undefined) Object.assign(this.#tasks.get(ticket) ?? {}, { isResting });
      if (!job) return this.#schedule();
      const { request, isJsGame, tools, shard = 0, shards = 1, helpers = 0 } = job;
      const { wasm, engine } = await this.#instanceFor(isJsGame, tools);
      const { length } = typeof request === "string" ? new TextEncoder().encode(request) : request;
      const pointer = wasm.call("po_task_start_shard", engine, request, length, shard, shards);
      const nextProgress = wantsProgress ? performance.now() + PROGRESS_MS : Infinity;
      const roles = { isHelping: shard > 0, helpers, awaited: helpers };
      // Its first slice comes after any abort that is already on its way, and before the older tasks' next.
      const task = { wasm, pointer, isJsGame, usesTools: Boolean(tools), nextProgress, ...roles };
      this.#tasks.set(ticket, task);
      this.#newcomers.add(ticket);
      this.#schedule();
    } catch (error) {
      this.#fail(ticket, error, job?.isJsGame);
    }
  }

  /**
   * @param {number} ticket
   * @param {string} findings
   * @param {boolean} [isLast]
   */
  #join(ticket, findings, isLast) {
    const task = this.#tasks.get(ticket);
    if (!task) return;
    task.wasm.call("po_task_join", task.pointer, findings);
    if (isLast) task.awaited--;
    if (!task.isIdle) return;
    // With all findings in, there may be a last look to take.
    task.isIdle = task.awaited > 0;
    this.#runSlice(ticket, task);
  }

  /**
   * @param {boolean} [isJsGame]
   * @param {WebAssembly.Module} [tools]
   */
  async #instanceFor(isJsGame, tools) {
    const { module, games: sources, weights = [] } = this.#greeting;
    const games = isJsGame ? await (this.#games ??= Promise.all(sources.map((source) => this.#load(source)))) : [];
    const key = instanceKey(isJsGame, Boolean(tools));
    let bridge = this.#instances.get(key);
    if (!bridge || bridge.isWorn)
      bridge = (await Bridge.create(tools ?? module, games)).addWeights(weights, Boolean(isJsGame));
    this.#instances.set(key, bridge);
    return bridge;
  }

  /** @param {Greeting["games"][number]} source */
  async #load({ spec, url }) {
    const module = url ? await importGame(url) : this.#modules.find(({ name }) => name === spec.name);
    if (!module) throw new PlayoutError("load_failed", `the worker lacks ${spec.name}; give it to serveGames there`);
    return new JsGame(module, spec).measure();
  }

  /**
   * @param {number} ticket
   * @param {unknown} error
   */
  #fail(ticket, error, isJsGame = this.#tasks.get(ticket)?.isJsGame) {
    const isFatal = !(error instanceof PlayoutError);
    // An exception that has flown through C leaves its task unfit to free, so later ones get a new instance.
    if (isJsGame) for (const usesTools of [false, true]) this.#instances.delete(instanceKey(true, usesTools));
    if (isFatal || isJsGame) this.#tasks.delete(ticket);
    else this.#drop(ticket);
    this.#post(isFatal ? { failure: messageOf(error) } : { ticket, reply: errorReply(error) });
  }

  /** @param {number} ticket */
  #drop(ticket) {
    const task = this.#tasks.get(ticket);
    task?.wasm.call("po_task_free", task.pointer);
    this.#tasks.delete(ticket);
  }

  #nextInTurn() {
    for (const entry of this.#tasks) if (!entry[1].isIdle && !entry[1].isResting) return entry;
  }

  #takeTurn() {
    this.#isScheduled = false;
    const newcomers = [...this.#tasks].filter(([ticket]) => this.#newcomers.has(ticket));
    this.#newcomers.clear();
    for (const entry of newcomers) this.#runSlice(...entry);
    const next = this.#nextInTurn();
    if (next) this.#runSlice(...next);
  }

  #schedule() {
    if (this.#isScheduled || !this.#nextInTurn()) return;
    this.#isScheduled = true;
    this.#defer();
  }

  /**
   * @param {number} ticket
   * @param {Task} task
   */
  #runSlice(ticket, task) {
    this.#tasks.delete(ticket);
    this.#tasks.set(ticket, task);
    const { wasm, pointer, isHelping } = task;
    const readReply = () => wasm.string(wasm.call(isHelping ? "po_task_findings" : "po_task_reply", pointer));
    try {
      task.isIdle ||= Boolean(wasm.call("po_task_run_shard", pointer, SLICE_MS));
      const errand = task.usesTools && wasm.call("po_task_errand", pointer);
      if (errand) {
        this.#post({ ticket, errand: wasm.string(errand) });
        task.awaited += task.helpers;
      }
      if (task.isIdle && !task.awaited) {
        if (!isHelping) wasm.call("po_task_run", pointer, 0);
        this.#post({ ticket, reply: readReply() });
        this.#drop(ticket);
      } else if (performance.now() >= task.nextProgress) {
        const progress = readReply();
        if (!NOTHING_YET.test(progress)) this.#post({ ticket, progress });
        task.nextProgress = performance.now() + (task.usesTools ? TOOLS_PROGRESS_MS : PROGRESS_MS);
      }
    } catch (error) {
      const mayRecover = error instanceof PlayoutError && task.usesTools;
      if (mayRecover) this.#instances.delete(instanceKey(task.isJsGame, true));
      if (!mayRecover || !wasm.call("po_task_recover", pointer, error.message, error.reason ?? ""))
        this.#fail(ticket, error);
    }
    this.#schedule();
  }
}
