// How honest a game's win chances are: of the positions that `hard` rates at 30%, about 30% should be won.
// Usage: node tests/bench/calibration.js GAME PLAYERS GAMES
import { createEngine } from "playout";
import { splitPlayers } from "playout/element";

const STRIDE = 29;
const [game, players, games] = process.argv.slice(2);

const engine = await createEngine();
const tenths = Array.from({ length: 10 }, () => ({ positions: 0, shown: 0, won: 0, squares: 0 }));
for (let seed = 0; seed < Number(games); seed++) {
  const { replay, result } = await engine.request({ op: "play", game, players: splitPlayers(players), seed });
  const match = engine.open(replay);
  const misses = new Map();
  // A fixed stride, as a fixed count would favour short games, and so let the future into the sample.
  for (let ply = seed % STRIDE; ply < match.length(); ply += STRIDE) {
    match.seek(ply);
    const { value } = await engine.think(match.position());
    const won = result.scores[match.turn()];
    const tenth = tenths[Math.min(Math.floor(value * 10), 9)];
    tenth.positions++;
    tenth.shown += value;
    tenth.won += won;
    misses.set(tenth, (misses.get(tenth) ?? 0) + won - value);
  }
  for (const [tenth, miss] of misses) tenth.squares += miss ** 2;
  match.close();
}
engine.close();

// One game's positions share its result, so the error is taken over games.
const percent = (share) => Number((100 * share).toFixed(1));
console.table(
  tenths.map(({ positions, shown, won, squares }) => ({
    positions,
    shown: percent(shown / positions),
    won: percent(won / positions),
    "± (95%)": percent((1.96 * Math.sqrt(squares)) / positions),
  })),
);
