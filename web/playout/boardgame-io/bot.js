import { Bot } from "#boardgame.io/ai";

import { createEngine } from "../engine/engine.js";
import { PlayoutError } from "../error.js";
import { textOf } from "./actions.js";
import { fromBoardgameIO, stateOf } from "./game.js";

/**
 * @typedef {import("./game.js").AdapterOptions & Pick<import("../engine/engine.js").SearchOptions, "bot" | "ms" | "iterations">} BotOptions
 */

/** A bot for boardgame.io's `Local`, `Step` and `Simulate`. It thinks on this thread, in slices of a few milliseconds. */
export class PlayoutBot extends Bot {
  #game;
  #options;
  #isSeeded;
  /** @type {Map<number, Promise<{engine: import("../engine/engine.js").Engine, rules: import("../types.js").GameModule}>>} By the number of players. */
  #engines = new Map();

  /** @param {BotOptions & {game: any, seed?: string | number}} options */
  constructor({ game, seed, ...options }) {
    const enumerate = options.enumerate ?? game.ai?.enumerate;
    super({ enumerate, seed });
    this.#isSeeded = seed !== undefined;
    this.#game = game;
    this.#options = { ...options, enumerate, name: "boardgame-io" };
  }

  /**
   * A class with these options, for `Local`, which makes its bots itself.
   * @param {BotOptions} options
   * @returns {typeof PlayoutBot}
   */
  static with(options) {
    return class extends PlayoutBot {
      /** @param {ConstructorParameters<typeof PlayoutBot>[0]} given */
      constructor(given) {
        super({ ...given, ...options });
      }
    };
  }

  /** @param {number} numPlayers */
  async #load(numPlayers) {
    const rules = fromBoardgameIO(this.#game, { ...this.#options, numPlayers });
    return { rules, engine: await createEngine({ games: [rules], worker: false }) };
  }

  /**
   * @param {any} state
   * @param {string} playerID
   * @returns {Promise<{action: any, metadata?: import("../types.js").Thought}>}
   */
  async play(state, playerID) {
    const { G, ctx } = state;
    if (ctx.gameover !== undefined) return { action: undefined };
    const loading = this.#engines.get(ctx.numPlayers) ?? this.#load(ctx.numPlayers);
    this.#engines.set(ctx.numPlayers, loading);
    const { engine, rules } = await loading;

    const seat = Number(playerID);
    const whole = stateOf(state, seat);
    if (rules.turn(whole) !== seat) throw new PlayoutError("bad_position", `player ${playerID} has no move here`);
    const { bot, ms, iterations } = this.#options;
    const metadata = await engine.think(
      { game: rules.name, state: rules.view?.(whole, seat) ?? whole },
      { bot, ms, iterations, seed: this.#isSeeded ? String(this.random()) : undefined, session: playerID },
    );
    return {
      action: this.enumerate(G, ctx, playerID).find((each) => textOf(/** @type {any} */ (each)) === metadata.move),
      metadata,
    };
  }
}
