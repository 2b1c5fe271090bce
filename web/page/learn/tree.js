/** The whole search tree. Each node gets room in proportion to its visits, so the picture shows where the effort went. */
import { svg } from "../../playout/element.js";
import { nodeAt, winsOf } from "./iteration.js";

/** @import { Branch, Iteration, Root } from "./iteration.js" */
/** @import { Step } from "./steps.js" */

/** @typedef {{path: string[], x: number, room: number, parent?: Place}} Place */

const RADIUS = 13;
const SMALLEST_RADIUS = 1.2;
/** A smaller node has no room for its column's number. */
const LABELLED_RADIUS = 7;
const TALLEST_ROW = 84;
const ROLLOUT_HEIGHT = 50;
/** Each first move keeps this much room, however rarely it is tried. */
const FIRST_MOVE_ROOM = 24;
/** About the width of one character of a tally. */
const DIGIT_WIDTH = 7;
/** In a lower row there is no room for tallies below the nodes. */
const TALLY_ROW = 40;
const RESULT_WIDTH = 96;

/**
 * @param {Root} node
 * @param {Place} place
 * @returns {Place[]}
 */
function layOut(node, place) {
  const children = (node.children ?? []).toSorted((a, b) => a.move.localeCompare(b.move));
  const total = children.reduce((sum, { visits }) => sum + visits, 0);
  const least = place.parent ? 0 : FIRST_MOVE_ROOM;
  let left = place.x - place.room / 2;
  const below = children.flatMap((child) => {
    const room = least + ((place.room - least * children.length) * child.visits) / total;
    left += room;
    return layOut(child, { path: [...place.path, child.move], x: left - room / 2, room, parent: place });
  });
  return [place, ...below];
}

/**
 * Red's moves are round and Yellow's are square.
 * @param {number} seat
 * @param {number} radius
 */
function nodeShape(seat, radius) {
  const side = radius * (seat ? 1.8 : 2);
  return svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: seat ? side / 5 : radius });
}

/**
 * A wavy line down to the rollout's result.
 * @param {number} x
 * @param {number} from
 * @param {number} to
 * @param {number} width Of the picture.
 * @param {string} result
 */
function drawRollout(x, from, to, width, result) {
  const waves = Math.max(2, Math.round((to - from) / 10));
  const length = (to - from) / waves;
  const centre = Math.min(Math.max(x, RESULT_WIDTH / 2 + 1), width - RESULT_WIDTH / 2 - 1);
  return svg(
    "g",
    { class: "rollout" },
    svg("path", { d: `M${x} ${from}q7 ${length / 2} 0 ${length}${`t0 ${length}`.repeat(waves - 1)}` }),
    svg("rect", { x: centre - RESULT_WIDTH / 2, y: to, width: RESULT_WIDTH, height: 22, rx: 11 }),
    svg("text", { x: centre, y: to + 11 }, result),
  );
}

/**
 * @param {Iteration} iteration
 * @param {Step} step
 * @param {{firstSeat: number, root: string, result: string}} labels
 * @param {number} width
 * @param {number} height
 */
export function drawTree(iteration, step, labels, width, height) {
  // Places come from the tree as it will be, so that nothing jumps during an iteration.
  const places = layOut(iteration.after, { path: [], x: width / 2, room: width - 2 * RADIUS });
  const depth = Math.max(1, ...places.map(({ path }) => path.length));
  const rowHeight = Math.min(TALLEST_ROW, (height - 2 * RADIUS - ROLLOUT_HEIGHT) / depth);
  const fullRadius = Math.min(RADIUS, Math.max(LABELLED_RADIUS, rowHeight / 2 - 2));
  // However deep the tree, the first moves stay clear of the root.
  const firstRow = Math.max(rowHeight, 2 * RADIUS + 2);
  const yOf = (/** @type {Place} */ { path }) =>
    RADIUS + 2 + (path.length ? firstRow + (path.length - 1) * rowHeight : 0);
  const [edges, nodes, pathEdges, pathNodes, tallies] = ["edges", "nodes", "edges taken", "nodes taken", "tallies"].map(
    (name) => svg("g", { class: name }),
  );

  const hasResult = step.phase === "simulate" || step.phase === "backUp";
  // Where nothing is marked below the first move, its tally goes there, clear of its neighbours.
  const isClearBelow = step.path.length === 1 && !hasResult;

  for (const place of places) {
    const { path, x, room, parent } = place;
    const branch = /** @type {Branch | undefined} */ (nodeAt(step.tree, path));
    const isTaken = path.every((move, level) => move === step.path[level]);
    if (!parent || !(branch || isTaken)) continue;
    const y = yOf(place);
    const middle = y - rowHeight / 2;
    const d = `M${parent.x} ${yOf(parent)}C${parent.x} ${middle} ${x} ${middle} ${x} ${y}`;
    const thickness = 0.6 + 6 * Math.sqrt((branch?.visits ?? 0) / Math.max(iteration.number, 50));
    (isTaken ? pathEdges : edges).append(svg("path", { d, "stroke-width": thickness + (isTaken ? 1.5 : 0) }));

    const seat = (labels.firstSeat + path.length - 1) % 2;
    const radius = isTaken ? fullRadius : Math.max(SMALLEST_RADIUS, Math.min(fullRadius, room / 2 - 1));
    const node = svg("g", { class: `seat-${seat}`, transform: `translate(${x} ${y})` }, nodeShape(seat, radius));
    if (radius >= LABELLED_RADIUS) node.append(svg("text", {}, path[path.length - 1]));
    if (!branch) node.classList.add("new");
    (isTaken ? pathNodes : nodes).append(node);

    if (!branch) continue;
    const tally = `${winsOf(branch)}/${branch.visits}`;
    if (rowHeight < TALLY_ROW && !(isTaken && isClearBelow)) {
      const side = x > width * 0.75 ? "left" : "right";
      const beside = x + (side === "left" ? -1 : 1) * (radius + 4);
      if (isTaken) tallies.append(svg("text", { x: beside, y, class: `taken ${side}` }, tally));
    } else if (isTaken || room > tally.length * DIGIT_WIDTH) {
      tallies.append(svg("text", { x, y: y + radius + 8, class: isTaken ? "taken" : "" }, tally));
    }
  }

  const rollout = places
    .filter(({ path }) => hasResult && path.join() === step.path.join())
    .map((leaf) => drawRollout(leaf.x, yOf(leaf) + fullRadius, height - 24, width, labels.result));
  const root = svg(
    "g",
    { class: "root", transform: `translate(${width / 2} ${RADIUS + 2})` },
    svg("rect", { x: -30, y: -RADIUS, width: 60, height: 2 * RADIUS, rx: RADIUS }),
    svg("text", {}, labels.root),
  );
  return [edges, nodes, ...rollout, pathEdges, pathNodes, tallies, root];
}
