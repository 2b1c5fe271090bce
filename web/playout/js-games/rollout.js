/** The loop of a rollout, here so that it need not go to and from C at each move. See src/search/rollout/move_values.h. */
import { PlayoutError } from "../error.js";
import { nameOf } from "./move-codes.js";

/** @import { Random } from "../types.js" */
/** @import { JsGame } from "./game.js" */

const BY_POLICY = 1;
const BY_VALUE = 2;
const CONTENDERS = 4;
const WHIM = 16;
const NAME_BITS = 11;
const SLOT_BITS = NAME_BITS + 3;
const TRAIL_LENGTH = 1024;

/** @type {(name: number, times: number, seat: number) => number} */
const slotOf = (name, times, seat) => (((name + 1265 * times) << 3) | seat) & ((1 << SLOT_BITS) - 1);

/** A search's po_move_values, where it lies. */
class MoveValues {
  /**
   * @param {ArrayBufferLike} buffer
   * @param {number} at
   */
  constructor(buffer, at) {
    const after = (/** @type {ArrayBufferView} */ member) => member.byteOffset + member.byteLength;
    this.moves = new Float32Array(buffer, at, 2 << SLOT_BITS);
    this.replies = new Float32Array(buffer, after(this.moves), 2 << SLOT_BITS);
    this.trail = new Uint16Array(buffer, after(this.replies), TRAIL_LENGTH);
    this.times = new Uint8Array(buffer, after(this.trail), 1 << NAME_BITS);
    this.length = new Int32Array(buffer, after(this.times), 1);
    this.noise = new Float32Array(buffer, after(this.length), 1);
  }

  /**
   * @param {string[]} moves
   * @param {number} seat
   * @param {number} draw From 0 up to 1.
   */
  pick(moves, seat, draw) {
    const count = moves.length;
    const first = (draw * count) | 0;
    const length = this.length[0];
    const before = length ? this.trail[length - 1] << SLOT_BITS : 0;
    const noise = this.noise[0] / 2 ** 24;
    let best = first;
    let bits = (draw * 2 ** 30) | 0;
    if (bits % WHIM === 0) return moves[first];
    for (let i = 0, highest = -Infinity; i < count && i < CONTENDERS; i++) {
      const index = (first + (count > CONTENDERS ? ((i * count) / CONTENDERS) | 0 : i)) % count;
      if (typeof moves[index] !== "string") return moves[index];
      const name = nameOf(moves[index], NAME_BITS);
      const slot = slotOf(name, this.times[name], seat);
      const reply = Math.imul(before | slot, 0x9e3779b1) >>> (32 - SLOT_BITS);
      bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
      const appeal = this.moves[2 * slot] + this.replies[2 * reply] + noise * (bits >>> 8);
      if (appeal <= highest) continue;
      highest = appeal;
      best = index;
    }
    return moves[best];
  }

  /**
   * @param {string} move
   * @param {number} seat
   */
  addToTrail(move, seat) {
    const name = nameOf(move, NAME_BITS);
    if (this.length[0] < TRAIL_LENGTH) this.length[0]++;
    this.trail[this.length[0] - 1] = slotOf(name, this.times[name]++, seat);
  }
}

export class Rollouts {
  /** Of the last stretch played. */
  length = 0;
  turn = 0;
  #game;
  #random;
  #memory;
  /** @type {MoveValues | undefined} */
  #values;

  /**
   * @param {JsGame} game
   * @param {Random} random
   * @param {() => DataView} memory
   */
  constructor(game, random, memory) {
    this.#game = game;
    this.#random = random;
    this.#memory = memory;
  }

  /**
   * Gives the state reached.
   * @param {unknown} state It may be changed.
   * @param {number} players
   * @param {number} seat
   * @param {number} most
   * @param {number} picker
   * @param {number} table The address of the move values, or 0.
   */
  play(state, players, seat, most, picker, table) {
    const game = this.#game;
    const random = this.#random;
    const { module } = game;
    // Once the memory has grown, an old array is at 0.
    if (table && this.#values?.moves.byteOffset !== table) this.#values = new MoveValues(this.#memory().buffer, table);
    const values = table ? this.#values : undefined;
    let calling = "";
    let length = 0;
    try {
      for (; seat >= 0 && length < most; length++) {
        let move;
        if (picker === BY_POLICY) {
          move = game.policy(state, random);
        } else {
          calling = "moves";
          const moves = module.moves(state);
          if (Array.isArray(moves))
            move =
              values && picker === BY_VALUE ? values.pick(moves, seat, random()) : moves[(random() * moves.length) | 0];
          if (typeof move !== "string") throw game.wrongMoves(moves);
        }
        values?.addToTrail(move, seat);
        calling = "apply";
        state = game.checkState("apply", module.apply(state, move, random));
        calling = "turn";
        seat = game.checkTurn(module.turn(state), players);
      }
    } catch (thrown) {
      throw thrown instanceof PlayoutError ? thrown : game.threw(calling, thrown);
    }
    this.length = length;
    this.turn = seat;
    return state;
  }
}
