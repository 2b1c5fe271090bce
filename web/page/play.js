/** One game on the page: the board, with its panels beside it. */
import { h, icon, PlayoutGame } from "../playout/element.js";
import { formatAddress } from "./address.js";
import { field, menu, toggle } from "./fields.js";
import { ruleControls } from "./rules.js";
import { seatControls, seatingOf } from "./seats.js";
import { alertBox, chosenTheme, texts, toast } from "./site.js";
import { recallFromHistory, recallMatch, remember, rememberInHistory } from "./storage.js";
import { ThinkingPanel } from "./thinking.js";

/** @import { Engine, GameInfo, Rules } from "../playout/index.js" */
/** @import { Address } from "./address.js" */
/** @import { SavedMatch } from "./storage.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SAVE_MS = 500;
const KEPT_ATTRIBUTES = ["paused", "speed", "ghost", "thinking"];

export class PlayView {
  #board = new PlayoutGame();
  #heading = h("div", { class: "heading" });
  #alert = h("div");
  #thinking = new ThinkingPanel(() => this.#words());
  #settings = h("div", { class: "settings" });
  element = h(
    "div",
    { class: "play" },
    this.#heading,
    this.#alert,
    h("div", { class: "columns" }, this.#board, h("aside", {}, this.#thinking.element, this.#settings)),
  );

  #lifetime = new AbortController();
  /** @type {{game: string, seed: string, rules: Rules} | undefined} */
  #header;
  /** A match played on from someone's replay is not saved over the visitor's own. */
  #isVisitorsOwn = false;
  /** The match being opened is from a link, or an older one from the tab's history, and likewise. */
  #isAside = false;
  /** @type {string | undefined} */
  #savedProgress;
  #seating = "";
  #saveTimer = 0;
  #engine;
  #game;

  /**
   * @param {Engine} engine
   * @param {GameInfo} game
   */
  constructor(engine, game) {
    this.#engine = engine;
    this.#game = game;
    /** @type {(type: string, listener: (detail: any) => void) => void} */
    const on = (type, listener) =>
      this.#board.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
    on("start", (header) => this.#onStart(header));
    on("players", () => this.#onPlayers());
    on("think", (latest) => this.#thinking.show(latest));
    on("move", () => this.#onMove());
    new MutationObserver(() => this.#save()).observe(this.#board, { attributeFilter: KEPT_ATTRIBUTES });
    // After a click on a setting, the next key is meant for the game.
    let isByPointer = false;
    this.#settings.addEventListener("pointerdown", () => (isByPointer = true));
    this.#settings.addEventListener("keydown", () => (isByPointer = false));
    this.#settings.addEventListener("change", () => isByPointer && this.#board.focus({ preventScroll: true }));
    const options = { signal: this.#lifetime.signal };
    addEventListener("pagehide", () => this.#save(), options);
    document.addEventListener("visibilitychange", () => this.#save(), options);
  }

  /**
   * Call once the view is in the document.
   * @param {Address} address
   */
  async open({ link, at, seed, players, rules }) {
    const latest = recallMatch(this.#game.name);
    const isBare = !link && !seed && !players && !Object.keys(rules ?? {}).length;
    const isLatest = latest && (latest.address === location.hash || (isBare && !latest.isOver));
    const saved = recallFromHistory() ?? (isLatest ? latest : undefined);
    const start = () => this.#board.newGame({ game: this.#game.name, seed, players, rules });
    const startInstead = () => start().then(() => toast(this.#words().get("savedLost")));
    try {
      if (saved) await this.#resume(saved).catch(startInstead);
      else if (link) await this.#openLink(link, at);
      else await this.#checkPlayers(players).then(start);
      this.#board.focus({ preventScroll: true, ...{ focusVisible: false } });
    } catch (error) {
      const words = this.#words();
      const afresh = h("a", { class: "button primary", href: `#game=${this.#game.name}` }, words.get("startAfresh"));
      this.#alert.replaceChildren(alertBox(words.failure(error), /** @type {Error} */ (error).message, afresh));
      this.element.classList.add("failed");
    }
  }

  render() {
    const words = this.#words();
    document.title = `${words.get("title")} · Playout`;
    this.#board.lang = document.documentElement.lang;
    this.#board.setAttribute("theme", chosenTheme() ?? "");
    this.#heading.replaceChildren(
      h(
        "a",
        { class: "button quiet", href: "#", "aria-label": words.get("allGames"), title: words.get("allGames") },
        icon("back"),
      ),
      h("h1", {}, words.get("title")),
      h("button", { id: "copy-link", onclick: () => this.#copyLink() }, icon("link"), words.get("copyLink")),
    );
    this.#thinking.render();
    this.#renderSettings();
  }

  close() {
    this.#lifetime.abort();
    this.#save();
  }

  /**
   * @param {string} link
   * @param {number} [at]
   */
  #openLink(link, at) {
    this.#isAside = true;
    return this.#board.open(link, { at });
  }

  /** @param {SavedMatch} saved */
  async #resume({ link, players, attributes, address, carried }) {
    for (const name of KEPT_ATTRIBUTES) {
      if (typeof attributes?.[name] === "string") this.#board.setAttribute(name, attributes[name]);
    }
    const latest = recallMatch(this.#game.name);
    this.#isAside = Boolean(latest) && latest?.address !== address;
    await this.#board.open(link, { players, carried });
  }

  /**
   * The engine would object to a wrong bot only when its turn came.
   * @param {string[]} [players]
   */
  async #checkPlayers(players = []) {
    for (const bot of players.filter((player) => player !== "human")) {
      const seats = Array(this.#game.players).fill(bot);
      await this.#engine.request({ op: "play", game: this.#game.name, players: seats, maxMoves: 0 });
    }
  }

  #words() {
    return texts(this.#game.name);
  }

  /** @param {{game: string, seed: string, rules: Rules}} header */
  #onStart(header) {
    this.#header = header;
    this.#isVisitorsOwn = !this.#board.isReplay && !this.#isAside;
    this.#isAside = false;
    this.#thinking.show();
    this.#renderSettings();
    this.#save();
  }

  #onMove() {
    this.#saveTimer ||= window.setTimeout(() => this.#save(), SAVE_MS);
    // One person's hint would show their cards to the next.
    const isShared = this.#board.players.filter((player) => player === "human").length > 1;
    if (isShared && this.#game.hiddenHands) this.#thinking.show();
  }

  #onPlayers() {
    if (seatingOf(this.#board) !== this.#seating) this.#renderSettings();
    this.#thinking.show();
    this.#save();
  }

  #save() {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    const { match, players, isReplay, carried } = this.#board;
    if (!match || !this.#header || isReplay) return;
    const kept = [...this.#board.attributes].filter(({ name }) => KEPT_ATTRIBUTES.includes(name));
    /** @type {SavedMatch} */
    const saved = {
      version: 1,
      link: match.link(),
      players,
      address: formatAddress({ ...this.#header, players }),
      attributes: Object.fromEntries(kept.map(({ name, value }) => [name, value])),
      carried,
      isOver: match.turn() === null,
    };
    if (!this.#lifetime.signal.aborted) rememberInHistory(saved);
    // Neither an idle tab nor a match that has not begun may replace progress made elsewhere.
    const progress = saved.link + players.join();
    const hasProgressed = match.ply() > 0 || this.#savedProgress !== undefined;
    if (this.#isVisitorsOwn && hasProgressed && progress !== this.#savedProgress) {
      remember(`match.${this.#game.name}`, saved);
      this.#savedProgress = progress;
    }
  }

  async #copyLink() {
    if (!this.#board.match) return;
    const link = this.#board.link({ base: location.href });
    const showsHands = this.#game.hiddenHands && !this.#board.isReplay && this.#board.match.turn() !== null;
    const words = this.#words();
    try {
      await navigator.clipboard.writeText(link);
      toast(words.get(showsHands ? "linkCopiedWithHands" : "linkCopied"));
    } catch {
      prompt(words.get("copyByHand"), link);
    }
  }

  #renderSettings() {
    const board = this.#board;
    const words = this.#words();
    const focused = this.#settings.contains(document.activeElement) ? document.activeElement?.id : "";
    const wasOpen = new Set([...this.#settings.querySelectorAll(".panel[open]")].map((panel) => panel.id));
    /** @type {(id: string, title: string, ...content: HTMLElement[]) => HTMLElement} */
    const fold = (id, title, ...content) =>
      h("details", { id, class: "panel", open: wasOpen.has(id) }, h("summary", {}, words.get(title)), ...content);
    const rules = ruleControls(this.#game, this.#header?.rules ?? {}, words, (rules) => board.newGame({ rules }));

    this.#seating = seatingOf(board);
    this.#settings.replaceChildren(
      h(
        "section",
        { class: "panel" },
        h("h2", {}, words.get("players")),
        ...seatControls(board, this.#game, words),
        ...this.#viewingControls(),
      ),
      rules.length ? fold("rules", "houseRules", ...rules, h("p", { class: "note" }, words.get("rulesRestart"))) : "",
      fold("how-to-play", "howToPlayTitle", h("p", {}, words.get("howToPlay")), h("p", {}, words.get("keys"))),
      fold("how-bot-works", "howBotWorksTitle", h("p", {}, words.get("howBotWorks"))),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  #viewingControls() {
    const board = this.#board;
    const words = this.#words();
    /** @type {[number, string][]} */
    const speeds = SPEEDS.map((speed) => [speed, `${speed}×`]);
    const showThinking = (/** @type {boolean} */ isOn) => board.setAttribute("thinking", isOn ? "on" : "off");
    const raceGhost = (/** @type {boolean} */ isOn) =>
      isOn ? board.setAttribute("ghost", "hard") : board.removeAttribute("ghost");
    return [
      field(
        words.get("speed"),
        menu(speeds, board.speed, (speed) => (board.speed = speed)),
      ),
      !board.isReplay && toggle(words.get("showThinking"), board.getAttribute("thinking") !== "off", showThinking),
      !board.isReplay && board.isRealTime && toggle(words.get("raceGhost"), board.hasAttribute("ghost"), raceGhost),
    ];
  }
}
