/** The JavaScript half of emscripten/js_games.c, which says what each function here takes and gives. */
import { PlayoutError } from "../error.js";
import { instantiateEngine } from "../runtime/wasm.js";
import { Leaves } from "./features.js";
import { HOOKS } from "./game.js";
import { codeOf, MoveCodes } from "./move-codes.js";
import { Rollouts } from "./rollout.js";

/** @import { Wasm } from "../runtime/wasm.js" */
/** @import { JsGame } from "./game.js" */

const UNKNOWN_SEAT = -2;
const MOST_MOVES_KNOWN = 500000;

/** An instance of the engine module that knows some games written in JavaScript. */
export class Bridge {
  /** @type {Wasm} */
  wasm = /** @type {any} */ (undefined);
  engine = 0;
  #codes = new MoveCodes();

  /**
   * @param {WebAssembly.Module} module
   * @param {JsGame[]} games
   * @param {boolean} [isReferee] A move that fails must then leave its state as it was.
   */
  static async create(module, games, isReferee = false) {
    const bridge = new Bridge();
    const wasm = (bridge.wasm = await instantiateEngine(module, bridge.#imports(games, isReferee)));
    bridge.engine = wasm.call("po_engine_new");
    wasm.call("po_engine_allow_private_ops", bridge.engine);
    games.forEach((game, number) => bridge.#add(game, number));
    return bridge;
  }

  /**
   * @param {import("../engine/training.js").Weights[]} list
   * @param {boolean} hasEveryGame If not, the weights of an unknown game are passed over.
   */
  addWeights(list, hasEveryGame) {
    for (const { game, bytes, place } of list) {
      const { error } = this.wasm.json("po_js_add_weights", this.engine, game, bytes, bytes.length);
      if (error && (hasEveryGame || error.code !== "bad_request"))
        throw new PlayoutError(error.code, `${place}: ${error.message}`);
    }
    return this;
  }

  /** It remembers the text of every move that it has met, so in time a new one should take over. */
  get isWorn() {
    return this.#codes.texts.size > MOST_MOVES_KNOWN;
  }

  /**
   * @param {JsGame} game
   * @param {number} number
   */
  #add({ spec }, number) {
    const { wasm } = this;
    const lasting = (/** @type {string | undefined} */ text) => (text === undefined ? 0 : wasm.copyIn(text));
    const list = (/** @type {unknown[] | undefined} */ items) => {
      if (!items) return 0;
      const pointers = [...items.map((item) => lasting(String(item))), 0];
      const at = wasm.call("malloc", 4 * pointers.length);
      new Uint32Array(wasm.buffer(), at).set(pointers);
      return at;
    };
    const hooks = HOOKS.reduce((bits, name, bit) => bits | (Number(spec.hooks.includes(name)) << bit), 0);
    const { name, version, players, unit, scale = 0, levels } = spec;
    const own = wasm.call("po_js_new", number, lasting(name), version, players, hooks, unit === "winChance", scale);
    spec.rules.forEach((rule, index) =>
      wasm.call(
        "po_js_set_rule",
        own,
        index,
        lasting(rule.name),
        ...rule.numbers,
        list(rule.choices),
        list(rule.presets),
      ),
    );
    const fault = wasm.call("po_js_add", own, this.engine, ...[levels.easy, levels.medium, levels.hard].map(lasting));
    if (fault) throw new PlayoutError("game_error", `${name}: ${wasm.string(fault)}`);
  }

  /**
   * @param {JsGame[]} games
   * @param {boolean} isReferee
   * @returns {Record<string, (...numbers: number[]) => any>}
   */
  #imports(games, isReferee) {
    /** @type {unknown[]} By handle. */
    const values = [];
    const codes = this.#codes;
    const memory = () => this.wasm.memory();
    const leaves = new Leaves();
    let stream = 0;
    const random = () => this.wasm.functions.po_js_random(stream);
    const rollouts = games.map((game) => new Rollouts(game, random, memory));
    /** @type {(game: number, handle: number) => number[]} */
    const legalCodes = (game, handle) =>
      codes.of(games[game].moves(values[handle]), (problem, reason) => games[game].error("moves", problem, reason));
    const textOf = (/** @type {number} */ move) => codes.texts.get(move) ?? "?";
    /** @type {(game: number, players: number, to: number, state: unknown) => number} */
    const keep = (game, players, to, state) => {
      const seat = games[game].turn(state, players);
      values[to] = state;
      return seat;
    };

    return {
      start: (game, players, to, firsts, seconds, setup, rng) => {
        const at = (/** @type {number} */ list, /** @type {number} */ i) =>
          memory().getFloat64((list >>> 0) + 8 * i, true);
        const rules = games[game].spec.rules.map(({ name, choices, usual }, i) => {
          const [first, second] = [at(firsts, i), at(seconds, i)];
          if (choices || typeof usual === "boolean") return [name, choices?.[first] ?? Boolean(first)];
          return [name, games[game].spec.rules[i].mayBePair && second !== first ? [first, second] : first];
        });
        const json = this.wasm.string(setup);
        stream = rng;
        const state = games[game].start(
          random,
          Object.fromEntries(rules),
          json ? games[game].parse(json, "setup") : undefined,
        );
        return keep(game, players, to, state);
      },
      read: (game, players, to, json) => {
        values[to] = games[game].parse(this.wasm.string(json), "position.state");
        return games[game].module.view ? UNKNOWN_SEAT : keep(game, players, to, values[to]);
      },
      view: (game, from, to, seat) => (values[to] = games[game].checked("view", games[game].view(values[from], seat))),
      sample(game, players, from, to, turn, rng) {
        stream = rng;
        const seat = keep(game, players, to, games[game].sample(values[from], random));
        // A search would go badly wrong if the samples of one view disagreed on whose turn it is.
        if (turn !== UNKNOWN_SEAT && seat !== turn)
          throw games[game].error("sample", "changed whose turn it is", "sample");
        return seat;
      },
      apply(game, players, from, to, move, rng) {
        const own = games[game];
        stream = rng;
        const next = own.apply(to === from && !isReferee ? values[from] : own.copy(values[from]), textOf(move), random);
        return keep(game, players, to, isReferee ? own.checked("apply", next) : next);
      },
      playOn(game, players, from, to, turn, most, picker, table, rng) {
        const rollout = rollouts[game];
        stream = rng;
        values[to] = rollout.play(
          to === from ? values[from] : games[game].copy(values[from]),
          players,
          turn,
          most,
          picker,
          table >>> 0,
        );
        return (rollout.length << 8) | (rollout.turn + 1);
      },
      moves(game, state, to) {
        const list = legalCodes(game, state);
        const bytes = memory();
        for (let i = 0, at = to >>> 0; i < list.length; i++, at += 8) {
          bytes.setUint32(at, list[i] >>> 0, true);
          bytes.setUint32(at + 4, list[i] / 2 ** 32, true);
        }
        return list.length;
      },
      isLegal: (game, state, move) => legalCodes(game, state).includes(move),
      values(game, players, state, evaluates, to) {
        const list = games[game].numbers(evaluates ? "evaluate" : "scores", players, values[state]);
        for (let seat = 0; seat < players; seat++) memory().setFloat64((to >>> 0) + 8 * seat, list[seat], true);
      },
      winners: (game, players, state) =>
        games[game].winners(values[state], players).reduce((bits, seat) => bits | (1 << seat), 0),
      policy(game, state, rng) {
        stream = rng;
        return codes.of([games[game].policy(values[state], random)], (problem) =>
          games[game].error("policy", problem),
        )[0];
      },
      priors(game, state, list, count, to) {
        const moves = Array.from({ length: count }, (_, i) =>
          textOf(Number(memory().getBigUint64((list >>> 0) + 8 * i, true))),
        );
        games[game]
          .numbers("priors", count, values[state], moves)
          .forEach((weight, i) => memory().setFloat32((to >>> 0) + 4 * i, weight, true));
      },
      key: (game, state) => codeOf(games[game].key(values[state])),
      leaves: (game, held, isView, to) =>
        leaves.write(isView ? values[held] : games[game].features(values[held]), memory(), to >>> 0),
      sight(game, state, seat) {
        const own = games[game];
        return codeOf(own.json(own.module.view ? own.view(values[state], seat) : values[state], false));
      },
      moveCode: (text) => codeOf(this.wasm.string(text)),
      moveText: (move) => this.wasm.copyIn(textOf(move)),
      json: (game, held, namesClasses) => this.wasm.copyIn(games[game].json(values[held], Boolean(namesClasses))),
      outOfMemory: () => this.wasm.string(0),
    };
  }
}
