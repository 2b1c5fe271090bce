/** Defines <playout-game>. docs/javascript.md describes it. */
import { Chrome } from "./element/chrome.js";
import { Director } from "./element/director.js";
import { HudLayer } from "./element/hud.js";
import { playersForPosition, pressButton, startAsked } from "./element/opening.js";
import { HUMAN, splitPlayers } from "./element/players.js";
import { Screen } from "./element/screen.js";
import { checkedCarry, sequelOf } from "./element/series.js";
import { styleSheet } from "./element/styles.js";
import { actionsOf, noticeOf, statusOf } from "./element/wording.js";
import { messageOf, PlayoutError } from "./error.js";
import { Match } from "./match.js";
import { textsFor } from "./texts/index.js";

export { h, icon } from "./element/dom.js";
export { splitPlayers } from "./element/players.js";
export { textsFor };

/** @import { Notice } from "./element/chrome.js" */
/** @import { Commands } from "./element/wording.js" */
/** @import { Replay, Rules } from "./types.js" */
/** @import { SceneEvent, View } from "./view.js" */

/** @typedef {import("./texts/index.js").Texts} Texts */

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

/** Presses this soon after the end were meant for the game, not for starting another. */
const RESTART_GUARD_MS = 900;
const REFUSAL_MS = 3500;
const RESTARTING_ATTRIBUTES = ["game", "seed", "rules", "replay"];

// Node has no HTMLElement, and an import there must not fail.
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

export class PlayoutGame extends Base {
  static observedAttributes = [
    ...RESTARTING_ATTRIBUTES,
    "players",
    "ghost",
    "speed",
    "paused",
    "thinking",
    "theme",
    "lang",
  ];

  #chrome = new Chrome();
  #hud = new HudLayer({
    onButton: (name) => this.#command(() => pressButton(this, this.#started(), name)),
    onToggle: (name, value) => this.#command(() => this.#director?.setControl(name, value)),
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
  #refusal = "";
  #refusalTimer = 0;
  #endedAt = 0;
  /** @type {string[]} The bot that last sat in each seat, to hand back to. */
  #relieved = [];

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
    this.#relieved = this.#bots();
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
        const ply = Math.min(Math.max(Math.trunc(at ?? 0) || 0, 0), director.match.length());
        const seated = players ?? playersForPosition(director);
        if (seated) director.resume(seated);
        else director.startReplay(ply);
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
    this.#started().undo();
  }

  hint() {
    this.#started().hint();
    this.#screen?.wake();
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
      if (before?.header.game !== this.#director.header.game) this.#relieved = [];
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
        this.#refusal = "";
        this.#screen?.wake();
        this.#emit("move", { seat, move });
      },
      onThought: (seat, thought, isHint) => this.#emit("think", { seat, thought, isHint }),
      onRefusal: (reason) => {
        this.#refusal = this.#texts().reason(reason);
        this.#chrome.announce(this.#refusal);
        clearTimeout(this.#refusalTimer);
        this.#refusalTimer = window.setTimeout(() => {
          this.#refusal = "";
          this.#screen?.wake();
        }, REFUSAL_MS);
      },
      onGameOver: () => {
        this.#endedAt = performance.now();
        if (this.match?.turn() === null) this.#emit("gameover", { result: this.match.result(), link: this.link() });
      },
      onError: (error) => this.#fail(error),
    };
  }

  /** @type {Commands} Each gives the keyboard back to the board, so that play can go straight on. */
  #commands = {
    takeOver: () => this.#command(() => this.#takeOver()),
    handOver: () => this.#command(() => (this.players = this.#bots())),
    hint: () => this.#command(() => this.hint()),
    undo: () => this.#command(() => this.undo()),
    pause: () => (this.paused = true),
    resume: () => this.#command(() => (this.paused = false)),
    newGame: () => this.#command(() => this.newGame()),
    playAgain: () => this.#playAgain(),
    rewind: () => this.#command(() => this.#started().startReplay(0)),
  };

  /** @param {() => unknown} action */
  #command(action) {
    action();
    this.#screen?.wake();
    this.focus({ preventScroll: true });
  }

  /** A bot for each seat: the one there now, or the last one there, or the game's usual one. */
  #bots() {
    const { players } = this;
    const usual = this.#started().usualBots();
    return usual.map((bot, seat) => [players[seat], this.#relieved[seat]].find((who) => who && who !== HUMAN) ?? bot);
  }

  #playAgain() {
    const isTooSoon = this.isRealTime && performance.now() - this.#endedAt < RESTART_GUARD_MS;
    if (!isTooSoon) this.#command(() => this.newGame(sequelOf(this.#started())));
  }

  #takeOver() {
    const director = this.#started();
    const seat = director.isReplay ? (director.match.turn() ?? 0) : 0;
    this.players = this.#bots().map((bot, index) => (index === seat ? HUMAN : bot));
    this.paused = director.isPaused = false;
  }

  /** @param {SceneEvent} event */
  #input(event) {
    const director = this.#director;
    if (!director || this.#fault) return false;
    if (event.kind === "key" && event.name === "Escape") {
      this.paused = !this.paused;
      return true;
    }
    if (event.kind === "key" && event.name?.toLowerCase() === "h" && !director.scene.realTime) {
      this.hint();
      return true;
    }
    const isGo = event.kind === "release" || (event.kind === "key" && (event.name === " " || event.name === "Enter"));
    if (!isGo || !(director.scene.realTime || director.isReplay)) return director.input(event);
    if (director.isAtEnd) {
      if (event.kind === "key" && !event.value && !director.isReplay) this.#playAgain();
    } else if (this.paused || director.isReplay) {
      this.paused = !this.paused;
    } else if (!director.isPersonsTurn && this.getAttribute("controls") !== "none") {
      this.#takeOver();
    } else {
      director.input(event);
    }
    return true;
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
      director.setGhost(this.getAttribute("ghost"));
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
    classList.toggle("playing", Boolean(director?.needsGestures));
    screen.canvas.setAttribute("aria-label", director ? `${texts.get("title")}. ${texts.get("keys")}` : "Playout");
    const status = this.#refusal || (director ? statusOf(director, texts) : this.#fault ? "" : texts.get("loading"));
    const actions = director ? actionsOf(director, texts, this.#commands) : [];
    const notice = this.#fault ? this.#faultNotice(texts) : director && noticeOf(director, texts, this.#commands);
    if (director) this.#hud.update(director, texts);
    this.#chrome.update(status, Boolean(this.#refusal), actions, notice);
  }

  /**
   * @param {Texts} texts
   * @returns {Notice}
   */
  #faultNotice(texts) {
    const run = () => {
      this.players = this.#started().playersThatWork(this.#fault);
    };
    const actions = this.#director
      ? [{ id: "carryOn", icon: /** @type {const} */ ("play"), label: texts.get("carryOn"), isPrimary: true, run }]
      : [];
    return { kind: "error", title: texts.failure(this.#fault), detail: messageOf(this.#fault), actions };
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
