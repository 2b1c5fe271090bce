// The element in React, in jsdom, in an iframe, in a crowd, and in a host's own colours and words.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";

import { canvasPoint, onBoard, passBoardTime, untilBoard, useSite } from "../support/browser.js";
import { projectWithPackage } from "../support/project.js";
import { repeatUntil } from "../support/steps.js";

const project = await projectWithPackage();
const visit = useSite(project.folder);
for (const name of ["react", "react-dom", "jsdom", "@types"]) project.borrow(name);
cpSync(project.path("node_modules/playout/build/site/playout"), project.path("playout"), { recursive: true });
const HEAD = '<!doctype html><meta charset="utf-8"><style>playout-game { width: 300px }</style>';
const SCRIPT = '<script type="module" src="playout/element.js"></script>';
project.write("one.html", `${HEAD + SCRIPT}<playout-game game="connect4" players="human"></playout-game>`);

project.write(
  "app.tsx",
  `import type {} from "playout/jsx";
  import type { PlayoutGameProps } from "playout/jsx";
  export const App = (props: PlayoutGameProps) => <playout-game onmove={({ detail }) => (document.title = detail.move)} {...props} />;
  // @ts-expect-error
  export const wrong = <playout-game paused="yes" />;`,
);
project.write(
  "main.jsx",
  `import { createRoot } from "react-dom/client";
  import { flushSync } from "react-dom";
  import { App } from "./app.tsx";
  const root = createRoot(document.getElementById("root"));
  window.render = (props) => flushSync(() => root.render(<App {...props} />));`,
);
project.write("react.html", `${HEAD}<div id="root"></div><script src="bundle.js"></script>`);

test("the JSX types accept the element's props, and refuse wrong ones", () =>
  project.run("tsc --noEmit --strict --jsx react-jsx --module nodenext --skipLibCheck app.tsx"));

for (const isDefinedFirst of [true, false])
  test(`React's props all hold when the element is defined ${isDefinedFirst ? "first" : "later"}`, async () => {
    await project.run("esbuild main.jsx --bundle --jsx=automatic --outfile=bundle.js");
    const page = await visit("react.html");
    const define = () => page.evaluate(() => import("./playout/element.js").then(() => {}));
    const render = (props) => page.evaluate((given) => window.render({ seed: undefined, ...given }), props);
    const shown = () =>
      onBoard(page, async (board) => {
        await board.ready;
        const { game, rules } = board.match.replay();
        return { game, rules, players: board.players, paused: board.paused };
      });
    const first = { game: "aeroplane", rules: { preset: "ludo" }, players: ["human", "easy", "easy"], paused: true };
    if (isDefinedFirst) await define();
    await render(first);
    await define();
    assert.deepEqual(await shown(), { ...first, rules: { players: 3, preset: "ludo" } });
    const second = { players: ["easy", "human"], game: "curling", rules: { ends: 3 }, paused: true };
    await render(second);
    assert.deepEqual(await shown(), second);
    await render({ game: "connect4", players: "human" });
    assert.deepEqual(await shown(), { game: "connect4", rules: {}, players: ["human", "human"], paused: false });
    await onBoard(page, (board) => board.play("3"));
    await render({ game: "connect4", players: undefined });
    assert.deepEqual([await page.title(), await onBoard(page, (board) => board.ply)], ["3", 1]);
  });

test("properties set before the element is defined take effect", async () => {
  const page = await visit("react.html");
  const shown = await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement("playout-game"));
    Object.assign(board, { game: "paodekuai", seed: 7, players: ["human", "easy"], rules: { players: 3 }, speed: 2 });
    await import("./playout/element.js");
    await board.ready;
    return [board.match.replay().seed, board.players, board.getAttribute("speed")];
  });
  assert.deepEqual(shown, ["7", ["human", "easy", "easy"], "2"]);
});

test("under jsdom the element can be rendered, and says that it can't draw", async () => {
  const output = await project.node(`import { JSDOM } from "jsdom";
    const { window } = new JSDOM("<body>");
    for (const name of ["document", "HTMLElement", "Node", "customElements", "CustomEvent"]) globalThis[name] = window[name];
    await import("playout/element");
    document.body.innerHTML = '<playout-game game="connect4" players="human,easy"></playout-game>';
    const board = document.body.firstChild;
    console.log(board.players.join(), await board.ready.catch(({ code }) => code));
    board.remove();`);
  assert.equal(output, "human,easy load_failed\n");
});

