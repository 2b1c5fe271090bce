/** Defines <playout-game>. docs/javascript.md describes it. */
import { Chrome } from "./element/chrome.js";
import { Commands } from "./element/commands.js";
import { Director } from "./element/director.js";
import { HudLayer } from "./element/hud.js";
import { playersForPosition, pressButton, startAsked } from "./element/opening.js";
import { splitPlayers } from "./element/players.js";
import { Refusal } from "./element/refusal.js";
import { Screen } from "./element/screen.js";
import { checkedCarry } from "./element/series.js";
import { styleSheet } from "./element/styles.js";
import { thoughtOf } from "./element/thoughts.js";
import { actionsOf, faultNoticeOf, noticeOf, statusOf } from "./element/wording.js";
import { messageOf, PlayoutError } from "./error.js";
import { Match } from "./match.js";
import { textsFor } from "./texts/index.js";

export { h, icon, svg } from "./element/dom.js";
export { splitPlayers } from "./element/players.js";
export { textsFor };

/** @import { Replay, Rules } from "./types.js" */
/** @import { SceneEvent, View } from "./view.js" */

/** @typedef {import("./texts/index.js").Texts} Texts */
/** @typedef {import("./element/thoughts.js").Advice} Advice */

/**
 * @typedef {object} GameOptions
 * @property {string} [game]
 * @property {string | number} [seed] A random one by default.
 * @property {Rules} [rules]
 * @property {Record<string, unknown>} [setup]
 * @property {string[]} [players] "human", a level or a bot for each seat.
 * @property {number[]} [carried] Each seat's points from the earlier matches of a series.
 */

/**
 * @typedef {object} OpenOptions
 * @property {number} [at] The move to open at; a replay then starts paused.
 * @property {string[]} [players] Given these, the match goes on instead of being played back.
 * @property {number[]} [carried]
 */

const RESTARTING_ATTRIBUTES = ["game", "seed", "rules", "replay"];

/**
 * @param {Match} match
 * @param {number} ply
 */
const nearestPly = (match, ply) => Math.min(Math.max(Math.trunc(ply) || 0, 0), match.length());

