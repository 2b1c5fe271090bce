/** What a request needs of the workers. */

/** The default of a search's option `memory`. */
export const USUAL_MEBIBYTES = 64;

/** @typedef {{threads: number, mebibytes: number}} BotNeeds */

/**
 * @typedef {object} Needs
 * @property {number} pieces How many ways the work can be divided.
 * @property {boolean} isPinned It uses what the first worker has kept from earlier requests.
 * @property {string | undefined} kind Requests of one kind take about as long. With none, it never waits.
 * @property {number} mebibytes The most that it may use in a worker.
 */

/**
 * @param {Record<string, any>} request
 * @param {string} game
 * @param {number} cores How many workers may play games at once.
 * @param {(bot: string) => BotNeeds} needsOfBot
 * @returns {Needs}
 */
export function needsOf(request, game, cores, needsOfBot) {
  const { op, bot = op === "think" ? "hard" : undefined, players, session, iterations, ms, games } = request;
  const bots = [bot, players].flat().filter((text) => typeof text === "string");
  const budgets = [iterations, ms, games].map((budget) => Math.round(Math.log2(Number(budget))));
  const asked = bots.slice(0, 16).map(needsOfBot);
  const isPrivate = String(op).startsWith("_");
  return {
    pieces: piecesOf(request, cores, asked[0]?.threads || 1),
    isPinned: isPrivate || op === "step" || session !== undefined,
    // An element has one request at a time, and its session depends on their order.
    kind: isPrivate ? undefined : JSON.stringify([op, game, bots, budgets]).slice(0, 500),
    mebibytes: Math.max(USUAL_MEBIBYTES, ...asked.map(({ mebibytes }) => mebibytes)),
  };
}

/**
 * How many ways a request's work can be divided.
 * @param {Record<string, unknown>} request
 * @param {number} cores How many workers may play games at once.
 * @param {number} botsThreads
 */
function piecesOf({ op, threads, shard, untilClear }, cores, botsThreads) {
  // A worker could not tell from its own games when to stop.
  if (untilClear) return 1;
  if ((op === "arena" || op === "train") && !shard) return cores;
  return ["think", "_decide", "_close"].includes(String(op)) ? Number(threads ?? botsThreads) : 1;
}
