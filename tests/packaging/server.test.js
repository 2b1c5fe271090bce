import assert from "node:assert/strict";
import { get } from "node:http";
import { test } from "node:test";

import { serve } from "../../web/dev/server.js";
import { SITE } from "../support/browser.js";

test("the development server listens on loopback and serves only the site", async (t) => {
  const server = await serve(SITE);
  t.after(server.close);
  const { hostname, port } = new URL(server.url);
  assert.equal(hostname, "127.0.0.1");
  const statusOf = (path) =>
    new Promise((resolve) => get({ hostname, port, path }, (reply) => resolve(reply.resume().statusCode)));
  assert.equal(await statusOf("/"), 200);
  for (const path of ["/../../package.json", "/..%2f..%2fpackage.json", "/%", "/%00", "/playout"]) {
    assert.equal(await statusOf(path), 404, path);
  }
});
