import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { onBoard, PHONE, savedMatches, untilBoard, useSite } from "../support/browser.js";
import { slowUnless } from "../support/slow.js";
import { linkOf, pictureOf, untilPlaying, untilPly } from "../support/viewer.js";

const visit = useSite();
const engine = await createEngine();
after(() => engine.close());

const untilReviewed = (page) => page.locator(".runner[hidden]").waitFor({ state: "attached", timeout: 120000 });
const comment = (page, text) => page.locator(".comment").getByText(text).waitFor();

async function reviewed(request) {
  const { replay } = await engine.request({ op: "play", seed: "3", ...request });
  return { replay, link: linkOf(engine, replay), review: await engine.request({ op: "review", replay }) };
}

test("a finished match is reviewed, its blunder found and explained, and the move tried again", async () => {
  const page = await visit("#game=connect4&seed=a&players=human,human");
  await untilPly(page, 0);
  assert.equal(await page.getByRole("link", { name: "Review this game" }).count(), 0);
  // Yellow fails to block column 1.
  await onBoard(page, (board) => [..."1414171"].forEach((move) => board.play(move)));
  await page.getByRole("link", { name: "Review this game" }).click();
  await untilReviewed(page);
  const [saved] = await savedMatches(page);

  await page.getByRole("button", { name: "Previous mistake" }).click();
  await untilPly(page, 6);
  await comment(page, "6. Yellow: Column 7");
  await comment(page, /Blunder: it gave up \d+% in win chance/);
  await page.locator(".moves [aria-current]").getByRole("img", { name: "Blunder" }).waitFor();
  await page.getByRole("button", { name: "Show the better move" }).click();
  await untilPly(page, 5);
  await comment(page, "Better: Column 1");

  await page.getByRole("link", { name: "Try again" }).click();
  const { moves, players } = await untilPlaying(page);
  assert.deepEqual([moves.join(""), players], ["14141", ["hard", "human"]]);
  await page.keyboard.press("1");
  await untilPly(page, 7);
  await page.goBack();
  await untilBoard(page, (board) => board.isReplay && board.ply === 6);
  await page.locator(".totals").waitFor();
  assert.deepEqual(
    (await savedMatches(page)).filter(({ id }) => id === saved.id),
    [saved],
  );
});

const TURN_BASED = [
  { game: "connect4", players: ["random", "easy"] },
  { game: "paodekuai", players: ["random", "easy", "easy"] },
  { game: "aeroplane", players: ["random", "random"], rules: { players: 2 } },
  { game: "curling", players: ["random", "random"], rules: { ends: 1 } },
];

for (const request of TURN_BASED) {
  test(`${slowUnless(request.game === "connect4")}${request.game}: the page shows the engine's review, and draws a better move`, async () => {
    const { link, review } = await reviewed(request);
    const graded = review.moves.filter(({ grade }) => grade);
    const page = await visit(`${link}&m=0&review`, PHONE);
    await untilReviewed(page);
    assert.equal(await page.locator(".plot .grade").count(), graded.length);
    const dashes = await page
      .locator(".plot polyline")
      .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
    assert.equal(new Set(dashes).size, review.players.length);
    for (const [seat, player] of review.players.entries()) {
      const cells = await page.locator(".totals tbody tr").nth(seat).locator("td").allTextContents();
      const [luck, skill, total, ...counts] = cells.map((text) => parseFloat(text.replace("−", "-")));
      const [scale, rounding] = review.unit === "winChance" ? [100, 0.51] : [1, 0.051];
      for (const [name, shown] of Object.entries({ luck, skill, total }))
        assert.ok(Math.abs(shown - scale * player[name]) <= rounding, name);
      assert.deepEqual(counts, [player.inaccuracies, player.mistakes, player.blunders]);
    }

    const [{ ply }] = graded;
    await page.getByLabel("Timeline").fill(String(ply));
    const plain = await pictureOf(page);
    await page.getByRole("button", { name: "Next mistake" }).tap();
    await untilPly(page, ply + 1);
    await page.getByRole("button", { name: "Show the better move" }).tap();
    await untilPly(page, ply);
    assert.notDeepEqual(await pictureOf(page), plain);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

test("slow: the graph seeks by pointer and by key, N and P go round the mistakes, and it all speaks Chinese", async () => {
  const { link, review } = await reviewed(TURN_BASED[0]);
  const plies = review.moves.filter(({ grade }) => grade).map(({ ply }) => ply + 1);
  const page = await visit(`${link}&m=0&review`);
  await untilReviewed(page);
  const graph = page.getByRole("slider", { name: "Win chance over the game" });
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 5) / review.length, y: 20 } });
  await untilPly(page, 5);
  await graph.press("ArrowRight");
  await graph.press("ArrowUp");
  assert.match(await graph.getAttribute("aria-valuetext"), /^Move 7 of \d+, Red \d+%, Yellow \d+%$/);
  await graph.press("Home");
  for (const [key, ply] of [
    ["n", plies[0]],
    ["n", plies[1]],
    ["p", plies[0]],
    ["p", plies.at(-1)],
  ]) {
    await page.keyboard.press(key);
    await untilPly(page, ply);
  }
  await page.locator("#language").click();
  await comment(page, "胜率损失");
  assert.equal(await onBoard(page, (board) => board.ply), plies.at(-1));
});

test("slow: a long review shows its progress, and keeps what is done when stopped", async () => {
  const { replay } = await engine.request({ op: "play", game: "curling", players: ["random", "random"] });
  const page = await visit(`${linkOf(engine, replay)}&m=1`);
  await page.getByRole("button", { name: "Review this game" }).click();
  await page.getByText(/Reviewing: [1-9]/).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByText(/Stopped after [1-9]/).waitFor();
  await comment(page, "1. ");
  await page.keyboard.press("End");
  await comment(page, "The review has not got this far");
  await page.getByRole("button", { name: "Go on with the review" }).waitFor();
});

for (const game of ["flappy", "runner"]) {
  test(`${game}: the way out of a crash is played on the board, and can be tried`, async () => {
    const { link, replay, review } = await reviewed({ game, players: ["random"] });
    const [{ ply, line }] = review.moves;
    const page = await visit(`${link}&m=0&review`, PHONE);
    await untilReviewed(page);
    await page.getByRole("button", { name: "Last chance" }).tap();
    await untilPly(page, ply);
    await comment(page, "avoids the crash");
    await page.getByLabel("Speed").selectOption("4");
    await page.getByRole("button", { name: "Show the way out" }).tap();
    await untilPly(page, ply + line.length);
    const shown = await onBoard(page, ({ match }) => [match.replay().moves, match.turn()]);
    assert.deepEqual(shown, [[...replay.moves.slice(0, ply), ...line], 0]);

    await page.keyboard.press("End");
    await untilBoard(page, (board, hash) => board.match.replay().hash === hash, replay.hash);
    await page.getByRole("link", { name: "Try again" }).tap();
    const { moves, players } = await untilPlaying(page);
    assert.ok(moves.length <= Math.max(ply - 24, 0) && moves.length >= ply - 48);
    assert.deepEqual([moves, players], [replay.moves.slice(0, moves.length), ["human"]]);
  });
}

test("a run that was only stopped has no crash to explain", async () => {
  const { link } = await reviewed({ game: "flappy", players: ["rule"], maxMoves: 50 });
  const page = await visit(`${link}&m=0&review`);
  await comment(page, "This run ends without a crash");
  assert.equal(await page.getByRole("link", { name: "Try again" }).count(), 0);
});
