/** The two terms of the bound by which the search compares a node's children. */
import { winsOf } from "./iteration.js";

/** @import { Root } from "./iteration.js" */

/**
 * The engine's `po_quick_log`. It is within 0.001 of Math.log, which would still put some close calls the other way.
 * @param {number} count
 */
function quickLog(count) {
  const exponent = 31 - Math.clz32(count);
  const x = count / 2 ** exponent - 1;
  return Math.LN2 * exponent + x * (0.986263 + x * (-0.401617 + x * 0.108501));
}

/**
 * @param {Root | undefined} node
 * @param {number} exploration
 */
export function boundsBelow(node, exploration) {
  const children = node?.children ?? [];
  const total = children.reduce((sum, { visits }) => sum + visits, 0);
  return children.map((child) => {
    const mean = winsOf(child) / child.visits;
    const bonus = exploration * Math.sqrt(quickLog(total) / child.visits);
    return { move: child.move, visits: child.visits, mean, bonus, bound: mean + bonus };
  });
}

/** @param {number} term */
export function spellTerm(term) {
  return term.toFixed(3);
}
