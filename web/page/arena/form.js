/** The controls for the arena's set-up. */
import { h, menu } from "../../playout/element.js";
import { parseBot } from "../../playout/index.js";
import { field } from "../fields.js";
import { ruleControls } from "../rules.js";
import { keepingFocus } from "../shared/page.js";
import { letterOf } from "./estimate.js";
import { seriesOf } from "./plot.js";
import { defaultSetup, lineupRange, parseCount } from "./setup.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { GameInfo } from "../../playout/index.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @param {Record<string, string>} attributes
 * @param {(text: string) => void} onChange
 */
function textBox(attributes, onChange) {
  const plain = { type: "text", spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const input = h("input", { ...plain, ...attributes, onchange: () => onChange(input.value) });
  return input;
}

export class SetupForm {
  element = h("div", { class: "stack" });
  #fields = h("div");
  #panels = h("div", { class: "stack" });
  #areRulesOpen;
  #engine;
  #games;
  #texts;
  #onChange;

  /**
   * @param {import("../../playout/index.js").Engine} engine
   * @param {GameInfo[]} games
   * @param {Setup} setup
   * @param {(game?: string) => Texts} texts
   * @param {() => void} onChange
   */
  constructor(engine, games, setup, texts, onChange) {
    this.setup = setup;
    this.#engine = engine;
    this.#games = games;
    this.#texts = texts;
    this.#onChange = onChange;
    this.#areRulesOpen = Object.keys(setup.rules).length > 0;
  }

  render() {
    const words = this.#texts();
    const { game } = this.setup;
    /** @type {[string, string][]} */
    const choices = this.#games.map(({ name }) => [name, this.#texts(name).get("title")]);
    if (!choices.some(([name]) => name === game)) choices.unshift([game, game]);
    const select = menu(choices, game, (name) => this.#rebuildFor(defaultSetup(name, this.#games)));
    select.id = "game";
    this.element.replaceChildren(
      h(
        "section",
        { class: "panel" },
        h("h2", {}, words.get("setup")),
        field(words.get("field.game"), select),
        this.#fields,
      ),
      this.#panels,
    );
    this.#showDetails();
  }

  /** An address may have rules that can't be. The run says so, and the controls start from the defaults. */
  #rulesInForce() {
    try {
      return this.#engine.rules(this.setup.game, this.setup.rules);
    } catch {
      return this.#engine.rules(this.setup.game);
    }
  }

  /** All but the menu of games, which would forget the letters typed into it if it were rebuilt. */
  #showDetails() {
    const words = this.#texts(this.setup.game);
    const game = this.#games.find(({ name }) => name === this.setup.game);
    keepingFocus(() => {
      this.#fields.replaceChildren(...this.#runFields(words));
      this.#panels.replaceChildren(...(game ? [this.#lineupPanel(game, words), this.#rulesPanel(game, words)] : []));
    });
  }

  /**
   * For a change that leaves the controls as they are. Rebuilding as a text box is left would lose the next click.
   * @param {Partial<Setup>} changes
   */
  #change(changes) {
    this.setup = { ...this.setup, ...changes };
    this.#onChange();
  }

  /** @param {Setup} setup */
  #rebuildFor(setup) {
    this.setup = setup;
    this.#showDetails();
    this.#onChange();
  }

  /** @param {Texts} words */
  #runFields(words) {
    const { setup } = this;
    /** @type {("games" | "maxMoves")[]} */
    const keys = setup.maxMoves === undefined ? ["games"] : ["games", "maxMoves"];
    const counts = keys.map((key) =>
      textBox({ id: key, inputmode: "numeric", value: String(setup[key]) }, (text) =>
        this.#change({ [key]: parseCount(text) }),
      ),
    );
    const seed = textBox({ id: "seed", value: setup.seed }, (text) => this.#change({ seed: text }));
    return [...counts, seed].map((box) => field(words.get(`field.${box.id}`), box));
  }

  /**
   * @param {GameInfo} game
   * @param {Texts} words
   */
  #lineupPanel(game, words) {
    const { min, max } = lineupRange(game);
    const count = this.setup.players.length;
    /**
     * @param {string} id
     * @param {boolean} isAllowed
     * @param {(players: string[]) => string[]} resize
     */
    const resizer = (id, isAllowed, resize) => {
      const onclick = () => {
        const rules = withoutSeatCount(this.setup.rules);
        if (isAllowed) this.#rebuildFor({ ...this.setup, rules, players: resize(this.setup.players) });
      };
      return h("button", { id, "aria-disabled": String(!isAllowed), onclick }, words.get(id));
    };
    return h(
      "section",
      { class: "panel" },
      h("h2", {}, words.get("lineup")),
      ...this.setup.players.map((_, index) => this.#botRow(game, index, words)),
      (count < max || count > min) &&
        h(
          "div",
          { class: "entrant" },
          resizer("addBot", count < max, (players) => [...players, "random"]),
          resizer("removeBot", count > min, (players) => players.slice(0, -1)),
        ),
      h("p", { class: "note" }, words.get("lineupNote")),
    );
  }

  /**
   * A menu of the game's bots beside the bot's string. Each keeps the other up to date.
   * @param {GameInfo} game
   * @param {number} index
   * @param {Texts} words
   */
  #botRow(game, index, words) {
    const letter = letterOf(index);
    const enter = (/** @type {string} */ bot) => this.#change({ players: this.setup.players.with(index, bot) });
    /** @type {[string, string][]} */
    const choices = game.bots.map(({ name }) => [name, words.player(name)]);
    const select = menu(choices, "", (name) => enter((box.value = name)));
    select.ariaLabel = words.get("botMenu", { letter });
    const showName = () => (select.value = parseBot(box.value).name);
    const label = words.get("botString", { letter });
    const box = textBox({ id: `bot-${index}`, "aria-label": label, value: this.setup.players[index] }, (bot) => {
      showName();
      enter(bot.trim());
    });
    showName();
    return h("div", { class: `entrant ${seriesOf(index)}` }, h("b", {}, letter), select, box);
  }

  /**
   * @param {GameInfo} game
   * @param {Texts} words
   */
  #rulesPanel(game, words) {
    const controls = ruleControls(
      { ...game, rules: withoutSeatCount(game.rules) },
      this.setup.rules,
      this.#rulesInForce(),
      words,
      (rules) => this.#rebuildFor({ ...this.setup, rules }),
    );
    if (!controls.length) return "";
    const panel = h(
      "details",
      { class: "panel", open: this.#areRulesOpen, ontoggle: () => (this.#areRulesOpen = panel.open) },
      h("summary", {}, words.get("houseRules")),
      ...controls,
    );
    return panel;
  }
}

/**
 * The engine takes the number of seats from the number of bots.
 * @template Rule
 * @param {Record<string, Rule>} rules
 */
function withoutSeatCount(rules) {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => name !== "players"));
}
