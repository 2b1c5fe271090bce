import assert from "node:assert/strict";
import { test } from "node:test";

import { action, canvasPoint, onBoard, PHONE, setSpeed, untilBoard, useSite } from "../support/browser.js";

const visit = useSite();
const isOver = (board) => board.match.turn() === null;

test("a newcomer watches the bot, takes over, and sends a link that replays the flight", async () => {
  const page = await visit("");
  await page.getByRole("heading", { name: "Flappy" }).click();
  await untilBoard(page, (board) => board.match.result().scores[0] >= 1);
  await action(page, "takeOver").click();
  await page.getByText("Tap or press Space to flap").first().waitFor();
  const takenAt = await onBoard(page, (board) => board.match.ply());
  await page.keyboard.press("Space");
  await untilBoard(page, isOver);
  const flight = await onBoard(page, (board) => board.match.replay());
  assert.deepEqual(flight.players, ["uct+human"]);
  assert.deepEqual(flight.moves.slice(takenAt, takenAt + 2), ["flap", "wait"]);

  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied").waitFor();
  const friend = await visit(await page.evaluate(() => navigator.clipboard.readText()), PHONE);
  await setSpeed(friend, 8);
  assert.ok(await onBoard(friend, (board) => board.isReplay));
  await untilBoard(friend, isOver);
  assert.deepEqual(await onBoard(friend, (board) => board.match.replay()), flight);
  assert.equal(await friend.evaluate(() => localStorage.length), 0);
});

test("a tap flaps, the bot can be handed the bird, and a reload resumes the flight", async () => {
  const page = await visit("#game=flappy&seed=1&players=human", PHONE);
  await setSpeed(page, 0.05);
  await page.getByLabel("Race the bot's ghost").check();
  await page.evaluate(() => scrollTo(0, 0));
  await page.touchscreen.tap(...(await canvasPoint(page, 0.5, 0.5)));
  await untilBoard(page, (board) => board.match.ply() > 0);
  await action(page, "handOver").tap();
  await setSpeed(page, 4);
  await untilBoard(page, (board) => board.match.ply() > 100);
  await action(page, "pause").tap();
  await page.getByText("Paused").waitFor();
  const { moves } = await onBoard(page, (board) => board.match.replay());
  assert.equal(moves[0], "flap");

  await page.reload();
  await untilBoard(page, (board) => board.match.ply() > 0);
  assert.deepEqual((await onBoard(page, (board) => board.match.replay())).moves.slice(0, moves.length), moves);
});

test("slow: when the bot is slow the picture waits, and the bird lives", async () => {
  const page = await visit("#game=flappy&seed=1&players=uct:iterations=5000", PHONE);
  await setSpeed(page, 64);
  await untilBoard(page, (board) => board.match.ply() > 80);
  assert.equal(await onBoard(page, isOver), false);
});
