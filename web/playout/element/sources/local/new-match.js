/** How a match begins: as asked for, as the scene suggests, or from a position that someone has set up. */
import { parseBot } from "../../../engine/bot-string.js";
import { randomSeed } from "../../../engine/seed.js";
import { FRIEND, HUMAN, usualBots } from "../players.js";

/** @import { GameOptions } from "../../../element.js" */
/** @import { Rules } from "../../../types.js" */
/** @import { View } from "../../screen/view.js" */
/** @import { Draft } from "../../controls/hud.js" */
/** @import { LocalSource } from "./source.js" */

/**
 * A game that is simply opened gets its scene's rules. A seed never does, so that it names the same match everywhere.
 * @param {View} view
 * @param {GameOptions & {game: string}} options
 * @param {Rules} [presentRules] Those of the same game, if it is on the board already.
 */
export function startAsked(view, { game, seed, rules, setup, players }, presentRules) {
  rules ??= presentRules;
  const options = { seed: seed ?? randomSeed(), rules, setup };
  const match = startSeating(view, game, options, players);
  const isSimplyOpened = !presentRules && seed === undefined && !setup && !Object.keys(rules ?? {}).length;
  const suggested = isSimplyOpened && view.describe(game).rules;
  if (!suggested) return match;
  match.close();
  return startSeating(view, game, { ...options, rules: suggested }, players);
}

/**
 * Two or more players settle the number of seats, where the rules leave that open and the game allows so few.
 * @param {View} view
 * @param {string} game
 * @param {import("../../../engine/match.js").MatchOptions} options
 * @param {string[]} [players]
 */
function startSeating(view, game, options, players = []) {
  const usual = view.startMatch(game, options);
  if (options.rules?.players !== undefined || players.length < 2 || players.length === usual.seats()) return usual;
  try {
    const seated = view.startMatch(game, { ...options, players });
    usual.close();
    return seated;
  } catch (error) {
    if (players.length < usual.seats()) return usual;
    usual.close();
    throw error;
  }
}

/**
 * @param {View} view
 * @param {{game: string, seed: string, rules: Rules}} header
 * @param {Draft} draft
 */
export function startDraft(view, { game, seed, rules }, draft) {
  return view.startMatch(game, { seed, rules: { ...rules, ...draft.rules }, setup: draft.setup });
}

/**
 * A replay with a set-up and no moves is a position to study, so a person takes the seat to move.
 * @param {LocalSource} source
 */
export function playersForPosition(source) {
  const { setup, match, turn } = source;
  return setup && match.length() === 0 && turn !== null ? usualBots(source).with(turn, HUMAN) : undefined;
}

/**
 * Takes a recorded match back to a move, and gives its players with a person in one seat. The others keep their bots.
 * An unfinished game between people, taken up where it stands, goes on between them by link.
 * @param {import("../../../engine/engine.js").Engine} engine
 * @param {import("../../../engine/match.js").Match} match
 * @param {number} seat If there is no such seat, the one to move.
 */
export async function branch(engine, match, seat, at = 0) {
  const { game: name, players: names } = match.replay();
  /** @type {{games: import("../../../types.js").GameInfo[]}} */
  const { games } = await engine.request({ op: "games" });
  const game = games.find((known) => known.name === name);
  const isWhereItStands = at >= match.length() && match.turn() !== null;
  match.seek(Math.min(at, match.length()));
  const person = seat in names ? seat : (match.turn() ?? 0);
  // A seat that changed hands is named for all who played it, the latest last.
  const latest = names.map((name) => name.slice(name.lastIndexOf("+") + 1));
  const isByLink = isWhereItStands && !game?.hiddenHands && latest[person] === HUMAN;
  const isBot = (/** @type {string} */ name) => game?.bots.some((bot) => bot.name === parseBot(name).name);
  return latest.map((name) => (isBot(name) ? name : isByLink && name === HUMAN ? FRIEND : "hard")).with(person, HUMAN);
}
