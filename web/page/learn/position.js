/** What the engine's rules say of a Connect Four position. */

/**
 * @param {import("../../playout/index.js").Engine} engine
 * @param {string} moves
 * @returns {string[]} None once the game is over.
 */
export function legalMoves(engine, moves) {
  const match = engine.match("connect4", { setup: { moves } });
  const legal = match.turn() === null ? [] : match.moves();
  match.close();
  return legal;
}
