// Matches, links and review for games written in JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";

import { packageIn, sticksWith } from "../support/js-games.js";
import { projectWithPackage } from "../support/project.js";

const { packaged, engineOf } = await packageIn(await projectWithPackage());

const HOUSE = `version: 2,
  rules: { sticks: { default: 10, min: 1, max: 99 }, opener: { default: "first", choices: ["first", "second"] } },
  start(random, { rules, setup }) {
    if (setup?.left < 1) throw new Error("there must be a stick");
    return { left: setup?.left ?? rules.sticks, turn: Number(rules.opener === "second") };
  }`;

function played(engine, game, moves, options) {
  const match = engine.match(game, { seed: "0", ...options });
  for (const move of moves) match.play(move);
  return match;
}

test("a match takes house rules and a set-up, and its link opens in another engine", async (t) => {
  const [engine, other] = [await engineOf(t, sticksWith(HOUSE)), await engineOf(t, sticksWith(HOUSE))];
  const match = played(engine, "sticks", ["3", "2"], { rules: { opener: "second" }, setup: { left: 5 }, seed: "7" });
  assert.deepEqual(match.result().winners, [0]);
  const opened = other.open(match.link({ base: "https://example.org/" }));
  assert.deepEqual(opened.replay(), match.replay());
  assert.deepEqual([opened.replay().version, opened.replay().rules], [2, { opener: "second" }]);
  opened.seek(1);
  assert.deepEqual([opened.position().state, opened.moves()], [{ left: 2, turn: 0 }, ["1", "2"]]);
  assert.deepEqual((await other.request({ op: "verify", replay: match.link() })).result, match.result());
  assert.equal(engine.match("sticks", { rules: { sticks: 4 } }).position().state.left, 4);
});

test("a wrong rule, set-up or move is refused by cause, and the match goes on", async (t) => {
  const engine = await engineOf(t, sticksWith(HOUSE));
  assert.throws(() => engine.match("sticks", { rules: { stick: 3 } }), { message: /did you mean "sticks"/ });
  assert.throws(() => engine.match("sticks", { rules: { sticks: 100 } }), { message: /1 to 99/ });
  assert.throws(() => engine.match("sticks", { setup: { left: 0 } }), { message: /there must be a stick/ });
  const match = played(engine, "sticks", ["3"]);
  assert.throws(() => match.play("4"), { code: "illegal_move" });
  match.play("1");
  assert.deepEqual(match.replay().moves, ["3", "1"]);
});

test("a link says which game and version it needs", async (t) => {
  const match = played(await engineOf(t, sticksWith(HOUSE)), "sticks", ["3"]);
  for (const engine of [await engineOf(t), await engineOf(t, sticksWith('name: "nim"'))]) {
    for (const replay of [match.link(), match.replay()]) {
      assert.throws(() => engine.open(replay), { message: /needs the game "sticks"/ });
      await assert.rejects(engine.request({ op: "verify", replay }), { message: /needs the game "sticks"/ });
    }
  }
  const older = await engineOf(t, sticksWith());
  assert.throws(() => older.open(match.link()), { code: "unsupported_version", message: /version 2/ });
});

test("a link is refused where the rules have changed within a version", async (t) => {
  const link = played(await engineOf(t, sticksWith()), "sticks", ["3", "1"]).link();
  const changed = await engineOf(t, sticksWith("start: () => ({ left: 11, turn: 0 })"));
  assert.throws(() => changed.open(link), { code: "bad_replay" });
});

test("a link depends neither on the other games nor on the order of moves()", async (t) => {
  const engines = [
    await engineOf(t, sticksWith()),
    await engineOf(t, packaged("examples/liars-dice.js"), sticksWith('name: "nim"'), sticksWith()),
    await engineOf(t, sticksWith('moves: ({ left }) => ["1", "2", "3"].slice(0, left).reverse()')),
  ];
  const linksOf = (engine) => ["sticks", "connect4"].map((game) => played(engine, game, ["3", "1", "2"]).link());
  for (const engine of engines) assert.deepEqual(linksOf(engine), linksOf(engines[0]));
  assert.equal(linksOf(engines[1])[1], played(await engineOf(t), "connect4", ["3", "1", "2"]).link());
});

test("a stored link to a game with dice still opens", async (t) => {
  const engine = await engineOf(t, packaged("examples/liars-dice.js"));
  const moves = ["1x3", "2x5", "liar", "1x1", "liar"];
  const STORED = "#r=AWxpYXJzLWRpY2UAAQA3AAAAAMX4h0sF_-v8iir_RwICIfLedPC";
  const WITH_ITS_RESULT = "#r=AWxpYXJzLWRpY2UAAQA3AAAAAJHU7AMF_-v8iir_RwICMOKPfeC";
  assert.equal(played(engine, "liars-dice", moves, { seed: "7" }).link(), WITH_ITS_RESULT);
  for (const link of [STORED, WITH_ITS_RESULT]) assert.deepEqual(engine.open(link).replay().moves, moves);
});

test("a match with hidden hands gives each seat only its own", async (t) => {
  const match = (await engineOf(t, packaged("examples/liars-dice.js"))).match("liars-dice", { seed: "7" });
  const isHidden = (seat) => match.position(seat).state.hands.map((hand) => hand.every((die) => die === 0));
  assert.deepEqual([...isHidden(0), ...isHidden(1)], [false, true, true, false]);
});

test("review finds the move that threw the game away", async (t) => {
  const engine = await engineOf(t, sticksWith());
  const replay = played(engine, "sticks", ["2", "1", "1", "2", "1", "3"]).link();
  const { moves } = await engine.request({ op: "review", replay });
  assert.deepEqual(
    moves.filter(({ grade }) => grade).map(({ ply, best, grade }) => ({ ply, best, grade })),
    [{ ply: 2, best: "3", grade: "blunder" }],
  );
});
