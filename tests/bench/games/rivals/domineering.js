// How many dominoes each side could lay, and how many of those the other can't spoil. It searches only its best twelve moves.
import * as game from "../domineering.js";
import { alphaBeta } from "./alpha-beta.js";

const { SIDE, fits } = game;

function roomOf(board, seat) {
  const [along, across] = seat ? [1, SIDE] : [SIDE, 1];
  let room = 0;
  for (let line = 0; line < SIDE; line++) {
    const isSafe = (cell) => (!line || board[cell - across]) && (line === SIDE - 1 || board[cell + across]);
    for (let step = 0, nextReal = 0, nextSafe = 0; step < SIDE - 1; step++) {
      const cell = line * across + step * along;
      if (!fits(board, cell, seat)) continue;
      if (step >= nextReal) [room, nextReal] = [room + 1, step + 2];
      if (step >= nextSafe && isSafe(cell) && isSafe(cell + along)) [room, nextSafe] = [room + 1, step + 2];
    }
  }
  return room;
}

const lead = ({ board }) => roomOf(board, 0) - roomOf(board, 1);

function movesOf(state) {
  const sign = state.turn ? -1 : 1;
  const rated = game.moves(state).map((move) => ({ move, lead: sign * lead(game.apply(state, move)) }));
  return rated
    .sort((a, b) => b.lead - a.lead)
    .slice(0, 12)
    .map(({ move }) => move);
}

export default (state, { ms }) => alphaBeta(game, state, { ms, lead, movesOf });
