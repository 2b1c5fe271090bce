/** Reading a review: which moves went wrong, and how to write its numbers. */
import { h } from "../element/dom.js";

/** @import { Texts } from "../element.js" */
/** @import { Review, ReviewedMove } from "../index.js" */

/** As in chess. */
const GRADE_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Review} [review] */
export function mistakesIn(review) {
  return review?.moves.filter(({ grade, line }) => grade || line) ?? [];
}

/**
 * A move is judged once it is on the board; a last chance, while it is still there to take.
 * @param {ReviewedMove} move
 */
export function plyShowing({ ply, line }) {
  return line ? ply : ply + 1;
}

/**
 * @param {keyof typeof GRADE_SIGNS} grade
 * @param {Texts} words
 */
export function gradeBadge(grade, words) {
  const name = words.get(`grade.${grade}`);
  return h("span", { class: `grade ${grade}`, role: "img", "aria-label": name, title: name }, GRADE_SIGNS[grade]);
}

/**
 * @param {number} value
 * @param {string} unit
 * @param {{isSigned?: boolean}} [options]
 */
export function spell(value, unit, { isSigned = false } = {}) {
  const isChance = unit === "winChance";
  const size = isChance ? Math.round(100 * Math.abs(value)) : Number(Math.abs(value).toFixed(1));
  const sign = size === 0 ? "" : value < 0 ? "−" : isSigned ? "+" : "";
  return `${sign}${size}${isChance ? "%" : ""}`;
}