/** How many pixels of a picture of the canvas are near this colour. */
async function pixelsLike(page, canvas, color) {
  const png = (await canvas.screenshot()).toString("base64");
  return page.evaluate(
    async ([data, wanted]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, image.width, image.height).data;
      const isNear = (at) => wanted.every((part, channel) => Math.abs(pixels[at + channel] - part) < 45);
      return pixels.filter((_, at) => at % 4 === 0 && isNear(at)).length;
    },
    [png, color],
  );
}

test("two dozen boards are all drawn, in the page's colours, which may change", async () => {
  const board = '<playout-game game="connect4" players="human" style="float: left; width: 200px"></playout-game>';
  project.write("many.html", `${HEAD + SCRIPT}<body style="--playout-board: rgb(0 130 0)">${board.repeat(24)}`);
  const page = await visit("many.html");
  await page.evaluate(() => Promise.all([...document.body.children].map(({ ready }) => ready)).then(() => {}));
  const canvases = await page.locator("canvas").all();
  for (const index of [0, 3, 4, 23]) assert.ok((await pixelsLike(page, canvases[index], [0, 130, 0])) > 3000);
  await page.evaluate(() => document.body.lastChild.play("4"));
  // Once the disc has landed, only the change of colour can ask for a frame.
  await passBoardTime(page, 1);
  await page.evaluate(() => document.body.style.setProperty("--playout-seat-0", "magenta"));
  const isMagenta = async () => (await pixelsLike(page, canvases[23], [255, 0, 255])) >= 50;
  await repeatUntil(isMagenta, () => passBoardTime(page, 0.1), 50);
  assert.equal(await pixelsLike(page, canvases[22], [255, 0, 255]), 0);
});

test("an element that is moved to an iframe keeps its game and its styles", async () => {
  const page = await visit("one.html");
  await untilBoard(page, () => true);
  const kept = await onBoard(page, async (board) => {
    board.play("4");
    document.body.appendChild(document.createElement("iframe")).contentDocument.body.append(board);
    await new Promise(requestAnimationFrame);
    return [board.ply, getComputedStyle(board.shadowRoot.querySelector(".bar")).display];
  });
  assert.deepEqual(kept, [1, "flex"]);
});

test("a page names the seats, and adds a language", async () => {
  const page = await visit("one.html");
  await untilBoard(page, () => true);
  await onBoard(page, (board) => Object.assign(board, { names: ["<i>Zoé, Jr", null], lang: "fr-CA" }) && 0);
  await page.getByText("<i>Zoé, Jr to move").waitFor();
  await page.evaluate(async () => {
    const { addTexts } = await import("./playout/element.js");
    addTexts("fr", { seatsTurn: "À {seat} de jouer" });
    addTexts("fr", { "seat.1": "Jaune" }, "connect4");
  });
  await page.getByText("À <i>Zoé, Jr de jouer").waitFor();
  await page.mouse.click(...(await canvasPoint(page, 0.5, 0.5)));
  await page.getByText("À Jaune de jouer").waitFor();
  await page.getByRole("button", { name: "Undo" }).waitFor();
});

test("a remote seat refuses a replay, shows a refusal, and plays only what comes back", async () => {
  const page = await visit("one.html");
  await untilBoard(page, () => true);
  const refusal = await onBoard(page, async (board) => {
    const engine = await (await import("./playout/index.js")).createEngine();
    window.match = engine.match("connect4");
    window.chosen = [];
    board.addEventListener("choose", ({ detail }) => window.chosen.push(detail));
    await board.feed(window.match.update(0));
    const step = await engine.request({ op: "step", replay: window.match.replay() });
    return (async () => board.feed(step))().catch(({ message }) => message);
  });
  assert.match(refusal, /shows every hand/);
  await page.mouse.click(...(await canvasPoint(page, 0.5, 0.5)));
  await page.getByText("Sending your move").waitFor();
  assert.deepEqual(await onBoard(page, (board) => [window.chosen, board.ply]), [[{ move: "4", ply: 0 }], 0]);
  await onBoard(page, (board) => board.refuse({ message: "the table is closed" }));
  await page.locator("playout-game .status").getByText("The table is closed").waitFor();
  await onBoard(page, (board) => (window.match.play("4"), board.feed(window.match.update(0))));
  await page.getByText("Waiting for Yellow").waitFor();
});
