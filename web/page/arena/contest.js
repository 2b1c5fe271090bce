/** One run of the arena in the worker, with the standings that it has reported on the way. */

/** @import { Engine } from "../../playout/index.js" */
/** @import { Setup } from "./setup.js" */

/** @typedef {[low: number | null, high: number | null]} Interval Its ends are null until there are enough games. */

/**
 * @typedef {object} Standing
 * @property {string} bot
 * @property {number} [winRate]
 * @property {Interval} [winRateInterval]
 * @property {number} meanScore
 * @property {Interval} meanScoreInterval
 * @property {number} stopped
 */

/** @typedef {{games: number, players: Standing[], lead?: {player: number, over: number, verdict: string}}} Report */

/** Beyond this many, every other report is dropped. */
const MOST_REPORTS = 400;
const EARLIER_SHARE = 0.75;
/** A quick run with fewer reports than this is filled in from its end. */
const FEWEST_REPORTS = 8;
const QUICK_MS = 2000;

export class Contest {
  /** @type {Report[]} By their number of games. */
  reports = [];
  /** @type {"running" | "finished" | "stopped" | "failed"} */
  state = "running";
  /** @type {unknown} */
  error;
  #stopper = new AbortController();
  #spacing = 1;

  /**
   * @param {Engine} engine
   * @param {Setup} setup
   * @param {() => void} onChange
   */
  constructor(engine, setup, onChange) {
    this.setup = setup;
    this.#play(engine, onChange).finally(onChange);
  }

  stop() {
    this.#stopper.abort();
  }

  /**
   * @param {Engine} engine
   * @param {() => void} onChange
   */
  async #play(engine, onChange) {
    const request = { op: "arena", ...this.setup };
    const { signal } = this.#stopper;
    const onProgress = (/** @type {Report} */ report) => this.#record(report) && onChange();
    const start = performance.now();
    try {
      this.#record(await engine.request(request, { signal, onProgress }));
      // Quick bots are far along by the first report. Game i is the same in any run, so shorter runs fill in the start.
      if (this.reports.length < FEWEST_REPORTS && performance.now() - start < QUICK_MS)
        this.reports = this.reports.slice(-1);
      let games = this.reports[0].games;
      while ((games = Math.floor(games * EARLIER_SHARE)) >= this.setup.players.length) {
        this.reports.unshift(await engine.request({ ...request, games }, { signal }));
      }
      this.state = "finished";
    } catch (error) {
      this.state = signal.aborted ? "stopped" : "failed";
      this.error = error;
    }
  }

  /**
   * False if the report brings no new games.
   * @param {Report} report
   */
  #record(report) {
    const [previous, latest] = [this.reports.at(-2), this.reports.at(-1)];
    if (report.games <= (latest?.games ?? 0)) return false;
    if (previous && latest && latest.games - previous.games < this.#spacing) this.reports.pop();
    if (this.reports.length >= MOST_REPORTS) {
      this.reports = this.reports.filter((_, index) => index % 2 === 0);
      this.#spacing = report.games / this.reports.length;
    }
    this.reports.push(report);
    return true;
  }
}
