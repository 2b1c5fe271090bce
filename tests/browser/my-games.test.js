// Nothing is lost. PLAYOUT_STEPS and PLAYOUT_SEED make the random walk longer, or another.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { action, onBoard, passBoardTime, savedMatches, setSpeed, untilBoard, useSite } from "../support/browser.js";

const visit = useSite();
const engine = await createEngine();
after(() => engine.close());

const TWO_PEOPLE = "#game=connect4&seed=1&players=human,human";
const play = (page, moves) => onBoard(page, (board, moves) => [...moves].forEach((move) => board.play(move)), moves);
const untilPly = (page, ply) => untilBoard(page, (board, ply) => board.ply === ply, ply);
const movesOf = (link) => engine.open(link).replay().moves;
const storedMoves = async (page) => (await savedMatches(page)).map(({ link }) => movesOf(link).join("")).sort();
const go = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

async function opened(address, device) {
  const page = await visit(address, device);
  await untilBoard(page, () => true);
  return page;
}

async function finishDeal(page) {
  await onBoard(page, (board) => {
    for (let plays = 0; plays < 200 && board.match.turn() !== null; plays++) board.play(board.match.moves()[0]);
  });
  await page.getByRole("button", { name: "Next deal" }).waitFor();
}

test("slow: a series keeps its totals and rules through the gallery, and a later deal's address opens that deal", async () => {
  const page = await opened("#game=paodekuai&seed=3&players=human,easy,easy&rule.redTen=true");
  await finishDeal(page);
  const totals = await onBoard(page, (board) => board.totals);
  await page.getByRole("link", { name: "All games" }).click();
  await page.locator(".mine li", { hasText: /Totals.*✓/ }).waitFor();
  await page.locator('a.card[href="#game=paodekuai"]').click();
  await page.getByRole("button", { name: "Next deal" }).click();
  await untilBoard(page, (board) => board.carried.some(Boolean));
  const startOf = (page) =>
    onBoard(page, ({ match }) => (({ seed, rules, setup }) => ({ seed, rules, setup }))(match.replay()));
  const start = await startOf(page);
  assert.deepEqual([await onBoard(page, (board) => board.carried), start.rules], [totals, { redTen: true }]);
  assert.deepEqual(await startOf(await opened(page.url())), start);
});

test("the button for a new game has a way back, to the same match", async () => {
  const page = await opened(TWO_PEOPLE);
  await play(page, "445");
  await action(page, "newGame").click();
  await untilPly(page, 0);
  await action(page, "goBack").click();
  await untilPly(page, 3);
  await play(page, "6");
  assert.deepEqual(await storedMoves(page), ["4456"]);
});

test("an older place in the history, or an older tab, never takes a match backward", async () => {
  const page = await opened(TWO_PEOPLE);
  await play(page, "44");
  const older = await page.context().newPage();
  await older.goto(page.url());
  await untilPly(older, 2);
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Resume" }).click();
  await untilPly(page, 2);
  await play(page, "55");
  await page.goBack();
  await page.goBack();
  await untilPly(page, 4);
  await onBoard(older, (board) => (board.speed = 2));
  assert.deepEqual(await storedMoves(page), ["4455"]);
  await play(older, "1");
  assert.deepEqual(await storedMoves(older), ["441", "4455"]);
});

test("bots' moves alone store nothing, and a match can be deleted", async () => {
  const page = await opened(TWO_PEOPLE);
  await play(page, "4");
  await go(page, "#game=connect4&seed=x&players=easy,human");
  await untilBoard(page, (board) => board.players[0] === "easy" && board.ply === 1);
  await go(page, "");
  assert.deepEqual(await storedMoves(page), ["4"]);
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Delete this game of Connect Four" }).click();
  assert.deepEqual([await storedMoves(page), await page.locator(".mine").count()], [[], 0]);
});

test("a saved match of version 1 opens whole", async () => {
  const match = engine.match("paodekuai", { seed: "5", rules: { cards: 15 }, setup: { leader: 1 } });
  match.play(match.moves()[0]);
  const [link, players, carried] = [match.link(), ["human", "human", "easy"], [4, -1, -3]];
  const address = "#game=paodekuai&seed=5&players=human,human,easy&rule.cards=15";
  const first = { version: 1, link, players, address, attributes: { paused: "", speed: "2" }, carried, isOver: false };
  const page = await visit("");
  await page.evaluate((first) => (localStorage["playout.match.paodekuai"] = JSON.stringify(first)), first);
  await page.reload();
  await page.getByRole("link", { name: "Resume" }).click();
  await untilPly(page, 1);
  const shown = await onBoard(page, (board) => [board.link(), board.players, board.carried, board.paused, board.speed]);
  assert.deepEqual(shown, [link, players, carried, true, 2]);
  assert.equal((await savedMatches(page)).length, 1);
});

test("slow: a curling draft outlasts a reload and Undo, and neither of its buttons changes seats", async () => {
  const page = await opened("#game=curling&seed=1&players=human,easy&rule.ends=1");
  await onBoard(page, (board) => board.focus());
  for (const key of ["s", "1"]) await page.keyboard.press(key);
  await page.getByLabel("Hammer").selectOption("0");
  await page.waitForFunction(() => history.state.kept.draft?.setup.hammer === 0);
  const link = await onBoard(page, (board) => board.link());
  await page.reload();
  await page.getByRole("button", { name: "Best shots" }).waitFor();
  await onBoard(page, (board) => board.undo());
  assert.equal(await onBoard(page, (board) => board.link()), link);
  await page.getByRole("button", { name: "Best shots" }).click();
  await page.getByRole("heading", { name: /^Hint for/ }).waitFor();
  const { setup } = engine.open(link).replay();
  assert.deepEqual(await onBoard(page, (board) => [board.snapshot().players, board.match.replay().setup]), [
    ["human", "easy"],
    setup,
  ]);
  await onBoard(page, (board) => Object.assign(board, { players: ["random"], speed: 64 }) && 0);
  await page.getByRole("button", { name: "Play again" }).click();
  await untilBoard(page, (board) => board.match.turn() !== null);
  assert.deepEqual(await onBoard(page, (board) => board.match.replay().setup), setup);
});

