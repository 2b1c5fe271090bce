/** What the element's buttons and keys do. */
import { HUMAN } from "./players.js";
import { sequelOf } from "./series.js";

/** @import { PlayoutGame } from "../element.js" */
/** @import { SceneEvent } from "../view.js" */
/** @import { Director } from "./director.js" */

/** @typedef {"takeOver" | "handOver" | "hint" | "undo" | "pause" | "resume" | "newGame" | "playAgain" | "rewind"} Command */

/** Presses this soon after the end were meant for the game, not for starting another. */
const RESTART_GUARD_MS = 900;

export class Commands {
  /** When the match ended, by `performance.now()`. */
  endedAt = 0;
  /** @type {string[]} The bot that last sat in each seat, to hand back to. */
  relieved = [];
  #board;
  #director;
  #wake;

  /**
   * @param {PlayoutGame} board
   * @param {() => Director} director
   * @param {() => void} wake
   */
  constructor(board, director, wake) {
    this.#board = board;
    this.#director = director;
    this.#wake = wake;
  }

  takeOver = () => this.run(() => this.#takeOver());
  handOver = () => this.run(() => (this.#board.players = this.bots()));
  hint = () => this.run(() => this.#board.hint());
  undo = () => this.run(() => this.#board.undo());
  pause = () => (this.#board.paused = true);
  resume = () => this.run(() => (this.#board.paused = false));
  newGame = () => this.run(() => this.#board.newGame());

  rewind = () =>
    this.run(() => {
      this.#board.seek(0);
      this.#board.paused = false;
    });

  playAgain = () => {
    const director = this.#director();
    if (director.scene.realTime && performance.now() - this.endedAt < RESTART_GUARD_MS) return;
    // A recorded ghost knows only one course.
    const { seed, setup } = director.header;
    this.run(() => this.#board.newGame(director.ghost.isRecorded ? { seed, setup } : sequelOf(director)));
  };

  /**
   * Gives the keyboard back to the board afterwards, so that play can go straight on.
   * @param {() => unknown} action
   */
  run(action) {
    action();
    this.#wake();
    this.#board.focus({ preventScroll: true });
  }

  /** A bot for each seat: the one there now, or the last one there, or the game's usual one. */
  bots() {
    const { players } = this.#board;
    const usual = this.#director().usualBots();
    return usual.map((bot, seat) => [players[seat], this.relieved[seat]].find((who) => who && who !== HUMAN) ?? bot);
  }

  /**
   * Acts on the board's input, or passes it on to the game. True if it meant something.
   * @param {SceneEvent} event
   */
  input(event) {
    const board = this.#board;
    const director = this.#director();
    if (event.kind === "key" && event.name === "Escape") {
      board.paused = !board.paused;
      return true;
    }
    if (event.kind === "key" && event.name?.toLowerCase() === "h" && !director.scene.realTime) {
      board.hint();
      return true;
    }
    const isGo = event.kind === "release" || (event.kind === "key" && (event.name === " " || event.name === "Enter"));
    if (!isGo || !(director.scene.realTime || director.isReplay)) return director.input(event);
    if (director.isAtEnd) {
      if (event.kind === "key" && !event.value && !director.isReplay) this.playAgain();
    } else if (board.paused || director.isReplay) {
      board.paused = !board.paused;
    } else if (!director.isPersonsTurn && board.getAttribute("controls") !== "none") {
      this.#takeOver();
    } else {
      director.input(event);
    }
    return true;
  }

  #takeOver() {
    const director = this.#director();
    const seat = director.isReplay ? (director.match.turn() ?? 0) : 0;
    this.#board.players = this.bots().with(seat, HUMAN);
    this.#board.paused = director.isPaused = false;
  }
}
