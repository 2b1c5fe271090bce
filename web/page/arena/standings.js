/** The latest report as a table, and in plain words. */
import { h, svg } from "../../playout/element.js";
import { spellCount } from "../shared/page.js";
import { estimateOf, letterOf, measureOf } from "./estimate.js";
import { seriesOf } from "./plot.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { Report, Standing } from "./contest.js" */

const SPELLINGS = {
  winRate: (/** @type {number} */ rate) => `${(100 * rate).toFixed(1)}%`,
  meanScore: (/** @type {number} */ score) => score.toFixed(2),
};

/**
 * @param {Standing} standing
 * @param {keyof typeof SPELLINGS} measure
 * @param {Texts} words
 */
function estimateCell(standing, measure, words) {
  const { value, low, high } = estimateOf(standing, measure);
  const spell = SPELLINGS[measure];
  const interval = Number.isFinite(high - low) ? words.get("interval", { low: spell(low), high: spell(high) }) : "–";
  return h("td", {}, h("strong", {}, spell(value)), " ", h("small", {}, interval));
}

/**
 * @param {Report} report
 * @param {Texts} words
 */
export function standingsTable(report, words) {
  /** @type {(keyof typeof SPELLINGS)[]} */
  const measures = measureOf(report) === "winRate" ? ["winRate", "meanScore"] : ["meanScore"];
  const anyStopped = report.players.some(({ stopped }) => stopped > 0);
  const rows = report.players.map((standing, index) => {
    const sample = svg("svg", { "aria-hidden": "true" }, svg("path", { class: "line", d: "M0 5h22" }));
    return h(
      "tr",
      { class: seriesOf(index) },
      h("th", { scope: "row" }, sample, h("b", {}, letterOf(index)), " ", words.player(standing.bot)),
      ...measures.map((measure) => estimateCell(standing, measure, words)),
      anyStopped && h("td", {}, spellCount(standing.stopped)),
    );
  });
  const headings = ["botHeading", ...measures, ...(anyStopped ? ["cutShort"] : [])];
  return h(
    "table",
    { class: "numbers standings" },
    h("thead", {}, h("tr", {}, ...headings.map((key) => h("th", { scope: "col" }, words.get(key))))),
    h("tbody", {}, ...rows),
  );
}

/**
 * It has no numbers in it, so that a screen reader speaks only when the verdict changes.
 * @param {Report} report
 * @param {Texts} words
 */
export function verdictOn(report, words) {
  const { verdict = "alone", player = 0, over = 0 } = report.lead ?? {};
  /** @param {number} index */
  const name = (index) =>
    words.get("botName", { letter: letterOf(index), bot: words.player(report.players[index].bot) });
  return words.get(`verdict.${verdict}`, { leader: name(player), rival: name(over) });
}
