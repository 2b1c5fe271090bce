// Each kind of input at its limit and far beyond, under a cap on memory and time.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, test } from "node:test";

import { createEngine } from "playout";

import { capped, MIB, PLAYOUT, underCap } from "../support/capped.js";
import { gameWith, stateOf } from "../support/curling-server.js";
import { Project } from "../support/project.js";

const SECONDS = 20;
const project = new Project();
const engine = await createEngine();
after(() => engine.close());

const WEIGHTS = readFileSync("tests/golden/connect4.weights");
const lengthened = (bytes) => Buffer.concat([WEIGHTS], bytes);

test("a weights file over 8 MiB is refused by its size, and an endless one is not read to its end", async () => {
  const think = (path) =>
    spawnSync(...underCap(96, SECONDS, PLAYOUT, "think", "-", "--json", "--iterations", "9", "--weights", path), {
      input: '{"game": "connect4"}',
      encoding: "utf8",
    });
  const later = lengthened(9 * MIB).fill(3, 8, 9);
  const boastful = Buffer.from(WEIGHTS).fill(0xff, 12, 16);
  for (const [bytes, code, message] of [
    [lengthened(8 * MIB), "bad_weights", /goes on after its end/],
    [lengthened(8 * MIB + 1), "too_large", /over 8 MiB/],
    [lengthened(100 * MIB), "too_large", /over 8 MiB/],
    [later, "unsupported_version", /has format 3/],
    [boastful, "bad_weights", /cut short/],
  ]) {
    project.write("large.weights", bytes);
    const { error } = JSON.parse(think(project.path("large.weights")).stdout);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    await assert.rejects(createEngine({ weights: { connect4: bytes } }), { code, message });
  }
  assert.match(think("/dev/zero").stderr, /not a weights file/);
  assert.equal(think("tests/golden/connect4.weights").status, 0);
  const [{ error }] = capped(96, [
    { op: "train", game: "connect4", games: 1, from: lengthened(11 * MIB).toString("base64") },
  ]);
  assert.deepEqual([error.code, error.message], ["too_large", "from: the weights file is over 8 MiB"]);
});

test("slow: cards may be spelled as long as a request allows, and too many never wrap round to a few", async () => {
  const check = (position, move = "33") => ({
    op: "check",
    position: { game: "paodekuai", hand: "33 4", ...position },
    move,
  });
  const cases = [
    [check({ hand: `3${" ".repeat(15 * MIB)}3 4` }), /"legal":true/],
    [check({ hand: "3".repeat(18) }), /bad_position/],
    [check({ hand: "3".repeat(15 * MIB + 2) }), /bad_position/],
    [check({ hand: "♠".repeat(5 * MIB) }), /bad_position/],
    [check({ hand: Array(2 ** 20 + 2).fill(3) }), /bad_position/],
    [check({ hand: Array(2 ** 18 + 2).fill({ rank: "3", suit: "♠" }) }), /bad_position/],
    [check({ history: Array(1e6).fill("pass") }), /bad_position/],
    [check({ numbering: { code: `rank*${"9".repeat(15 * MIB)}+suit`, three: 0 } }), /expected a formula/],
    [check({}, Array(2 ** 20 + 2).fill(3)), /"legal":false/],
  ];
  const replies = capped(
    256,
    cases.map(([request]) => request),
  );
  for (const [index, [request, expected]] of cases.entries()) {
    assert.match(JSON.stringify(replies[index]), expected, `case ${index}`);
    if (replies[index].error) await assert.rejects(engine.request(request), replies[index].error);
    else assert.deepEqual(await engine.request(request), replies[index]);
  }
});

test("a bot string of a million characters is read in one pass", () => {
  const script = `import { parseBot, splitPlayers } from "./web/playout/engine/bot-string.js";
    for (const filler of "x ,:=") {
      const text = "uct:" + filler.repeat(1e6) + "x";
      console.log(parseBot(text).name, splitPlayers(text).length > 0);
    }`;
  const command = underCap(1024, SECONDS, process.execPath, "--input-type=module", "--eval", script);
  assert.equal(spawnSync(...command, { encoding: "utf8" }).stdout, "uct true\n".repeat(5));
});

