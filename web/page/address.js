/** The page's addresses: `#game=NAME&seed=S&players=A,B&rule.NAME=VALUE`, and `#r=REPLAY&m=N`. */
import { splitPlayers } from "../playout/element.js";

/** @import { Rules } from "../playout/index.js" */

/**
 * @typedef {object} Address
 * @property {string} [game]
 * @property {string} [seed]
 * @property {string[]} [players]
 * @property {Rules} [rules]
 * @property {string} [link]
 * @property {number} [at]
 */

const RULE = "rule.";

/** @param {string} text */
function parseValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} fragment
 * @returns {Address}
 */
export function parseAddress(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.has("r")) return { link: fragment, at: fields.has("m") ? parseInt(fields.get("m") ?? "") : undefined };
  const rules = [...fields].filter(([key]) => key.startsWith(RULE));
  const players = fields.get("players");
  return {
    game: fields.get("game") ?? undefined,
    seed: fields.get("seed") ?? undefined,
    players: players ? splitPlayers(players) : undefined,
    rules: Object.fromEntries(rules.map(([key, value]) => [key.slice(RULE.length), parseValue(value)])),
  };
}

/** @param {{game: string, seed: string, players: string[], rules: Rules}} match */
export function formatAddress({ game, seed, players, rules }) {
  const fields = new URLSearchParams({ game, seed, players: players.join(",") });
  for (const [name, value] of Object.entries(rules)) {
    fields.set(RULE + name, typeof value === "string" ? value : JSON.stringify(value));
  }
  // These are safe in a fragment, and much easier to read.
  return `#${fields}`.replace(/%2C|%3A|%3D/g, decodeURIComponent);
}
