/** Where the viewer is in its replay, and what its board shows there. */
import { PlayoutGame } from "../element.js";
import { lastPressIn } from "../element/sources/local/replay.js";

/** @import { Engine, Replay, ReviewedMove } from "../index.js" */

/** @typedef {{at?: number, seat: number, hasGhost?: boolean}} Branch Where a person takes the match up. */

/** How many ticks before the last chance a real-time game is taken up, to give the eye time. */
const RUN_UP_TICKS = 24;

export class Playback {
  board = new PlayoutGame();
  /** @type {ReviewedMove | undefined} The move whose better is on the board. */
  advised;
  /** The board has left the replay, for the line that avoids its crash. */
  #isOnDetour = false;
  /** @type {{language: string, moves: ReturnType<PlayoutGame["transcript"]>} | undefined} */
  #transcript;
  /** @type {(anchor: HTMLAnchorElement, branch: Branch) => void} Makes a link lead to playing on. */
  offer = () => {};
  #engine;
  #onChange;

  /**
   * @param {Engine} engine
   * @param {import("../index.js").Match} match It must be at its end.
   * @param {() => void} onChange
   */
  constructor(engine, match, onChange) {
    this.link = match.link();
    /** @type {Replay} */
    this.replay = match.replay();
    this.length = match.length();
    this.result = match.result();
    this.#engine = engine;
    this.#onChange = onChange;
    this.board.setAttribute("controls", "none");
    for (const type of ["start", "seek"]) this.board.addEventListener(type, onChange);
    this.board.addEventListener("move", () => this.#onMove());
    new MutationObserver(onChange).observe(this.board, { attributeFilter: ["paused"] });
  }

  get ply() {
    return Math.min(this.board.ply, this.length);
  }

  get isPlaying() {
    return !this.board.paused && this.board.ply < (this.board.match?.length() ?? 0);
  }

  /** The seat of the first person who played, or else the first. */
  get person() {
    return Math.max(
      this.replay.players.findIndex((name) => name.split("+").includes("human")),
      0,
    );
  }

  /** The seat to move, or null at the end of the game. */
  get turn() {
    return this.board.match?.turn() ?? null;
  }

  /** The moves of a turn-based game in words. They are kept, as writing them takes the board through the whole game. */
  transcript() {
    const { board } = this;
    if (!board.match || board.isRealTime) return [];
    if (this.#transcript?.language !== board.lang) {
      this.#transcript = { language: board.lang, moves: board.transcript() };
      this.advised = undefined;
    }
    return this.#transcript.moves;
  }

  /**
   * Also pauses.
   * @param {number} ply
   */
  async seek(ply) {
    if (!this.board.match) return;
    this.advised = undefined;
    this.board.paused = true;
    if (!this.#isOnDetour) return this.board.seek(ply);
    this.#isOnDetour = false;
    this.board.removeAttribute("ghost");
    await this.board.open(this.link, { at: ply });
  }

  /** @param {number} moves Just one forward is shown being played. */
  step(moves) {
    if (moves !== 1 || this.#isOnDetour || !this.board.match) return this.seek(this.ply + moves);
    this.board.paused = true;
    this.board.step();
  }

  async togglePlay() {
    if (this.isPlaying) {
      this.board.paused = true;
      return;
    }
    if (this.board.ply === this.board.match?.length())
      await this.seek(this.#isOnDetour ? this.runUpTo(this.advised) : 0);
    this.board.paused = false;
  }

  /**
   * Where to take a move up again. A real-time game waits for a press, so that is where the player made one.
   * @param {ReviewedMove} [move]
   */
  runUpTo(move) {
    if (!move?.line) return move?.ply ?? 0;
    const latest = Math.max(move.ply - RUN_UP_TICKS, 0);
    const earliest = Math.max(latest - RUN_UP_TICKS, 0);
    const press = lastPressIn(this.replay.moves.slice(earliest, latest + 1));
    return press < 0 ? latest : earliest + press;
  }

  /**
   * Goes back to before a move, and draws the best one beside it.
   * @param {ReviewedMove} move
   * @param {number} value Of the best move.
   * @param {string} unit
   */
  async showBetter(move, value, unit) {
    await this.seek(move.ply);
    this.advised = move;
    const played = Math.max(value - (move.loss ?? 0), unit === "winChance" ? 0 : -Infinity);
    const candidates = [
      { move: move.best, value },
      { move: move.move, value: played },
    ];
    this.board.advise({ unit, candidates });
    this.#onChange();
  }

  /**
   * Plays the line that avoids the crash, with the real run beside it as a ghost.
   * @param {ReviewedMove} move
   */
  async showRescue(move) {
    const match = this.#engine.open(this.link);
    match.seek(move.ply);
    for (const saving of move.line ?? []) match.play(saving);
    const rescue = match.link();
    match.close();
    this.#isOnDetour = true;
    this.advised = move;
    this.board.setAttribute("ghost", this.link);
    await this.board.open(rescue, { at: this.runUpTo(move) });
    this.#drawRestOfLine();
    this.board.paused = false;
  }

  #onMove() {
    if (this.#isOnDetour) this.#drawRestOfLine();
    else this.advised = undefined;
    this.#onChange();
  }

  #drawRestOfLine() {
    const line = [...this.replay.moves.slice(this.board.ply, this.advised?.ply)];
    line.push(...(this.advised?.line ?? []).slice(Math.max(this.board.ply - (this.advised?.ply ?? 0), 0)));
    if (line.length) this.board.advise({ candidates: [{ move: line[0] }], line });
  }
}
