/** Playing on from a move of someone's replay. */

/** @import { Engine, GameInfo } from "../playout/index.js" */

const OPPONENT = "hard";

/**
 * The match up to that move, with a person in one seat. The others keep their bots, where the replay names one.
 * @param {Engine} engine
 * @param {GameInfo} game
 * @param {{link: string, at?: number, seat?: number}} address
 */
export function branchOf(engine, game, { link, at = 0, seat }) {
  const match = engine.open(link);
  const recording = match.link();
  match.seek(Math.min(at, match.length()));
  const person = seat !== undefined && seat < match.seats() ? seat : (match.turn() ?? 0);
  const isBot = (/** @type {string} */ name) => game.bots.some((bot) => bot.name === name);
  const players = match.replay().players.map((name) => (isBot(name) ? name : OPPONENT));
  const start = match.link();
  match.close();
  return { recording, start, players: players.with(person, "human") };
}
