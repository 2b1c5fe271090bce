import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { repeatUntil } from "../support/steps.js";

const engine = await createEngine();
after(() => engine.close());

const board = { game: "connect4", moves: "171717" };
const endless = { bot: "uct", iterations: 1e9 };

test("think finds a move", async () => {
  const { move, value, candidates } = await engine.think(board, { bot: "medium" });
  assert.deepEqual([move, value, candidates.length], ["1", 1, 7]);
});

test("an error rejects with its code, and the engine goes on", async () => {
  await assert.rejects(engine.think({ game: "connect4", moves: "8" }), { code: "bad_position", message: /move 1/ });
  await assert.rejects(engine.think(board, { iteration: 5 }), { code: "bad_request", message: /"iterations"/ });
  await assert.rejects(engine.think({ game: "flappy", y: NaN }), { code: "bad_request", message: /y is NaN/ });
  assert.deepEqual(await engine.request({ op: "check", id: "a", position: board, move: "1" }), {
    id: "a",
    legal: true,
  });
});

test("a long search reports progress, lets others by, and can be stopped", async () => {
  const controller = new AbortController();
  let long;
  const progress = await new Promise((onProgress) => {
    long = engine.think({ game: "connect4" }, { ...endless, signal: controller.signal, onProgress });
  });
  assert.ok(progress.iterations > 0 && progress.candidates.length === 7);
  assert.equal((await engine.think(board, { bot: "medium" })).move, "1");
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
  await assert.rejects(engine.think(board, { signal: controller.signal }), { name: "AbortError" });
});

test("a match steps at once, and its link opens to the same replay", async () => {
  const match = engine.match("connect4", { seed: 7, players: ["Ann", "easy"] });
  const playOne = async () => match.play((await engine.think(match.position(), { bot: "easy" })).move);
  await repeatUntil(() => match.turn() === null, playOne, 42);
  assert.equal(match.result().status, "finished");
  const link = match.link({ base: "https://example.org/play/#game=connect4" });
  assert.match(link, /^https:\/\/example\.org\/play\/#r=[\w-]+[A-Za-z0-9]$/);
  assert.deepEqual(engine.open(link).replay(), match.replay());
  assert.deepEqual((await engine.request({ op: "verify", replay: link })).replay, match.replay());
});

test("a refused move changes nothing, and seeking back takes moves back", () => {
  const match = engine.match("connect4");
  for (const move of "444444") match.play(move);
  assert.throws(() => match.play("4"), { code: "illegal_move", message: "that column is full" });
  assert.throws(() => match.play("3\0junk"), { code: "illegal_move" });
  assert.throws(() => match.seek(7), { code: "bad_request" });
  assert.throws(() => match.position(2), { code: "bad_request" });
  assert.deepEqual(match.moves(), ["1", "2", "3", "5", "6", "7"]);
  match.seek(2);
  match.play("1");
  assert.deepEqual(match.replay().moves, ["4", "4", "1"]);
  match.close();
  assert.throws(() => match.turn(), { code: "closed" });
});

test("a match that can't start says why", () => {
  assert.throws(() => engine.match("flapy"), { code: "bad_request", message: /did you mean "flappy"/ });
  assert.throws(() => engine.open("#r=AAAAAAAAAAA"), { code: "bad_replay", message: /damaged/ });
});

test("closing rejects what is pending and what comes later", async () => {
  const other = await createEngine();
  const pending = other.think({ game: "connect4" }, endless);
  other.close();
  await assert.rejects(pending, { code: "closed" });
  await assert.rejects(other.think(board), { code: "closed" });
});

test("Node exits when the work is done, and can import the element", () => {
  const script = `import "playout/element"; import { createEngine } from "playout";
    console.log((await (await createEngine()).think(${JSON.stringify(board)})).move);`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }), "1\n");
});
