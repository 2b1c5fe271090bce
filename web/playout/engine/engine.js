import { parseReply, PlayoutError, toJson } from "../error.js";
import { needsOf } from "../pool/needs.js";
import { loadMatch, Match, startMatch } from "./match.js";
import { absolute, compileWasm, engineAddress, instantiateEngine, nodeModule } from "../runtime/wasm.js";
import { cores, Pool, spareCores } from "../pool/pool.js";

/** @import { MatchOptions } from "./match.js" */
/** @import { Registry } from "../js-games/registry.js" */
/** @import { Position, Replay, Thought } from "../types.js" */
/** @import { Wasm } from "../runtime/wasm.js" */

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
 * @property {number} [threads] How many independent trees share the budget, each in a worker of its own if there are cores enough.
 * @property {number} [tree] Gives the search tree to this depth.
 * @property {string[]} [only] The search chooses among these moves, which must be legal.
 * @property {string | number} [seed]
 * @property {string} [session] A name for the match. The bot keeps its tree and what it has learned between such calls.
 */

/** Searches run in workers, and matches on the caller's thread. */
export class Engine {
  #wasm;
  #pool;
  #own;
  #isClosed = false;

  /**
   * Use `createEngine`.
   * @param {Wasm} wasm
   * @param {Pool} pool
   * @param {Registry} [own]
   */
  constructor(wasm, pool, own) {
    this.#own = own;
    this.#wasm = wasm;
    this.#pool = pool;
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
    const own = this.#own?.concerns(request ?? {}) ? this.#own : undefined;
    const text = toJson(own?.toWire(request) ?? request);
    // Node has no page to keep smooth.
    const jobs = request?.op === "train" && nodeModule("os") ? cores() : spareCores();
    const job = { request: text, isJsGame: Boolean(own) };
    const reply = parseReply(await this.#pool.send(job, needsOf(request ?? {}, jobs), signal, report));
    return own?.fromWire(reply) ?? reply;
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
   * Has a game teach itself by self-play. Give the weights to `createEngine`.
   * @param {string} game
   * @param {import("./training.js").TrainOptions} options
   */
  async train(game, options = {}) {
    return (await import("./training.js")).train(this, game, options);
  }

  /**
   * Starts a match.
   * @param {string} game
   * @param {MatchOptions} [options]
   */
  match(game, options = {}) {
    if (this.#isClosed) throw closed();
    return startMatch(this.#wasm, game, options, this.#own);
  }

  /**
   * Opens a replay or a link, at its end.
   * @param {Replay | string} replay
   */
  open(replay) {
    if (this.#isClosed) throw closed();
    return new Match(this.#wasm, replay, this.#own);
  }

  /**
   * As `open`, but in slices, so that a long replay never holds the thread up.
   * @param {Replay | string} replay
   * @param {{signal?: AbortSignal}} [options]
   */
  async load(replay, { signal } = {}) {
    if (this.#isClosed) throw closed();
    return loadMatch(this.#wasm, replay, signal, this.#own);
  }

  /** Ends the workers, and rejects what is pending. Matches already started go on working. */
  close() {
    this.#isClosed = true;
    this.#pool.stop(closed());
  }
}

const closed = () => new PlayoutError("closed", "the engine is closed");

/**
 * @typedef {object} EngineOptions
 * @property {(string | URL | import("../types.js").GameModule)[]} [games] Games of your own: their modules' addresses or, with `worker`, the modules.
 * @property {import("./training.js").WeightsOption} [weights] From `train`, by game: their bytes or their address.
 * @property {(() => any) | false} [worker] Starts a worker that calls `serveGames`. With `false`, searches run in slices on this thread.
 */

/**
 * Loads the engine, in a browser or in Node.
 * @param {EngineOptions} [options]
 */
export async function createEngine(options = {}) {
  const { wasm, pool, own } = await connect(options);
  return new Engine(wasm, pool, own);
}

/**
 * An engine's parts.
 * @param {EngineOptions} options
 * @returns {Promise<{wasm: Wasm, pool: Pool, own?: Registry}>}
 */
export async function connect({ games = [], weights: sources, worker, ...others }) {
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new PlayoutError("bad_request", `unknown option "${unknown}"; there are "games", "weights" and "worker"`);
  /** @type {(game: unknown) => game is string | URL} */
  const isAddress = (game) => typeof game === "string" || game instanceof URL;
  if (!Array.isArray(games) || !games.every((game) => isAddress(game) || (game && worker !== undefined)))
    throw new PlayoutError(
      "bad_request",
      "games: must be an array of modules' addresses; modules themselves need the option worker",
    );
  const weights = sources ? await (await import("./training.js")).loadWeights(sources) : [];
  const isPlain = !games.length && !weights.length && worker !== false;
  const module = await compileWasm(engineAddress());
  const wasm = await instantiateEngine(module);
  if (isPlain) return { wasm, pool: new Pool({ module, games: [] }, worker) };

  const { Registry, sameThread } = await import("../js-games/registry.js");
  const own = await Registry.load(
    games.map((game) => (isAddress(game) ? absolute(game) : game)),
    wasm,
  );
  const pool = new Pool(
    { module, games: own.sources, weights },
    worker === false ? () => sameThread(own.modules) : worker,
    worker === false,
  );
  try {
    return { wasm: await own.connect(module, pool), pool, own };
  } catch (error) {
    pool.stop(closed());
    throw error;
  }
}
