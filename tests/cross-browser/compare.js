import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";

import { serve } from "../../web/dev/server.js";
import * as browsers from "./browsers.js";

const links = readFileSync("tests/golden/links.txt", "utf8").trim().split("\n");
const expected = {
  links,
  signature: Number(readFileSync("tests/golden/signature.txt", "utf8")),
  moves: Object.fromEntries(links.map((line) => [line.split(" ")[0], 4])),
};

for (const [name, open] of Object.entries(browsers)) {
  test(`${name} opens the golden links, gives the signature, and plays each game`, { timeout: 300000 }, async (t) => {
    const site = await serve(".");
    const inbox = createServer().listen(0, "127.0.0.1");
    await once(inbox, "listening");
    t.after(() => [site.close(), inbox.close().closeAllConnections()]);
    const report = once(inbox, "request");
    t.after(await open(`${site.url}tests/cross-browser/?report=http://127.0.0.1:${inbox.address().port}/`));
    const [request] = await report;
    assert.deepEqual(await json(request), expected);
  });
}
