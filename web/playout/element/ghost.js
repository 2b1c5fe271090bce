import { Match } from "../match.js";
import { Planner } from "./planner.js";

/** @import { Engine } from "../engine.js" */
/** @import { View } from "../view.js" */
/** @import { PlannerListener } from "./planner.js" */

/** A bot on the same course as the player of a real-time game. It sets out from where the player is. */
export class Ghost {
  #view;
  #match;
  #planner;

  /**
   * @param {Engine} engine
   * @param {View} view
   * @param {Match} rival
   * @param {string} bot
   * @param {PlannerListener} listener
   */
  constructor(engine, view, rival, bot, listener) {
    this.bot = bot;
    this.#view = view;
    this.#match = new Match(view.wasm, rival.link());
    this.#planner = new Planner(engine, this.#match, listener);
    view.followGhost(this.#match, false);
  }

  /** @param {number} depth */
  plan(depth) {
    if (this.#match.turn() !== null) this.#planner.fill(this.bot, depth);
  }

  isReady() {
    return this.#match.turn() === null || Boolean(this.#planner.peek());
  }

  step() {
    const thought = this.#planner.peek();
    if (!thought) return;
    this.#match.play(thought.move);
    this.#planner.shift();
    this.#view.followGhost(this.#match, true);
  }

  close() {
    this.#planner.close();
    this.#view.followGhost(undefined, false);
    this.#match.close();
  }
}
