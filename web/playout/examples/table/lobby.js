/** Serves the page, and passes each socket's messages to its table. Nothing that a client sends is trusted. */
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { WebSocketServer } from "ws";

import { createEngine, PlayoutError } from "../../index.js";
import { sendFile } from "./files.js";
import { refusal, Table } from "./table.js";

/** @import { WebSocket } from "ws" */
/** @import { GameInfo } from "../../index.js" */

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
const PAGE = "/examples/table/";
const MAX_TABLES = 2000;
const MAX_MESSAGE_BYTES = 4096;
/** A client that has this much unread is not reading, and is dropped. */
const MAX_UNREAD_BYTES = 2 ** 20;
const HEARTBEAT_MS = 30_000;
const EMPTY_TABLE_MS = 3600_000;

/**
 * Otherwise any site that a player visits could open sockets here.
 * @param {{origin?: string, req: import("node:http").IncomingMessage}} handshake
 */
const isFromOurPage = ({ origin, req }) => !origin || origin.replace(/^https?:\/\//, "") === req.headers.host;

/**
 * The names of the games that have the bot. It throws if none has.
 * @param {import("../../index.js").Engine} engine
 * @param {GameInfo[]} games
 * @param {string} bot
 */
async function gamesWithBot(engine, games, bot) {
  const tries = await Promise.allSettled(
    games.map(({ name, players }) =>
      engine.request({ op: "play", game: name, players: Array(players).fill(bot), maxMoves: 0 }),
    ),
  );
  const names = games.filter((_, index) => tries[index].status === "fulfilled").map(({ name }) => name);
  const refusal = tries.find((tried) => tried.status === "rejected");
  if (names.length || !refusal) return names;
  engine.close();
  throw new PlayoutError("bad_request", refusal.reason.message.replace(/^players\[0\]/, "bot"));
}

/** @param {{port?: number, host?: string, bot?: string, botMs?: number}} [options] Port 0 is any free one. */
export async function openLobby({ port = 0, host = "127.0.0.1", bot = "hard", botMs = 700 } = {}) {
  const engine = await createEngine();
  /** @type {{games: GameInfo[]}} */
  const { games } = await engine.request({ op: "games" });
  const names = await gamesWithBot(
    engine,
    games.filter(({ players }) => players > 1),
    bot,
  );
  /** @type {Map<unknown, Table>} */
  const tables = new Map();

  /** @param {Record<string, any>} request */
  function openTable({ game, rules }) {
    if (!names.includes(game)) throw refusal("unknownGame", `the games here are ${names.join(", ")}`);
    if (tables.size >= MAX_TABLES) throw refusal("busy", "every table is in use; try again later");
    const table = new Table(engine, game, rules, { bot, botMs });
    tables.set(table.id, table);
    return table;
  }

  /** @param {WebSocket} socket */
  function serve(socket) {
    /** @type {Table | undefined} */
    let table;
    /** @type {import("./table.js").Client} */
    const client = {
      send: (message) =>
        socket.bufferedAmount > MAX_UNREAD_BYTES ? socket.terminate() : socket.send(JSON.stringify(message)),
      close: () => socket.close(4000, "the seat is in use elsewhere"),
    };
    /** @param {Record<string, any>} request */
    function hear(request) {
      if (table && request.type === "move") return table.play(client, request);
      if (table && request.type === "start") return table.start(client);
      if (table || !["open", "join"].includes(request.type)) throw refusal("unexpected", "that is not expected now");
      const asked = request.type === "open" ? openTable(request) : tables.get(request.table);
      if (!asked) throw refusal("noTable", "there is no such table; it may have closed");
      asked.join(client, request);
      table = asked;
    }
    socket.on("message", (data) => {
      try {
        hear(Object(JSON.parse(String(data))));
      } catch (error) {
        const { message, reason } = error instanceof PlayoutError ? error : refusal("junk", "that can't be read");
        client.send({ type: "refused", message, reason });
      }
    });
    socket.on("pong", () => silent.delete(socket));
    socket.on("close", () => table?.leave(client));
    socket.on("error", () => socket.terminate());
    client.send({ type: "hello", games: names });
  }

  /** @type {WeakSet<WebSocket>} Those that have yet to answer the last ping. */
  const silent = new WeakSet();
  function sweep() {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
    for (const [id, table] of tables)
      if (table.isEmpty && Date.now() - table.lastActive > EMPTY_TABLE_MS && tables.delete(id)) table.close();
  }

  const server = createServer(({ url = "/" }, response) => {
    if (url === "/") response.writeHead(302, { location: PAGE }).end();
    else sendFile(PACKAGE, url, response);
  });
  await once(server.listen(port, host), "listening");
  const sockets = new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES, verifyClient: isFromOurPage });
  sockets.on("connection", serve);
  const heartbeat = setInterval(sweep, HEARTBEAT_MS);
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}${PAGE}`,
    close() {
      clearInterval(heartbeat);
      for (const socket of sockets.clients) socket.removeAllListeners("close").terminate();
      for (const table of tables.values()) table.close();
      server.close().closeAllConnections();
      engine.close();
    },
  };
}
