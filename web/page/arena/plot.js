/** Each bot's estimate against the number of games, inside the band of its 95% interval. */
import { svg } from "../../playout/element.js";
import { spellCount } from "../shared/page.js";
import { estimateOf, letterOf, measureOf } from "./estimate.js";

/** @import { Report } from "./contest.js" */
/** @import { Estimate } from "./estimate.js" */

const MARGIN = { left: 42, right: 30, top: 26, bottom: 38 };
const TICK_SPACING = 70;
const LETTER_HEIGHT = 14;
const SERIES_STYLES = 4;

/**
 * The class that gives a bot its colour and its dashes.
 * @param {number} index
 */
export function seriesOf(index) {
  return `series-${index % SERIES_STYLES}`;
}

/**
 * Round numbers that cover a range.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function ticks(low, high, most) {
  const rough = (high - low || 1) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, index) => (first + index) * step);
}

/**
 * The first intervals are huge and would flatten the rest, so only the latest count.
 * @param {Estimate[][]} series
 */
function scoreTicks(series) {
  const ends = series.flatMap((line) => [
    ...line.map(({ value }) => value),
    ...line.slice(-1).flatMap(({ low, high }) => [low, high].filter(Number.isFinite)),
  ]);
  return ticks(Math.min(...ends), Math.max(...ends), 5);
}

/**
 * Moves labels down until none covers another.
 * @param {number[]} heights
 */
function spread(heights) {
  const placed = [...heights];
  let free = -Infinity;
  for (const index of [...heights.keys()].sort((a, b) => heights[a] - heights[b])) {
    placed[index] = Math.max(heights[index], free);
    free = placed[index] + LETTER_HEIGHT;
  }
  return placed;
}

/**
 * @param {Report[]} reports At least one.
 * @param {{across: string, up: string}} titles
 * @param {number} width
 * @param {number} height
 */
export function drawPlot(reports, titles, width, height) {
  const latest = reports[reports.length - 1];
  const measure = measureOf(latest);
  const series = latest.players.map((_, bot) => reports.map(({ players }) => estimateOf(players[bot], measure)));
  const levels = measure === "winRate" ? [0, 0.25, 0.5, 0.75, 1] : scoreTicks(series);
  const counts = ticks(0, Math.max(latest.games, 10), Math.min(10, width / TICK_SPACING));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const [lowest, highest] = [levels[0], levels[levels.length - 1]];
  /** @param {number} games */
  const x = (games) => MARGIN.left + ((right - MARGIN.left) * games) / counts[counts.length - 1];
  /** @param {number} value */
  const y = (value) => bottom - (bottom - MARGIN.top) * Math.min(Math.max((value - lowest) / (highest - lowest), 0), 1);
  /**
   * @param {Estimate[]} line
   * @param {keyof Estimate} part
   */
  const points = (line, part) => line.map((estimate, at) => `${x(reports[at].games)},${y(estimate[part])}`);

  const axes = [
    ...levels.flatMap((level) => [
      svg("path", { class: "grid", d: `M${MARGIN.left} ${y(level)}H${right}` }),
      svg(
        "text",
        { x: MARGIN.left - 6, y: y(level) + 4, "text-anchor": "end" },
        measure === "winRate" ? `${100 * level}%` : spellCount(level),
      ),
    ]),
    ...counts.map((games) => svg("text", { x: x(games), y: bottom + 17, "text-anchor": "middle" }, spellCount(games))),
    svg("text", { x: 0, y: 12 }, titles.up),
    svg("text", { x: (MARGIN.left + right) / 2, y: height - 4, "text-anchor": "middle" }, titles.across),
  ];
  const end = x(latest.games);
  const finals = series.map((line) => line[line.length - 1]);
  const letterHeights = spread(finals.map(({ value }) => y(value)));
  const bots = series.map((line, bot) =>
    svg(
      "g",
      { class: seriesOf(bot) },
      svg("polygon", { class: "band", points: [...points(line, "high"), ...points(line, "low").reverse()].join(" ") }),
      svg("polyline", { class: "line", points: points(line, "value").join(" ") }),
      svg("path", { class: "whisker", d: `M${end - 4} ${y(finals[bot].low)}h8m-4 0V${y(finals[bot].high)}m-4 0h8` }),
      svg("circle", { cx: end, cy: y(finals[bot].value), r: 3.5 }),
      svg("text", { x: end + 10, y: letterHeights[bot] + 4 }, letterOf(bot)),
    ),
  );
  return [...axes, ...bots];
}
