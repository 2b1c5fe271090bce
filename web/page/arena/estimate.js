/** The figure that bots are compared by. */

/** @import { Report, Standing } from "./contest.js" */

/** @typedef {{value: number, low: number, high: number}} Estimate An end that is not yet known is infinite. */

/**
 * A game for one player has no win rates.
 * @param {Report} report
 */
export function measureOf({ players }) {
  return players[0].winRate === undefined ? "meanScore" : "winRate";
}

/**
 * @param {Standing} standing
 * @param {"winRate" | "meanScore"} measure
 * @returns {Estimate}
 */
export function estimateOf(standing, measure) {
  const [low, high] = standing[`${measure}Interval`] ?? [];
  return { value: standing[measure] ?? 0, low: low ?? -Infinity, high: high ?? Infinity };
}

/**
 * Bots go by letters, since two may have one name.
 * @param {number} index
 */
export function letterOf(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
}
