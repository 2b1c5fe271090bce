// The example server, with scripted clients and with browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { createEngine } from "playout";
import { openLobby } from "playout/examples/table/lobby.js";
import { WebSocket } from "ws";

import { action, onBoard, passBoardTime, PHONE, useSite } from "../support/browser.js";
import { playTable, seededRandom, TABLES } from "../support/tables.js";

const [engine, lobby] = await Promise.all([createEngine(), openLobby({ bot: "easy", botMs: 0 })]);
after(() => [engine, lobby].forEach((each) => each.close()));
const visit = useSite();

test("tables of every game finish while clients drop, return and send junk", async () => {
  const play = (table, index) => playTable(lobby.url, engine, table, seededRandom(index));
  await Promise.all([...TABLES, ...TABLES, ...TABLES].map(play));
});

test("the command serves the page on loopback", async (t) => {
  const server = spawn("node", ["build/site/playout/examples/table/server.js", "--port", "0"]);
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\S+/);
  assert.match(await (await fetch(url)).text(), /A table for friends/);
});

test("another site's page can't open a socket", async () => {
  const socket = new WebSocket(lobby.url.replace(/^http/, "ws"), { origin: "http://elsewhere.example" });
  assert.match(String(await once(socket, "error")), /401/);
});

async function sitDown(address, name, device) {
  const frames = [];
  const listen = (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload));
  const page = await visit(address, { ...device, prepare: (opened) => opened.on("websocket", listen) });
  await page.getByLabel("Your name").fill(name);
  if (address === lobby.url) await page.getByLabel("Game").selectOption("paodekuai");
  await page.getByRole("button", { name: "Sit down" }).click();
  await page.locator("#players li").first().waitFor();
  return { page, frames };
}

const latest = ({ frames }) => JSON.parse(frames.findLast((frame) => frame.includes('"update"')));

test("slow: three friends play a deal, and no frame tells one what another holds", async () => {
  const host = await sitDown(lobby.url, "Ann <b>");
  const invitation = await host.page.locator("#invitation").inputValue();
  const seats = [host, await sitDown(invitation, "Bo", PHONE), await sitDown(invitation, "陈")];
  const stranger = await visit(invitation);
  await stranger.getByRole("button", { name: "Sit down" }).click();
  await stranger.getByText("every seat is taken").waitFor();

  await seats[1].page.reload();
  await seats[1].page.getByText("Bo (you)").waitFor();
  for (const { page } of seats) await onBoard(page, (board) => (board.speed = 64));
  await host.page.locator("playout-game").getByText("陈").first().waitFor();

  for (let ply = 0; !latest(host).link; ply++) {
    assert.ok(ply < 200, "the deal ends");
    const { page } = seats[latest(host).update.turn];
    await page.waitForFunction((wanted) => document.querySelector("playout-game").ply >= wanted, ply);
    if (!ply) {
      await onBoard(page, (board) =>
        board.dispatchEvent(new CustomEvent("choose", { detail: { move: "22", ply: 0 } })),
      );
      await page.locator("playout-game .status.warning").waitFor();
    }
    // A hint picks its cards, or says to pass.
    for (let tries = 0; latest(host).update.ply === ply; tries++) {
      assert.ok(tries < 200, `move ${ply + 1} is made`);
      await action(page, "hint").dispatchEvent("click");
      await passBoardTime(page, 0.15);
      await page.keyboard.press("Enter");
    }
    ply = latest(host).update.ply - 1;
  }

  await host.page.getByRole("link", { name: "Watch the replay" }).waitFor();
  const match = engine.open(latest(host).link);
  const tokens = seats.map(({ frames }) => frames.map((frame) => JSON.parse(frame).token).find(Boolean));
  seats.forEach(({ frames }, seat) => {
    for (const frame of frames) {
      const { update, link } = JSON.parse(frame);
      for (const secret of [match.replay().seed, ...tokens.toSpliced(seat, 1)]) assert.ok(!frame.includes(secret));
      assert.equal(Boolean(link), update?.turn === null);
      if (!update || link) continue;
      match.seek(update.ply);
      const { position, moves, extras, ...rest } = update;
      assert.deepEqual(position, match.position(seat));
      assert.deepEqual(moves, match.turn() === seat ? match.moves() : []);
      assert.deepEqual(extras, match.update(seat).extras);
      assert.deepEqual(Object.keys(rest).sort(), [...(update.ply ? ["move"] : []), "ply", "seat", "turn"]);
    }
  });
  assert.equal(await onBoard(host.page, (board) => board.match), undefined);
});
