// Runs in the browser under test, which then sends what it found to the address in its own query.
import "/build/site/playout/element.js";

import { createEngine } from "/build/site/playout/index.js";

import { signatureOf } from "../golden/signature.js";

const MOVES = 4;

const read = async (name) => (await fetch(`../golden/${name}`)).text();

/** Gives how many moves were shown. */
async function watch(game) {
  const board = Object.assign(document.createElement("playout-game"), { style: "width: 400px; float: left" });
  for (const [name, value] of Object.entries({ game, players: "medium", speed: 8 })) board.setAttribute(name, value);
  let moves = 0;
  await new Promise((resolve, reject) => {
    board.addEventListener("move", () => ++moves === MOVES && resolve());
    board.addEventListener("error", ({ detail }) => reject(detail.error));
    document.body.prepend(board);
  });
  board.paused = true;
  return Math.min(moves, MOVES);
}

async function check() {
  const engine = await createEngine();
  const links = [];
  for (const line of (await read("links.txt")).trim().split("\n")) {
    const { replay, link } = await engine.request({ op: "verify", replay: line });
    links.push(`${replay.game} ${replay.hash} ${link}`);
  }
  const signature = await signatureOf(engine, JSON.parse(await read("signature.json")));
  const moves = {};
  for (const { name } of (await engine.request({ op: "games" })).games) moves[name] = await watch(name);
  return { links, signature, moves };
}

const found = await check().catch((error) => ({ failure: `${error}\n${error.stack}` }));
await fetch(new URLSearchParams(location.search).get("report"), {
  method: "POST",
  mode: "no-cors",
  body: JSON.stringify(found),
});
