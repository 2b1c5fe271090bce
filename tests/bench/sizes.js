// How the cost of reading a replay or a history grows with its length.
import { bareEngine, bestRates, natively, rounded } from "./measure.js";

const engine = await bareEngine();
const reading = (request) => () => Number(!engine.ask(request).error);

const flight = (maxMoves) => natively({ op: "play", game: "flappy", players: ["hard"], maxMoves, seed: "0" });
const flights = [flight(9000), flight(90000)];

/** The rules cap a deal's length, so the short history is a tenth of a long one. */
const deal = natively({
  op: "play",
  game: "paodekuai",
  players: Array(3).fill("smallest"),
  seed: "0",
  rules: { mustBeat: false },
}).replay;
const tenth = Math.floor((deal.moves.length - 1) / 10);
const positions = [tenth, 10 * tenth].map(
  (length) => natively({ op: "step", replay: { ...deal, moves: deal.moves.slice(0, length), hash: null } }).position,
);

const pairs = {
  "a replay of 9,000 moves": flights.map(({ replay }) => ({ op: "verify", replay })),
  "its link": flights.map(({ link }) => ({ op: "verify", replay: link })),
  [`a history of ${tenth} plays`]: positions.map((position) => ({ op: "moves", position })),
};
const rows = {};
for (const [name, [short, long]] of Object.entries(pairs)) {
  const [less, more] = (await bestRates([reading(short), reading(long)])).map((rate) => 1000 / rate);
  rows[name] = { "wasm ms": rounded(less), "ten times as long": rounded(more), ratio: rounded(more / less) };
}
console.table(rows);
