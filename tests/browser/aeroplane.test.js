import assert from "node:assert/strict";
import { test } from "node:test";

import {
  action,
  canvasPoint,
  onBoard,
  passBoardTime,
  PHONE,
  setSpeed,
  untilBoard,
  useSite,
} from "../support/browser.js";

const visit = useSite();
const HANGAR = [-1, -1, -1, -1];
/** A phone's layout, in the scene's units. */
const [WIDTH, HEIGHT, CELL] = [360, 540, 19.9];

const untilPly = (page, ply) => untilBoard(page, (board, ply) => board.match.ply() === ply, ply);
const untilStatus = (page, text) => page.locator(".status").getByText(text).waitFor();
const plyOf = (page) => onBoard(page, (board) => board.match.ply());
const planesOf = (page) => onBoard(page, (board) => board.match.position().planes);
const autoMove = (page) => page.getByRole("button", { name: "Auto-move" });
const tap = async (page, x, y) => page.touchscreen.tap(...(await canvasPoint(page, x / WIDTH, y / HEIGHT)));
const tapCard = (page, plane) => tap(page, 83 + 78 * plane, 405);
/** In cells from the middle of the board. */
const tapBoard = (page, x, y) => tap(page, WIDTH / 2 + CELL * x, WIDTH / 2 + CELL * y);

/** Two people, so that the board waits after each move. */
async function sitDown(device) {
  const page = await visit("#game=aeroplane&players=human,human", device);
  await setSpeed(page, 8);
  return page;
}

function setUp(page, planes, roll) {
  return onBoard(page, (board, setup) => board.newGame({ seed: "6", setup }), { planes, roll });
}

test("slow: a person taps through a whole game against a bot", async () => {
  const page = await visit("#game=aeroplane&seed=1&players=human,easy", PHONE);
  await setSpeed(page, 64);
  let taps = 0;
  for (let ply = -1; ; taps++) {
    assert.ok(taps < 1000, "the game ends");
    await untilBoard(
      page,
      ({ match, shadowRoot }, tapped) =>
        match.turn() === null ||
        (match.ply() > tapped && shadowRoot.querySelector(".status").textContent.includes("pick a plane")),
      ply,
    );
    const moves = await onBoard(page, ({ match }) => (match.turn() === null ? [] : match.moves()));
    if (!moves.length) break;
    ply = await plyOf(page);
    await tapCard(page, Number(moves[0]));
    await untilBoard(page, ({ match }, [ply, move]) => match.ply() > ply && match.moveAt(ply) === move, [
      ply,
      moves[0],
    ]);
  }
  assert.ok(taps > 10, `only ${taps} taps`);
  const { winner } = await onBoard(page, (board) => board.match.result());
  await page.locator(".notice").getByText(["You win!", "Blue wins"][winner]).waitFor();
});

test("a tap near a plane or on its landing spot moves it, and one on a stuck plane says why", async () => {
  const page = await sitDown(PHONE);
  const planes = [[-1, 2, 10, 56], HANGAR];
  await setUp(page, planes, 3);
  await untilStatus(page, "Red rolled 3: pick a plane");
  await tapBoard(page, -7.5, 5.9);
  await untilStatus(page, "This roll can't launch a plane");
  await tapCard(page, 3);
  await untilStatus(page, "That plane has finished");
  assert.equal(await plyOf(page), 0);

  await autoMove(page).tap();
  await tapBoard(page, -2.4, 6.4);
  await untilPly(page, 1);
  assert.deepEqual((await planesOf(page))[0], [-1, 5, 10, 56]);
  await setUp(page, planes, 3);
  await tapBoard(page, -7.5, -2);
  await untilPly(page, 1);
  assert.deepEqual((await planesOf(page))[0], [-1, 2, 13, 56]);
});

test("keys move planes, and a flight and its capture are put into words", async () => {
  const page = await sitDown();
  const description = page.locator(".description");
  await autoMove(page).click();
  const planes = [
    [-1, 3, 15, 56],
    [53, -1, -1, -1],
  ];
  await setUp(page, planes, 3);
  await description.getByText("Plane 3 can go from 15 to 34 and capture").waitFor();
  await page.keyboard.press("3");
  await description.getByText("Red rolled 3: plane 3 flew to 34").waitFor();
  await description.getByText("Blue's plane 1 went back to the hangar").waitFor();

  await action(page, "undo").click();
  await untilStatus(page, "Red rolled 3: pick a plane");
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await description.getByText("Red rolled 3: plane 2 jumped to 10").waitFor();
});

test("forced moves play themselves until that is switched off, and undo goes back past them", async () => {
  const page = await sitDown();
  await setUp(page, [[1, 20, 56, 56], HANGAR], 2);
  await untilStatus(page, "Red rolled 2: pick a plane");
  await page.keyboard.press("1");
  await untilPly(page, 2);
  assert.deepEqual((await planesOf(page))[1], [0, -1, -1, -1], "Blue could have launched any of four planes");
  await action(page, "undo").click();
  await untilPly(page, 0);

  await autoMove(page).click();
  await page.getByRole("button", { name: "Auto-move", pressed: false }).waitFor();
  await setUp(page, [HANGAR, HANGAR], 3);
  await untilStatus(page, "Red rolled 3 and can't move");
  await passBoardTime(page, 0.4);
  assert.equal(await plyOf(page), 0);
  await page.getByRole("button", { name: "Pass" }).click();
  await untilPly(page, 1);
});

test("the panel's Ludo preset sets the other rules, and seats are named for their colours", async () => {
  const page = await visit("#game=aeroplane&seed=1&players=human,easy,easy,easy");
  await page.getByLabel("Yellow").waitFor();
  await page.locator("#rules summary").click();
  await page.locator("#rule-preset").selectOption({ label: "Ludo, on this board" });
  await page.locator("#rule-jumps:not(:checked)").waitFor({ state: "attached" });
  assert.equal(await page.locator("#rule-launch option:checked").textContent(), "6 only");
  await page.locator("#rule-players").selectOption({ label: "2" });
  await untilBoard(page, (board) => board.match.seats() === 2);
  assert.equal(await page.getByLabel("Blue").getAttribute("id"), "seat-1");

  await setUp(page, [[-1, 2, 10, 56], HANGAR], 4);
  await page.locator(".description").getByText("Plane 2 can go from 2 to 6;").waitFor();
  assert.deepEqual(await onBoard(page, (board) => board.match.moves()), ["1", "2"]);
});

test("Ludo has a card of its own in the gallery, and is played with tokens on the cross", async () => {
  const page = await visit("", PHONE);
  await page.getByRole("link", { name: "Ludo" }).tap();
  await page.getByRole("heading", { name: "Ludo" }).waitFor();
  await onBoard(page, (board) => (board.players = ["human", "human", "human", "human"]));
  await setUp(page, [[0, 3, -1, -1], HANGAR, HANGAR, HANGAR], 5);
  await untilStatus(page, "pick a token");
  // The star, eight squares from the start.
  await tapBoard(page, (-5 * 17) / 15, 17 / 15);
  await untilPly(page, 1);
  assert.deepEqual((await planesOf(page))[0], [0, 8, -1, -1]);
});
