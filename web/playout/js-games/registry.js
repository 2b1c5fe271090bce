/** An engine's games written in JavaScript, on the caller's thread. It is loaded only if there are any. */
import { messageOf, parseReply, PlayoutError } from "../error.js";
import { needsOf } from "../pool/needs.js";
import { Scheduler } from "../runtime/scheduler.js";
import { Bridge } from "./bridge.js";
import { importGame, JsGame, rulesIn } from "./game.js";
import { readSpec } from "./spec.js";
import { decode, encode } from "./values.js";

/** @import { Pool } from "../pool/pool.js" */
/** @import { GameInfo, GameModule } from "../types.js" */
/** @import { Wasm } from "../runtime/wasm.js" */
/** @import { GameSpec } from "./spec.js" */

/** @typedef {{spec: GameSpec, url?: string}} GameSource What a worker needs to have a game. */

/**
 * What stands in for a worker where there is to be none.
 * @param {GameModule[]} modules
 */
export function sameThread(modules) {
  const thread = {
    /** @type {((event: {data: unknown}) => void) | undefined} */
    onmessage: undefined,
    postMessage: (/** @type {any} */ message) => scheduler.hear(message),
    terminate: () => scheduler.stop(),
  };
  const scheduler = new Scheduler((data) => thread.onmessage?.({ data }), modules);
  return thread;
}

export class Registry {
  /** @type {JsGame[]} */
  games = [];
  /** @type {GameSource[]} */
  sources = [];

  /**
   * @param {(string | object)[]} games Addresses or modules.
   * @param {Wasm} wasm
   */
  static async load(games, wasm) {
    const registry = new Registry();
    const modules = await Promise.all(
      games.map((game) => (typeof game === "string" ? importGame(game) : rulesIn(game))),
    );
    games.forEach((game, index) => {
      const url = typeof game === "string" ? game : undefined;
      const spec = readSpec(modules[index], url ?? `games[${index}]`, (a, b) =>
        wasm.call("po_js_edit_distance", a, b),
      );
      registry.sources.push({ spec, url });
      registry.games.push(new JsGame(modules[index], spec));
    });
    return registry;
  }

  get modules() {
    return this.games.map(({ module }) => module);
  }

  /**
   * Has the worker load the games and weights too, so that a fault shows at once. Gives the instance that matches run in.
   * @param {WebAssembly.Module} module
   * @param {Pool} pool
   */
  async connect(module, pool) {
    /** @type {{games: GameInfo[]}} */
    const { games } = parseReply(
      await pool.send({ request: '{"op":"games"}', isJsGame: true }, needsOf({ op: "games" }, 1)),
    );
    const measured = games.slice(-this.games.length);
    this.games.forEach((game, index) => (game.spec = { ...game.spec, unit: measured[index].unit }));
    return (await Bridge.create(module, this.games, true)).wasm;
  }

  /** @param {unknown} name */
  #find(name) {
    return this.games.find(({ spec }) => spec.name === name);
  }

  /**
   * Whether a request may be about one of these games. Only the engine can read a link, or knows a session's game.
   * @param {Record<string, any>} request
   */
  concerns({ op, game, position, replay }) {
    const isUnknown = op === "games" || op === "merge" || typeof replay === "string" || String(op).startsWith("_");
    return isUnknown || Boolean(this.#find(game ?? position?.game ?? replay?.game));
  }

  /**
   * A request, position or replay, with the states in it as JSON can hold them.
   * @param {any} message
   * @returns {any}
   */
  toWire(message) {
    try {
      return this.#converted(message, encode);
    } catch (cause) {
      throw new PlayoutError(
        "bad_request",
        `a state can't hold ${cause instanceof TypeError ? messageOf(cause) : "itself"}`,
        { cause },
      );
    }
  }

  /** @param {any} message A reply, position or replay. */
  fromWire(message) {
    return this.#converted(message, decode);
  }

  /**
   * @param {any} message
   * @param {typeof decode} convert
   * @returns {any}
   */
  #converted(message, convert) {
    if (typeof message !== "object" || !message) return message;
    const game = this.#find(message.game);
    const converted = { ...message };
    for (const key of ["position", "replay"])
      if (key in message) converted[key] = this.#converted(message[key], convert);
    for (const key of ["state", "setup"])
      if (game && key in message) converted[key] = convert(message[key], game.classes);
    return converted;
  }
}
