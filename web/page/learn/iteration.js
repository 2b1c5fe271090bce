/**
 * What one iteration of the engine's search did. With a seed `think` is a pure function, so the trees after N − 1 and after N
 * iterations differ by exactly the Nth: the nodes that gained a visit are its path.
 */
import { formatBot } from "../../playout/index.js";

/** @import { Engine, Thought } from "../../playout/index.js" */

/** @typedef {NonNullable<Thought["tree"]>[number]} Branch */
/** @typedef {{visits: number, children?: Branch[]}} Root */

/**
 * @typedef {object} Iteration
 * @property {number} number From 1; 0 stands for the search before it starts.
 * @property {Root} before
 * @property {Root} after
 * @property {string[]} path The moves from the root to where the rollout began.
 * @property {boolean} addsNode False if the path ended at a finished game that was already in the tree.
 * @property {number} result For whoever made the path's last move: 1, 0.5 or 0.
 * @property {string} choice The move that the search would play now.
 */

/** No game of Connect Four is longer. */
const WHOLE_TREE = 42;
/** @type {Root} */
const EMPTY = { visits: 0 };

/** @type {Iteration} */
export const UNSTARTED = { number: 0, before: EMPTY, after: EMPTY, path: [], addsNode: false, result: 0, choice: "" };

/**
 * @param {Root | undefined} node
 * @param {string} move
 */
function childOf(node, move) {
  return node?.children?.find((child) => child.move === move);
}

/**
 * @param {Root} root
 * @param {string[]} path
 */
export function nodeAt(root, path) {
  return path.reduce(childOf, /** @type {Root | undefined} */ (root));
}

/**
 * A draw is half a win, so rounding to halves undoes the rounding of the reply.
 * @param {Branch} branch
 */
export function winsOf({ value, visits }) {
  return Math.round(2 * (value ?? 0) * visits) / 2;
}

/**
 * @param {Root | undefined} before
 * @param {Root} after
 * @returns {Branch[]}
 */
function visitedSince(before, after) {
  const next = after.children?.find(({ move, visits }) => visits !== childOf(before, move)?.visits);
  return next ? [next, ...visitedSince(childOf(before, next.move), next)] : [];
}

/**
 * @param {Engine} engine
 * @param {{moves: string, exploration: number}} search
 * @param {number} number
 * @returns {Promise<Iteration>}
 */
export async function fetchIteration(engine, { moves, exploration }, number) {
  if (!number) return UNSTARTED;
  const bot = formatBot({ name: "uct", options: { c: exploration } });
  /** @param {number} iterations */
  const think = (iterations) =>
    engine.think({ game: "connect4", moves }, { bot, iterations, tree: WHOLE_TREE, seed: "0" });
  const [earlier, thought] = await Promise.all([number > 1 ? think(number - 1) : undefined, think(number)]);
  const before = { visits: number - 1, children: earlier?.tree };
  const after = { visits: number, children: thought.tree };
  const visited = visitedSince(before, after);
  const leaf = visited[visited.length - 1];
  const path = visited.map(({ move }) => move);
  return { number, before, after, path, addsNode: leaf.visits === 1, result: leaf.value ?? 0, choice: thought.move };
}
