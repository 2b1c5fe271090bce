/** A view of any shape, set out to be read. */
import { h } from "../element/dom.js";

const DEEPEST = 6;
const LONGEST = 400;
const LEAST_GRID = 9;

/** @param {unknown} value */
const isPlain = (value) => typeof value !== "object" || value === null;

/** @param {unknown} value */
function spell(value) {
  if (typeof value === "boolean") return value ? "✓" : "✗";
  return value === null || value === undefined || value === "" ? "·" : String(value).slice(0, LONGEST);
}

/** @param {unknown[][]} rows */
function table(rows) {
  /** A few values, such as the marks on a board, each get a tint. */
  const marks = [...new Set(rows.flat().filter(Boolean))].map(String).sort();
  const cell = (/** @type {unknown} */ value) =>
    h("td", { "data-mark": marks.length <= 4 && marks.indexOf(String(value)) }, spell(value));
  return h("table", {}, h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map(cell)))));
}

/**
 * @param {unknown[]} items
 * @param {number} depth
 */
function list(items, depth) {
  const side = Math.sqrt(items.length);
  if (items.every(isPlain) && items.length >= LEAST_GRID && Number.isInteger(side))
    return table(Array.from({ length: side }, (_, row) => items.slice(row * side, (row + 1) * side)));
  const isRow = (/** @type {unknown} */ item) => Array.isArray(item) && item.length > 0 && item.every(isPlain);
  if (items.length > 1 && items.every(isRow))
    return table(items.map((row) => /** @type {unknown[]} */ (row).slice(0, LONGEST)));
  if (!items.length) return spell(null);
  return h(
    "ol",
    { class: items.every(isPlain) && "chips" },
    ...items.map((item) => h("li", {}, outline(item, depth + 1))),
  );
}

/**
 * @param {any} value
 * @returns {HTMLElement | string}
 */
export function outline(value, depth = 0) {
  if (isPlain(value)) return spell(value);
  if (depth > DEEPEST) return "…";
  if (Symbol.iterator in value && !(value instanceof Map)) return list([...value].slice(0, LONGEST), depth);
  const entries = (value instanceof Map ? [...value] : Object.entries(value)).slice(0, LONGEST);
  const inWords = (/** @type {unknown} */ key) => String(key).replace(/([a-z])([A-Z])/g, "$1 $2");
  return h(
    "dl",
    {},
    ...entries.flatMap(([key, item]) => [h("dt", {}, inWords(key)), h("dd", {}, outline(item, depth + 1))]),
  );
}
