// A model-written rival: alpha-beta that deepens until its time is up. `lead(state)` guesses how far seat 0 is ahead.
const WIN = 1e6;

export function alphaBeta(game, root, { ms, lead, movesOf = game.moves }) {
  const deadline = performance.now() + ms;
  const cutoffs = new Map();
  let nodes = 0;
  let isLate = false;

  function search(state, depth, low, high) {
    if (++nodes % 32 === 0) isLate = performance.now() > deadline;
    const seat = game.turn(state);
    if (seat === null) return Math.sign(game.scores(state).reduce((a, b) => a - b)) * (WIN + depth);
    if (!depth) return lead(state);
    const moves = movesOf(state);
    if (depth > 1) moves.sort((a, b) => (cutoffs.get(seat + b) ?? 0) - (cutoffs.get(seat + a) ?? 0));
    for (const move of moves) {
      const value = search(game.apply(state, move), depth - 1, low, high);
      [low, high] = seat ? [low, Math.min(high, value)] : [Math.max(low, value), high];
      if (low >= high && depth > 1) cutoffs.set(seat + move, (cutoffs.get(seat + move) ?? 0) + depth ** 2);
      if (low >= high || isLate) break;
    }
    return seat ? high : low;
  }

  const isFirst = game.turn(root) === 0;
  let order = movesOf(root);
  for (let depth = 0, best = 0; !isLate && depth < 100 && Math.abs(best) < WIN; depth++) {
    best = -Infinity;
    for (const move of order) {
      const next = game.apply(root, move);
      const value = isFirst ? search(next, depth, best, Infinity) : -search(next, depth, -Infinity, -best);
      if (isLate) break;
      if (value > best) [best, order] = [value, [move, ...order.filter((other) => other !== move)]];
    }
  }
  return order[0];
}
