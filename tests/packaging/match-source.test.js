// The board's side of the element needs only what a MatchSource must have, and every answer may come late.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Animator } from "../../build/wasm/web/playout/element/screen/animator.js";
import { actionsOf, noticeOf, statusOf } from "../../build/wasm/web/playout/element/controls/wording.js";
import { textsFor } from "playout/element";

const MOVE_SECONDS = 0.2;
const texts = textsFor("connect4", "en");

/** One seat at a match held elsewhere. `sent` is what the person has asked to play, and `arrived` what has come back. */
function remoteSeat() {
  const [sent, arrived, shown, clicks] = [[], [], [], []];
  const source = {
    game: "connect4",
    rules: {},
    scene: { realTime: false, hiddenHands: false },
    isReplay: false,
    players: ["human", "remote"],
    names: ["Ann", "Bo"],
    carried: [0, 0],
    seats: 2,
    turn: 0,
    isAtEnd: false,
    result: () => ({ status: "finished", scores: [1, 0], winner: 0, winners: [0] }),
    connect: (listener) => (source.listener = listener),
    prepare() {},
    next: () => (arrived.length ? {} : source.turn === 0 && !sent.length ? { needsInput: true } : undefined),
    advance() {
      const seat = source.turn;
      const { move, turn } = arrived.shift();
      Object.assign(source, { turn, isAtEnd: turn === null });
      source.listener.onMove(seat, move, MOVE_SECONDS);
    },
    submit: (move) => (sent.push(move), false),
    hint() {},
  };
  const view = { look() {}, hud: () => ({}), draw() {}, call() {}, takeMove: () => clicks.shift() ?? null };
  const animator = new Animator(source, view, {
    onMove: (seat, move) => shown.push([seat, move]),
    onEnd: () => shown.push("end"),
  });
  return { animator, sent, arrived, shown, clicks };
}

test("a person's move is shown once it comes back, and moves that come together are shown in turn", () => {
  const { animator, sent, arrived, shown, clicks } = remoteSeat();
  assert.equal(statusOf(animator, texts), "Your turn");
  clicks.push("4");
  assert.equal(animator.frame(0.1), false, "no frames are drawn while waiting");
  assert.deepEqual([sent, shown], [["4"], []]);

  arrived.push({ move: sent.pop(), turn: 1 }, { move: "5", turn: null });
  animator.frame(0.1);
  animator.frame(0.1);
  assert.deepEqual(shown, [[0, "4"]]);
  for (let frames = 0; animator.frame(0.1); frames++) assert.ok(frames < 100, "the board comes to rest");
  assert.deepEqual(shown, [[0, "4"], [1, "5"], "end"]);
  assert.deepEqual(noticeOf(animator, texts, {}), { kind: "result", title: "You win!", actions: [] });
});

test("a shared win names every winner, in both languages", () => {
  const outcome = (winners, language) => {
    const source = {
      players: ["human", "hard", "hard", "hard"],
      turn: null,
      result: () => ({ status: "finished", scores: [0, 0, 0, 0], winner: null, winners }),
    };
    return statusOf({ source, hud: {}, isSettled: true }, textsFor(undefined, language));
  };
  assert.equal(outcome([], "en"), "A draw");
  assert.equal(outcome([1], "en"), "Player 2 wins");
  assert.equal(outcome([0, 2], "en"), "You win with Player 3!");
  assert.equal(outcome([1, 2, 3], "en"), "Player 2, Player 3 and Player 4 win");
  assert.equal(outcome([0, 2], "zh"), "你与玩家 3一起获胜！");
  assert.equal(outcome([1, 3], "zh"), "玩家 2和玩家 4获胜");
});

test("what takes the whole match is not offered", () => {
  const offered = actionsOf(remoteSeat().animator, texts, {}).map(({ id }) => id);
  assert.deepEqual(offered, ["hint", "pause"]);
});
