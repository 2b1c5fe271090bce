/** The Teach panel: how long, how far it has got, and the curve of its strength. */
import { h, menu, svg } from "../../playout/element.js";
import { relabel, spellCount } from "../shared/page.js";

/** @import { Texts } from "../../playout/element.js" */
/** @import { Training } from "../../playout/index.js" */
/** @import { Lesson } from "./drafts.js" */

const SECONDS = [20, 60, 300];
const PLOT = { width: 320, height: 120, left: 34, right: 312, top: 8, bottom: 100 };

/**
 * The lesson with a training's news in it.
 * @param {Lesson | undefined} before This training.
 * @param {Lesson["curve"]} curve So far.
 * @param {Training} training
 * @returns {Lesson}
 */
export function lessonWith(before, curve, { weights, won, games, match }) {
  const point = match && {
    after: Number(match.after),
    score: Number(match.score),
    interval: match.interval.map(Number),
  };
  return {
    weights: btoa(Array.from(weights, (byte) => String.fromCharCode(byte)).join("")),
    won: Boolean(won),
    games: (before?.games ?? 0) + Number(games),
    curve: point ? [...curve.filter(({ after }) => after < point.after), point] : curve,
  };
}

/**
 * @param {Lesson} lesson
 * @param {Texts} words
 */
function plot({ curve, games }, words) {
  const { width, height, left, right, top, bottom } = PLOT;
  const most = Math.max(games, curve.at(-1)?.after ?? 0, 1);
  const y = (/** @type {number} */ score) => bottom - score * (bottom - top);
  const at = (/** @type {number} */ after, /** @type {number} */ score) => [
    left + (after / most) * (right - left),
    y(score),
  ];
  const edge = (/** @type {number} */ side) => curve.map(({ after, interval }) => at(after, interval[side]));
  const points = curve.map(({ after, score }) => at(after, score));
  return svg(
    "svg",
    { class: "figure curve", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": words.get("curve") },
    ...[0, 0.5, 1].flatMap((score) => [
      svg("path", { class: "rule", d: `M${left} ${y(score)}H${right}` }),
      svg("text", { x: left - 5, y: y(score) + 3, "text-anchor": "end" }, `${100 * score}%`),
    ]),
    svg("polygon", { points: [...edge(0), ...edge(1).reverse()].join(" ") }),
    svg("polyline", { points: points.join(" ") }),
    ...points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5 })),
    svg("text", { x: left, y: height - 5 }, words.get("curve")),
    svg(
      "text",
      { x: right, y: height - 5, "text-anchor": "end" },
      words.get("gameCount", { games: spellCount(games) }),
    ),
  );
}

export class Teacher {
  #seconds = SECONDS[1];
  #title = h("h2");
  #length = h("span");
  #button = h("button", { id: "teach", class: "primary" });
  #forget = h("button", { id: "forget", class: "quiet" });
  #progress = h("progress", { max: 1 });
  #figure = h("div", { class: "figure-box" });
  #summary = h("p", { class: "note", id: "lesson" });
  element = h(
    "section",
    { class: "panel teacher" },
    h(
      "div",
      {},
      h("div", { class: "row" }, this.#title, this.#length, this.#button),
      this.#progress,
      this.#summary,
      this.#forget,
    ),
    this.#figure,
  );

  /** @param {{onPress: (ms: number) => void, onForget: () => void}} listener */
  constructor({ onPress, onForget }) {
    this.#button.onclick = () => onPress(1000 * this.#seconds);
    this.#forget.onclick = onForget;
  }

  /**
   * @param {Texts} words
   * @param {{lesson?: Lesson, progress?: number, canTeach: boolean}} state There is `progress` while it is learning.
   */
  render(words, { lesson, progress, canTeach }) {
    const isTeaching = progress !== undefined;
    /** @type {[number, string][]} */
    const lengths = SECONDS.map((seconds) => [seconds, words.get(`length.${seconds}`)]);
    if (this.#title.textContent !== words.get("teachTitle")) {
      const select = menu(lengths, this.#seconds, (seconds) => (this.#seconds = seconds));
      select.ariaLabel = words.get("length");
      this.#length.replaceChildren(select);
    }
    this.#title.textContent = this.#progress.ariaLabel = words.get("teachTitle");
    this.#forget.textContent = words.get("forget");
    this.#forget.hidden = !lesson || isTeaching;
    this.#length.hidden = isTeaching;
    relabel(this.#button, words.get(isTeaching ? "enough" : lesson ? "teachMore" : "teach"));
    this.#button.ariaDisabled = String(!canTeach);
    Object.assign(this.#progress, { hidden: !isTeaching, value: Number(progress) || 0 });
    this.#figure.replaceChildren(...(lesson ? [plot(lesson, words)] : []));
    const last = lesson?.curve.at(-1);
    const [score, low, high] = [last?.score, ...(last?.interval ?? [])].map((share) => Math.round(100 * Number(share)));
    const verdict = isTeaching
      ? "teaching"
      : !lesson
        ? "teachPitch"
        : lesson.won
          ? "taught"
          : last
            ? "taughtLittle"
            : "taughtUntried";
    this.#summary.textContent = words.get(verdict, { score, low, high });
  }
}
