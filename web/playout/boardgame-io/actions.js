/** boardgame.io's actions as Playout's moves: `clickCell(4)`, or `events.endTurn()`. */
import { codeOf } from "../js-games/move-codes.js";

/** @typedef {{type: string, payload: {type: string, args: any, playerID: string}}} Action */

const LONGEST_MOVE = 63;
const encoder = new TextEncoder();

/**
 * @param {any} listed By `ai.enumerate`.
 * @param {string} playerID
 * @returns {Action}
 */
export function actionOf(listed, playerID) {
  if (listed?.payload) return { ...listed, payload: { ...listed.payload, playerID } };
  const type = listed?.move ?? listed?.event;
  if (typeof type !== "string")
    throw new TypeError(`ai.enumerate listed ${JSON.stringify(listed)}, which has neither a move nor an event`);
  return { type: "move" in listed ? "MAKE_MOVE" : "GAME_EVENT", payload: { type, args: listed.args, playerID } };
}

/**
 * Where the arguments are too long, a hash stands for them.
 * @param {Action} action
 */
export function textOf({ type, payload }) {
  const name = type === "GAME_EVENT" ? `events.${payload.type}` : payload.type;
  const text = `${name}(${JSON.stringify(payload.args === undefined ? [] : [payload.args].flat()).slice(1, -1)})`;
  const fits = 3 * text.length <= LONGEST_MOVE || encoder.encode(text).length <= LONGEST_MOVE;
  return fits ? text : `${[...name].slice(0, 12).join("")}#${codeOf(text).toString(36)}`;
}
