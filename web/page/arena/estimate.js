/** The figure that bots are compared by, and whether it yet tells them apart. */

/** @import { Report, Standing } from "./contest.js" */

/** @typedef {{value: number, low: number, high: number}} Estimate An end that is not yet known is infinite. */

/** A few games can all end alike by chance, which gives an interval of no width. */
const FEWEST_GAMES = 10;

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

/**
 * The leader is clear only when its interval lies above every other; its rival is the bot that reaches highest.
 * @param {Report} report
 * @returns {{kind: "alone" | "early" | "level" | "open" | "clear", leader: number, rival: number}}
 */
export function judge(report) {
  const [leader, ...others] = report.players
    .map((standing, index) => ({ index, ...estimateOf(standing, measureOf(report)) }))
    .sort((a, b) => b.value - a.value);
  if (!others.length) return { kind: "alone", leader: leader.index, rival: leader.index };
  if (report.games < FEWEST_GAMES) return { kind: "early", leader: leader.index, rival: others[0].index };
  if (others[0].value === leader.value) return { kind: "level", leader: leader.index, rival: others[0].index };
  const rival = others.reduce((best, other) => (other.high > best.high ? other : best));
  return { kind: leader.low > rival.high ? "clear" : "open", leader: leader.index, rival: rival.index };
}
