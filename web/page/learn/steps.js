/** An iteration cut into the steps that the reader is shown. */

/** @import { Iteration, Root } from "./iteration.js" */

/**
 * @typedef {object} Step
 * @property {"start" | "select" | "expand" | "simulate" | "backUp" | "done"} phase
 * @property {Root} tree With the statistics as they stand at this step.
 * @property {string[]} path To the node in hand.
 * @property {string[]} fork To the node whose children are compared.
 * @property {string} [picked] The child that was taken there.
 */

export const PHASES = ["select", "expand", "simulate", "backUp"];

/**
 * Selection takes a step for each level, so that every comparison is seen.
 * @param {Iteration} iteration
 * @param {number} budget
 * @returns {Step[]}
 */
export function stepsOf({ number, before, after, path, addsNode, choice }, budget) {
  const atRoot = { tree: before, path: [], fork: [] };
  if (!number) return [{ phase: "start", ...atRoot }];

  const descent = path.map((picked, depth) => ({
    tree: before,
    path: path.slice(0, depth + 1),
    fork: path.slice(0, depth),
    picked,
  }));
  const atLeaf = descent[descent.length - 1];
  const selections = addsNode ? descent.slice(0, -1) : descent;
  /** @type {Step[]} */
  const steps = (selections.length ? selections : [atRoot]).map((place) => ({ phase: "select", ...place }));
  steps.push(
    { phase: "expand", ...atLeaf },
    { phase: "simulate", ...atLeaf },
    { phase: "backUp", tree: after, path, fork: [], picked: path[0] },
  );
  if (number === budget) steps.push({ phase: "done", tree: after, path: [choice], fork: [], picked: choice });
  return steps;
}
