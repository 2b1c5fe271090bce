/** Running totals over matches that follow on from each other, such as the deals of a card game. */

/** @import { Animator } from "../screen/animator.js" */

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
 * @param {Animator} animator
 */
export function totalsOf({ source, hud }) {
  return hud.next ? source.result().scores.map((score, seat) => score + source.carried[seat]) : source.carried;
}

/**
 * What `newGame` needs to go on with the series, if there is one.
 * @param {Animator} animator
 */
export function sequelOf(animator) {
  return animator.hud.next && { setup: animator.hud.next, carried: totalsOf(animator) };
}
