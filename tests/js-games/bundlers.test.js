// A game in TypeScript that imports an npm package, under Vite and webpack, in development and in a build.
import assert from "node:assert/strict";
import { test } from "node:test";

import { createServer } from "vite";

import { useSite } from "../support/browser.js";
import { projectWithPackage } from "../support/project.js";

const project = await projectWithPackage();
const visit = useSite(project.folder);
project.borrow("chess.js");
project.borrow("boardgame.io");

project.write(
  "chess.ts",
  `import { Chess } from "chess.js";
  import type { GameModule } from "playout";
  export default {
    name: "chess",
    players: 2,
    unit: "winChance",
    start: (_, { setup }) => new Chess(setup?.fen),
    clone: (board: Chess) => new Chess(board.fen()),
    turn: (board) => (board.isGameOver() ? null : Number(board.turn() === "b")),
    moves: (board) => board.moves(),
    apply: (board, move) => (board.move(move), board),
    scores: (board) => (board.isCheckmate() ? (board.turn() === "b" ? [1, 0] : [0, 1]) : [0.5, 0.5]),
  } satisfies GameModule<Chess>;`,
);
project.write(
  "search.ts",
  'import { serveGames } from "playout/worker"; import chess from "./chess.ts"; serveGames(chess);',
);
project.write(
  "main.js",
  `import { createEngine } from "playout";
  import { PlayoutBot } from "playout/boardgame.io";
  import { InitializeGame } from "boardgame.io/dist/esm/internal.js";
  import chess from "./chess.ts";
  const worker = () => new Worker(new URL("./search.ts", import.meta.url), { type: "module" });
  const engine = await createEngine({ games: [chess], worker });
  const match = engine.match("chess");
  for (const move of ["f3", "e5", "g4"]) match.play(move);
  match.play((await engine.think(match.position())).move);
  const { replay, result } = await engine.request({ op: "verify", replay: match.link() });
  document.body.append(\`\${replay.moves.at(-1)} wins for \${result.winner}. \`);

  const game = {
    moves: { pick: ({ events }, winner) => events.endGame({ winner }) },
    ai: { enumerate: () => ["1", "0"].map((winner) => ({ move: "pick", args: [winner] })) },
  };
  window.pick = async () => (await new PlayoutBot({ game }).play(InitializeGame({ game }), "0")).action.payload.args;`,
);
const pageWith = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="${script}"></script>`;
project.write("index.html", pageWith("./main.js"));

async function assertMates(address, hasAdapter = true) {
  const complaints = [];
  const isComplaint = (message) => ["error", "warning"].includes(message.type());
  const prepare = (page) => page.on("console", (message) => isComplaint(message) && complaints.push(message.text()));
  const page = await visit(address, { prepare });
  await page.getByText("Qh4# wins for 1.").waitFor();
  if (hasAdapter) assert.deepEqual(await page.evaluate("pick()"), ["0"]);
  assert.deepEqual(complaints, []);
}

test("the game passes tsc --strict", async () => {
  assert.equal(
    await project.run("tsc --strict --noEmit --module preserve --allowImportingTsExtensions chess.ts search.ts"),
    "",
  );
});

test("it plays under Vite's development server", async (t) => {
  const server = await createServer({
    root: project.folder,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  await assertMates(server.resolvedUrls.local[0]);
});

test("it plays in a Vite build", async () => {
  assert.doesNotMatch(await project.run("vite build --base=/vite/ --outDir vite"), /warn|externalized/i);
  await assertMates("vite/");
});

project.write(
  "strip-types.cjs",
  'module.exports = (source) => require(process.env.CHECKOUT + "/node_modules/esbuild").transformSync(source, { loader: "ts" }).code;',
);
project.write(
  "webpack.config.js",
  'export default { entry: "./main.js", performance: false, module: { rules: [{ test: /\\.ts$/, use: "./strip-types.cjs" }] } };',
);

for (const mode of ["development", "production"]) {
  test(`slow: it plays under webpack in ${mode}`, async () => {
    assert.doesNotMatch(await project.run(`webpack --mode ${mode} --output-path ${mode}`), /warn/i);
    project.write(`${mode}/index.html`, pageWith("main.js"));
    // webpack 5.114's minifier breaks boardgame.io's own InitializeGame.
    await assertMates(`${mode}/`, mode === "development");
  });
}
