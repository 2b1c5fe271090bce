import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine, formatBot, parseBot } from "playout";
import { splitPlayers } from "playout/element";

const engine = await createEngine();
after(() => engine.close());
const think = async (options) => ({
  ...(await engine.think({ game: "connect4" }, { seed: "0", ...options })),
  timing: undefined,
});

const SPELLINGS = [
  "uct:iterations=300",
  "uct:iterations=300,threads=2",
  " uct\t: iterations = 300 ,\r\n threads = 3 ",
  "uct:threads=3,iterations=100,threads=2,iterations=300",
  "uct:iterations=300,threads=4,threads=1",
  "uct:iterations=3e2,threads=2e0",
  "uct:iterations=+300.,threads=.3E+1",
  "uct:iterations=0300,threads=20e-1,c=.5, ",
  "medium:threads=2,iterations=300,tie=random,",
];

test("a bot string reads as it does in the engine", async () => {
  const byThreads = new Set();
  for (const bot of SPELLINGS) {
    const thought = await think({ bot });
    const { name, options } = parseBot(bot);
    const { iterations, threads = 1, ...others } = options;
    const apart = {
      bot: formatBot({ name, options: others }),
      iterations: Number(iterations),
      threads: Number(threads),
    };
    assert.deepEqual(await think(apart), thought, bot);
    assert.deepEqual(await think({ bot: formatBot({ name, options }) }), thought, bot);
    if (name === "uct" && !options.c) byThreads.add(JSON.stringify(thought));
  }
  assert.equal(byThreads.size, 3, "a wrong count of threads would show");
});

test("a bot with no options is just its name", () => {
  for (const text of ["hard", " hard ", "hard:", "hard: "]) assert.equal(formatBot(parseBot(text)), "hard");
});

test("threads that make no sense are left for the engine to refuse", async () => {
  for (const threads of ["", "two", "0", "-2", "2.5", "1e999"]) {
    const bot = `uct:threads=${threads}`;
    await assert.rejects(think({ bot }), { field: "bot" }, bot);
  }
});

test("a list parts at players, and not at their options", () => {
  assert.deepEqual(splitPlayers("human, uct:iterations=9, c=1,flat:depth=2,easy"), [
    "human",
    "uct:iterations=9, c=1",
    "flat:depth=2",
    "easy",
  ]);
});
