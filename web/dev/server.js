/** A static file server for development and tests. It listens on loopback, and serves nothing outside its folder. */
import { readFile, realpath } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {string} address
 */
async function findFile(folder, address) {
  const path = decodeURIComponent(new URL(address, "http://localhost").pathname);
  const root = await realpath(folder);
  const file = await realpath(join(root, path, path.endsWith("/") ? "index.html" : ""));
  if (!file.startsWith(root + sep)) throw new Error("outside the site");
  return { body: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
}

/**
 * @param {string} folder
 * @param {{port?: number, headers?: Record<string, string>}} [options] Port 0 is any free one.
 * @returns {Promise<{url: string, close: () => void}>}
 */
export function serve(folder, { port = 0, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { body, type } = await findFile(folder, request.url ?? "/");
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
