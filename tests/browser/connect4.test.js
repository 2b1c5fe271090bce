import assert from "node:assert/strict";
import { test } from "node:test";

import { action, canvasPoint, onBoard, PHONE, setSpeed, untilBoard, useSite } from "../support/browser.js";

const visit = useSite();
const untilPly = (page, ply) => untilBoard(page, (board, ply) => board.match.ply() === ply, ply);

test("two people play a game by keyboard, and a full column says so", async () => {
  const page = await visit("#game=connect4&players=human,human");
  await setSpeed(page, 8);
  let ply = 0;
  const drop = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await untilPly(page, ++ply);
  };
  for (const key of "444444") await drop(key);
  await page.keyboard.press("4");
  await page.locator(".status").getByText("That column is full").waitFor();
  await drop("ArrowLeft", "Enter");
  for (const key of "3221") await drop(key);
  await page.locator(".notice").getByText("Red wins").waitFor();
});

test("a person taps a move, gets a hint, and takes the move back after a reload", async () => {
  const page = await visit("#game=connect4&seed=1", PHONE);
  await page.getByText("Your turn").waitFor();
  await page.touchscreen.tap(...(await canvasPoint(page, 0.12, 0.5)));
  await untilPly(page, 2);
  assert.equal(await onBoard(page, (board) => board.match.moveAt(0)), "1");
  await action(page, "hint").tap();
  await page.locator(".thinking").getByRole("heading", { name: "Hint" }).waitFor();
  await page.reload();
  await untilPly(page, 2);
  await action(page, "undo").tap();
  await untilPly(page, 0);
});
