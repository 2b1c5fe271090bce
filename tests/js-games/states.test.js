// Games in JavaScript as people write it: what a state may hold, and the optional exports.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn, STICKS, sticksWith, untimed } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const { createEngine, save, engineOf } = await packageIn(await projectWithPackage());

/** Sticks, with the heap held in another way. `take` changes it in place where it can. */
const HEAPS = {
  "a typed array": ["Uint8Array.of(n)", "heap[0]", "((heap[0] -= n), heap)"],
  "a Set": [
    "new Set(Array(n).keys())",
    "heap.size",
    "([...heap].slice(-n).forEach((each) => heap.delete(each)), heap)",
  ],
  "a Map": ["new Map([[1, { n }]])", "heap.get(1).n", "((heap.get(1).n -= n), heap)"],
  "a BigInt": ["(1n << 70n) + BigInt(n)", "Number(heap - (1n << 70n))", "heap - BigInt(n)"],
  "a class": [
    "new Heap(n)",
    "heap.size()",
    "heap.take(n)",
    "export const clone = (s) => ({ ...s, heap: of(size(s.heap)) });",
  ],
};

const heapGame = ([of, size, take, more = ""]) => `export const name = "sticks", players = 2;
  export class Heap {
    constructor(n) { this.n = n; }
    size() { return this.n; }
    take(n) { this.n -= n; return this; }
  }
  export const of = (n) => ${of}, size = (heap) => ${size};
  const take = (heap, n) => ${take};
  export const start = () => ({ heap: of(10), turn: 0 });
  export const turn = ({ heap, turn }) => (size(heap) ? turn : null);
  export const moves = ({ heap }) => ["1", "2", "3"].slice(0, size(heap));
  export const apply = (state, move) => Object.assign(state, { heap: take(state.heap, +move), turn: 1 - state.turn });
  export const scores = ({ turn }) => [turn, 1 - turn]; ${more}`;

for (const [kind, heap] of Object.entries(HEAPS)) {
  test(`a state with ${kind} is searched, sent and given back whole`, async (t) => {
    const address = save(heapGame(heap));
    const [engine, { of }] = [await engineOf(t, address), await import(address)];
    const position = { game: "sticks", state: { heap: of(11), turn: 1 } };
    const { move, proven } = await engine.think(position);
    assert.deepEqual([move, proven, position.state.heap], ["3", "win", of(11)]);
    assert.deepEqual((await engine.request({ op: "apply", position, move })).position.state, { heap: of(8), turn: 0 });

    const match = engine.match("sticks");
    match.play("1");
    assert.deepEqual(engine.open(match.link()).position().state, { heap: of(9), turn: 1 });
    assert.deepEqual((await engine.request({ op: "test", game: "sticks", games: 5 })).findings, []);
  });
}

test("a position with what no state may hold is refused by name", async (t) => {
  const engine = await engineOf(t, sticksWith());
  await assert.rejects(engine.think({ game: "sticks", state: { left: 3, turn: 0, when: new Date() } }), {
    code: "bad_request",
    message: /can't hold a Date/,
  });
});

test("an apply that changes its argument is searched just as one that copies", async (t) => {
  const inPlace = "apply: (state, move) => Object.assign(state, { left: state.left - move, turn: 1 - state.turn })";
  const thoughts = [];
  for (const change of ["", inPlace]) {
    const engine = await engineOf(t, sticksWith(change));
    thoughts.push(untimed(await engine.think({ game: "sticks", state: { left: 30, turn: 0 } }, { bot: "uct" })));
  }
  assert.deepEqual(thoughts[0], thoughts[1]);
});

test("an export that looks like a slip is named with the right one, and others pass", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  await engineOf(t, sticksWith("evalute: () => [0, 0], Policy: () => '1', SQUARES: 9, render() {}"));
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments[0].replace(/.*\.js: /, "")),
    [
      'the export "evalute" is ignored; did you mean "evaluate"?',
      'the export "Policy" is ignored; did you mean "policy"?',
    ],
  );
  await assert.rejects(engineOf(t, sticksWith("scores: undefined, score: () => [0, 0]")), {
    code: "game_error",
    message: /must export the function scores, and the export "score" is ignored; did you mean "scores"\?/,
  });
});

const LONG = { game: "sticks", state: { left: 202, turn: 0 } };

test("policy guides rollouts, priors the first tries, and levels replaces a level", async (t) => {
  const engine = await engineOf(
    t,
    sticksWith(`policy: ({ left }) => String(left % 4 || 1), priors: (state, moves) => moves.map((move) => +(move === "3")),
      levels: { easy: "uct:iterations=1" }`),
  );
  const { move, value } = await engine.think(LONG, { bot: "flat:rollout=policy" });
  assert.deepEqual([move, value], ["2", 1]);
  const easy = await engine.think(LONG, { bot: "easy" });
  assert.deepEqual([easy.move, easy.iterations], ["3", 1]);
});

test("with key, equal states share what is known", async (t) => {
  const position = { game: "sticks", state: { left: 42, turn: 0 } };
  const options = { bot: "uct:prove=true,merge=true", iterations: 3000 };
  const keyed = await (
    await engineOf(t, sticksWith("key: ({ left, turn }) => 2 * left + turn"))
  ).think(position, options);
  const plain = await (await engineOf(t, sticksWith())).think(position, options);
  assert.deepEqual([keyed.move, keyed.proven, plain.proven], ["2", "win", undefined]);
});

test("hard counts work, so a long game gets fewer iterations", async (t) => {
  const engine = await engineOf(t, sticksWith());
  const iterationsWith = async (left) =>
    (await engine.think({ game: "sticks", state: { left, turn: 0 } }, { bot: "hard:stop=0,work=50000" })).iterations;
  assert.ok((await iterationsWith(200)) > 5 * (await iterationsWith(2000)));
});

test("hard gives up on a slow game, and says so", async (t) => {
  const slow = "moves() { for (const end = performance.now() + 0.2; performance.now() < end; ); return ['1']; }";
  const engine = await engineOf(
    t,
    sticksWith(`unit: "winChance", ${slow.replace("['1']", "['1', '2']")}, turn: (s) => (s.left > 0 ? s.turn : null)`),
  );
  assert.equal((await engine.think(LONG, { seed: undefined })).timing.cutShort, true);
  assert.equal((await engine.think(LONG, { iterations: 3 })).timing.cutShort, undefined);
});

test("threads share a search, with the same answer on workers as on one thread", async (t) => {
  const address = save(sticksWith());
  const engines = [await engineOf(t, address), await createEngine({ games: [await import(address)], worker: false })];
  t.after(() => engines[1].close());
  const options = { bot: "medium", iterations: 400, threads: 2 };
  const [spread, together] = await Promise.all(engines.map((engine) => engine.think(LONG, options)));
  assert.deepEqual(untimed(spread), untimed(together));
  assert.equal(spread.iterations, 400);
  assert.notDeepEqual(spread.candidates, (await engines[0].think(LONG, { ...options, threads: 1 })).candidates);
});

test("a session keeps the tree from one think to the next, and other calls stay pure", async (t) => {
  const engine = await engineOf(t, `export default { ${STICKS}, start: () => ({ left: 60, turn: 0 }) };`);
  const match = engine.match("sticks");
  const think = (session) => engine.think(match.position(), { bot: "hard", iterations: 2000, session });
  const visits = ({ candidates }) => candidates.reduce((sum, { visits }) => sum + visits, 0);
  match.play((await think("a")).move);
  match.play("2");
  assert.ok(visits(await think("a")) > 2000);
  assert.deepEqual([visits(await think("b")), visits(await think())], [2000, 2000]);
});
