// Trains on each game with no setting changed, and then plays a bot that was written for that game alone.
// Usage: board-games.js [GAME.js...] [--train 60] [--games 100] [--ms 40] [--odds 1] [--bot hard] [--keep FOLDER]
// A game's rival is rivals/GAME.js, beside it, whose default export is (state, { ms, random }) => move.
// --train 0 plays untrained, --odds gives the rival so many times our time, and --keep saves the weights or reuses them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

import { createEngine } from "playout";

import { summary } from "./measure.js";

const RANDOM_OPENING = 2;

/** Each opening is played from both seats. Both bots think on this one thread. */
async function playShare({ path, weights, flags, part, parts }) {
  const game = await import(pathToFileURL(path));
  const { default: rival } = await import(pathToFileURL(join(dirname(path), "rivals", basename(path))));
  const engine = await createEngine({ games: [game], weights, worker: false });
  const ms = Number(flags.ms);
  const spent = { ms: 0, iterations: 0, moves: 0 };
  const scores = [];
  for (let index = part; index < flags.games; index += parts) {
    let seed = 7919 * (1 + (index >> 1));
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const ours = (index + (index >> 1)) % 2;
    let state = game.start(random, { rules: {} });
    for (let ply = 0; game.turn(state) !== null; ply++) {
      const moves = game.moves(state);
      let move = moves[Math.floor(random() * moves.length)];
      if (ply >= RANDOM_OPENING && moves.length > 1 && game.turn(state) === ours) {
        const start = performance.now();
        const thought = await engine.think({ game: game.name, state }, { bot: flags.bot, ms, session: String(index) });
        spent.ms += performance.now() - start;
        spent.iterations += thought.iterations;
        spent.moves++;
        move = thought.move;
      } else if (ply >= RANDOM_OPENING && moves.length > 1) move = rival(state, { ms: ms * flags.odds, random });
      state = game.apply(state, move, random);
    }
    const result = game.scores(state);
    scores.push((1 + Math.sign(result[ours] - result[1 - ours])) / 2);
  }
  engine.close();
  return { scores, spent };
}

async function weightsFor(path, flags) {
  const kept = flags.keep && join(flags.keep, basename(path).replace(/js$/, "weights"));
  if (kept && existsSync(kept)) return { weights: readFileSync(kept) };
  const engine = await createEngine({ games: [path] });
  const trained = await engine.train((await import(pathToFileURL(path))).name, { ms: 1000 * flags.train });
  engine.close();
  if (kept) writeFileSync(kept, trained.weights);
  return trained;
}

async function rowFor(path, flags) {
  const trained = flags.train > 0 ? await weightsFor(path, flags) : undefined;
  const parts = availableParallelism();
  const shares = await Promise.all(
    Array.from({ length: parts }, (_, part) => {
      const share = { path, weights: trained ? [trained.weights] : [], flags: { ...flags }, part, parts };
      const worker = new Worker(fileURLToPath(import.meta.url), { workerData: share });
      return new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
    }),
  );
  const total = (key) => shares.reduce((sum, { spent }) => sum + spent[key], 0);
  return {
    ...summary(shares.flatMap(({ scores }) => scores)),
    "our ms": Number((total("ms") / total("moves")).toFixed(1)),
    iterations: Math.round(total("iterations") / total("moves")),
    ...(trained && {
      "self-play": trained.games,
      "to untrained": trained.match?.score,
      kB: trained.weights.length >> 10,
    }),
  };
}

if (isMainThread) {
  const usual = { train: "60", games: "100", ms: "40", odds: "1", bot: "hard", keep: "" };
  const options = Object.fromEntries(
    Object.entries(usual).map(([name, text]) => [name, { type: "string", default: text }]),
  );
  const { values: flags, positionals } = parseArgs({ allowPositionals: true, options });
  const ownGames = ["games/domineering.js", "games/kalah.js"].map((file) =>
    fileURLToPath(new URL(file, import.meta.url)),
  );
  const rows = {};
  for (const path of positionals.length ? positionals : ownGames)
    rows[basename(path, ".js")] = await rowFor(path, flags);
  console.table(rows);
} else parentPort.postMessage(await playShare(workerData));
