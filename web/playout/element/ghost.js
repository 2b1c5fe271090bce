/** A rival on the same course as the player of a real-time game. */
import { Match } from "../match.js";
import { Planner } from "./planner.js";

/** @import { Engine } from "../engine.js" */
/** @import { View } from "../view.js" */
/** @import { PlannerListener } from "./planner.js" */

/** @param {Match} match */
function courseOf(match) {
  const { game, seed, rules, setup } = match.replay();
  return JSON.stringify([game, seed, rules, setup]);
}

/** It is a bot, which sets out from where the player is, or a recorded run, or nobody. */
export class Ghost {
  /** @type {string | null} */
  #source = null;
  /** @type {Match | undefined} */
  #match;
  /** @type {Planner | undefined} */
  #planner;
  #engine;
  #view;
  #rival;
  #listener;

  /**
   * @param {Engine} engine
   * @param {View} view
   * @param {Match} rival
   * @param {PlannerListener} listener
   */
  constructor(engine, view, rival, listener) {
    this.#engine = engine;
    this.#view = view;
    this.#rival = rival;
    this.#listener = listener;
  }

  get isRecorded() {
    return Boolean(this.#match) && !this.#planner;
  }

  /**
   * @param {string | null} source A bot, or a link.
   * @param {boolean} isReplay A bot does not race a replay.
   */
  choose(source, isReplay) {
    const isLink = source?.includes("#r=");
    if (isReplay && !isLink) source = null;
    if (source === this.#source) return;
    this.close();
    this.#source = source;
    if (!source) return;
    if (isLink) this.#openRecording(source);
    else this.#startBot();
  }

  /** Call when the rival has jumped. */
  catchUp() {
    if (!this.#match || !this.isRecorded) return;
    this.#match.seek(Math.min(this.#rival.ply(), this.#match.length()));
    this.#view.followGhost(this.#match, false);
  }

  /** @param {number} depth */
  plan(depth) {
    if (this.#source && this.#match?.turn() !== null) this.#planner?.fill(this.#source, depth);
  }

  isReady() {
    return !this.#planner || this.#match?.turn() === null || Boolean(this.#planner.peek());
  }

  step() {
    const match = this.#match;
    const thought = this.#planner?.peek();
    if (!match || (!thought && match.ply() === match.length())) return;
    if (thought) match.play(thought.move);
    else match.seek(match.ply() + 1);
    this.#planner?.shift();
    this.#view.followGhost(match, true);
  }

  close() {
    if (!this.#match) return;
    this.#planner?.close();
    this.#view.followGhost(undefined, false);
    this.#match.close();
    this.#match = this.#planner = undefined;
  }

  #startBot() {
    this.#match = new Match(this.#view.wasm, this.#rival.link());
    this.#planner = new Planner(this.#engine, this.#match, this.#listener);
    this.#view.followGhost(this.#match, false);
  }

  /**
   * A run on another course would pass through walls, so it is left out.
   * @param {string} link
   */
  #openRecording(link) {
    try {
      const recording = new Match(this.#view.wasm, link);
      if (courseOf(recording) === courseOf(this.#rival)) this.#match = recording;
      else recording.close();
      this.catchUp();
    } catch (error) {
      this.#listener.onError(error);
    }
  }
}
