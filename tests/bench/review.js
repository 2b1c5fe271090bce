// How often a review grades each player's decisions, and whether luck averages 0.
// Usage: node tests/bench/review.js GAME PLAYERS GAMES [RULES [ITERATIONS]]
import { splitPlayers } from "playout/element";

import { natively, rounded } from "./measure.js";

const [game, lineup, games, rules = "{}", iterations] = process.argv.slice(2);
const players = splitPlayers(lineup);

const reviews = Array.from({ length: Number(games) }, (_, seed) => {
  const { link } = natively({ op: "play", game, players, seed, rules: JSON.parse(rules) });
  return natively({ op: "review", replay: link, iterations: iterations && Number(iterations) });
});

console.table(
  players.map((bot, seat) => {
    const sum = (part) => reviews.reduce((total, review) => total + part(review.players[seat]), 0);
    const luck = sum((player) => player.luck) / reviews.length;
    const spread = Math.sqrt(sum((player) => (player.luck - luck) ** 2) / (reviews.length - 1));
    return {
      bot,
      decisions: sum((player) => player.decisions),
      inaccuracies: sum((player) => player.inaccuracies),
      mistakes: sum((player) => player.mistakes),
      blunders: sum((player) => player.blunders),
      "mean luck": rounded(luck),
      "± (95%)": rounded((1.96 * spread) / Math.sqrt(reviews.length)),
    };
  }),
);
