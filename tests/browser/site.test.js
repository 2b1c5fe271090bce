import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { createEngine } from "playout";

import { action, onBoard, PHONE, setSpeed, SITE, untilBoard, useSite } from "../support/browser.js";

const visit = useSite();
const engine = await createEngine();
const { games } = await engine.request({ op: "games" });

async function searches(game, bot) {
  const thought = await engine.think(engine.match(game).position(), { bot });
  return thought.value !== null;
}

for (const { name } of games) {
  test(`${name}: one click from the gallery starts it, and it fits a phone`, async () => {
    const page = await visit("", PHONE);
    await page.locator(`a.card[href="#game=${name}"]`).tap();
    await untilBoard(page, (board) => board.match.seats() > 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.ok((await page.locator("playout-game canvas").screenshot()).length > 8000, "the canvas is not blank");
  });

  test(`${name}: bots on the page play the moves that they play in the protocol`, async () => {
    const page = await visit(`#game=${name}&seed=same&players=easy`, PHONE);
    await setSpeed(page, 64);
    await untilBoard(page, (board) => board.match.ply() >= 6);
    const replay = await onBoard(page, (board) => board.match.replay());
    const request = { op: "play", game: name, seed: "same", players: replay.players, maxMoves: replay.moves.length };
    assert.deepEqual((await engine.request(request)).replay, replay);
    if (!(await searches(name, "easy"))) {
      await page.locator(".thinking").getByText("follows a rule and does not search").waitFor();
      await onBoard(page, (board) => board.newGame({ seed: "same", players: ["hard"] }).then(() => (board.speed = 1)));
    }
    await page.locator(".thinking tbody tr").first().waitFor();
  });
}

test("the language and the theme can be switched, and are remembered", async () => {
  const page = await visit("#game=connect4");
  await page.getByText("Your turn").waitFor();
  await page.locator("#language").click();
  await page.locator("#theme").click();
  await page.getByText("轮到你了").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "四子棋" }).waitFor();
  await page.locator("playout-game .game.dark").waitFor();
});

test("a cut link says so, and the page carries on", async () => {
  const page = await visit(engine.match("connect4").link().slice(0, -3));
  await page.getByRole("alert").getByText("This replay is cut short or damaged").waitFor();
  await page.locator('a.card[href="#game=connect4"]').click();
  await page.getByText("Your turn").waitFor();
});

test("a wrong game, rule or bot in the address is named, and the page carries on", async () => {
  await (await visit("#game=chess")).getByText("There is no game called “chess”").waitFor();
  const page = await visit("#game=flappy&rule.course=gauntlt");
  await page.getByRole("alert").getByText('did you mean "gauntlet"').waitFor();
  await page.getByText("Start a new game").click();
  await untilBoard(page, (board) => board.match.ply() > 0);

  const other = await visit("#game=connect4&players=human,hrad");
  await other.getByRole("alert").getByText('did you mean "hard"').waitFor();
  await other.getByText("Start a new game").click();
  await untilBoard(other, () => true);
  await onBoard(other, (board) => (board.players = ["uct:cc=1", "human"]));
  await other.locator(".notice").getByText('unknown option "cc"').waitFor();
  await other.getByRole("button", { name: "Carry on" }).click();
  await untilBoard(other, (board) => board.match.ply() > 0);
});

test("slow: the page works when storage is blocked, full or holds rubbish", async () => {
  const blocked = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
  const full = () => {
    for (let size = 1 << 23, key = 0; size; key++) {
      try {
        localStorage[key] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  };
  const rubbish = () => {
    localStorage["playout.match.connect4"] = '{"version":1,"link":"#r=junk","players":["human"],"address":""}';
    localStorage["playout.language"] = "{{";
  };
  for (const script of [blocked, full, rubbish]) {
    const page = await visit("#game=connect4", { prepare: (page) => page.addInitScript(script) });
    await page.getByText("Your turn").waitFor();
    assert.equal(await onBoard(page, (board) => board.match.ply()), 0);
    await onBoard(page, (board) => board.play("4"));
    await untilBoard(page, (board) => board.match.ply() === 2);
  }
});

test("a large budget is shared among the spare cores, and plays as it does natively", async () => {
  const fourCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  const page = await visit("#game=connect4&seed=1&players=human,easy", {
    prepare: (page) => page.addInitScript(fourCores),
  });
  await page.getByText("Your turn").waitFor();
  for (let i = 0; i < 3; i++) await page.getByLabel("Budget").press("ArrowRight");
  const bot = "easy:iterations=500,threads=3";
  await untilBoard(page, (board, bot) => board.players[1] === bot, bot);
  await setSpeed(page, 16);
  await onBoard(page, (board, bot) => (board.players = ["easy", bot]), bot);
  await untilBoard(page, (board) => board.match.turn() === null);
  assert.equal(page.workers().length, 1 + 3, "the page's own idle worker, and the board's");
  const { replay } = JSON.parse(
    execFileSync("build/native/playout", ["play", "connect4", "--players", `easy,${bot}`, "--seed", "1", "--json"]),
  );
  assert.deepEqual(await onBoard(page, (board) => board.match.replay().moves), replay.moves);
});

test("a bot and its budget can be changed while it plays", async () => {
  const page = await visit("#game=flappy");
  await page.getByText("200 playouts").waitFor();
  await page.getByLabel("Budget").press("ArrowLeft");
  await page.getByText("100 playouts").waitFor();
  await page.locator("#seat-0").selectOption("planner");
  await page.getByText("Room (px)").waitFor();
  await action(page, "pause").click();
  await page.getByText("Paused").waitFor();
  assert.match(page.url(), /players=planner/);
});

test("opened from a file, the page says what to do", async () => {
  await (await visit(`file://${SITE}/index.html`)).getByText("can't run from a file").waitFor();
});

test("minimal.html plays a game through the C functions and a worker", async () => {
  const page = await visit("minimal.html?game=connect4");
  await page.getByText('Done: {"status":"finished"').waitFor();
});
