/** The table of one node's children, with both terms of each one's bound. */
import { h } from "../../playout/element.js";
import { spellCount } from "../shared/page.js";
import { spellTerm } from "./bound.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { boundsBelow } from "./bound.js" */

/**
 * @param {"mean" | "bonus"} term
 * @param {number} share Of the bar's width.
 */
function segment(term, share) {
  const element = h("i", { class: term });
  element.style.width = `${100 * share}%`;
  return element;
}

/**
 * @param {string[]} moves All that are legal, tried or not.
 * @param {ReturnType<typeof boundsBelow>} bounds
 * @param {string | undefined} picked
 * @param {Texts} words
 */
export function comparisonTable(moves, bounds, picked, words) {
  const longest = Math.max(1, ...bounds.map(({ bound }) => bound));
  const rows = moves.map((move) => {
    const child = bounds.find((tried) => tried.move === move);
    const cells = child
      ? [spellCount(child.visits), ...[child.mean, child.bonus, child.bound].map(spellTerm)]
      : ["0", "–", "∞", "∞"];
    const bar = child ? [segment("mean", child.mean / longest), segment("bonus", child.bonus / longest)] : [];
    return h(
      "tr",
      { "aria-current": move === picked && "true" },
      h("th", { scope: "row" }, move),
      ...cells.map((text) => h("td", {}, text)),
      h("td", { class: "picture", "aria-hidden": "true" }, h("span", { class: "terms" }, ...bar)),
    );
  });
  const headings = ["columnShort", "visitsShort", "mean", "bonus", "bound"].map((key) =>
    h("th", { scope: "col" }, words.get(key)),
  );
  return h(
    "table",
    { class: "numbers comparison", "aria-labelledby": "comparison-title" },
    h("thead", {}, h("tr", {}, ...headings, h("td", { class: "picture", "aria-hidden": "true" }))),
    h("tbody", {}, ...rows),
  );
}

/** @param {Texts} words */
export function formula(words) {
  /** @param {"mean" | "bonus"} term */
  const key = (term) => h("span", { class: "key" }, h("i", { class: term }), words.get(`${term}Formula`));
  return h("p", { class: "note formula" }, key("mean"), key("bonus"), h("span", {}, words.get("formulaNote")));
}
