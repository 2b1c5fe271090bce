/** What the page remembers. Storage may be blocked, full or hold rubbish; the page then just forgets. */

/**
 * @typedef {object} SavedMatch
 * @property {1} version
 * @property {string} link
 * @property {string[]} players
 * @property {string} address The page's fragment when it was saved.
 * @property {boolean} isOver
 */

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`playout.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`playout.${key}`, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}

/**
 * @param {string} game
 * @returns {SavedMatch | undefined}
 */
export function recallMatch(game) {
  const saved = recall(`match.${game}`);
  const hasPlayers = Array.isArray(saved?.players) && saved.players.length > 0;
  const isWhole = hasPlayers && [saved.link, saved.address, ...saved.players].every((text) => typeof text === "string");
  return isWhole && saved.version === 1 ? saved : undefined;
}

/**
 * @param {string} game
 * @param {Omit<SavedMatch, "version">} match
 */
export function rememberMatch(game, match) {
  remember(`match.${game}`, { version: 1, ...match });
}
