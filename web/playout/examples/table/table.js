/** One table: its seats, the match, and what each seat is told. The match, and so its seed, never leaves this file. */
import { setTimeout as pause } from "node:timers/promises";

import { PlayoutError, randomSeed } from "../../index.js";

/** @import { Engine, Rules } from "../../index.js" */

/** @typedef {{send(message: object): void, close(): void}} Client */
/** @typedef {{name: string, token?: string, client?: Client}} Seat A bot's has no token. */
/** @typedef {{bot: string, botMs: number}} Bots A bot takes at least `botMs`, or a forced move would show by its speed. */

const MAX_NAME_LETTERS = 20;

/** @type {(reason: string, message: string) => PlayoutError} */
export const refusal = (reason, message) => new PlayoutError("bad_request", message, { reason });

export class Table {
  id = randomSeed();
  lastActive = Date.now();
  /** @type {Seat[]} */
  #seats = [];
  #isStarted = false;
  #lifetime = new AbortController();
  #engine;
  #game;
  #match;
  #bots;

  /**
   * @param {Engine} engine
   * @param {string} game
   * @param {Rules | undefined} rules
   * @param {Bots} bots
   */
  constructor(engine, game, rules, bots) {
    this.#engine = engine;
    this.#game = game;
    this.#match = engine.match(game, { rules, seed: randomSeed() });
    this.#bots = bots;
  }

  get isEmpty() {
    return !this.#seats.some(({ client }) => client);
  }

  /**
   * Gives a client the seat that its token is for, or else the next one.
   * @param {Client} client
   * @param {{name?: unknown, token?: unknown, isNewTab?: unknown}} request
   */
  join(client, { name, token, isNewTab }) {
    let seat = this.#seats.find((taken) => taken.token !== undefined && taken.token === token);
    // Two tabs of one browser can be two players, which is how a table is tried out.
    if (!seat || (isNewTab && seat.client && !this.#isStarted)) seat = this.#newSeat(name);
    const earlier = seat.client;
    seat.client = client;
    earlier?.close();
    client.send({ type: "seated", table: this.id, token: seat.token });
    if (!this.#isStarted && this.#seats.length === this.#match.seats()) return this.#start();
    this.#tellSeating();
    if (this.#isStarted) this.#tellMatch(this.#seats.indexOf(seat));
  }

  /** @param {Client} client */
  leave(client) {
    const seat = this.#seats[this.#seatOf(client)];
    if (!seat) return;
    seat.client = undefined;
    this.#tellSeating();
  }

  /** @param {Client} client */
  start(client) {
    if (this.#seatOf(client) !== 0) throw refusal("notHost", "only whoever opened the table can start it");
    if (!this.#isStarted) this.#start();
  }

  /**
   * @param {Client} client
   * @param {{move?: unknown, ply?: unknown}} request
   */
  play(client, { move, ply }) {
    const by = this.#seatOf(client);
    if (!this.#isStarted || by < 0) throw refusal("notStarted", "you are not in a game that has started");
    // A move that was held up on its way must not be played in a later position.
    if (ply !== this.#match.ply()) throw refusal("outOfDate", "the game has moved on");
    this.#match.play(String(move), { by });
    this.#onMove();
  }

  close() {
    this.#lifetime.abort();
    this.#match.close();
  }

  /** @param {Client} client */
  #seatOf(client) {
    return this.#seats.findIndex((seat) => seat.client === client);
  }

  /** @param {unknown} name */
  #newSeat(name) {
    if (this.#isStarted) throw refusal("tableFull", "this game has started, and every seat is taken");
    const typed = typeof name === "string" ? name.replace(/[\p{Cc}\p{Cs}]/gu, "").trim() : "";
    /** @type {Seat} */
    const seat = {
      name: [...typed].slice(0, MAX_NAME_LETTERS).join("") || `Player ${this.#seats.length + 1}`,
      token: randomSeed(),
    };
    this.#seats.push(seat);
    return seat;
  }

  #start() {
    this.#isStarted = true;
    for (let bot = 1; this.#seats.length < this.#match.seats(); bot++) this.#seats.push({ name: `Bot ${bot}` });
    this.#seats.forEach(({ name, token }, seat) => this.#match.rename(seat, token ? name : this.#bots.bot));
    this.#tellSeating();
    this.#onMove();
  }

  #tellSeating() {
    this.lastActive = Date.now();
    const players = this.#seats.map(({ name, token, client }) => ({ name, isAway: Boolean(token) && !client }));
    const seating = { game: this.#game, seats: this.#match.seats(), players, isStarted: this.#isStarted };
    this.#seats.forEach(({ client }, seat) => client?.send({ type: "seating", seat, ...seating }));
  }

  /** @param {number} seat */
  #tellMatch(seat) {
    const link = this.#match.turn() === null ? this.#match.link() : undefined;
    this.#seats[seat].client?.send({ type: "update", update: this.#match.update(seat), link });
  }

  #onMove() {
    this.lastActive = Date.now();
    for (const seat of this.#seats.keys()) this.#tellMatch(seat);
    const turn = this.#match.turn();
    if (turn !== null && !this.#seats[turn].token) this.#playBot().catch((error) => this.#onBotFailure(error));
  }

  async #playBot() {
    const { signal } = this.#lifetime;
    const thinking = this.#engine.think(this.#match.position(), { bot: this.#bots.bot, signal });
    const [{ move }] = await Promise.all([thinking, pause(this.#bots.botMs)]);
    this.#match.play(move);
    this.#onMove();
  }

  /** @param {unknown} error Its message may tell of the bot's hand, so the players don't get it. */
  #onBotFailure(error) {
    if (this.#lifetime.signal.aborted) return;
    console.error(`a bot failed at ${this.#game}:`, error);
    for (const { client } of this.#seats) client?.send({ type: "refused", message: "a bot has stopped working" });
  }
}
