/** The loop of a rollout, here so that it need not give C a code for every legal move. */
import { PlayoutError } from "../error.js";
import { codeOf } from "./move-codes.js";

/** @import { Random } from "../types.js" */
/** @import { JsGame } from "./game.js" */

/** As po_picker has them. */
const [BY_POLICY, BY_VALUE] = [1, 2];

/**
 * A search's po_move_values.
 * @typedef {object} MoveValues
 * @property {(count: number, seat: number) => number} pick Gives an index, and adds that move to the trail.
 * @property {(code: number, seat: number) => void} addToTrail
 */

export class Rollouts {
  /** Of the last stretch played. */
  length = 0;
  turn = 0;
  /** @type {unknown[]} */
  #listed = [];
  #random;

  /** @param {Random} random */
  constructor(random) {
    this.#random = random;
  }

  /** @param {number} index Among the moves that are being picked from. */
  codeAt(index) {
    const move = this.#listed[index];
    return typeof move === "string" ? codeOf(move) : 0;
  }

  /**
   * Gives the state reached.
   * @param {JsGame} game
   * @param {unknown} state It may be changed.
   * @param {number} players
   * @param {number} seat
   * @param {number} most
   * @param {number} picker
   * @param {MoveValues} [values]
   */
  play(game, state, players, seat, most, picker, values) {
    const random = this.#random;
    const { module } = game;
    const { mustCopyAlways } = game.audit;
    let calling = "";
    let length = 0;
    try {
      for (; seat >= 0 && length < most; length++) {
        let move;
        if (picker === BY_POLICY) {
          move = game.policy(state, random);
        } else {
          calling = "moves";
          const moves = (this.#listed = module.moves(state));
          if (Array.isArray(moves) && moves.length)
            move =
              moves[values && picker === BY_VALUE ? values.pick(moves.length, seat) : (random() * moves.length) | 0];
          if (typeof move !== "string") throw game.wrongMoves(moves);
        }
        if (picker !== BY_VALUE) values?.addToTrail(codeOf(move), seat);
        calling = "apply";
        state = game.checkState("apply", module.apply(mustCopyAlways ? game.copy(state) : state, move, random));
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
