import assert from "node:assert/strict";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { boundsBelow } from "../../web/page/learn/bound.js";
import { fetchIteration, nodeAt } from "../../web/page/learn/iteration.js";
import { stepsOf } from "../../web/page/learn/steps.js";
import { DESKTOP, PHONE, useSite } from "../support/browser.js";

const visit = useSite();
const engine = await createEngine();
after(() => engine.close());

const STILL = { ...DESKTOP, reducedMotion: "reduce" };
const think = (moves, c, iterations) =>
  engine.think({ game: "connect4", moves }, { bot: `uct:c=${c}`, iterations, tree: 42, seed: "0" });
const untilIteration = (page, number) => page.getByText(`Iteration ${number} of`).waitFor();
const narration = (page) => page.locator(".narration").textContent();

function comparison(page) {
  return page.locator(".comparison tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const [move, ...numbers] = [...row.cells].map((cell) => cell.textContent);
      const [visits, mean, bonus, bound] = numbers.map((text) => (text === "∞" ? Infinity : Number(text)));
      return { move, visits, mean, bonus, bound, isPicked: row.hasAttribute("aria-current") };
    }),
  );
}

/** Every step draws the table afresh. */
async function pressStep(page) {
  const table = await page.locator(".comparison").elementHandle();
  await page.locator("#step").press("Enter");
  await page.waitForFunction((old) => !old.isConnected, table);
}

function assertShows(rows, branches, c) {
  const total = branches.reduce((sum, { visits }) => sum + visits, 0);
  assert.equal(rows.filter(({ visits }) => visits).length, branches.length);
  for (const { move, visits, value } of branches) {
    const row = rows.find((shown) => shown.move === move);
    assert.equal(row.visits, visits);
    assert.ok(Math.abs(row.mean - value) < 0.00051, `mean of ${move}`);
    assert.ok(Math.abs(row.bonus - c * Math.sqrt(Math.log(total) / visits)) < 0.002, `bonus of ${move}`);
    assert.ok(Math.abs(row.bound - row.mean - row.bonus) < 0.0011, `bound of ${move}`);
  }
}

test("in every iteration, the engine took the child to which the page gives the highest bound", async () => {
  let comparisons = 0;
  for (const [moves, exploration] of [
    ["", 0],
    ["", 0.7],
    ["17273", 1.4],
    ["172736", 5],
  ]) {
    for (let number = 1; number <= 300; number++) {
      const steps = stepsOf(await fetchIteration(engine, { moves, exploration }, number), Infinity);
      for (const { tree, fork, picked } of steps.filter((step) => step.phase === "select" && step.picked)) {
        const bounds = boundsBelow(nodeAt(tree, fork), exploration);
        const highest = Math.max(...bounds.map(({ bound }) => bound));
        // The engine works in single precision.
        assert.ok(highest - bounds.find(({ move }) => move === picked).bound < 1e-6, `${moves}: iteration ${number}`);
        comparisons++;
      }
    }
  }
  assert.ok(comparisons > 1000);
});

test("the keyboard steps through the phases, and each shows the engine's own numbers", async () => {
  const page = await visit("learn.html");
  await untilIteration(page, 0);
  for (let i = 0; i < 30; i++) await page.locator("#iterate").press("Enter");
  await untilIteration(page, 30);

  for (let number = 31; number <= 36; number++) {
    const [before, after] = await Promise.all([think("", 0.7, number - 1), think("", 0.7, number)]);
    let [earlier, later] = [{ children: before.tree }, { children: after.tree }];
    const phases = [];
    const advance = async () => {
      await pressStep(page);
      phases.push(await page.locator(".phases [aria-current]").textContent());
    };
    while (earlier) {
      await advance();
      const rows = await comparison(page);
      const { move, bound } = rows.find(({ isPicked }) => isPicked);
      assertShows(rows, earlier.children ?? [], 0.7);
      assert.equal(bound, Math.max(...rows.map((row) => row.bound)));
      assert.match(await narration(page), new RegExp(`column ${move}`));
      [earlier, later] = [nodeAt(earlier, [move]), nodeAt(later, [move])];
      assert.equal(later.visits, (earlier?.visits ?? 0) + 1);
    }
    const depth = phases.length;
    assert.equal(await page.locator(".board .imagined").count(), depth);
    await advance();
    const winner = (depth % 2 === 1) === (later.value === 1) ? "Red wins" : "Yellow wins";
    assert.equal(await page.locator(".rollout").textContent(), later.value === 0.5 ? "A draw" : winner);
    await advance();
    assertShows(await comparison(page), after.tree, 0.7);
    assert.equal(await page.locator(".nodes > g").count(), number);
    assert.match(phases.join(), /^(Select,)+Expand,Simulate,Back up$/);
  }
});

test("a run finds the point of each preset, and the sliders search again", async () => {
  const page = await visit("learn.html", STILL);
  for (const [label, answer] of [
    ["Win in one", /Red plays .* column 4/],
    ["Make a double threat", /Red plays .* column [25]/],
    ["Must block", /Yellow plays .* column 4/],
  ]) {
    await page.getByLabel("Position").selectOption({ label });
    await untilIteration(page, 0);
    await page.locator("#run").press("Space");
    await page.getByText("The budget is spent").waitFor();
    assert.match(await narration(page), answer);
  }
  await page.getByRole("slider", { name: "Exploration" }).press("End");
  await page.getByRole("slider", { name: "Budget" }).press("ArrowLeft");
  await page.getByText("Iteration 200 of 200").waitFor();
  assertShows(await comparison(page), (await think("17273", 5, 200)).tree, 5);
});

test("a run can be paused, stepped on from there, and reset", async () => {
  const page = await visit("learn.html");
  await page.getByRole("slider", { name: "Budget" }).press("End");
  await page.locator("#run").press("Enter");
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  await page.getByRole("button", { name: "Run" }).waitFor();
  const done = (await comparison(page)).reduce((sum, { visits }) => sum + visits, 0);
  assert.ok(done > 0 && done < 2000);
  await pressStep(page);
  await untilIteration(page, done + 1);
  await page.getByRole("button", { name: "Reset" }).press("Enter");
  await untilIteration(page, 0);
  assert.equal(await page.locator(".nodes > g").count(), 0);
});

test("moves can be played and taken back, but not one that ends the game", async () => {
  const page = await visit("learn.html", STILL);
  for (const [ply, column] of [..."121212"].entries()) {
    await page.locator(`#drop-${column}`).press("Enter");
    await page.locator(".board .disc").nth(ply).waitFor();
  }
  assert.equal(await page.evaluate(() => document.activeElement.id), "drop-2");
  assert.ok(await page.locator("#drop-1").isDisabled());
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await page.getByText("Yellow is to move").waitFor();
  await page.locator("#run").click();
  await untilIteration(page, 500);
  assertShows(await comparison(page), (await think("12121", 0.7, 500)).tree, 0.7);
});

test("it fits a phone, and keeps its place when the language changes", async () => {
  const page = await visit("learn.html", { ...PHONE, reducedMotion: "reduce" });
  await page.locator("#run").tap();
  await untilIteration(page, 500);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.locator("#language").tap();
  await page.getByText("第 500 轮，共 500 轮").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
