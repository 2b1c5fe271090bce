import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { createEngine } from "playout";

import { DESKTOP, onBoard, PHONE, setSpeed, savedMatches, untilBoard, useSite } from "../support/browser.js";
import { repeatUntil } from "../support/steps.js";
import { linkOf, pictureOf, untilPlaying, untilPly } from "../support/viewer.js";

const NATIVE = fileURLToPath(new URL("../../build/native/playout", import.meta.url));
const visit = useSite();
const engine = await createEngine();
after(() => engine.close());

const native = (request) => JSON.parse(execFileSync(NATIVE, ["serve"], { input: JSON.stringify(request) + "\n" }));
const played = async (game, players, more) =>
  (await engine.request({ op: "play", game, players, seed: "7", ...more })).replay;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

const MOVES = [..."4455667"];
const CONNECT4 = engine.open({ game: "connect4", seed: "a", players: ["human", "easy"], moves: MOVES }).replay();
const LINK = linkOf(engine, CONNECT4);

/** The real-time games run for at least five minutes. */
const ORDINARY_GAMES = {
  connect4: { players: ["easy", "easy"] },
  paodekuai: { players: ["easy", "easy", "easy"] },
  aeroplane: { players: ["easy", "easy", "easy", "easy"] },
  curling: { players: ["easy", "easy"], rules: { ends: 10 } },
  flappy: { players: ["hard"], maxMoves: 9000 },
  runner: { players: ["hard"], maxMoves: 5700 },
};

