// The links and weights beside this file were made with it by release 43509d1, so its rules must never change.
const pile = {
  players: 2,
  start: (random) => ({ left: 30 + Math.floor(20 * random()), turn: 0, taken: new Set() }),
  turn: ({ left, turn }) => (left ? turn : null),
  moves: ({ left }) => ["1", "2", "3"].slice(0, left),
  apply: ({ left, turn, taken }, move) => ({ left: left - move, turn: 1 - turn, taken: taken.add(move) }),
  features: ({ left }) => ({ left }),
};

export const forWins = { ...pile, name: "wins", scores: ({ turn }) => [turn, 1 - turn] };
export const forPoints = { ...pile, name: "points", scores: ({ turn }) => (turn ? [110, 90] : [90, 110]) };
