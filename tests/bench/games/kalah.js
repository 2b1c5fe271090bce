// Kalah, with six pits a side and six seeds in each. A last seed in one's own store earns another turn.
export const name = "kalah";
export const players = 2;

const NAMES = ["1", "2", "3", "4", "5", "6"];
const sideOf = (pits, seat) => pits.slice(7 * seat, 7 * seat + 6).reduce((sum, seeds) => sum + seeds);

export const start = () => ({ pits: [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0], turn: 0 });
export const turn = (state) => state.turn;
export const moves = ({ pits, turn }) => NAMES.filter((_, pit) => pits[7 * turn + pit]);

export function apply(state, move) {
  const pits = [...state.pits];
  const store = 7 * state.turn + 6;
  let pit = store - 7 + Number(move);
  let seeds = pits[pit];
  for (pits[pit] = 0; seeds; seeds--) {
    pit = (pit + 1) % 14 === (store + 7) % 14 ? (pit + 2) % 14 : (pit + 1) % 14;
    pits[pit]++;
  }
  if (pit >= store - 6 && pit < store && pits[pit] === 1 && pits[12 - pit]) {
    pits[store] += 1 + pits[12 - pit];
    pits[pit] = pits[12 - pit] = 0;
  }
  const isOver = !sideOf(pits, 0) || !sideOf(pits, 1);
  return { pits, turn: isOver ? null : pit === store ? state.turn : 1 - state.turn };
}

export const scores = ({ pits, turn }) =>
  [0, 1].map((seat) => pits[7 * seat + 6] + (turn === null ? sideOf(pits, seat) : 0));
