// Trains each game on every core, and draws strength against time in build/learning.svg. The weights go in build/.
// Usage: learning.js GAME.js[@SECONDS]...
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { createEngine } from "playout";

import { plotPanels } from "./plot.js";

async function panelFor(argument) {
  const [path, seconds = 300] = argument.split("@");
  const { name } = await import(pathToFileURL(path));
  const engine = await createEngine({ games: [path] });
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const points = new Map();
  const peaks = { "MiB by a tenth": 0, "MiB by the end": 0 };
  const note = ({ match }) => {
    const mebibytes = Math.round(process.memoryUsage.rss() / 2 ** 20);
    for (const key of Object.keys(peaks).slice(elapsed() < seconds / 10 ? 0 : 1))
      peaks[key] = Math.max(peaks[key], mebibytes);
    if (!match || points.has(match.after)) return;
    const [y, low, high] = [match.score, ...match.interval].map((share) => 100 * share);
    points.set(match.after, { x: elapsed(), y, low, high });
  };
  const result = await engine.train(name, { ms: 1000 * seconds, onProgress: note });
  note(result);
  engine.close();
  writeFileSync(`build/${name}.weights`, result.weights);
  const { games, match, won, weights } = result;
  const row = { name, games, kB: Math.round(weights.length / 1000), won, match, ...peaks };
  console.log(JSON.stringify(row));
  return { title: name, note: "Score against the untrained bot, in %", points: [...points.values()] };
}

const panels = [];
for (const argument of process.argv.slice(2)) {
  panels.push(await panelFor(argument));
  writeFileSync("build/learning.svg", plotPanels(panels, "Seconds of training"));
}