// Node has no HTMLElement, and an import there must not fail.
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class PlayoutGame extends Base {
  static observedAttributes = [
    ...RESTARTING_ATTRIBUTES,
    "players",
    "ghost",
    "hand",
    "speed",
    "paused",
    "thinking",
    "theme",
    "lang",
  ];

  #chrome = new Chrome();
  #commands = new Commands(
    this,
    () => this.#started(),
    () => this.#screen?.wake(),
  );
  #hud = new HudLayer({
    onButton: (name) => this.#commands.run(() => pressButton(this, this.#started(), name)),
    onToggle: (name, value) => this.#commands.run(() => this.#director?.setControl(name, value)),
    onField: (name, value) => this.#input({ kind: "control", name, value }) && this.#screen?.wake(),
  });
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Director | undefined} */
  #director;
  /** @type {Promise<void>} */
  #ready = Promise.resolve();
  #loads = 0;
  #isRestartDue = false;
  /** @type {unknown} */
  #fault;
  #refusal = new Refusal(() => this.#screen?.wake());

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#chrome.element);
    this.#chrome.board.prepend(this.#hud.element);
  }

  connectedCallback() {
    // An element that was only moved keeps its game.
    if (this.#screen) return;
    this.#screen = new Screen(this.#chrome.board, {
      onFrame: (seconds) => this.#frame(seconds),
      onInput: (event) => this.#input(event),
      onHidden: () => this.#director?.holdForPerson(),
    });
    this.#screen.loaded.catch(() => {});
    this.#restartFromAttributes();
  }

  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#loads++;
      this.#director?.close();
      this.#screen?.close();
      this.#director = this.#screen = undefined;
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (!this.#screen || before === value) return;
    if (RESTARTING_ATTRIBUTES.includes(name)) this.#restartFromAttributes();
    else if (name === "players" && value && !this.#isRestartDue) this.players = splitPlayers(value);
    this.#screen.wake();
  }

  /** Settles once the match last asked for is on the board, or has failed. */
  get ready() {
    return this.#ready;
  }

  /** The match being shown, to read. Change it only through the element. */
  get match() {
    return this.#director?.match;
  }

  /** Whether recorded moves are being played back. */
  get isReplay() {
    return this.#director?.isReplay ?? false;
  }

  /** How many moves have led to what is on the board. */
  get ply() {
    return this.match?.ply() ?? 0;
  }

  get isRealTime() {
    return this.#director?.scene.realTime ?? false;
  }

  /** "human", a level or a bot for each seat. They can be changed at any time. */
  get players() {
    return [...(this.#director?.players ?? [])];
  }

  set players(players) {
    const director = this.#director;
    if (!director) {
      this.setAttribute("players", String(players));
      return;
    }
    this.#fault = undefined;
    this.#commands.relieved = this.#commands.bots();
    director.setPlayers(splitPlayers(String(players)));
    this.#emit("players", { players: this.players });
  }

  /** Each seat's points from the earlier matches of a series, such as the deals of a card game. */
  get carried() {
    return [...(this.#director?.carried ?? [])];
  }

  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(isPaused) {
    this.toggleAttribute("paused", Boolean(isPaused));
  }

  /** 1 is the usual pace. */
  get speed() {
    const speed = Number(this.getAttribute("speed"));
    return speed > 0 ? Math.min(speed, 64) : 1;
  }

  set speed(speed) {
    this.setAttribute("speed", String(speed));
  }

  /**
   * Starts a match. What is left out stays as it is, except that the seed is new and no points are carried.
   * @param {GameOptions} [options]
   */
  newGame(options = {}) {
    const game = options.game ?? this.#director?.header.game ?? this.getAttribute("game") ?? "";
    const present = game === this.#director?.header.game ? this.#director : undefined;
    const players = options.players ?? (present?.isReplay ? undefined : present?.players);
    return this.#load(
      (view) => startAsked(view, { ...options, game, players }, present?.header.rules),
      (director) => director.setPlayers(players ?? splitPlayers(director.scene.players)),
      options.carried,
    );
  }

  /**
   * Plays a replay or a link back. One that holds only a set-up position is ready to play instead.
   * @param {Replay | string} replay
   * @param {OpenOptions} [options]
   */
  open(replay, { at, players, carried } = {}) {
    return this.#load(
      (view) => new Match(view.wasm, replay),
      (director) => {
        const seated = players ?? playersForPosition(director);
        if (seated) director.resume(seated);
        else director.startReplay(nearestPly(director.match, at ?? 0));
        if (at !== undefined && !seated) this.paused = true;
      },
      carried,
    );
  }

  /**
   * Plays a move for whoever's turn it is. Throws illegal_move if it is not allowed.
   * @param {string} move
   */
  play(move) {
    this.#started().play(move);
  }

  undo() {
    const { ply } = this;
    this.#started().undo();
    if (this.ply !== ply) this.#emit("seek", { ply: this.ply });
  }

  hint() {
    this.#started().hint();
    this.#screen?.wake();
  }

  /**
   * Jumps to where this many moves of the replay have been played, or as near as there is.
   * @param {number} ply
   */
  seek(ply) {
    const director = this.#replaying();
    director.seek(nearestPly(director.match, ply));
    this.#emit("seek", { ply: this.ply });
  }

  /** Shows the replay's next move being played, even while paused. */
  step() {
    if (!this.#replaying().isAtEnd) this.#replaying().stepReplay();
  }

  /** Each move of the replay: who made it, and a few words for it in the element's language. */
  transcript() {
    return this.#replaying().transcript(this.#texts());
  }

  /**
   * Draws moves on the board as a hint is drawn, until the position changes.
   * @param {Advice} advice
   */
  advise(advice) {
    this.#started().showThought(thoughtOf(advice), true);
  }

  /**
   * A link to the match so far or, during a replay, to all of it.
   * @param {{base?: string | URL}} [options]
   */
  link(options) {
    return this.#started().link(options);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#screen?.canvas.focus(options);
  }

  #started() {
    if (!this.#director) throw new PlayoutError("bad_request", "no match has started yet; await the element's `ready`");
    return this.#director;
  }

  #replaying() {
    if (!this.#started().isReplay) throw new PlayoutError("bad_request", "no replay is being shown; `open` one first");
    return this.#started();
  }

  /** Several attributes set in a row start one match, not several. */
  #restartFromAttributes() {
    if (this.#isRestartDue) return;
    this.#isRestartDue = true;
    const loads = this.#loads;
    const restart = async () => {
      await null;
      this.#isRestartDue = false;
      if (loads !== this.#loads || !this.#screen) return;
      const [game, seed, rules, replay, players] = [...RESTARTING_ATTRIBUTES, "players"].map(
        (name) => this.getAttribute(name) ?? undefined,
      );
      if (replay) await this.open(replay);
      else if (game)
        await this.newGame({
          game,
          seed,
          rules: this.#parseRules(rules),
          players: players ? splitPlayers(players) : undefined,
        });
    };
    this.#ready = restart();
    this.#ready.catch(() => {});
  }

  /**
   * @param {string} [text]
   * @returns {Rules}
   */
  #parseRules(text) {
    try {
      return JSON.parse(text || "{}");
    } catch (cause) {
      const error = new PlayoutError("bad_json", `rules: ${messageOf(cause)}`, { cause });
      this.#fail(error);
      throw error;
    }
  }

  /**
   * A match that can't be opened leaves the one on the board as it is.
   * @param {(view: View) => Match} openMatch
   * @param {(director: Director) => void} begin
   * @param {number[]} [carried]
   */
  #load(openMatch, begin, carried) {
    const load = ++this.#loads;
    const loading = async () => {
      if (!this.#screen) throw new PlayoutError("bad_request", "the element must be in a document first");
      const { engine, view } = await this.#screen.loaded;
      if (load !== this.#loads) return;
      const match = openMatch(view);
      if (this.#director) this.paused = false;
      const before = this.#director;
      before?.close();
      this.#director = new Director(engine, view, match, this.#directorListener());
      this.#director.carried = checkedCarry(carried, match.seats());
      this.#fault = undefined;
      if (before?.header.game !== this.#director.header.game) this.#commands.relieved = [];
      else for (const [name, value] of before.controlValues) this.#director.setControl(name, value);
      begin(this.#director);
      this.#chrome.board.style.setProperty("--narrow-aspect", String(this.#director.scene.narrowAspect));
      this.#chrome.board.style.setProperty("--wide-aspect", String(this.#director.scene.wideAspect));
      const { game, seed, rules } = this.#director.header;
      this.#emit("start", { game, seed, rules });
    };
    this.#ready = loading().catch((error) => {
      if (load !== this.#loads) return;
      this.#fail(error);
      throw error;
    });
    // The failure is shown and sent as an event, so a caller need not wait for it.
    this.#ready.catch(() => {});
    return this.#ready;
  }

  /** @returns {import("./element/director.js").DirectorListener} */
  #directorListener() {
    return {
      onChange: () => this.#screen?.wake(),
      onMove: (seat, move, call) => {
        const texts = this.#texts();
        const words = { seat: texts.seat(seat, this.match?.seats()), move: texts.move(move, call) };
        if (!this.isRealTime) this.#chrome.announce(texts.get("seatMoves", words));
        this.#refusal.clear();
        this.#emit("move", { seat, move });
      },
      onThought: (seat, thought, isHint) => this.#emit("think", { seat, thought, isHint }),
      onRefusal: (reason) => {
        this.#refusal.show(this.#texts().reason(reason));
        this.#chrome.announce(this.#refusal.text);
      },
      onGameOver: () => {
        this.#commands.endedAt = performance.now();
        if (this.match?.turn() === null) this.#emit("gameover", { result: this.match.result(), link: this.link() });
      },
      onError: (error) => this.#fail(error),
    };
  }

  /** @param {SceneEvent} event */
  #input(event) {
    return Boolean(this.#director) && !this.#fault && this.#commands.input(event);
  }

  /** @param {number} seconds */
  #frame(seconds) {
    const director = this.#director;
    const screen = this.#screen;
    if (!screen) return false;
    screen.theme = this.getAttribute("theme");
    let isMoving = false;
    if (director) {
      director.speed = this.speed;
      director.isPaused = this.paused || Boolean(this.#fault);
      director.showsThinking = this.getAttribute("thinking") !== "off";
      director.hand = parseInt(this.getAttribute("hand") ?? "");
      if (director.scene.realTime) director.ghost.choose(this.getAttribute("ghost"), director.isReplay);
      isMoving = director.frame(seconds);
    }
    this.#updateChrome(screen);
    return isMoving;
  }

  /** @param {Screen} screen */
  #updateChrome(screen) {
    const director = this.#director;
    const texts = this.#texts();
    const { classList } = this.#chrome.element;
    classList.toggle("dark", screen.isDark);
    classList.toggle("turn-based", !this.isRealTime);
    classList.toggle("replay", this.isReplay);
    classList.toggle("playing", Boolean(director?.needsGestures));
    const keys = texts.get(this.isReplay ? "replayKeys" : "keys");
    screen.canvas.setAttribute("aria-label", director ? `${texts.get("title")}. ${keys}` : "Playout");
    const status =
      this.#refusal.text || (director ? statusOf(director, texts) : this.#fault ? "" : texts.get("loading"));
    const actions = director ? actionsOf(director, texts, this.#commands) : [];
    const notice = this.#fault
      ? faultNoticeOf(this.#fault, texts, director && (() => (this.players = director.playersThatWork(this.#fault))))
      : director && noticeOf(director, texts, this.#commands);
    if (director) this.#hud.update(director, texts);
    this.#chrome.update(status, Boolean(this.#refusal.text), actions, notice);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#fault = error;
    this.#screen?.wake();
    this.#emit("error", { error });
  }

  #texts() {
    return textsFor(this.#director?.header.game, this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

if (globalThis.customElements && !customElements.get("playout-game"))
  customElements.define("playout-game", PlayoutGame);