for (const { name } of (await engine.request({ op: "games" })).games) {
  test(`${name}: an ordinary game's link is short, and opens on a phone to the native hash`, async (t) => {
    const { replay } = native({ op: "play", game: name, seed: "7", ...ORDINARY_GAMES[name] });
    const { link } = native({ op: "verify", replay });
    assert.equal(replay.moves.length, ORDINARY_GAMES[name].maxMoves ?? replay.moves.length);
    const page = await visit(`${link}&m=3`, PHONE);
    t.diagnostic(`${replay.moves.length} moves in ${link.length} characters`);
    assert.ok(page.url().length < 2000);
    await untilPly(page, 3);
    await button(page, "Last move").tap();
    await untilPly(page, replay.moves.length);
    assert.equal(await onBoard(page, (board) => board.match.replay().hash), replay.hash);
    const isRealTime = await onBoard(page, (board) => board.isRealTime);
    assert.equal(await page.locator(".moves li").count(), isRealTime ? 0 : replay.moves.length);
    assert.doesNotMatch(await page.locator(".moves").textContent(), /undefined|object|Rolled +·/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
}

test("the buttons, keys, timeline and move list all seek, and the address follows", async () => {
  const page = await visit(`${LINK}&m=2`);
  await untilPly(page, 2);
  assert.equal(await page.title(), "Connect Four replay · Playout");
  const steps = [
    [() => button(page, "Step forward").click(), 3],
    [() => button(page, "Step back").click(), 2],
    [() => button(page, "First move").click(), 0],
    [() => page.keyboard.press("ArrowRight"), 1],
    [() => page.keyboard.press("End"), 7],
    [() => page.keyboard.press("ArrowLeft"), 6],
    [() => page.keyboard.press("Home"), 0],
    [() => page.keyboard.press("Shift+ArrowRight"), 7],
    [() => page.getByLabel("Timeline").fill("4"), 4],
    [() => page.getByLabel("Timeline").press("ArrowLeft"), 3],
    [() => page.getByRole("button", { name: "5 Red Column 6" }).click(), 5],
  ];
  for (const [act, ply] of steps) {
    await act();
    await page.getByText(`${ply} / 7`).waitFor();
    assert.equal(await onBoard(page, (board) => board.ply), ply);
  }
  assert.match(await page.locator(".moves [aria-current]").textContent(), /^5/);
  await page.waitForURL(/&m=5$/);
  await page.reload();
  await untilPly(page, 5);
  await page.getByLabel("Speed").selectOption("4");
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("Space");
  await page.locator(".notice").getByText("Red wins").waitFor();
  assert.equal(await onBoard(page, (board) => board.speed), 4);
});

test("a link plays by itself, unless less motion is asked for; a move beyond the end is the end", async () => {
  await untilBoard(await visit(LINK), (board) => board.ply > 0);
  await untilBoard(await visit(LINK, { reducedMotion: "reduce" }), (board) => board.paused && board.ply === 0);
  await untilPly(await visit(`${LINK}&m=999`), 7);
});

test("the element seeks only in a replay, and tells of it", async () => {
  const page = await visit(`${LINK}&m=0`);
  await untilPly(page, 0);
  const seen = await onBoard(page, async (board) => {
    const seen = [];
    board.addEventListener("seek", ({ detail }) => seen.push(detail.ply));
    for (const ply of [3, -1, 99]) board.seek(ply);
    seen.push(board.transcript()[1], board.ply);
    await board.newGame();
    return Promise.resolve()
      .then(() => board.seek(0))
      .catch(({ code }) => [...seen, code]);
  });
  assert.deepEqual(seen, [3, 0, 7, { seat: 1, move: "4", text: "Column 4" }, 7, "bad_request"]);
});

test("a link to a move is copied, or handed to the share sheet where there is one", async () => {
  const page = await visit(`${LINK}&m=4`);
  await untilPly(page, 4);
  await button(page, "Copy link at this move").click();
  await page.getByText("It opens at move 4").waitFor();
  assert.equal(await clipboard(page), new URL(`${LINK}&m=4`, page.url()).href);

  const sheet = () => (navigator.share = async ({ url }) => void (window.shared = url));
  const phone = await visit(`${LINK}&m=4`, { ...PHONE, prepare: (page) => page.addInitScript(sheet) });
  await untilPly(phone, 4);
  await button(phone, "Share").tap();
  assert.equal(await phone.evaluate(() => window.shared), new URL(LINK, phone.url()).href);
  await phone.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await button(phone, "Share").tap();
  await phone.getByText("Link copied").waitFor();
});

test("one hand can be shown instead of all, and that seat is then dealt to the challenger", async () => {
  const replay = await played("paodekuai", ["easy", "longest", "easy"]);
  const page = await visit(`${linkOf(engine, replay)}&m=2`);
  const hands = page.locator("playout-game .description div", { hasText: /holds|Your hand/ });
  await hands.nth(2).waitFor({ state: "attached" });
  await page.getByLabel("Cards shown").selectOption({ label: "Star" });
  await hands.nth(1).waitFor({ state: "detached" });
  assert.equal(await hands.count(), 1);
  await page.getByRole("link", { name: "Play the same deal" }).click();
  const { seed, players } = await untilPlaying(page);
  assert.deepEqual([seed, players], [replay.seed, ["easy", "longest", "human"]]);
});

test("slow: a run's ghost is raced on its course, again after a crash, and not on another", async () => {
  const link = linkOf(engine, await played("flappy", ["rule"], { maxMoves: 300 }));
  const page = await visit(`${link}&m=100`);
  await page.getByRole("link", { name: "Race this ghost" }).click();
  const { seed, moves, players } = await untilPlaying(page);
  assert.deepEqual([seed, moves, players], ["7", [], ["human"]]);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play again" }).waitFor();
  // Presses just after a crash are ignored.
  const hasRestarted = () => onBoard(page, (board) => board.ply === 0);
  await repeatUntil(hasRestarted, () => page.keyboard.press("Enter", { delay: 100 }), 300);
  await page.reload();
  assert.equal((await untilPlaying(page)).seed, "7");
  assert.equal(await onBoard(page, (board) => board.getAttribute("ghost")), link);

  await onBoard(page, (board) => Array.from({ length: 10 }, () => board.play("wait")));
  await page.getByLabel("Race the replay's ghost").uncheck();
  const alone = await pictureOf(page);
  await page.getByLabel("Race the replay's ghost").check();
  assert.notDeepEqual(await pictureOf(page), alone);
  await page.getByRole("button", { name: "New game" }).click();
  await untilBoard(page, (board) => !board.hasAttribute("ghost"));
});

test("slow: nothing that starts from a link replaces the visitor's match, even from the same seed", async () => {
  const page = await visit("#game=connect4&seed=a&players=human,easy");
  const moveAndWait = async (ply) => {
    await onBoard(page, (board) => board.play("1"));
    await untilPly(page, ply);
    await page.waitForFunction(() => history.state.link === document.querySelector("playout-game").link());
  };
  await untilPly(page, 0);
  await moveAndWait(2);
  const [own] = await savedMatches(page);

  await page.goto(new URL(`${LINK}&m=2`, page.url()).href);
  await button(page, "Last move").click();
  await page.locator('#play-from-here[aria-disabled="true"]').waitFor();
  await page.getByLabel("Timeline").fill("2");
  await page.getByRole("link", { name: "Play from here" }).click();
  assert.deepEqual((await untilPlaying(page)).moves, ["4", "4"]);
  await moveAndWait(4);
  await page.reload();
  await untilPly(page, 4);
  await moveAndWait(6);
  await page.getByRole("button", { name: "New game" }).click();
  await untilPly(page, 0);
  await moveAndWait(2);
  await page.goBack();
  await untilBoard(page, (board) => board.isReplay && board.ply === 2);
  const saved = await savedMatches(page);
  assert.deepEqual([saved.length, saved.find(({ id }) => id === own.id)], [3, own]);
  await page.getByRole("link", { name: "Play your own" }).click();
  assert.equal((await untilPlaying(page)).moves[0], "1");
});

test("names are shown as text, and the longest can still be played on from", async () => {
  const players = ['<img src=x onerror="document.title=1">', "W".repeat(255)];
  const page = await visit(`${linkOf(engine, { game: "connect4", players, moves: MOVES })}&m=3`, PHONE);
  await untilPly(page, 3);
  assert.deepEqual(await page.locator(".match bdi").allTextContents(), players);
  assert.equal(await page.locator("main img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByRole("link", { name: "Play from here" }).click();
  assert.deepEqual((await untilPlaying(page)).players, ["hard", "human"]);
  await setSpeed(page, 8);
  await page.keyboard.press("1");
  await untilPly(page, 5);
  assert.match(await onBoard(page, (board) => board.match.replay().players[1]), /^W+\+human$/);
});

test("a cut or changed link says so and offers a new game, and opens none", async () => {
  const changed = LINK.slice(0, 20) + (LINK[20] === "A" ? "B" : "A") + LINK.slice(21);
  for (const link of ["#r", "#r=", LINK.slice(0, -1), changed, `${LINK.slice(0, 12)}&game=flappy&play=0`]) {
    const page = await visit(link);
    await page.getByRole("alert").getByText("This replay is cut short or damaged").waitFor();
    await page.getByRole("heading", { name: "Start a new game" }).waitFor();
    assert.equal(await page.locator("playout-game").count(), 0);
  }
});

async function pickFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a replay file").click()]);
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
}

test("a downloaded replay opens again, in every form that a file may take", async () => {
  const page = await visit(`${LINK}&m=1`, DESKTOP);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const json = await readFile(await download.path(), "utf8");
  assert.deepEqual(JSON.parse(json), CONNECT4);

  const windows = "\uFEFF" + JSON.stringify(CONNECT4, null, 2).replaceAll("\n", "\r\n");
  const files = [
    Buffer.from(json),
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
    Buffer.from(`Look (https://example.org/${LINK}).\r\n`),
    Buffer.from(JSON.stringify(native({ op: "verify", replay: LINK }))),
  ];
  for (const file of files) {
    await page.getByRole("link", { name: "All games" }).click();
    await page.locator(".gallery").waitFor();
    await pickFile(page, file);
    await untilBoard(page, (board, link) => board.link() === link, LINK);
  }
});

test("slow: a file that is no replay says why, and leaves the viewer as it was", async () => {
  const page = await visit(`${LINK}&m=2`);
  await untilPly(page, 2);
  const files = [
    ["\r\n", "The file is empty"],
    ["hello", "neither a replay nor a link"],
    ['{"name": "playout"}', "neither a replay nor a link"],
    [JSON.stringify(CONNECT4).slice(0, -9), "Its JSON is cut short"],
    [JSON.stringify({ ...CONNECT4, moves: ["4"] }), "hash"],
    [JSON.stringify({ ...CONNECT4, version: 99 }), "needs a newer Playout"],
    [Buffer.from(JSON.stringify(CONNECT4), "utf16le"), "UTF-16 without a byte-order mark"],
    [Buffer.from(JSON.stringify(CONNECT4), "utf16le").swap16(), "UTF-16 without a byte-order mark"],
    [Buffer.from(LINK, "utf16le"), "UTF-16 without a byte-order mark"],
    [" ".repeat(2 ** 24 + 1), "over 16 MiB"],
  ];
  for (const [contents, cause] of files) {
    await pickFile(page, Buffer.from(contents));
    await page.getByRole("alert").getByText(cause).waitFor();
    await button(page, "Dismiss").click();
  }
  assert.equal(await onBoard(page, (board) => board.ply), 2);
});

test("a file dropped on the page opens", async () => {
  const page = await visit("");
  await page.locator(".gallery").waitFor();
  const dataTransfer = await page.evaluateHandle((json) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([json], "game.json"));
    return transfer;
  }, JSON.stringify(CONNECT4));
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  assert.equal(await page.getAttribute("body", "data-drop"), "Drop a replay to open it");
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await untilBoard(page, (board, link) => board.link() === link, LINK);
  assert.equal(await page.getAttribute("body", "data-drop"), null);
});