// It shows the drawing twice, and draws a frame half-way from one to the other, as the view module would.
const DRAWER = `
#include <stdio.h>
#include "core/json/json.h"
#include "draw/custom_board/custom_board.h"

int main(void)
{
    static char text[PO_MAX_JSON_BYTES + 1];
    po_error error = {0};
    po_custom_board board = {0};
    po_canvas canvas = {0};
    po_json *json = po_json_parse(text, fread(text, 1, sizeof text, stdin), &error);
    for (int i = 0; i < 2 && po_ok(&error); i++)
        po_custom_board_show(&board, po_json_root(json, "", PO_BAD_REQUEST, &error), PO_MOVED);
    if (!po_ok(&error)) return puts(error.message) < 0;
    po_json_free(json);
    po_canvas_begin(&canvas, 3);
    po_custom_board_draw(&board, &canvas, &(po_look){1000, 1000, 3, 0.5F});
    return printf("%d triangles", canvas.index_count / 3) < 0;
}`;

test("the largest drawings are drawn whole, and larger ones are refused", async () => {
  project.write("drawer.c", DRAWER);
  await project.run(`cc -I"$CHECKOUT/src" -I"$CHECKOUT/src/include" drawer.c "$CHECKOUT/build/native/libplayout.a" \\
    $(pkg-config --silence-errors --libs libcjson) -lm -pthread -o drawer`);
  function draw(count, shape) {
    const input = JSON.stringify({
      width: 1,
      height: 1,
      shapes: Array(count).fill({ color: 255, outline: 255, ...shape }),
    });
    const { status, stdout } = spawnSync(...underCap(256, SECONDS, project.path("drawer")), {
      input,
      encoding: "utf8",
    });
    assert.equal(status, 0);
    return stdout;
  }
  const star = (count) => ({
    kind: "polygon",
    points: Array.from({ length: count }, (_, i) =>
      [Math.cos, Math.sin].map((of) => Number((0.5 + (i % 2 ? 0.5 : 0.1) * of((2 * Math.PI * i) / count)).toFixed(3))),
    ),
  });
  const grid = { kind: "grid", columns: 100, rows: 100, otherColor: 255 };
  const triangles = (output) => Number(/^(\d+) triangles$/.exec(output)?.[1] ?? assert.fail(output));

  for (const [most, shape, refusal] of [
    [2000, { kind: "card", rank: "10", suit: "clubs" }, /shapes: needs 0 to 2000 items/],
    [200, star(250), /more than 50000 points/],
    [1, grid, /more than 10000 cells/],
  ]) {
    const [background, one, all] = [0, 1, most].map((count) => triangles(draw(count, shape)));
    assert.equal(all - background, most * (one - background));
    assert.match(draw(most + 1, shape), refusal);
  }
  assert.match(draw(1, star(257)), /points: needs 3 to 256 items/);
  assert.match(draw(2000, star(256)), /over 1100000 values/);
});

/** Has `playout join` read this from a server, which then hangs up. */
async function hear(text) {
  const server = createServer((socket) =>
    socket
      .on("error", () => {})
      .resume()
      .end(text),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const command = underCap(256, SECONDS, PLAYOUT, "join", `127.0.0.1:${server.address().port}`, "--jobs", "1");
  const [status, out, complaint] = await new Promise((resolve) =>
    execFile(...command, (error, ...printed) => resolve([error?.code, ...printed])),
  );
  server.close();
  assert.equal(status, 1);
  return out + complaint;
}

test("a tournament server's lines may be as large as a request, and as many as it likes", async () => {
  const line = (message) => `${JSON.stringify(message)}\n`;
  const padded = (bytes) => line({ cmd: "news", text: "x".repeat(bytes - 24) });
  const state = stateOf({ stones: [], thrown: 0, hammer: 1, end: 1, score: [0, 0] }, false, 60, 0);
  const updates =
    line({ cmd: "is_ready", team: "team1", game: gameWith() }) +
    line({ cmd: "update", next_team: "team0", state }).repeat(50000);
  assert.equal(padded(16 * MIB).trim().length, 16 * MIB);
  for (const text of [
    padded(16 * MIB).repeat(3),
    line({ cmd: "news", frames: Array(1e6).fill([]) }),
    updates,
    "\r\n".repeat(10 * MIB),
  ])
    assert.match(await hear(text), /the connection ended before the game did/);
  assert.match(await hear(padded(16 * MIB + 1)), /over 16 MiB/);
  assert.match(await hear(" ".repeat(40 * MIB)), /over 16 MiB/);
  assert.match(await hear(`${"[".repeat(MIB)}\n`), /nested more than 32 deep/);
});
