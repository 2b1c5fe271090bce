// The element's bots are those of the op `play`: the same seed gives the same moves.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { onBoard, untilBoard, useSite } from "../support/browser.js";
import { slowUnless } from "../support/slow.js";

const visit = useSite();
const engine = await createEngine();
after(() => engine.close());
const { games } = await engine.request({ op: "games" });

/** Enough for every seat to move again with the tree that it kept, and to meet forced moves where there are any. */
const MOVES = { flappy: 150, runner: 150, curling: 4, paodekuai: 15, aeroplane: 40 };
const USUAL_MOVES = 8;

async function movesOnBoard(board, { maxMoves, ...options }) {
  await board.newGame(options);
  board.speed = 64;
  await new Promise((resolve, reject) => {
    board.addEventListener("move", () => board.ply >= maxMoves && resolve());
    board.addEventListener("gameover", resolve);
    board.addEventListener("error", ({ detail }) => reject(detail.error));
  });
  return board.match.replay().moves.slice(0, maxMoves);
}

async function assertSameMoves(matches) {
  const page = await visit("#game=connect4&players=human,human", { viewport: { width: 400, height: 500 } });
  await untilBoard(page, () => true);
  for (const match of matches) {
    const [shown, { replay }] = await Promise.all([
      onBoard(page, movesOnBoard, match),
      engine.request({ op: "play", ...match }),
    ]);
    assert.deepEqual(shown, replay.moves, match.players[0]);
  }
}

for (const { name: game, players: seats } of games) {
  test(`${slowUnless(game === "connect4")}each level plays ${game} on the board as it does in \`play\``, async () => {
    const maxMoves = MOVES[game] ?? USUAL_MOVES;
    const matchOf = (level) => ({ game, seed: "2", players: Array(seats).fill(level), maxMoves });
    await assertSameMoves(["easy", "medium", "hard"].map(matchOf));
  });
}

test("forced moves on the board leave a bot's tree as they do in `play`", async () => {
  await assertSameMoves([
    { game: "flappy", rules: { course: "gauntlet" }, seed: "2", players: ["easy"], maxMoves: 400 },
  ]);
});