test("slow: a ghost keeps its own run through a reload, the race has a winner, and the score is kept", async () => {
  const page = await opened("#game=runner&seed=1&players=human");
  await page.getByLabel("Race the bot's ghost").check();
  await setSpeed(page, 64);
  await page.keyboard.press("ArrowLeft");
  const verdict = page.locator('.notice[data-kind="result"] > span', { hasText: /The ghost wins, \d+ to \d+/ });
  const before = await verdict.textContent();
  await page.reload();
  assert.equal(await verdict.textContent(), before);
  await go(page, "");
  await page.locator(".mine summary").click();
  await page.getByText(`Best score: ${before.match(/\d+/g)[1]}`).waitFor();
});

test("Auto-move stays off, and seats keep their kind as the table changes size", async () => {
  const page = await opened("#game=aeroplane&seed=1&players=easy,human,medium,easy");
  await page.getByRole("button", { name: "Auto-move", pressed: true }).click();
  await page.waitForFunction(() => history.state.kept.toggles.auto === 0);
  await page.reload();
  await page.getByRole("button", { name: "Auto-move", pressed: false }).waitFor();
  await page.locator("#rules summary").click();
  for (const seats of [2, 4]) {
    await page.locator("#rule-players").selectOption(String(seats));
    await untilBoard(page, (board, seats) => board.match.seats() === seats, seats);
  }
  assert.deepEqual(await onBoard(page, (board) => board.players), ["easy", "human", "medium", "easy"]);
});

test("slow: through random moves, undo, new games, links, Back, reloads and tabs, no match is lost or goes backward", async (t) => {
  let state = Number(process.env.PLAYOUT_SEED ?? 1);
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pages = [await opened(TWO_PEOPLE)];
  const home = pages[0].url().split("#")[0];
  /** Each is a line that a person has played, and that some stored match must still begin with. */
  let owed = [];
  const lineOf = (link) => (({ seed, moves }) => `${seed}:${moves.join("")}`)(engine.open(link).replay());
  const present = (page) => page.evaluate(() => document.querySelector("playout-game")?.link()).catch(() => undefined);
  const steps = {
    async move(page) {
      if (!(await present(page))) return;
      const link = await onBoard(
        page,
        (board, pick) => {
          if (board.players[board.match.turn()] !== "human") return;
          board.play(board.match.moves()[pick % board.match.moves().length]);
          return board.link();
        },
        below(420),
      );
      if (link) owed.push(lineOf(link));
    },
    async undo(page) {
      if (!(await present(page))) return;
      const [from, to] = (await onBoard(page, (board) => [board.link(), (board.undo(), board.link())])).map(lineOf);
      owed = owed.flatMap((line) =>
        from.startsWith(line) && line.length > to.length ? (to.endsWith(":") ? [] : to) : line,
      );
    },
    newGame: async (page) => (await present(page)) && action(page, "newGame").click(),
    seeded: (page) => go(page, `#game=connect4&seed=${below(3)}&players=human,human`),
    async link(page) {
      const link = await present(page);
      if (link) await go(page, `${link}&m=${below(4)}${below(2) ? "" : "&play=0"}`);
    },
    gallery: (page) => go(page, ""),
    async resume(page) {
      const ways = page.locator(".mine > ul").getByRole("link", { name: "Resume" });
      const count = await ways.count();
      if (count) await ways.nth(below(count)).click();
    },
    back: async (page) => (await page.goBack(), page.url().startsWith(home) || page.goForward()),
    reload: (page) => page.reload(),
    async tab(page) {
      if (pages.length > 2) await pages.shift().close();
      pages.push(await pages[0].context().newPage());
      await pages.at(-1).goto(home + (page.isClosed() ? "" : new URL(page.url()).hash));
    },
  };
  const names = [...Object.keys(steps), ...Array(7).fill("move"), "resume"];
  const count = Number(process.env.PLAYOUT_STEPS ?? 60);
  const done = [];
  for (let step = 0; step < count; step++) {
    const page = pages[below(pages.length)];
    done.push(names[below(names.length)]);
    await page.bringToFront();
    await steps[done.at(-1)](page);
    for (const each of pages)
      await each.locator(".gallery, .viewer .transport, .play:not(.viewer) .bar [data-action]").first().waitFor();
    const witness = page.isClosed() ? pages[0] : page;
    await passBoardTime(witness, 0.08);
    const stored = (await savedMatches(witness)).map(({ link }) => lineOf(link));
    const lost = owed.filter((line) => !stored.some((kept) => kept.startsWith(line)));
    assert.deepEqual(lost, [], `after ${done.slice(-12)}`);
    // The list has a bound, past which the oldest are meant to go.
    if (stored.length > 40) await pages[0].evaluate(() => localStorage.clear(), (owed = []));
  }
  t.diagnostic(`${count} steps, ${done.filter((name) => name === "move").length} of them moves`);
});
