import { parseReply, PlayoutError, toJson } from "./error.js";
import { Match, startMatch } from "./match.js";
import { compileWasm, instantiateEngine } from "./wasm.js";
import { WorkerLink } from "./worker-link.js";

/** @import { MatchOptions } from "./match.js" */
/** @import { Position, Replay, Thought } from "./types.js" */
/** @import { Wasm } from "./wasm.js" */

/**
 * @template Reply
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal] Stops the work, and rejects with the signal's reason.
 * @property {(soFar: Reply) => void} [onProgress] Called about 20 times a second during long work.
 */

/**
 * @typedef {object} SearchOptions
 * @property {string} [bot] A level or a bot, such as "uct:c=1". The default is "hard".
 * @property {number} [iterations]
 * @property {number} [ms] A budget of time instead. The answer then depends on the device.
 * @property {number} [threads] How many independent trees share the budget.
 * @property {number} [tree] Gives the search tree to this depth.
 * @property {string | number} [seed]
 */

/** Searches run in a worker, and matches on the caller's thread. */
export class Engine {
  #wasm;
  #worker;
  #isClosed = false;

  /**
   * Use `createEngine`.
   * @param {Wasm} wasm
   * @param {WorkerLink} worker
   */
  constructor(wasm, worker) {
    this.#wasm = wasm;
    this.#worker = worker;
  }

  /**
   * Sends any op of the protocol. An error reply becomes a rejection with a PlayoutError.
   * @param {{op: string, [field: string]: unknown}} request
   * @param {RequestOptions<any>} [options]
   * @returns {Promise<any>}
   */
  async request(request, { signal, onProgress } = {}) {
    if (this.#isClosed) throw closed();
    const report = onProgress && ((/** @type {string} */ text) => onProgress(JSON.parse(text)));
    return parseReply(await this.#worker.send(toJson(request), signal, report));
  }

  /**
   * Finds a move.
   * @param {Position} position
   * @param {SearchOptions & RequestOptions<Thought>} [options]
   * @returns {Promise<Thought>}
   */
  async think(position, { signal, onProgress, ...search } = {}) {
    return this.request({ ...search, op: "think", position }, { signal, onProgress });
  }

  /**
   * Starts a match.
   * @param {string} game
   * @param {MatchOptions} [options]
   */
  match(game, options = {}) {
    if (this.#isClosed) throw closed();
    return startMatch(this.#wasm, game, options);
  }

  /**
   * Opens a replay or a link, at its end.
   * @param {Replay | string} replay
   */
  open(replay) {
    if (this.#isClosed) throw closed();
    return new Match(this.#wasm, replay);
  }

  /** Ends the worker, and rejects what is pending. Matches already started go on working. */
  close() {
    this.#isClosed = true;
    this.#worker.stop(closed());
  }
}

const closed = () => new PlayoutError("closed", "the engine is closed");

/** Loads the engine, in a browser or in Node. */
export async function createEngine() {
  const module = await compileWasm(new URL("./engine.wasm", import.meta.url));
  return new Engine(await instantiateEngine(module), new WorkerLink(module));
}
