import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { createEngine } from "playout";

import { bareEngine } from "../support/bare-engine.js";
import { signatureOf } from "./signature.js";

const { answer: ask } = await bareEngine();
const linesOf = (name) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");

for (const { name } of JSON.parse(ask('{"op":"games"}')).games) {
  test(`${name}: wasm gives the bytes that the native build gave`, () => {
    const lines = linesOf(`${name}.txt`).filter((line) => !line.startsWith("#"));
    assert.ok(lines.length > 2);
    for (let i = 0; i < lines.length; i += 2) {
      assert.equal(ask(lines[i].slice(2)).replace(/,"timing":\{.*?\}/, ""), lines[i + 1].slice(2), lines[i]);
    }
  });
}

test("stored links open to the same end in wasm", () => {
  for (const line of linesOf("links.txt")) {
    const { replay, link } = JSON.parse(ask(JSON.stringify({ op: "verify", replay: line })));
    assert.equal(`${replay.game} ${replay.hash} ${link}`, line);
  }
});

test("the signature in wasm, through a pool of workers, is the native one", async () => {
  const client = await createEngine();
  const signature = await signatureOf(client, JSON.parse(linesOf("signature.json").join("")));
  client.close();
  assert.equal(signature, Number(linesOf("signature.txt")[0]));
});
