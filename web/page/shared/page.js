/** What the pages need to start, and to put things into words. */
import { icon, textsFor } from "../../playout/element.js";
import { createEngine } from "../../playout/index.js";
import { keepOffline } from "../offline.js";
import sitePhrases from "../phrases.js";
import { alertBox, renderTopBar, restorePreferences, texts } from "../site.js";

/** @import { Engine } from "../../playout/index.js" */
/** @import { PageView } from "../site.js" */

const root = document.documentElement;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Like the site's `texts`, with a page's own phrases added.
 * @param {typeof sitePhrases} phrases
 */
export function textsWith(phrases) {
  const all = { ...sitePhrases, ...phrases };
  return (/** @type {string | undefined} */ game = undefined) => textsFor(game, root.lang, all);
}

/** @param {number} count */
export function spellCount(count) {
  return count.toLocaleString(root.lang);
}

/** @param {unknown} error */
export function alertFor(error) {
  return alertBox(texts().failure(error), /** @type {Error} */ (error).message);
}

/**
 * Leaves a button that already says this alone, as replacing what is under the pointer would lose a click.
 * @param {HTMLElement} button
 * @param {string} label
 * @param {Parameters<typeof icon>[0]} [picture]
 */
export function relabel(button, label, picture) {
  if (button.textContent !== label) button.replaceChildren(picture ? icon(picture) : "", label);
}

/**
 * Rebuilds part of the page, and gives the focus back to the control that has the same id.
 * @param {() => void} rebuild
 */
export function keepingFocus(rebuild) {
  const id = document.activeElement?.id;
  rebuild();
  if (id) document.getElementById(id)?.focus();
}

/** @type {PageView | undefined} */
let view;

function render() {
  renderTopBar(render);
  view?.render();
}

/** @param {PageView} next */
export function show(next) {
  view?.close?.();
  view = next;
  main.replaceChildren(view.element);
  render();
}

/** @param {(engine: Engine) => Promise<PageView | void>} begin It gives the view, unless it shows its own. */
export async function startPage(begin) {
  if (root.hasAttribute("data-unsupported")) return;
  restorePreferences();
  render();
  try {
    const first = await begin(await createEngine());
    if (first) show(first);
    keepOffline();
  } catch (error) {
    main.replaceChildren(alertFor(error));
  }
}
