/** A picture of a Connect Four position, with the moves that the search is imagining numbered in order. */
import { svg } from "../../playout/element.js";

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
const ROWS = 6;
const CELL = 40;
const RIM = 6;
const RADIUS = 16;

/** @param {string} column */
const centreOf = (column) => RIM + CELL * (COLUMNS.indexOf(column) + 0.5);

/**
 * @param {number} ply
 * @param {number} order Among the imagined moves, from 1; less for a disc that has really been played.
 */
function disc(ply, order) {
  const emblem = ply % 2 ? svg("path", { d: "M0-8 8 0 0 8-8 0z" }) : svg("circle", { r: 7 });
  emblem.classList.add("emblem");
  return [svg("circle", { r: RADIUS, class: "disc" }), order > 0 ? svg("text", {}, String(order)) : emblem];
}

/**
 * @param {string} played
 * @param {string[]} imagined
 * @param {string} description
 */
export function drawBoard(played, imagined, description) {
  const width = COLUMNS.length * CELL + 2 * RIM;
  const height = ROWS * CELL + 2 * RIM;
  /** @param {number} row */
  const heightOf = (row) => height - RIM - CELL * (row + 0.5);
  const holes = COLUMNS.flatMap((column) =>
    Array.from({ length: ROWS }, (_, row) =>
      svg("circle", { class: "hole", cx: centreOf(column), cy: heightOf(row), r: RADIUS }),
    ),
  );
  const discs = [...played, ...imagined].map((column, ply, all) => {
    const row = all.slice(0, ply).filter((earlier) => earlier === column).length;
    const order = ply - played.length + 1;
    const transform = `translate(${centreOf(column)} ${heightOf(row)})`;
    return svg("g", { class: `seat-${ply % 2} ${order > 0 ? "imagined" : ""}`, transform }, ...disc(ply, order));
  });
  return svg(
    "svg",
    { class: "board", viewBox: `0 0 ${width} ${height + CELL * 0.7}`, role: "img", "aria-label": description },
    svg("rect", { class: "rack", width, height, rx: 14 }),
    ...holes,
    ...discs,
    ...COLUMNS.map((column) => svg("text", { class: "column", x: centreOf(column), y: height + CELL * 0.4 }, column)),
  );
}
