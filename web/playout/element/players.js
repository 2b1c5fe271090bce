export const HUMAN = "human";

/**
 * Splits "human,uct:iterations=200,c=1" into its players. A part such as "c=1" is an option of the bot before it.
 * @param {string} list
 */
export function splitPlayers(list) {
  return list.split(/,(?![^,:=]*=)/).map((player) => player.trim());
}

/**
 * "You" where there is just one person; otherwise the seat's own name.
 * @param {{players: string[], isReplay: boolean}} director
 * @param {number} seat
 */
export function isYou({ players, isReplay }, seat) {
  return !isReplay && players[seat] === HUMAN && players.filter((player) => player === HUMAN).length === 1;
}

/**
 * A bot's name without its options.
 * @param {string} player
 */
export function nameOf(player) {
  return player.split(":")[0].trim();
}

/**
 * One player for each seat: the last one given fills the rest.
 * @param {string[]} players
 * @param {number} seats
 */
export function fillSeats(players, seats) {
  return Array.from({ length: seats }, (_, seat) => players[Math.min(seat, players.length - 1)]);
}
