/** Running totals over matches that follow on from each other, such as the deals of a card game. */

/** @import { Director } from "./director.js" */

/**
 * A number for each seat, whatever was given: it may have come from storage.
 * @param {unknown} carried
 * @param {number} seats
 * @returns {number[]}
 */
export function checkedCarry(carried, seats) {
  const isSound = Array.isArray(carried) && carried.length === seats && carried.every(Number.isFinite);
  return isSound ? [...carried] : Array(seats).fill(0);
}

/**
 * The points carried into this match, with its own once it is over.
 * @param {Director} director
 */
export function totalsOf({ carried, match, hud }) {
  return hud.next ? match.result().scores.map((score, seat) => score + carried[seat]) : carried;
}

/**
 * What `newGame` needs to go on with the series, if there is one.
 * @param {Director} director
 */
export function sequelOf(director) {
  return director.hud.next && { setup: director.hud.next, carried: totalsOf(director) };
}
