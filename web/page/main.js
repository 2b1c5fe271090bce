/** Shows the view that the address asks for. */
import { createEngine } from "../playout/index.js";
import { parseAddress } from "./address.js";
import { gallery } from "./gallery.js";
import { PlayView } from "./play.js";
import { alertBox, renderTopBar, restorePreferences, texts } from "./site.js";

/** @import { Engine, GameInfo } from "../playout/index.js" */
/** @import { PageView } from "./site.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {PageView | undefined} */
let view;

function render() {
  renderTopBar(render);
  view?.render();
}

/** @param {PageView} next */
function show(next) {
  view?.close?.();
  view = next;
  main.replaceChildren(view.element);
  scrollTo(0, 0);
  render();
}

/** @param {unknown} error */
const alertFor = (error) => alertBox(texts().failure(error), /** @type {Error} */ (error).message);

/**
 * @param {Engine} engine
 * @param {string} link
 */
function gameOfLink(engine, link) {
  const match = engine.open(link);
  const { game } = match.position(0);
  match.close();
  return game;
}

/**
 * @param {Engine} engine
 * @param {GameInfo[]} games
 */
function route(engine, games) {
  const address = parseAddress(location.hash);
  try {
    const name = address.link ? gameOfLink(engine, address.link) : address.game;
    const game = games.find((known) => known.name === name);
    if (!game) return show(gallery(games, name ? () => alertBox(texts().get("unknownGame", { name })) : undefined));
    const play = new PlayView(engine, game);
    show(play);
    play.open(address);
  } catch (error) {
    show(gallery(games, () => alertFor(error)));
  }
}

async function start() {
  restorePreferences();
  render();
  try {
    const engine = await createEngine();
    const { games } = await engine.request({ op: "games" });
    addEventListener("hashchange", () => route(engine, games));
    route(engine, games);
  } catch (error) {
    main.replaceChildren(alertFor(error));
  }
}

if (!document.documentElement.hasAttribute("data-unsupported")) start();
