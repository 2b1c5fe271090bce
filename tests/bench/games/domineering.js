// Domineering on 12 by 12 squares, with 132 moves at the start. The first seat lays dominoes upright, and the second flat.
export const name = "domineering";
export const players = 2;
export const unit = "winChance";

export const SIDE = 12;
const NAMES = Array.from({ length: SIDE * SIDE }, (_, cell) => String(cell));

export const fits = (board, cell, seat) =>
  !board[cell] && (seat ? cell % SIDE < SIDE - 1 && !board[cell + 1] : board[cell + SIDE] === 0);

export const start = () => ({ board: Array(SIDE * SIDE).fill(0), turn: 0, isStuck: false });
export const turn = (state) => (state.isStuck ? null : state.turn);
export const moves = ({ board, turn }) => NAMES.filter((_, cell) => fits(board, cell, turn));

export function apply(state, move) {
  const board = [...state.board];
  const turn = 1 - state.turn;
  board[Number(move)] = board[Number(move) + (state.turn ? 1 : SIDE)] = 1;
  return { board, turn, isStuck: !board.some((_, cell) => fits(board, cell, turn)) };
}

export const scores = ({ turn, isStuck }) => (isStuck ? [turn, 1 - turn] : [0.5, 0.5]);
